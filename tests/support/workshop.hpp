#pragma once

#include "files/files.hpp"

#include <fmt/format.h>

#include <sys/wait.h>

#include <cstdlib>

namespace palmkvm::test {

/// For the shell, as one word.
inline std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return word + "'";
}

/// A temporary folder to keep files and run commands in.
class Workshop {
public:
    struct Outcome {
        int status;
        std::string output; ///< Standard output and error together.
    };

    Workshop() {
        std::string pattern = std::filesystem::temp_directory_path() / "palmkvm-test-XXXXXX";
        if (::mkdtemp(pattern.data()) == nullptr) {
            throw std::runtime_error("no temporary folder");
        }
        folder_ = pattern;
    }
    ~Workshop() { std::filesystem::remove_all(folder_); }
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;

    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return folder_ / name;
    }

    template <class Contents>
    std::filesystem::path write(const std::string& name, const Contents& contents) const {
        writeAtomically(folder_ / name, contents);
        return folder_ / name;
    }
    Bytes bytes(const std::string& name) const { return readFile(folder_ / name, SIZE_MAX); }
    std::string text(const std::string& name) const {
        const Bytes contents = bytes(name);
        return {contents.begin(), contents.end()};
    }

    Outcome attempt(const std::string& command) const {
        const int status = std::system(
            fmt::format("cd {} && ({}) >.output 2>&1", shellWord(folder_.native()), command)
                .c_str());
        return {WEXITSTATUS(status), text(".output")};
    }
    /// Throws where the command fails.
    std::string run(const std::string& command) const {
        Outcome outcome = attempt(command);
        if (outcome.status != 0) {
            throw std::runtime_error(fmt::format("{} failed:\n{}", command, outcome.output));
        }
        return std::move(outcome.output);
    }

private:
    std::filesystem::path folder_;
};

} // namespace palmkvm::test
