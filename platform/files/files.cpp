#include "files/files.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <ctime>
#include <ios>
#include <system_error>
#include <thread>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Makes a system call, again if a signal interrupts it, and throws its error.
template <class Call>
auto checked(Call call) {
    for (;;) {
        if (const auto result = call(); result >= 0) {
            return result;
        }
        if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category());
        }
    }
}

struct stat statusOf(const Descriptor& file) {
    struct stat status {};
    checked([&] { return ::fstat(file.number(), &status); });
    return status;
}

void writeAll(const Descriptor& file, std::span<const std::uint8_t> rest) {
    while (!rest.empty()) {
        rest =
            rest.subspan(checked([&] { return ::write(file.number(), rest.data(), rest.size()); }));
    }
}

bool isStillAt(const Descriptor& file, const fs::path& path) {
    struct stat named {};
    return ::lstat(path.c_str(), &named) == 0 && named.st_ino == statusOf(file).st_ino;
}

/// The draft's name is fixed, so that one left by a kill is used up by the next write. Writers
/// take turns at it by its lock; false means that the one before has just renamed it.
bool replaceByDraft(const fs::path& target, std::span<const std::uint8_t> contents) {
    constexpr std::size_t roomForName = 240;
    const fs::path draftPath =
        target.parent_path() / ("." + target.filename().string().substr(0, roomForName) + ".part");
    const Descriptor draft = openFile(draftPath, O_WRONLY | O_CREAT | O_NOFOLLOW);
    lockFile(draft);
    if (!isStillAt(draft, draftPath)) {
        return false;
    }
    try {
        checked([&] { return ::ftruncate(draft.number(), 0); });
        if (fs::exists(target)) {
            checked([&] { return ::access(target.c_str(), W_OK); });
            std::error_code someFileSystemsHaveNone;
            fs::permissions(draftPath, fs::status(target).permissions(), someFileSystemsHaveNone);
        }
        writeAll(draft, contents);
        checked([&] { return ::fsync(draft.number()); });
        fs::rename(draftPath, target);
    } catch (const std::system_error&) {
        ::unlink(draftPath.c_str());
        throw;
    }
    ::fsync(openFile(target.parent_path(), O_RDONLY | O_DIRECTORY).number());
    return true;
}

std::runtime_error failure(std::string_view verb, const fs::path& path, std::string_view cause) {
    return std::runtime_error(fmt::format("cannot {} {}: {}", verb, path.string(), cause));
}

std::string localTime(std::time_t time, const char* format) {
    std::tm parts{};
    std::array<char, 64> text{};
    return {text.data(),
            std::strftime(text.data(), text.size(), format, localtime_r(&time, &parts))};
}

} // namespace

Descriptor openFile(const fs::path& path, int flags) {
    return Descriptor(checked([&] { return ::open(path.c_str(), flags | O_CLOEXEC, 0666); }));
}

void lockFile(const Descriptor& file) {
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
        }
        std::this_thread::sleep_for(1ms);
    }
}

Bytes readFile(const fs::path& path, std::size_t limit) {
    try {
        const Descriptor file = openFile(path, O_RDONLY);
        const auto stated = static_cast<std::size_t>(statusOf(file).st_size);
        Bytes contents;
        for (std::size_t size = 0; std::max(size, stated) <= limit;) {
            constexpr std::size_t pipeful = 64 << 10;
            contents.resize(size <= stated ? stated + 1 : size + pipeful);
            const auto got = checked(
                [&] { return ::read(file.number(), &contents[size], contents.size() - size); });
            if (got == 0) {
                contents.resize(size);
                return contents;
            }
            size += got;
        }
    } catch (const std::system_error& error) {
        throw failure("read", path, error.code().message());
    }
    throw failure("read", path, fmt::format("it is larger than the limit of {} bytes", limit));
}

void writeAtomically(const fs::path& path, std::span<const std::uint8_t> contents) {
    try {
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            writeAll(openFile(path, O_WRONLY), contents);
            return;
        }
        while (!replaceByDraft(fs::weakly_canonical(fs::absolute(path)), contents)) {
        }
    } catch (const std::system_error& error) {
        throw failure("write", path, error.code().message());
    }
}

void writeAtomically(const fs::path& path, std::string_view contents) {
    writeAtomically(path,
                    {reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size()});
}

bool isTaken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

fs::path numberedPath(const fs::path& stem, std::string_view ending, int& number) {
    for (;; ++number) {
        fs::path path = fmt::format("{}-{}{}", stem.string(), number, ending);
        if (!isTaken(path)) {
            return path;
        }
    }
}

fs::path keepCopy(std::span<const std::uint8_t> contents, const fs::path& stem,
                  std::string_view ending) {
    makeFolder(stem.parent_path());
    // A write that keeps failing must not leave a copy at each try.
    for (const fs::directory_entry& entry : fs::directory_iterator(stem.parent_path())) {
        if (entry.is_regular_file() && entry.file_size() == contents.size() &&
            entry.path().extension() == ending &&
            readFile(entry.path(), contents.size()) == Bytes(contents.begin(), contents.end())) {
            return entry.path();
        }
    }
    int number = 1;
    fs::path path = numberedPath(stem, ending, number);
    writeAtomically(path, contents);
    return path;
}

fs::path claimDatedFile(const fs::path& stem, std::string_view ending) {
    const std::string dated = stem.string() + timeOfDay("-%Y%m%d-%H%M%S");
    for (int copy = 1;; ++copy) {
        fs::path path =
            fmt::format("{}{}{}", dated, copy > 1 ? fmt::format("_{:02}", copy) : "", ending);
        try {
            makeFolder(stem.parent_path());
            openFile(path, O_WRONLY | O_CREAT | O_EXCL);
            return path;
        } catch (const std::system_error& error) {
            if (!isTaken(path)) {
                throw failure("write", path, error.code().message());
            }
        }
    }
}

std::string timeOfDay(const char* format) {
    return localTime(std::time(nullptr), format);
}

std::optional<std::string> timeWritten(const fs::path& path, const char* format) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(localTime(status.st_mtime, format))
                                              : std::nullopt;
}

FileStamp stampOf(const fs::path& path) {
    std::error_code missing;
    const std::pair found{last_write_time(path, missing), file_size(path, missing)};
    return missing ? std::nullopt : FileStamp(found);
}

void makeFolder(const fs::path& folder) {
    if (!fs::exists(folder)) {
        const fs::path parent = fs::absolute(folder).parent_path();
        makeFolder(parent);
        fs::create_directory(folder);
        ::fsync(openFile(parent, O_RDONLY | O_DIRECTORY).number());
    }
}

void requireWritten(const std::ios& stream, const fs::path& path) {
    if (!stream) {
        throw failure("write", path, std::strerror(errno));
    }
}

} // namespace palmkvm
