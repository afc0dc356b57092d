#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace palmkvm {

/// recordings/GAME/ holds each game's latest runs, and saves/ its quick saves.
class StateFolder {
public:
    /// Runs that go on from a quick load are counted apart, so that trying one jump again and again
    /// pushes out no other run.
    enum class RunKind { launched, loaded };
    static constexpr std::size_t runsKept = 20; ///< Of each kind.
    static constexpr int saveSlots = 4;

    explicit StateFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path recordings() const { return folder_ / "recordings"; }
    std::filesystem::path debuggerLayout() const { return folder_ / "debugger-layout"; }
    /// Claims an empty file for a new run. Throws std::runtime_error if it cannot.
    std::filesystem::path newRecording(std::string_view game, RunKind kind) const;
    /// Deletes the oldest beyond `runsKept`.
    void prune(std::string_view game, RunKind kind) const;
    std::optional<std::filesystem::path> latestRecording(std::string_view game) const;
    /// The screen of the latest run, which is there only if that was left and can go on.
    std::filesystem::path leftPicture(std::string_view game) const {
        return recordings() / game / "left.pbm";
    }
    /// Slots count from 0.
    std::filesystem::path quickSave(std::string_view game, int slot) const;

private:
    std::vector<std::filesystem::path> newestFirst(std::string_view game,
                                                   std::optional<RunKind> kind) const;

    std::filesystem::path folder_;
};

} // namespace palmkvm
