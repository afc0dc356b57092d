#include "loader/java_manifest.hpp"

#include "replay/storage/library.hpp"

#include <fmt/format.h>

namespace palmkvm {

originals::Original readToRun(const std::filesystem::path& path, const std::string& mainClass) try {
    originals::Original original = originals::readOriginal(path, mainClass);
    // Recordings and quick saves go by name, and an original's must not be taken for its remake's.
    if (isShipped(original.name)) {
        original.name += "-java";
    }
    return original;
} catch (const std::runtime_error& error) {
    if (std::string_view(error.what()).starts_with("cannot read ")) {
        throw; // it names its file already
    }
    std::string message = fmt::format("cannot run {}: {}", path.string(), error.what());
    if (dynamic_cast<const originals::NotJava*>(&error) != nullptr && is_directory(path)) {
        message += fmt::format("; for a C++ game, give the module that its build makes, such as {}",
                               (path / "build/NAME.so").string());
    }
    throw std::runtime_error(message);
}

Manifest manifestOf(const originals::Original& original) {
    return {.name = original.name,
            .title = original.title,
            .icon = original.icon.bounds().empty() ? bitmap::Words() : toWords(original.icon),
            .spaceFires = true};
}

} // namespace palmkvm
