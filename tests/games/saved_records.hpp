#pragma once

// For tests of what a game keeps between runs.

#include "common/record_store.hpp"
#include "support/test_device.hpp"

namespace arcade::test {

/// The start of a later run, on the databases that this one has left.
inline palmkvm::Start restartOf(palmkvm::test::TestDevice& device) {
    palmkvm::Start start;
    for (const palmkvm::StoredDatabase& database : device.machine().storage().all()) {
        start.databases.push_back(database.file);
    }
    return start;
}

// These two run a device of their own, so no other may be alive.

/// The start of a run whose game has saved these records.
inline palmkvm::Start startWith(const Records& records, std::string_view gameName,
                                std::string_view creator) {
    palmkvm::test::TestDevice device([&] {
        RecordStore store(gameName, creator, {});
        store.change([&](Records& stored) { stored = records; });
        store.sync();
    });
    device.runToEnd();
    return restartOf(device);
}

/// Throws where nothing was saved.
inline Records recordsIn(const palmkvm::Start& start, std::string_view creator) {
    std::optional<Records> records;
    const auto read = [&] {
        if (const RecordStore store({}, creator, {}); store.isOnFile()) {
            records = store.records();
        }
    };
    palmkvm::test::TestDevice(read, start).runToEnd();
    if (!records) {
        throw std::runtime_error("no records were saved");
    }
    return *records;
}

} // namespace arcade::test
