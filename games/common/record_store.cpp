#include "common/record_store.hpp"

#include <kvm/database.hpp>

#include <algorithm>
#include <utility>

// Numbers are big-endian, and names are padded with zeros.
//
// Record 0 is the table: version, sound, furthest level (2 bytes), last name (8), then for each
// place a name (8), a score (4) and a level (2). One later record says which game made each score:
// "Game", then for each place a score (4) and a GameId (4). Any other is the copy of a table that
// was not of this version and size.

namespace arcade {
namespace {

using kvm::Database;
using Bytes = kvm::Array<kvm::byte>;

constexpr int idOf(std::string_view letters) {
    unsigned id = 0;
    for (const char letter : letters) {
        id = id << 8 | static_cast<unsigned char>(letter);
    }
    return static_cast<int>(id);
}

constexpr int databaseType = idOf("Scor");
constexpr int tableVersion = 1;
constexpr int tableSize = 4 + nameLimit + Records::places * (nameLimit + 6);
constexpr int gameListTag = idOf("Game");
constexpr int gameListSize = 4 + Records::places * 8;

/// Reads or writes a record's fields in turn.
class Cursor {
public:
    explicit Cursor(Bytes bytes) : bytes_(std::move(bytes)) {}

    void put(int number, int size) {
        while (size-- > 0) {
            bytes_[next_++] = static_cast<kvm::byte>(number >> 8 * size);
        }
    }
    void put(const std::string& name) {
        for (std::size_t i = 0; i < nameLimit; ++i) {
            put(i < name.size() ? name[i] : 0, 1);
        }
    }

    /// Never negative.
    int number(int size) {
        unsigned value = 0;
        for (; size > 0 && next_ < bytes_.length(); --size) {
            value = value << 8 | (bytes_[next_++] & 0xFF);
        }
        expect(size == 0 && static_cast<int>(value) >= 0);
        return std::max(static_cast<int>(value), 0);
    }
    std::string name() {
        std::string text;
        for (std::size_t i = 0; i < nameLimit; ++i) {
            const int code = number(1);
            const bool printable = code >= ' ' && code <= '~';
            expect(code == 0 || (printable && text.size() == i));
            if (printable) {
                text += static_cast<char>(code);
            }
        }
        return text;
    }

    void expect(bool condition) { makesSense_ = makesSense_ && condition; }
    /// Whether all that has been read so far could have been written by `put`.
    bool makesSense() const { return makesSense_; }

private:
    Bytes bytes_;
    int next_ = 0;
    bool makesSense_ = true;
};

/// Of a table of another version or size, reads the fields up to the first that makes no sense,
/// and returns false.
bool readTable(const Bytes& bytes, Records& records) {
    Cursor cursor(bytes);
    const bool ours = cursor.number(1) == tableVersion && bytes.length() == tableSize;
    const int sound = cursor.number(1);
    const int furthest = cursor.number(2);
    const std::string lastName = cursor.name();
    cursor.expect(sound <= 1);
    if (ours || cursor.makesSense()) {
        records.soundOn = sound != 0;
        records.furthestLevel = std::max(furthest, 1);
        records.lastName = lastName;
    }
    for (HighScore& place : records.scores) {
        const HighScore entry{cursor.name(), cursor.number(4), cursor.number(2)};
        if (ours || (cursor.makesSense() && !entry.name.empty())) {
            place = entry;
        }
    }
    std::stable_sort(records.scores.begin(), records.scores.end(),
                     [](const HighScore& a, const HighScore& b) { return a.score > b.score; });
    return ours;
}

Bytes tableOf(const Records& records) {
    Bytes bytes(tableSize);
    Cursor cursor(bytes);
    cursor.put(tableVersion, 1);
    cursor.put(records.soundOn ? 1 : 0, 1);
    cursor.put(records.furthestLevel, 2);
    cursor.put(records.lastName);
    for (const HighScore& entry : records.scores) {
        cursor.put(entry.name);
        cursor.put(entry.score, 4);
        cursor.put(entry.level, 2);
    }
    return bytes;
}

/// False for any other record. It goes by score and not by place, which a program that knows only
/// the table may have changed.
bool readGameList(const Bytes& bytes, Records& records) {
    Cursor cursor(bytes);
    if (!bytes || bytes.length() != gameListSize || cursor.number(4) != gameListTag) {
        return false;
    }
    std::array<bool, Records::places> matched{};
    for (int listed = 0; listed < Records::places; ++listed) {
        const int score = cursor.number(4);
        const GameId game{cursor.number(4)};
        for (int place = 0; place < Records::places; ++place) {
            if (records.scores[place].score == score && !std::exchange(matched[place], true)) {
                records.scores[place].game = game;
                break;
            }
        }
    }
    return true;
}

Bytes gameListOf(const Records& records) {
    Bytes bytes(gameListSize);
    Cursor cursor(bytes);
    cursor.put(gameListTag, 4);
    for (const HighScore& entry : records.scores) {
        cursor.put(entry.score, 4);
        cursor.put(static_cast<int>(entry.game), 4);
    }
    return bytes;
}

/// What a database holds, and where the two records go when they are written.
struct Contents {
    Records records;
    int tableIndex = Database::ENDOFDATABASE;
    int gameListIndex = Database::ENDOFDATABASE;
    Bytes foreignTable; ///< Null unless record 0 was not understood in full.
};

Contents readTableOf(const Database& database, const Records& blank) {
    Contents contents{.records = blank};
    if (database.getNumberOfRecords() > 0) {
        contents.tableIndex = 0;
        if (const Bytes table = database.getRecord(0);
            table && !readTable(table, contents.records)) {
            contents.foreignTable = table;
        }
    }
    return contents;
}

void addGameList(const Database& database, Contents& contents) {
    const int count = database.getNumberOfRecords();
    for (int index = 1; index < count; ++index) {
        if (readGameList(database.getRecord(index), contents.records)) {
            contents.gameListIndex = index;
            return;
        }
    }
}

bool writeContents(const Database& database, const Contents& contents) {
    return (!contents.foreignTable || database.addRecord(contents.foreignTable)) &&
           database.setRecord(contents.tableIndex, tableOf(contents.records)) &&
           database.setRecord(contents.gameListIndex, gameListOf(contents.records));
}

} // namespace

RecordStore::RecordStore(std::string_view gameName, std::string_view creator, Records blank)
    : databaseName_(std::string(gameName) + " Scores"), creator_(idOf(creator)),
      blank_(std::move(blank)) {
    sync();
}

void RecordStore::change(Change change) {
    change(records_);
    changes_.push_back(std::move(change));
}

bool RecordStore::sync() {
    Database database(databaseType, creator_, Database::READONLY);
    Contents contents = readTableOf(database, blank_);
    isOnFile_ = contents.tableIndex == 0;
    if (!hasChanges() && contents.records == records_) {
        return false;
    }
    addGameList(database, contents);

    const Records stored = contents.records;
    for (const Change& change : changes_) {
        change(contents.records);
    }
    saveFailed_ = false;
    if (contents.records != stored) {
        if (!database.isOpen()) {
            Database::create(0, databaseName_, creator_, databaseType, false);
        }
        database = Database(databaseType, creator_, Database::READWRITE);
        saveFailed_ = !writeContents(database, contents);
        isOnFile_ = isOnFile_ || !saveFailed_;
    }
    if (!saveFailed_) {
        changes_.clear();
    }
    return std::exchange(records_, contents.records) != contents.records;
}

} // namespace arcade
