#pragma once

// The picture that is kept beside a saved or left run.

#include "replay/session/session.hpp"

namespace palmkvm {

struct RunPreview {
    Surface picture; ///< Blank where it has none.
    std::string when;

    bool operator==(const RunPreview&) const = default;
};

/// Throws std::runtime_error, naming the file and the cause.
void savePbm(const Surface& screen, const std::filesystem::path& path);
/// Whether a file that begins so is a PBM of the screen's size.
bool beginsAsScreenPbm(std::string_view beginning);
/// None for any other file.
std::optional<Surface> loadPbm(const std::filesystem::path& path);

/// From the PBM at `picture`, and the time at which `file` was written. None without `file`.
std::optional<RunPreview> previewOf(const std::filesystem::path& file,
                                    const std::filesystem::path& picture);

/// A quick save, with the screen beside it. There must be a state folder for the second.
void saveToSlot(Session& session, int slot);
std::optional<RunPreview> previewOfSlot(const Session& session, int slot);

} // namespace palmkvm
