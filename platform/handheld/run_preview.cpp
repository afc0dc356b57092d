#include "handheld/run_preview.hpp"

#include "files/files.hpp"
#include "handheld/lcd.hpp"
#include "handheld/look.hpp"
#include "images/encoders.hpp"
#include "replay/session/saved_states.hpp"

#include <fstream>

namespace palmkvm {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view pbmHeader = "P4\n160 160\n";

fs::path pictureOf(fs::path save) {
    return save.replace_extension(".pbm");
}

} // namespace

void savePbm(const Surface& screen, const fs::path& path) {
    const LookInfo& plain = info(Look::plain);
    IndexedImage image{screenSize, screenSize, {plain.paper, plain.ink}, shadesOf(screen)};
    for (std::uint8_t& pixel : image.pixels) {
        pixel = pixel != 0 ? 1 : 0;
    }
    writeAtomically(path, encodePbm(image));
}

bool beginsAsScreenPbm(std::string_view beginning) {
    return beginning.starts_with(pbmHeader);
}

std::optional<Surface> loadPbm(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string header(pbmHeader.size(), '\0');
    file.read(header.data(), std::ssize(header));
    Surface screen;
    for (int y = 0; y < screenSize; ++y) {
        for (int column = 0; column < Surface::columns; ++column) {
            const int high = file.get();
            screen.word(column, y) = static_cast<Word>(high * 256 + file.get());
        }
    }
    return file && header == pbmHeader ? std::optional(screen) : std::nullopt;
}

std::optional<RunPreview> previewOf(const fs::path& file, const fs::path& picture) {
    const std::optional<std::string> when = timeWritten(file, "%e %b, %H:%M");
    if (!when) {
        return std::nullopt;
    }
    return RunPreview{loadPbm(picture).value_or(Surface()),
                      when->substr(when->find_first_not_of(' '))};
}

void saveToSlot(Session& session, int slot) {
    try {
        if (const auto file = quickSave(session, slot)) {
            savePbm(session.state().frameScreen, pictureOf(*file));
        }
    } catch (const std::runtime_error& error) {
        session.notify(fmt::format("The save has no picture: {}", error.what()));
    }
}

std::optional<RunPreview> previewOfSlot(const Session& session, int slot) {
    const fs::path file = session.stateFolder()->quickSave(session.manifest().name, slot);
    return previewOf(file, pictureOf(file));
}

} // namespace palmkvm
