#include "replay/session/saved_states.hpp"

#include "files/files.hpp"

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

void requireArrival(bool arrived, const Timeline& timeline) {
    if (!arrived) {
        throw std::runtime_error("the replay was cancelled");
    }
    if (timeline.failure()) {
        throw std::runtime_error(timeline.failure()->message);
    }
}

} // namespace

std::optional<fs::path> quickSave(Session& session, int slot) {
    if (!session.stateFolder()) {
        session.notify("There is no folder for quick saves");
        return std::nullopt;
    }
    try {
        fs::path path = session.stateFolder()->quickSave(session.manifest().name, slot);
        fs::create_directories(path.parent_path());
        writeAtomically(path, recordingSoFar(session.timeline()));
        session.notify(fmt::format("Saved frame {} in slot {}", session.frameNumber(), slot + 1));
        return path;
    } catch (const std::runtime_error& error) {
        session.notify(fmt::format("Not saved: {}", error.what()));
        return std::nullopt;
    }
}

void quickLoad(Session& session, int slot) {
    const Manifest& game = session.manifest();
    try {
        if (!session.stateFolder() ||
            !fs::exists(session.stateFolder()->quickSave(game.name, slot))) {
            return session.notify(fmt::format("Slot {} of {} is empty", slot + 1, game.title));
        }
        Recording saved = loadRecording(session.stateFolder()->quickSave(game.name, slot));
        saved.requireGame(game.name);
        auto loaded = session.timeline().sibling(session.timeline().program(), std::move(saved));
        requireArrival(loaded->seekToEndOfInput(), *loaded);
        loaded->backOffFromEnd();
        const auto differing = loaded->takeDivergence();
        session.adopt(std::move(loaded), Session::Succession::loadedRun);
        session.notify(fmt::format("Loaded frame {}", session.frameNumber()));
        if (differing) {
            session.notify(divergenceNotice(*differing));
        }
    } catch (const std::runtime_error& error) {
        session.notify(fmt::format("Not loaded: {}", error.what()));
    }
}

bool reload(Session& session) {
    const Timeline& old = session.timeline();
    const FrameNumber framesEnded = old.state().framesEnded;
    try {
        auto rebuilt = old.sibling(old.program()->readAgain(), old.asRecording());
        requireArrival(rebuilt->seek(std::max(framesEnded, 1)), *rebuilt);
        if (rebuilt->state().ending && rebuilt->state().framesEnded < framesEnded) {
            throw std::runtime_error(fmt::format(
                "the new one ends in frame {}{}", rebuilt->state().framesEnded - 1,
                rebuilt->frames().back().exceptions > 0 ? ". " + rebuilt->log().back().text : ""));
        }
        const auto differing = rebuilt->takeDivergence();
        session.adopt(std::move(rebuilt), Session::Succession::sameRun);
        session.notify(
            fmt::format("Reloaded at frame {}", session.frameNumber()) +
            (differing ? fmt::format("; the first frame to differ is {}", *differing) : ""));
        return true;
    } catch (const std::runtime_error& error) {
        session.notify(fmt::format("Not reloaded, so the old build runs on: {}", error.what()));
        return false;
    }
}

} // namespace palmkvm
