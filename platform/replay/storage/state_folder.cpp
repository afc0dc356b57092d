#include "replay/storage/state_folder.hpp"

#include "files/files.hpp"

#include <algorithm>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

std::string prefixOf(StateFolder::RunKind kind) {
    return kind == StateFolder::RunKind::launched ? "run" : "loaded";
}

} // namespace

std::vector<fs::path> StateFolder::newestFirst(std::string_view game,
                                               std::optional<RunKind> kind) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code gone;
    for (const auto& file : fs::directory_iterator(recordings() / game, gone)) {
        const auto is = [&](RunKind each) {
            return kind.value_or(each) == each &&
                   file.path().stem().string().starts_with(prefixOf(each) + '-');
        };
        // An empty one has only just been claimed, or was claimed on a full disk.
        if (file.path().extension() == ".rec" && (is(RunKind::launched) || is(RunKind::loaded)) &&
            !fs::is_empty(file, gone)) {
            dated.emplace_back(file.last_write_time(gone), file.path());
        }
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<fs::path> paths;
    paths.reserve(dated.size());
    for (auto& [date, path] : dated) {
        paths.push_back(std::move(path));
    }
    return paths;
}

fs::path StateFolder::newRecording(std::string_view game, RunKind kind) const {
    return claimDatedFile(recordings() / game / prefixOf(kind), ".rec");
}

void StateFolder::prune(std::string_view game, RunKind kind) const {
    const std::vector<fs::path> all = newestFirst(game, kind);
    for (std::size_t i = runsKept; i < all.size(); ++i) {
        std::error_code goneAlready;
        fs::remove(all[i], goneAlready);
    }
}

std::optional<fs::path> StateFolder::latestRecording(std::string_view game) const {
    const std::vector<fs::path> all = newestFirst(game, std::nullopt);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

fs::path StateFolder::quickSave(std::string_view game, int slot) const {
    return folder_ / "saves" / (slot > 0 ? std::to_string(slot + 1) : "") /
           (std::string(game) + ".rec");
}

} // namespace palmkvm
