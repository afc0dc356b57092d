#pragma once

// The folder of .pdb files that outlasts a run. docs/databases.md gives its rules.

#include "device/storage.hpp"

#include <deque>
#include <filesystem>
#include <optional>
#include <set>

namespace palmkvm {

/// Nothing here throws: a trouble becomes a notice for the user. The folder is made by the first
/// write, and any number of processes may share it.
class DataFolder {
public:
    explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The databases for a new run, in order of file name.
    std::vector<Bytes> load();
    /// Play goes live from a point in history, at which the run holds these. Writes nothing.
    void continueFrom(std::span<const StoredDatabase> databases);

    /// On the disk when it returns, or else held for `retry`. If the file holds anything but what
    /// the run last saw there, that is first copied to kept/.
    void save(const StoredDatabase& database);
    /// Writes a new file in beams/.
    void leaveBeam(const Bytes& data);
    /// Tries the failed writes again. True if none is left.
    bool retry();
    /// The cause of the latest write to fail.
    const std::string& lastFailure() const { return lastFailure_; }

    /// Each is a sentence or two, ready to show.
    std::vector<std::string> takeNotices();

private:
    struct Unsaved {
        Bytes file;
        Bytes basis; ///< The contents that it grew from, and so may replace.
        bool reported = false;
    };
    struct Found {
        std::filesystem::path path;
        StoredDatabase database;
    };

    std::vector<std::filesystem::path> listFiles() const;
    std::optional<Found> examine(const std::filesystem::path& path);
    std::optional<Found> locate(const std::string& name);
    void write(const std::string& name, const Unsaved& unsaved);
    void keep(const Found& found);
    void tellKept(const Found& found, const std::filesystem::path& copy);
    bool attempt(const std::string& name, Unsaved& unsaved);
    bool attemptBeams();
    void tellOnce(const std::string& notice);

    std::filesystem::path folder_;
    // These are by database name.
    std::map<std::string, std::filesystem::path> paths_;
    std::map<std::string, Bytes> seen_;    ///< What the run held when it last loaded or saved.
    std::map<std::string, Bytes> written_; ///< What this object last put on the disk.
    std::map<std::string, Unsaved> unsaved_;

    std::deque<Bytes> unsavedBeams_;
    bool beamFailureReported_ = false;
    int nextBeam_ = 1;
    std::string lastFailure_;
    std::vector<std::string> notices_;
    std::set<std::string> told_;
};

} // namespace palmkvm
