// kjava's Database, List and IntVector.

#include "vm/library/packages.hpp"

#include <kvm/database.hpp>
#include <kvm/widgets/lists.hpp>

namespace palmkvm::vm {

void bindStorage(Library& library) {
    using kvm::Database, kvm::IntVector, kvm::List;
    // clang-format off
    library.add<Database>("class com.sun.kjava.Database", {
        {"static final int READONLY", Database::READONLY},
        {"static final int WRITEONLY", Database::WRITEONLY},
        {"static final int READWRITE", Database::READWRITE},
        {"static final int ENDOFDATABASE", Database::ENDOFDATABASE},
        {"Database(int, int, int)", construct<Database, int, int, int, Site>},
        {"static boolean create(int, String, int, int, boolean)", &Database::create},
        {"boolean isOpen()", &Database::isOpen},
        {"void close()", &Database::close},
        {"int getNumberOfRecords()", &Database::getNumberOfRecords},
        {"byte[] getRecord(int)", &Database::getRecord},
        {"boolean setRecord(int, byte[])", &Database::setRecord},
        {"boolean addRecord(byte[])", &Database::addRecord},
        {"boolean deleteRecord(int)", &Database::deleteRecord},
        {"int readRecordToBuffer(int, int, int, byte[], int)", &Database::readRecordToBuffer},
        {"int writeRecordFromBuffer(int, int, int, byte[], int)", &Database::writeRecordFromBuffer},
    });
    library.add<List>("class com.sun.kjava.List", {
        {"List()", construct<List>},
        {"List(int)", construct<List, int>},
        {"int size()", &List::size},
        {"int capacity()", &List::capacity},
        {"void ensureCapacity(int)", &List::ensureCapacity},
        {"void removeAllElements()", &List::removeAllElements},
        {"Object elementAt(int)", &List::elementAt},
        {"void append(Object)", &List::append},
        {"boolean setElementAt(Object, int)", &List::setElementAt},
    });
    library.add<IntVector>("class com.sun.kjava.IntVector", {
        {"IntVector()", construct<IntVector>},
        {"IntVector(int)", construct<IntVector, int>},
        {"int size()", &IntVector::size},
        {"int capacity()", &IntVector::capacity},
        {"void ensureCapacity(int)", &IntVector::ensureCapacity},
        {"void removeAllElements()", &IntVector::removeAllElements},
        {"int valueAt(int)", &IntVector::valueAt},
        {"void append(int)", &IntVector::append},
    });
    // clang-format on
}

} // namespace palmkvm::vm
