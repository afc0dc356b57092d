#include "replay/storage/saver.hpp"

namespace palmkvm {

bool Saver::folderHasChanged(bool urgent) {
    if (!urgent && HostClock::now() < nextLook_) {
        return false;
    }
    nextLook_ = HostClock::now() + period;
    return folder_.hasChanged();
}

std::vector<input::Action> Saver::syncEvents(DatabaseHashes held) {
    std::vector<input::Action> events;
    for (Bytes& file : folder_.load()) {
        const auto same = held.extract(databaseNameIn(file));
        if (!same || same.mapped() != hashOfDatabase(file)) {
            events.emplace_back(input::PutDatabase{std::move(file)});
        }
    }
    for (const auto& [name, hash] : held) {
        events.emplace_back(input::RemoveDatabase{name});
    }
    return events;
}

void Saver::take(Reply& reply) {
    for (StoredDatabase& database : std::exchange(reply.changedDatabases, {})) {
        folder_.save(std::move(database));
    }
    for (Bytes& beam : std::exchange(reply.output.beams, {})) {
        folder_.leaveBeam(std::move(beam));
    }
}

void Saver::flushIfDue(HostTime now) {
    if (folder_.holdsUnsaved() && now >= nextFlush_) {
        flush();
    }
}

bool Saver::flush() {
    ++revision_;
    const bool saved = folder_.flush();
    nextFlush_ = HostClock::now() + period;
    return saved;
}

void Saver::import(Bytes file) {
    ++revision_;
    folder_.import(std::move(file));
}

} // namespace palmkvm
