#include "databases/fixtures.hpp"

#include "device/start.hpp"

#include <random>

using namespace palmkvm;
using namespace palmkvm::test;

namespace {

const std::string perl = "perl " + shellWord(PALMKVM_SOURCE_DIR "/tests/databases/palm_pdb.pl");

Bytes writtenByPerl(const std::string& name) {
    const Workshop workshop;
    workshop.run(perl + " write " + name);
    return workshop.bytes(name);
}

std::string readByPerl(const Bytes& file) {
    const Workshop workshop;
    workshop.write("ours.pdb", file);
    return workshop.run(perl + " dump ours.pdb");
}

Pdb randomPdb(std::mt19937& random) {
    const auto number = [&] { return static_cast<std::uint32_t>(random()); };
    const auto block = [&] {
        const std::size_t size = random() % 4;
        return Bytes(size, static_cast<std::uint8_t>(random()));
    };
    Pdb pdb{.name = std::string(1 + random() % 32, 'n'),
            .attributes = static_cast<std::uint16_t>(random()),
            .created = number(),
            .backedUp = number(),
            .creator = FourCc{number()},
            .filler = block(),
            .appInfo = block(),
            .sortInfo = block()};
    for (auto count = random() % 5; count > 0; --count) {
        pdb.items.push_back(
            pdb.holdsResources()
                ? PdbItem{block(), number() & 0xFFFF, 0, FourCc{number()}}
                : PdbItem{block(), number() & 0xFF'FFFF, static_cast<std::uint8_t>(random())});
    }
    return pdb;
}

} // namespace

TEST_CASE("a file from Palm::PDB keeps its blocks, ids and attributes through a change") {
    const Bytes file = writtenByPerl("sample.pdb");
    CHECK(serialisePdb(parsePdb(file)) == file);
    Pdb unseeded = parsePdb(file);
    unseeded.idSeed = 0;
    const std::vector<Bytes> files{serialisePdb(unseeded)};

    Storage storage(files);
    Storage::Entry& entry = *storage.find(fourCc("DATA"), fourCc("Perl"));
    storage.setRecord(entry, 0, bytesOf("longer than before"), Start::fixedClock);
    storage.deleteRecord(entry, 1, Start::fixedClock);
    storage.addRecord(entry, bytesOf("four"), Start::fixedClock);
    const StoredDatabase changed = storage.takeChanges().at(0);
    CHECK(changed.name == "Café");
    CHECK(readByPerl(changed.file) == "Caf\xE9 DATA Perl 3 959860800 app sort backup\n"
                                      "7 2 private 'longer than before'\n"
                                      "1 5 dirty 'three'\n"
                                      "2 0 dirty 'four'\n");
}

TEST_CASE("Palm::PDB opens a new database, empty or not") {
    Storage storage({});
    storage.create({.name = "New", .type = fourCc("DATA"), .creator = fourCc("Ours")}, 1s);
    CHECK(readByPerl(storage.all().at(0).file) == "New DATA Ours 0 1 - -\n");
    Storage::Entry& entry = *storage.find(fourCc("DATA"), fourCc("Ours"));
    storage.addRecord(entry, bytesOf("x"), 2s);
    storage.addRecord(entry, {}, 2s);
    CHECK(readByPerl(storage.all().at(0).file) ==
          "New DATA Ours 0 2 - -\n1 0 dirty 'x'\n2 0 dirty ''\n");
}

TEST_CASE("a .prc from Palm::PDB gives its resources") {
    const Bytes file = writtenByPerl("sample.prc");
    const Pdb prc = parsePdb(file);
    CHECK(prc.holdsResources());
    CHECK(prc.items == std::vector<PdbItem>{{bytesOf("picture"), 1000, 0, fourCc("Tbmp")}});
    CHECK(serialisePdb(prc) == file);
}

TEST_CASE("any database is read back as it was written") {
    std::mt19937 random(5);
    for (int i = 0; i < 1000; ++i) {
        const Pdb pdb = randomPdb(random);
        REQUIRE(parsePdb(serialisePdb(pdb)) == pdb);
    }
}

TEST_CASE("a spoilt file is refused, or loses no byte when written again") {
    std::mt19937 random(6);
    int refused = 0;
    for (int i = 0; i < 5000; ++i) {
        Bytes file = serialisePdb(randomPdb(random));
        const std::size_t at = random() % file.size();
        file[at] = static_cast<std::uint8_t>(random() % 128);
        try {
            REQUIRE(serialisePdb(parsePdb(file)).size() == file.size());
        } catch (const std::runtime_error&) {
            ++refused;
        }
    }
    CHECK(refused > 500);
}

TEST_CASE("a damaged file is refused with its cause") {
    Bytes file = stored("Scores", "record").file;
    CHECK_THROWS_WITH(parsePdb({}), "it is cut short");
    CHECK_THROWS_WITH(parsePdb(Bytes(4096)), "its header is blank");
    CHECK_THROWS_WITH(parsePdb(Bytes(4096, 'x')), "its header is not that of a Palm database");
    CHECK_THROWS_WITH(parsePdb(Bytes(Pdb::sizeLimit + 1)), "it is larger than the limit of 16 MB");
    CHECK_THROWS_WITH(parsePdb(std::span(file).first(87)),
                      "it is cut short: its index points to byte 88 of 87");
    file[81] = 40; // the record now starts inside the header
    CHECK_THROWS_WITH(parsePdb(file), "the offsets in its index are out of order");
}
