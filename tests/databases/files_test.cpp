#include "databases/fixtures.hpp"

#include <sys/stat.h>

using namespace palmkvm;
using namespace palmkvm::test;

TEST_CASE_FIXTURE(Scratch, "a write replaces the file behind a link, and keeps its permissions") {
    constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    writeAtomically(path / "file", "the old contents");
    fs::permissions(path / "file", ownerOnly);
    fs::create_symlink("file", path / "link");
    writeAtomically(path / "link", "new");
    CHECK(contentsOf(path / "file") == bytesOf("new"));
    CHECK(fs::status(path / "file").permissions() == ownerOnly);
    CHECK(fs::is_symlink(path / "link"));
    CHECK(files() == std::set<std::string>{"file", "link"});
}

TEST_CASE_FIXTURE(Scratch, "a pipe is written and read, and not replaced") {
    const fs::path pipe = path / "pipe";
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    const Bytes sent(200'000, 'x');
    const pid_t writer = startChild([&] { return writeAtomically(pipe, sent), true; });
    CHECK(readFile(pipe, sent.size()) == sent);
    CHECK(succeeds(writer));
    CHECK(fs::is_fifo(pipe));
}

TEST_CASE_FIXTURE(Scratch, "an error names the file and the cause") {
    const std::string file = path / "no" / "file";
    CHECK_THROWS_WITH(contentsOf(file),
                      ("cannot read " + file + ": No such file or directory").c_str());
    CHECK_THROWS_WITH(writeAtomically(file, ""),
                      ("cannot write " + file + ": No such file or directory").c_str());
    CHECK_THROWS_WITH(contentsOf(path), doctest::Contains("Is a directory"));
    CHECK_THROWS_WITH(writeAtomically(path, ""), doctest::Contains("Is a directory"));

    writeAtomically(path / "huge", "");
    fs::resize_file(path / "huge", std::uintmax_t{4} << 30);
    CHECK_THROWS_WITH(readFile(path / "huge", 10), doctest::Contains("the limit of 10 bytes"));
}

TEST_CASE_FIXTURE(Scratch, "writers that race leave one whole file") {
    const auto writer = [&](std::uint8_t letter) {
        return startChild([&] {
            for (int i = 0; i < 30; ++i) {
                writeAtomically(path / "file", Bytes(letter * 100, letter));
                const Bytes found = contentsOf(path / "file");
                if (found != Bytes(found.at(0) * 100, found.at(0))) {
                    return false;
                }
            }
            return true;
        });
    };
    for (const pid_t child : {writer('a'), writer('b'), writer('c')}) {
        CHECK(succeeds(child));
    }
    CHECK(files() == std::set<std::string>{"file"});
}
