#include "replay/data_folder.hpp"

#include "files/files.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

/// Leaves only what is safe in a file's name on any file system, and in a shell.
std::string fileStem(std::string name) {
    constexpr std::string_view safe =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-";
    std::replace_if(
        name.begin(), name.end(), [&](char c) { return safe.find(c) == safe.npos; }, '_');
    return name.empty() || name.front() == '-' ? "_" + name : name;
}

bool isTaken(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// STEM-N.EXTENSION, for the first N from `number` on that is free. `number` is left at N.
fs::path numberedPath(const fs::path& stem, std::string_view extension, int& number) {
    for (;; ++number) {
        fs::path path = fmt::format("{}-{}{}", stem.string(), number, extension);
        if (!isTaken(path)) {
            return path;
        }
    }
}

/// A new folder outlasts a power cut only once its parent has reached the disk.
void makeFolder(const fs::path& folder) {
    if (!fs::exists(folder)) {
        const fs::path parent = fs::absolute(folder).parent_path();
        makeFolder(parent);
        fs::create_directory(folder);
        ::fsync(openFile(parent, O_RDONLY | O_DIRECTORY).number());
    }
}

/// Runs `work` with the folder made, and with other processes' writes held off. Returns the cause
/// of a failure.
template <class Work>
std::optional<std::string> inTurn(const fs::path& folder, Work work) {
    try {
        makeFolder(folder);
        const Descriptor turn = openFile(folder, O_RDONLY | O_DIRECTORY);
        lockFile(turn);
        work();
        return std::nullopt;
    } catch (const std::system_error& error) {
        return fmt::format("cannot write in {}: {}", folder.string(), error.code().message());
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace

// ---- Reading ----

std::vector<fs::path> DataFolder::listFiles() const {
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
        const fs::path& path = entry.path();
        // macOS leaves a "._NAME" beside each file that it copies to a foreign disk.
        if (boost::iequals(path.extension().native(), ".pdb") &&
            !path.filename().string().starts_with("._")) {
            paths.push_back(path);
        }
    }
    // By stem, so that "Scores.pdb" comes before "Scores (copy).pdb".
    std::sort(paths.begin(), paths.end(), [](const fs::path& a, const fs::path& b) {
        return std::pair(a.stem(), a) < std::pair(b.stem(), b);
    });
    return paths;
}

std::optional<DataFolder::Found> DataFolder::examine(const fs::path& path) {
    Bytes file;
    try {
        if (std::error_code unknown; !fs::is_regular_file(path, unknown)) {
            throw std::runtime_error(fmt::format("{} is not a file", path.string()));
        }
        file = readFile(path, Pdb::sizeLimit);
    } catch (const std::runtime_error& error) {
        tellOnce(fmt::format("A database is left out: {}.", error.what()));
        return std::nullopt;
    }
    try {
        std::string name = parsePdb(file).utf8Name();
        return Found{path, {std::move(name), std::move(file)}};
    } catch (const std::runtime_error& error) {
        tellOnce(fmt::format("{} is damaged: {}. It is left as it is, and games do not see it.",
                             path.string(), error.what()));
        return std::nullopt;
    }
}

std::vector<Bytes> DataFolder::load() {
    retry();
    std::vector<fs::path> paths;
    try {
        paths = listFiles();
    } catch (const fs::filesystem_error& error) {
        if (error.code() != std::errc::no_such_file_or_directory) {
            tellOnce(fmt::format("No databases are loaded: cannot read {}: {}.", folder_.string(),
                                 error.code().message()));
        }
    }
    paths_.clear();
    seen_.clear();
    std::vector<Bytes> files;
    std::size_t total = 0;
    for (const fs::path& path : paths) {
        std::optional<Found> found = examine(path);
        if (!found) {
            continue;
        }
        auto& [name, file] = found->database;
        if (const auto [first, isNew] = paths_.emplace(name, path); !isNew) {
            tellOnce(fmt::format("{} is left out: {} holds a database of the same name.",
                                 path.string(), first->second.string()));
        } else if (total + file.size() > Storage::capacity) {
            tellOnce(fmt::format("{} is left out: the device holds {} MB of databases in all.",
                                 path.string(), Storage::capacity >> 20));
        } else {
            // What a game saved is still there for the next run, even if the disk has refused it.
            const auto held = unsaved_.find(name);
            if (held != unsaved_.end() && held->second.basis == file) {
                file = held->second.file;
            }
            total += file.size();
            files.push_back(seen_[name] = std::move(file));
        }
    }
    for (const auto& [name, held] : unsaved_) {
        if (!paths_.contains(name)) {
            files.push_back(seen_[name] = held.file);
        }
    }
    return files;
}

/// Another process may have made, renamed or spoilt the file since it was last looked at.
std::optional<DataFolder::Found> DataFolder::locate(const std::string& name) {
    const auto holding = [&](const fs::path& path) {
        std::optional<Found> found = examine(path);
        return found && found->database.name == name ? found : std::nullopt;
    };
    if (const auto known = paths_.find(name); known != paths_.end() && isTaken(known->second)) {
        if (std::optional<Found> found = holding(known->second)) {
            return found;
        }
    }
    for (const fs::path& path : listFiles()) {
        if (std::optional<Found> found = holding(path)) {
            return found;
        }
    }
    return std::nullopt;
}

// ---- Writing ----

void DataFolder::continueFrom(std::span<const StoredDatabase> databases) {
    seen_.clear();
    for (const StoredDatabase& database : databases) {
        seen_[database.name] = database.file;
    }
}

void DataFolder::save(const StoredDatabase& database) {
    Bytes previous = std::exchange(seen_[database.name], database.file);
    Unsaved& unsaved = unsaved_[database.name];
    if (unsaved.file != previous) { // else it carries on from a write that failed
        unsaved.basis = std::move(previous);
    }
    unsaved.file = database.file;
    if (attempt(database.name, unsaved)) {
        unsaved_.erase(database.name);
    }
}

bool DataFolder::retry() {
    for (auto held = unsaved_.begin(); held != unsaved_.end();) {
        held = attempt(held->first, held->second) ? unsaved_.erase(held) : std::next(held);
    }
    return attemptBeams() && unsaved_.empty();
}

bool DataFolder::attempt(const std::string& name, Unsaved& unsaved) {
    const auto failure = inTurn(folder_, [&] { write(name, unsaved); });
    if (failure && !std::exchange(unsaved.reported, true)) {
        notices_.push_back(
            fmt::format("\"{}\" is not saved: {}. It will be tried again.", name, *failure));
    } else if (!failure && unsaved.reported) {
        notices_.push_back(fmt::format("\"{}\" is saved now.", name));
    }
    lastFailure_ = failure.value_or(lastFailure_);
    return !failure;
}

void DataFolder::write(const std::string& name, const Unsaved& unsaved) {
    fs::path path = folder_ / (fileStem(name) + ".pdb");
    if (const std::optional<Found> found = locate(name)) {
        path = found->path;
        if (found->database.file != unsaved.basis && found->database.file != unsaved.file) {
            keep(*found);
        }
    } else if (int number = 2; isTaken(path)) {
        path = numberedPath(folder_ / fileStem(name), ".pdb", number);
    }
    writeAtomically(path, unsaved.file);
    paths_[name] = path;
    written_[name] = unsaved.file;
}

void DataFolder::keep(const Found& found) {
    const auto& [name, file] = found.database;
    const fs::path kept = folder_ / "kept";
    makeFolder(kept);
    // A write that keeps failing must not leave a copy at each try.
    for (const fs::directory_entry& entry : fs::directory_iterator(kept)) {
        if (entry.is_regular_file() && entry.file_size() == file.size() &&
            entry.path().extension() == ".pdb" && readFile(entry.path(), file.size()) == file) {
            return tellKept(found, entry.path());
        }
    }
    int number = 1;
    const fs::path path = numberedPath(kept / fileStem(name), ".pdb", number);
    writeAtomically(path, file);
    tellKept(found, path);
}

void DataFolder::tellKept(const Found& found, const fs::path& copy) {
    const auto& [name, file] = found.database;
    tellOnce(
        written_[name] == file
            ? fmt::format("Play went on from an earlier point. The later \"{}\" is kept as {}.",
                          name, copy.string())
            : fmt::format("This run had not seen the \"{}\" on disk, which is kept as {}.", name,
                          copy.string()));
}

void DataFolder::leaveBeam(const Bytes& data) {
    unsavedBeams_.push_back(data);
    attemptBeams();
}

bool DataFolder::attemptBeams() {
    if (unsavedBeams_.empty()) {
        return true;
    }
    const auto failure = inTurn(folder_ / "beams", [&] {
        for (; !unsavedBeams_.empty(); unsavedBeams_.pop_front()) {
            const fs::path path = numberedPath(folder_ / "beams" / "beam", ".bin", nextBeam_);
            writeAtomically(path, unsavedBeams_.front());
            notices_.push_back(fmt::format("Beamed to {}.", path.string()));
        }
    });
    if (!std::exchange(beamFailureReported_, failure.has_value()) && failure) {
        notices_.push_back(
            fmt::format("A beam is not saved: {}. It will be tried again.", *failure));
    }
    lastFailure_ = failure.value_or(lastFailure_);
    return !failure;
}

// ---- Notices ----

void DataFolder::tellOnce(const std::string& notice) {
    if (told_.insert(notice).second) {
        notices_.push_back(notice);
    }
}

std::vector<std::string> DataFolder::takeNotices() {
    return std::exchange(notices_, {});
}

} // namespace palmkvm
