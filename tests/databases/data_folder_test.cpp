#include "databases/fixtures.hpp"

#include "replay/storage/data_folder.hpp"

using namespace palmkvm;
using namespace palmkvm::test;

namespace {

using Names = std::set<std::string>;
using Files = std::vector<Bytes>;
const StoredDatabase first = stored("Scores", "1");
const StoredDatabase second = stored("Scores", "2");
const StoredDatabase third = stored("Scores", "3");

} // namespace

TEST_CASE_FIXTURE(Scratch, "the folder is made by the first write, and the next run loads it") {
    DataFolder folder(path / "a" / "b" / "");
    CHECK(folder.load().empty());
    CHECK(fs::is_empty(path));
    saveNow(folder, first);
    saveNow(folder, second, first.file);
    CHECK(files() == Names{"a/b/Scores.pdb"});
    CHECK(folder.takeNotices().empty());
    CHECK(DataFolder(path / "a" / "b").load() == Files{second.file});
}

TEST_CASE_FIXTURE(Scratch, "an imported database keeps the one that it replaces, and is news") {
    DataFolder folder(path);
    saveNow(folder, first);
    folder.load();
    CHECK_THROWS(folder.import(bytesOf("no database")));
    folder.import(second.file);
    CHECK(saysOnly(folder.takeNotices(), "kept/Scores-1.pdb"));
    CHECK(contentsOf(path / "kept/Scores-1.pdb") == first.file);
    CHECK(folder.hasChanged());
    CHECK(folder.load() == Files{second.file});
}

TEST_CASE_FIXTURE(Scratch, "a database is saved to the file it came from, whatever that is named") {
    writeAtomically(path / "BACKUP.PDB", first.file);
    writeAtomically(path / "BACKUP (copy).pdb", third.file);
    writeAtomically(path / "._BACKUP.PDB", "from macOS");
    writeAtomically(path / "notes.txt", "not a database");
    DataFolder folder(path);
    CHECK(folder.load() == Files{first.file});
    CHECK(saysOnly(folder.takeNotices(), "(copy).pdb is left out"));
    saveNow(folder, second, first.file);
    CHECK(contentsOf(path / "BACKUP.PDB") == second.file);
    CHECK(files().size() == 4);
}

TEST_CASE_FIXTURE(Scratch, "a name never escapes the folder, nor takes another's file") {
    DataFolder folder(path / "data");
    for (const char* name : {"../x", "..\\x", "/etc/x", "..", "-rf", "kept/x\n"}) {
        saveNow(folder, stored(name, "data"));
    }
    CHECK(files() == Names{"data/___x.pdb", "data/___x-2.pdb", "data/_etc_x.pdb", "data/__.pdb",
                           "data/_-rf.pdb", "data/kept_x_.pdb"});
    CHECK(folder.load().size() == 6);
}

TEST_CASE_FIXTURE(Scratch, "a damaged file is named once, and never overwritten") {
    DataFolder folder(path);
    SUBCASE("damaged before the run") {
        writeAtomically(path / "Scores.pdb", "junk");
        CHECK(folder.load().empty());
    }
    SUBCASE("damaged during it") {
        saveNow(folder, first);
        writeAtomically(path / "Scores.pdb", "junk");
    }
    saveNow(folder, second);
    saveNow(folder, third, second.file);
    CHECK(folder.load() == Files{third.file});
    CHECK(saysOnly(folder.takeNotices(), "Scores.pdb is damaged: it is cut short"));
    CHECK(contentsOf(path / "Scores.pdb") == bytesOf("junk"));
}

TEST_CASE_FIXTURE(Scratch, "what only looks like a database is named and left out") {
    fs::create_directory(path / "folder.pdb");
    fs::create_symlink("nowhere", path / "Scores.pdb");
    writeAtomically(path / "huge.pdb", first.file);
    fs::resize_file(path / "huge.pdb", Pdb::sizeLimit + 1);
    DataFolder folder(path);
    CHECK(folder.load().empty());
    saveNow(folder, first);
    CHECK(folder.takeNotices().size() == 3);
    CHECK(files() == Names{"Scores.pdb", "Scores-2.pdb", "huge.pdb"});
}

TEST_CASE_FIXTURE(Scratch,
                  "contents that a change did not grow from are kept, and the user is told") {
    DataFolder folder(path);
    saveNow(DataFolder(path), second);
    SUBCASE("the change is a new database") {
        saveNow(folder, third);
    }
    SUBCASE("it grew from an older one") {
        saveNow(folder, third, first.file);
    }
    CHECK(saysOnly(folder.takeNotices(), "saved over newer progress in \"Scores\""));
    CHECK(contentsOf(path / "kept" / "Scores-1.pdb") == second.file);
    CHECK(folder.load() == Files{third.file});
}

TEST_CASE_FIXTURE(Scratch, "the folder has changed only when someone else has written") {
    DataFolder folder(path);
    folder.load();
    saveNow(folder, first);
    CHECK_FALSE(folder.hasChanged());
    saveNow(DataFolder(path), stored("Scores", "longer"), first.file);
    CHECK(folder.hasChanged());
    folder.load();
    CHECK_FALSE(folder.hasChanged());
}

TEST_CASE_FIXTURE(Scratch, "each beam gets a file of its own") {
    DataFolder folder(path);
    folder.leaveBeam(bytesOf("one"));
    folder.flush();
    DataFolder other(path);
    other.leaveBeam(bytesOf("two"));
    other.flush();
    CHECK(saysOnly(folder.takeNotices(), "beams/beam-1.bin"));
    CHECK(contentsOf(path / "beams" / "beam-1.bin") == bytesOf("one"));
    CHECK(contentsOf(path / "beams" / "beam-2.bin") == bytesOf("two"));
}

TEST_CASE_FIXTURE(Scratch, "writes that failed are held, for the next run and for retry") {
    writeAtomically(path / "data", "a file in the folder's place");
    DataFolder folder(path / "data");
    saveNow(folder, first);
    saveNow(folder, second, first.file);
    CHECK(saysOnly(folder.takeNotices(), "\"Scores\" is not saved"));
    folder.leaveBeam(bytesOf("beam"));
    CHECK_FALSE(folder.flush());
    CHECK(saysOnly(folder.takeNotices(), "A beam is not saved"));
    CHECK(folder.load() == Files{second.file});

    fs::remove(path / "data");
    CHECK(folder.flush());
    CHECK(files() == Names{"data/Scores.pdb", "data/beams/beam-1.bin"});
    CHECK(contentsOf(path / "data" / "Scores.pdb") == second.file);
}
