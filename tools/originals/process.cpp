#include "originals/process.hpp"

#include "files/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

namespace palmkvm::originals {

namespace fs = std::filesystem;

std::optional<fs::path> findCommand(std::string_view name) {
    const char* const variable = std::getenv("PATH");
    std::istringstream folders(variable != nullptr ? variable : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        const fs::path path = fs::path(folder.empty() ? "." : folder) / name;
        if (::access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path)) {
            return path;
        }
    }
    return std::nullopt;
}

ProcessResult runProcess(std::vector<std::string> arguments) {
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        pointers[i] = arguments[i].data();
    }
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + arguments[0]);
    }
    const Descriptor reading(ends[0]);
    Descriptor writing(ends[1]);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, writing.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, writing.number(), STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + arguments[0]);
    }
    writing = {};

    ProcessResult result;
    std::array<char, 4096> block{};
    while (const auto size = TEMP_FAILURE_RETRY(::read(ends[0], block.data(), block.size()))) {
        if (size < 0) {
            break;
        }
        result.output.append(block.data(), size);
    }
    int status = 0;
    TEMP_FAILURE_RETRY(::waitpid(child, &status, 0));
    result.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    return result;
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = fs::absolute(fs::temp_directory_path()) / "palmkvm-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make " + pattern);
    }
    path_ = fs::canonical(pattern);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const fs::path& name, std::string_view contents) const {
    fs::path path = path_ / name;
    fs::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    requireWritten(file << contents << std::flush, path);
    return path;
}

} // namespace palmkvm::originals
