// The data folder under kills, races, a full disk and a read-only folder.

#include "databases/fixtures.hpp"

#include "replay/storage/data_folder.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <random>
#include <thread>

using namespace palmkvm;
using namespace palmkvm::test;

namespace {

StoredDatabase edition(int number) {
    return stored("Scores", std::to_string(number) + std::string(60'000, ' '));
}

int editionIn(const Bytes& file) {
    const Bytes record = parsePdb(file).items.at(0).data;
    const int number = std::stoi(std::string(record.begin(), record.end()));
    REQUIRE(file == edition(number).file);
    return number;
}

/// Saves twice under a hardship, and once more after `relieve`.
template <class Relieve>
bool outlasts(const fs::path& path, std::string_view cause, Relieve relieve) {
    DataFolder folder(path);
    folder.load();
    saveNow(folder, edition(2), edition(1).file);
    saveNow(folder, edition(3), edition(2).file);
    const bool heldAndTold = !folder.flush() && saysOnly(folder.takeNotices(), cause) &&
                             contentsOf(path / "Scores.pdb") == edition(1).file &&
                             !fs::exists(path / ".Scores.pdb.part");
    return heldAndTold && relieve() && folder.flush() &&
           saysOnly(folder.takeNotices(), "is saved now");
}

} // namespace

TEST_CASE_FIXTURE(Scratch, "200 kills during writes each leave the old file or the new one") {
    void* const page =
        ::mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    volatile int& saved = *static_cast<int*>(page);
    saveNow(DataFolder(path), edition(0));
    std::mt19937 random(7);
    for (int kill = 0; kill < 200; ++kill) {
        std::array<int, 2> started{};
        REQUIRE(::pipe(started.data()) == 0);
        const pid_t child = startChild([&] {
            DataFolder folder(path);
            folder.load();
            ::close(started[1]);
            for (;;) {
                saveNow(folder, edition(saved + 1), edition(saved).file);
                saved = saved + 1;
            }
            return true;
        });
        ::close(started[1]);
        char none = 0;
        REQUIRE(::read(started[0], &none, 1) == 0);
        ::close(started[0]);
        std::this_thread::sleep_for(Micros{random() % 3000});
        ::kill(child, SIGKILL);
        REQUIRE_FALSE(succeeds(child));

        DataFolder folder(path);
        const int found = editionIn(folder.load().at(0));
        REQUIRE((found == saved || found == saved + 1));
        REQUIRE(folder.takeNotices().empty());
        saved = found;
    }
    DataFolder last(path);
    last.load();
    saveNow(last, edition(-1), edition(saved).file);
    CHECK(files() == std::set<std::string>{"Scores.pdb"});
    ::munmap(page, sizeof(int));
}

TEST_CASE_FIXTURE(Scratch, "of two windows that race, neither's last write is lost") {
    const auto window = [&](int firstEdition) {
        return startChild([&] {
            DataFolder folder(path);
            for (int i = 0; i < 20; ++i) {
                saveNow(folder, edition(firstEdition + i), edition(firstEdition + i - 1).file);
            }
            return folder.flush();
        });
    };
    for (const pid_t child : {window(100), window(200)}) {
        CHECK(succeeds(child));
    }
    std::set<int> editions;
    for (const std::string& file : files()) {
        editions.insert(editionIn(contentsOf(path / file)));
    }
    CHECK(editions.contains(119));
    CHECK(editions.contains(219));
    CHECK(DataFolder(path).load().size() == 1);
}

TEST_CASE_FIXTURE(Scratch, "a refused write loses nothing, is told once, and is made later") {
    saveNow(DataFolder(path), edition(1));
    SUBCASE("the disk fills up part of the way through") {
        CHECK(succeeds(startChild([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            rlimit ample{};
            ::getrlimit(RLIMIT_FSIZE, &ample);
            const rlimit tight{10'000, ample.rlim_max};
            return ::setrlimit(RLIMIT_FSIZE, &tight) == 0 && outlasts(path, "File too large", [&] {
                       return ::setrlimit(RLIMIT_FSIZE, &ample) == 0;
                   });
        })));
    }
    SUBCASE("the folder is read-only") {
        CHECK(succeeds(startChild([&] {
            // Permissions do not bind root, so the child hands its files to "nobody", and becomes
            // it.
            constexpr uid_t nobody = 65534;
            if (::geteuid() == 0 && (::chown(path.c_str(), nobody, nobody) != 0 ||
                                     ::chown((path / "Scores.pdb").c_str(), nobody, nobody) != 0 ||
                                     ::setuid(nobody) != 0)) {
                return false;
            }
            return ::chmod(path.c_str(), 0500) == 0 && outlasts(path, "Permission denied", [&] {
                       return ::chmod(path.c_str(), 0700) == 0;
                   });
        })));
    }
    CHECK(files() == std::set<std::string>{"Scores.pdb"});
    CHECK(editionIn(contentsOf(path / "Scores.pdb")) == 3);
}
