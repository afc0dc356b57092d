#include "port/print/project_files.hpp"

#include "port/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>

namespace palmkvm::port {
namespace {

/// As one argument, which CMake takes as it stands.
std::string cmakeWord(const std::string& text) {
    if (text.find_first_of(";[]\\\n\r") != std::string::npos ||
        text.find("$<") != std::string::npos) {
        throw std::runtime_error(
            fmt::format("CMake cannot list a file called \"{}\"; rename it or move it away", text));
    }
    const auto isPlain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '/' || c == '.' || c == '_' || c == '-';
    };
    // With no dot, it might be one of kvm_add_game's keywords.
    if (std::all_of(text.begin(), text.end(), isPlain) && text.find('.') != std::string::npos) {
        return text;
    }
    std::string word = "\"";
    for (const char c : text) {
        word += c == '"' || c == '$' || c == '@' ? std::string{'\\', c} : std::string{c};
    }
    return word + '"';
}

constexpr std::string_view cmakeLists = R"(cmake_minimum_required(VERSION 3.25)
project({name} LANGUAGES CXX)

find_package(palmkvm REQUIRED)

kvm_add_game({name}
  TITLE {title}
  SPACE_FIRES
  SOURCES{sources}{resources})
# Small sources compile several times as fast together as one by one.
set_target_properties({name}_objects PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)

enable_testing()
kvm_add_screenshot_test(screenshot GAME {name} INPUT tests/play.input EXPECTED tests/play.png)
)";

constexpr std::string_view firstInput =
    R"(# Device milliseconds, then what the player does. `palmkvm run GAME --record FILE` writes such files.
5000 end
)";

} // namespace

std::string_view formatSettings() {
    return R"(BasedOnStyle: LLVM
ColumnLimit: 100
IndentWidth: 4
AccessModifierOffset: -4
PointerAlignment: Left
AllowShortFunctionsOnASingleLine: Inline
AllowShortBlocksOnASingleLine: Empty
BreakStringLiterals: false
FixNamespaceComments: false
ReflowComments: false
SortIncludes: false
)";
}

void addProjectFiles(const std::string& name, const std::string& title, NewFiles& files) {
    std::string sources, resources;
    for (const auto& [path, contents] : files) {
        if (path.starts_with(resourceFolder)) {
            resources += "\n    " + cmakeWord(path);
        } else if (path.ends_with(".cpp")) {
            sources += "\n    " + cmakeWord(path);
        }
    }
    if (!resources.empty()) {
        resources = "\n  RESOURCE_ROOT resources\n  RESOURCES" + resources;
    }
    // A title in capitals could be taken for a keyword, quotes or none.
    const bool isKeyword =
        isAmong(title, " ART DITHER ICON KEYS KEY_REPEAT LIBRARIES RESOURCES RESOURCE_ROOT SOURCES"
                       " SPACE_FIRES TITLE ");
    files["CMakeLists.txt"] = fmt::format(
        cmakeLists, fmt::arg("name", name), fmt::arg("title", cmakeWord(isKeyword ? name : title)),
        fmt::arg("sources", sources), fmt::arg("resources", resources));
    files[".clang-format"] = formatSettings();
    files[".gitignore"] = "build/\n";
    files["tests/play.input"] = firstInput;
}

} // namespace palmkvm::port
