#include "databases/fixtures.hpp"
#include "support/print_string.hpp"
#include "support/seeded.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

using namespace kvm;
using namespace palmkvm;
using namespace palmkvm::test;

namespace {

constexpr int type = 0x44415441, creator = 0x54657374; // "DATA" and "Test"

/// Runs a program to its end, and gives the databases that it changed.
std::vector<StoredDatabase> run(std::function<void()> main, std::vector<Bytes> files = {}) {
    TestDevice device(std::move(main), {.databases = std::move(files)});
    device.runToEnd();
    CHECK(device.ended());
    std::vector<StoredDatabase> changes = device.machine().storage().takeChanges();
    CHECK(device.machine().storage().takeChanges().empty());
    return changes;
}

Database openScores(int mode = Database::READWRITE) {
    Database::create(0, "Scores", creator, type, false);
    return {type, creator, mode};
}

Array<byte> record(const String& text) {
    return text.getBytes();
}

} // namespace

TEST_CASE("a program makes a database, and its next run finds the records") {
    const auto first = [] {
        Database scores(type, creator, Database::READWRITE);
        CHECK_FALSE(scores.isOpen());
        CHECK(scores.getNumberOfRecords() == 0);
        CHECK(Database::create(0, "Scores", creator, type, false));
        scores = Database(type, creator, Database::READWRITE);
        CHECK(scores.addRecord(record("a")));
        CHECK(scores.addRecord(record("b")));
        CHECK(scores.setRecord(Database::ENDOFDATABASE, record("c")));
        CHECK(scores.setRecord(2, record("longer")));
        CHECK(scores.deleteRecord(0));
    };
    const std::vector<StoredDatabase> saved = run(first);
    REQUIRE(saved.size() == 1);
    CHECK(run(first) == saved);

    const auto second = [] {
        const Database scores = openScores();
        CHECK(scores.getNumberOfRecords() == 2);
        scores.getRecord(0)[0] = 'x';
        CHECK(String(scores.getRecord(0)) == "b");
        CHECK(String(scores.getRecord(1)) == "longer");
        CHECK(scores.setRecord(0, record("b")));
    };
    CHECK(run(second, {saved[0].file}).empty());
}

TEST_CASE("after any changes, the file holds what a plain list would") {
    std::vector<Bytes> model{bytesOf("old")};
    const auto program = [&] {
        const Database scores = openScores();
        Seeded random(10);
        for (int step = 0; step < 3000; ++step) {
            const std::string text = std::to_string(step);
            const int index = random.between(0, static_cast<int>(model.size()));
            if (index == std::ssize(model) || random.oneIn(3)) {
                scores.addRecord(record(text));
                model.push_back(bytesOf(text));
            } else if (random.oneIn(2)) {
                scores.setRecord(index, record(text));
                model[index] = bytesOf(text);
            } else {
                scores.deleteRecord(index);
                model.erase(model.begin() + index);
            }
        }
    };
    std::vector<Bytes> records;
    for (const PdbItem& item :
         parsePdb(run(program, {stored("Scores", "old").file}).at(0).file).items) {
        records.push_back(item.data);
    }
    CHECK(records == model);
}

TEST_CASE("failures return, and change nothing") {
    const auto program = [] {
        for (const String& name : {String("Scores"), String(""), String(),
                                   String(std::string(32, 'n')), String("a") + '\0'}) {
            CHECK_FALSE(Database::create(0, name, 1, 2, false));
        }
        CHECK_FALSE(Database::create(1, "Other card", 1, 2, false));
        CHECK_FALSE(Database(creator, type, Database::READWRITE).isOpen());
        CHECK_FALSE(openScores(0).isOpen());
        CHECK_FALSE(openScores(Database::READONLY).addRecord(record("x")));
        CHECK_FALSE(openScores(Database::READONLY).deleteRecord(0));

        const Database scores = openScores();
        for (const int index : {-2, 1}) {
            CHECK(scores.getRecord(index) == nullptr);
            CHECK_FALSE(scores.setRecord(index, record("x")));
            CHECK_FALSE(scores.deleteRecord(index));
        }
        CHECK_FALSE(scores.addRecord(nullptr));
        CHECK_FALSE(scores.setRecord(0, Array<byte>(65'506)));
        Database(scores).close();
        CHECK_FALSE(scores.isOpen());
        CHECK_FALSE(scores.addRecord(record("x")));
        CHECK_THROWS_WITH(Database().isOpen(), "NullPointerException: use of a null Database");
    };
    CHECK(run(program, {stored("Scores", "old").file, bytesOf("damaged")}).empty());
}

TEST_CASE("the buffer calls move what fits") {
    run([] {
        const Database scores = openScores();
        scores.addRecord(record("abcdef"));
        const Array<byte> buffer = record("....");
        CHECK(scores.readRecordToBuffer(0, 4, 9, buffer, 1) == 2);
        CHECK(String(buffer) == ".ef.");
        CHECK(scores.writeRecordFromBuffer(0, 0, 9, buffer, 1) == 3);
        CHECK(String(scores.getRecord(0)) == "ef.def");
        CHECK(scores.readRecordToBuffer(0, 7, 1, buffer, 0) == 0);
        CHECK(scores.readRecordToBuffer(0, 0, 1, buffer, -1) == 0);
        CHECK(scores.readRecordToBuffer(1, 0, 1, buffer, 0) == 0);
        CHECK(openScores(Database::READONLY).writeRecordFromBuffer(0, 0, 1, buffer, 0) == 0);
    });
}

TEST_CASE("a backup's versions, read-only flag and deleted records are honoured") {
    Pdb newer = parsePdb(stored("Scores 2", "new").file);
    newer.version = 2;
    newer.attributes = Pdb::readOnlyBit;
    newer.items.push_back({.attributes = PdbItem::deletedBit});
    const auto program = [] {
        CHECK_FALSE(openScores().isOpen());
        const Database scores = openScores(Database::READONLY);
        CHECK(String(scores.getRecord(0)) == "new");
        CHECK(scores.getNumberOfRecords() == 2);
        CHECK(scores.getRecord(1) == nullptr);
    };
    run(program, {stored("Scores", "old").file, serialisePdb(newer)});
}

TEST_CASE("a database takes 65,535 records, with distinct ids, and no more") {
    const auto saved = run([] {
        const Database scores = openScores();
        const Array<byte> data(4);
        while (scores.addRecord(data)) {
        }
        CHECK(scores.getNumberOfRecords() == 65'535);
        for (int i = 0; i < 15'535; ++i) {
            scores.deleteRecord(0);
        }
    });
    std::set<std::uint32_t> ids;
    for (const PdbItem& item : parsePdb(saved.at(0).file).items) {
        ids.insert(item.id);
    }
    CHECK(ids.size() == 50'000);
}

TEST_CASE("a full device refuses more, and what it holds can still be loaded") {
    const auto saved = run([] {
        const Database scores = openScores();
        for (const int size : {65'505, 100, 0}) {
            while (scores.addRecord(Array<byte>(size))) {
            }
        }
        CHECK_FALSE(Database::create(0, "More", 1, 2, false));
    });
    CHECK(saved.at(0).file.size() > Pdb::sizeLimit - Pdb::recordEntrySize);
    CHECK_NOTHROW(parsePdb(saved.at(0).file));
}

TEST_CASE("a call costs device time by the bytes that it moves") {
    run([] {
        const Database scores = openScores();
        const Micros before = Machine::instance()->now();
        scores.addRecord(Array<byte>(200));
        CHECK(Machine::instance()->now() - before == 100us + 100 * 4us);
    });
}
