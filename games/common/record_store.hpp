#pragma once

// A game's Records in its Database. The database may change while the game runs, as after a
// HotSync, so the game never writes its own copy back. It notes what it wants changed, and `sync`
// makes those changes to whatever is there by then.

#include "common/records.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace arcade {

class RecordStore {
public:
    using Change = std::function<void(Records&)>;

    /// The database is called "NAME Scores", and its creator id has four characters. `blank` stands
    /// for whatever it does not hold.
    RecordStore(std::string_view gameName, std::string_view creator, Records blank);

    /// As last read, with the changes made since.
    const Records& records() const { return records_; }

    /// Shows in `records` at once, and is saved by the next `sync` that succeeds.
    void change(Change change);
    bool hasChanges() const { return !changes_.empty(); }

    /// Reads the database and, if there are changes, makes them and writes it. A look takes 8 ms
    /// and a change 25. True if it brought news: `records` is not what it was.
    bool sync();
    /// Whether the last `sync` had changes that it could not write.
    bool saveFailed() const { return saveFailed_; }
    /// Whether there was a table at the last `sync`.
    bool isOnFile() const { return isOnFile_; }

private:
    std::string databaseName_;
    int creator_;
    Records blank_;
    Records records_;
    std::vector<Change> changes_;
    bool saveFailed_ = false;
    bool isOnFile_ = false;
};

} // namespace arcade
