#include "files/outputs.hpp"

#include <fmt/format.h>

#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <map>
#include <variant>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

/// The same for every name of one file, whether or not it exists yet.
using FileIdentity = std::variant<std::pair<dev_t, ino_t>, fs::path>;

fs::path resolved(const fs::path& path) {
    std::error_code leftToTheWrite;
    return fs::weakly_canonical(fs::absolute(path), leftToTheWrite);
}

FileIdentity identityOf(const fs::path& path) {
    if (struct stat status{}; ::stat(path.c_str(), &status) == 0) {
        return std::pair(status.st_dev, status.st_ino);
    }
    return resolved(path);
}

[[noreturn]] void refuseOutput(const OutputFile& output, std::string_view cause) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", output.path.string(), cause));
}

bool holdsEarlierOutput(const OutputFile& output) {
    std::string beginning(4096, '\0');
    std::ifstream file(output.path, std::ios::binary);
    beginning.resize(file.read(beginning.data(), std::ssize(beginning)).gcount());
    return file.is_open() &&
           (beginning.empty() || (output.isEarlierOutput && output.isEarlierOutput(beginning)));
}

} // namespace

void checkOutputs(std::span<const OutputFile> outputs, std::span<const fs::path> inputs,
                  Replace replace) {
    std::map<FileIdentity, std::string> claimed;
    for (const fs::path& input : inputs) {
        claimed[identityOf(input)] = "it is an input, and would be overwritten";
    }
    for (const OutputFile& output : outputs) {
        std::error_code missing;
        const fs::file_status status = fs::status(output.path, missing);
        if (fs::is_directory(status)) {
            refuseOutput(output, "it is a folder");
        }
        if (fs::is_other(status)) {
            continue;
        }
        const auto [claim, isFirst] = claimed.emplace(
            identityOf(output.path), fmt::format("the {} is to be written there too", output.kind));
        if (!isFirst) {
            refuseOutput(output, claim->second);
        }
        const fs::path folder = resolved(output.path).parent_path() / ".";
        if (::access(folder.c_str(), W_OK) != 0 ||
            (fs::exists(status) && ::access(output.path.c_str(), W_OK) != 0)) {
            refuseOutput(output, std::strerror(errno));
        }
        if (fs::exists(status) && replace != Replace::anything && !holdsEarlierOutput(output)) {
            refuseOutput(
                output,
                fmt::format("it exists{}; give --force to replace it",
                            output.isEarlierOutput ? ", and is no earlier " + output.kind : ""));
        }
    }
}

} // namespace palmkvm
