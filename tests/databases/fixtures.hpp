#pragma once

#include "replay/storage/data_folder.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>

#include <sys/wait.h>
#include <unistd.h>

#include <set>

namespace palmkvm::test {

namespace fs = std::filesystem;

inline Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

inline Bytes contentsOf(const fs::path& path) {
    return readFile(path, Pdb::sizeLimit);
}

/// A database of one record.
inline StoredDatabase stored(const std::string& name, std::string_view record) {
    return {name, serialisePdb({.name = name,
                                .type = fourCc("DATA"),
                                .creator = fourCc("Test"),
                                .items = {{bytesOf(record)}}})};
}

/// Saves at once what has grown from the file `basis`, if any.
inline void saveNow(DataFolder& folder, StoredDatabase database, const Bytes& basis = {}) {
    database.basis = basis.empty() ? DatabaseHash::none : hashOfDatabase(basis);
    folder.save(std::move(database));
    folder.flush();
}
inline void saveNow(DataFolder&& folder, const StoredDatabase& database, const Bytes& basis = {}) {
    saveNow(folder, database, basis);
}

struct Scratch : Workshop {
    std::set<std::string> files() const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            if (!entry.is_directory()) {
                names.insert(entry.path().lexically_relative(path));
            }
        }
        return names;
    }

    const fs::path path = (*this / "").parent_path();
};

/// Runs `work` in a new process, which succeeds if that returns true.
template <class Work>
pid_t startChild(Work work) {
    const pid_t child = ::fork();
    if (child == 0) {
        ::_exit([&]() noexcept { return work() ? 0 : 1; }());
    }
    REQUIRE(child > 0);
    return child;
}

inline bool succeeds(pid_t child) {
    int status = 0;
    return ::waitpid(child, &status, 0) == child && status == 0;
}

/// Whether there is exactly one notice, and it holds these words.
inline bool saysOnly(const std::vector<std::string>& notices, std::string_view words) {
    return notices.size() == 1 && notices[0].find(words) != std::string::npos;
}

} // namespace palmkvm::test
