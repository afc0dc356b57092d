#include "replay/storage/data_folder.hpp"

#include "files/files.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <fcntl.h>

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

DataFolder::Stamps DataFolder::stampFiles() const {
    Stamps stamps;
    try {
        for (const fs::path& path : listFiles()) {
            stamps[path] = stampOf(path);
        }
    } catch (const fs::filesystem_error&) { // `load` tells of it
    }
    return stamps;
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
    flush();
    stamps_ = stampFiles();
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
    std::vector<Bytes> files;
    std::size_t total = 0;
    for (const fs::path& path : paths) {
        std::optional<Found> found = examine(path);
        if (!found) {
            continue;
        }
        if (const auto [first, isNew] = paths_.emplace(found->database.name, path); !isNew) {
            tellOnce(fmt::format("{} is left out: {} holds a database of the same name.",
                                 path.string(), first->second.string()));
        } else if (total + found->database.file.size() > sizeLimit) {
            tellOnce(fmt::format("{} is left out: the device holds {} MB of databases in all.",
                                 path.string(), sizeLimit >> 20));
        } else {
            total += files.emplace_back(std::move(found->database.file)).size();
        }
    }
    // What a game saved is still there for the next run, even if the disk has refused it.
    for (const StoredDatabase& held : unsaved_) {
        const auto older = std::find_if(files.begin(), files.end(), [&](const Bytes& file) {
            return databaseNameIn(file) == held.name;
        });
        (older != files.end() ? *older : files.emplace_back()) = held.file;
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

void DataFolder::save(StoredDatabase database) {
    const auto last = std::find_if(unsaved_.rbegin(), unsaved_.rend(),
                                   [&](const auto& held) { return held.name == database.name; });
    if (last != unsaved_.rend() && hashOfDatabase(last->file) == database.basis) {
        last->file = std::move(database.file);
    } else {
        unsaved_.push_back(std::move(database));
    }
}

bool DataFolder::flush() {
    std::set<std::string> blocked; // the changes to one database go in order
    for (StoredDatabase& database : std::exchange(unsaved_, {})) {
        if (blocked.contains(database.name) || !attempt(database)) {
            blocked.insert(database.name);
            unsaved_.push_back(std::move(database));
        }
    }
    return attemptBeams() && unsaved_.empty();
}

bool DataFolder::attempt(const StoredDatabase& database) {
    const auto failure = inTurn(folder_, [&] {
        if (const auto copy = write(database)) {
            tellOnce(
                fmt::format("The game has saved over newer progress in \"{}\". That is safe in {}.",
                            database.name, copy->string()));
        }
    });
    if (failure && refused_.insert(database.name).second) {
        notices_.push_back(fmt::format("\"{}\" is not saved: {}. It will be tried again.",
                                       database.name, *failure));
    } else if (!failure && refused_.erase(database.name) != 0) {
        notices_.push_back(fmt::format("\"{}\" is saved now.", database.name));
    }
    lastFailure_ = failure.value_or(lastFailure_);
    return !failure;
}

void DataFolder::import(Bytes file) {
    const StoredDatabase database{parsePdb(file).utf8Name(), std::move(file)};
    flush();
    std::optional<fs::path> copy;
    if (const auto failure = inTurn(folder_, [&] { copy = write(database); })) {
        throw std::runtime_error(*failure);
    }
    stamps_.clear(); // a run that is under way has yet to be given it
    notices_.push_back(
        fmt::format("Imported \"{}\".{}", database.name,
                    copy ? fmt::format(" The one before it is kept as {}.", copy->string()) : ""));
}

std::optional<fs::path> DataFolder::write(const StoredDatabase& database) {
    fs::path path = folder_ / (fileStem(database.name) + ".pdb");
    std::optional<fs::path> copy;
    if (const std::optional<Found> found = locate(database.name)) {
        path = found->path;
        const Bytes& old = found->database.file;
        if (hashOfDatabase(old) != database.basis && old != database.file) {
            copy = keepCopy(old, folder_ / "kept" / fileStem(database.name), ".pdb");
        }
    } else if (int number = 2; isTaken(path)) {
        path = numberedPath(folder_ / fileStem(database.name), ".pdb", number);
    }
    writeAtomically(path, database.file);
    paths_[database.name] = path;
    if (!copy) {
        stamps_[path] = stampOf(path);
    }
    return copy;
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
