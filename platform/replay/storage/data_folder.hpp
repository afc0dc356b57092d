#pragma once

// The folder of .pdb files that outlasts a run. docs/databases.md gives its rules.

#include "device/storage.hpp"
#include "files/files.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <set>

namespace palmkvm {

/// Nothing here throws: a trouble becomes a notice for the user. The folder is made by the first
/// write, and any number of processes may share it.
class DataFolder {
public:
    /// Of all the files that are loaded.
    static constexpr std::size_t sizeLimit = 128 << 20;

    explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The databases as they stand, in order of file name. One that is yet to be written counts.
    std::vector<Bytes> load();
    /// Whether anyone else has written here since the last `load`.
    bool hasChanged() const { return stampFiles() != stamps_; }

    /// Holds a change for `flush`.
    void save(StoredDatabase database);
    /// Writes a .pdb file from elsewhere, in place of any database of its name, which is kept.
    /// Unlike the rest, this throws std::runtime_error.
    void import(Bytes file);
    /// Holds a new file for beams/.
    void leaveBeam(Bytes data) { unsavedBeams_.push_back(std::move(data)); }
    /// Writes what is held. A file that holds anything but a change's basis is first copied to
    /// kept/. False if something could not be written, and is still held.
    bool flush();
    bool holdsUnsaved() const { return !unsaved_.empty() || !unsavedBeams_.empty(); }
    /// The cause of the latest write to fail.
    const std::string& lastFailure() const { return lastFailure_; }

    /// Each is a sentence or two, ready to show.
    std::vector<std::string> takeNotices();

private:
    using Stamps = std::map<std::filesystem::path, FileStamp>;
    struct Found {
        std::filesystem::path path;
        StoredDatabase database;
    };

    std::vector<std::filesystem::path> listFiles() const;
    Stamps stampFiles() const;
    std::optional<Found> examine(const std::filesystem::path& path);
    std::optional<Found> locate(const std::string& name);
    /// Gives the copy, if what was there had to be kept.
    std::optional<std::filesystem::path> write(const StoredDatabase& database);
    bool attempt(const StoredDatabase& database);
    bool attemptBeams();
    void tellOnce(const std::string& notice);

    std::filesystem::path folder_;
    std::map<std::string, std::filesystem::path> paths_; ///< By the databases' names.
    Stamps stamps_;
    std::vector<StoredDatabase> unsaved_; ///< Oldest first.
    std::set<std::string> refused_;       ///< The names of those that the user knows to be unsaved.
    std::deque<Bytes> unsavedBeams_;
    bool beamFailureReported_ = false;
    int nextBeam_ = 1;
    std::string lastFailure_;
    std::vector<std::string> notices_;
    std::set<std::string> told_;
};

} // namespace palmkvm
