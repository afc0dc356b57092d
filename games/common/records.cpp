#include "common/records.hpp"

#include <kvm/database.hpp>

#include <algorithm>

namespace arcade {
namespace {

using kvm::Database;

// The record: version, sound, furthest level (2 bytes), last name (8), then for each place a name
// (8), a score (4) and a level (2). Numbers are big-endian, and names are padded with zeros.
constexpr int version = 1;
constexpr int recordSize = 4 + nameLimit + Records::places * (nameLimit + 6);

int idOf(std::string_view letters) {
    unsigned id = 0;
    for (const char letter : letters) {
        id = id << 8 | static_cast<unsigned char>(letter);
    }
    return static_cast<int>(id);
}

Database open(std::string_view creator, int mode) {
    return {idOf("Scor"), idOf(creator), mode};
}

/// Reads or writes the record's fields in turn.
class Cursor {
public:
    explicit Cursor(kvm::Array<kvm::byte> bytes) : bytes_(std::move(bytes)) {}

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
        while (size-- > 0) {
            value = value << 8 | (bytes_[next_++] & 0xFF);
        }
        return std::max(static_cast<int>(value), 0);
    }
    std::string name() {
        std::string text;
        for (int i = 0; i < nameLimit; ++i) {
            if (const int code = number(1); code >= ' ' && code <= '~') {
                text += static_cast<char>(code);
            }
        }
        return text;
    }

private:
    kvm::Array<kvm::byte> bytes_;
    int next_ = 0;
};

} // namespace

Records Records::fresh(int best) {
    constexpr std::array<const char*, places> names{"ACE",  "BLAZE", "COMET", "DASH",
                                                    "ECHO", "FLINT", "GIZMO", "HOPPER"};
    Records records;
    for (int place = 0; place < places; ++place) {
        records.scores[place] = {names[place], best * (places - place) / places / 10 * 10};
    }
    return records;
}

std::optional<int> Records::placeFor(int score) const {
    for (int place = 0; place < places; ++place) {
        if (score > scores[place].score) {
            return place;
        }
    }
    return std::nullopt;
}

void Records::add(const HighScore& entry) {
    if (const std::optional<int> place = placeFor(entry.score)) {
        std::move_backward(scores.begin() + *place, scores.end() - 1, scores.end());
        scores[*place] = entry;
    }
}

std::optional<Records> loadRecords(std::string_view creator) {
    Database database = open(creator, Database::READONLY);
    if (!database.isOpen()) {
        return std::nullopt;
    }
    const kvm::Array<kvm::byte> bytes = database.getRecord(0);
    database.close();
    Cursor cursor(bytes);
    if (!bytes || bytes.length() != recordSize || cursor.number(1) != version) {
        return std::nullopt;
    }
    Records records;
    records.soundOn = cursor.number(1) != 0;
    records.furthestLevel = std::max(cursor.number(2), 1);
    records.lastName = cursor.name();
    for (HighScore& entry : records.scores) {
        entry.name = cursor.name();
        entry.score = cursor.number(4);
        entry.level = cursor.number(2);
    }
    return records;
}

bool saveRecords(const Records& records, std::string_view gameName, std::string_view creator) {
    const kvm::Array<kvm::byte> bytes(recordSize);
    Cursor cursor(bytes);
    cursor.put(version, 1);
    cursor.put(records.soundOn ? 1 : 0, 1);
    cursor.put(records.furthestLevel, 2);
    cursor.put(records.lastName);
    for (const HighScore& entry : records.scores) {
        cursor.put(entry.name);
        cursor.put(entry.score, 4);
        cursor.put(entry.level, 2);
    }

    Database database = open(creator, Database::READWRITE);
    if (!database.isOpen()) {
        Database::create(0, std::string(gameName) + " Scores", idOf(creator), idOf("Scor"), false);
        database = open(creator, Database::READWRITE);
    }
    const bool saved = database.getNumberOfRecords() == 0 ? database.addRecord(bytes)
                                                          : database.setRecord(0, bytes);
    database.close();
    return saved;
}

} // namespace arcade
