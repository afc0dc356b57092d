#include "debugger/pane_layout.hpp"

#include "files/files.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

namespace palmkvm {
namespace {

struct LayoutField {
    std::string_view name;
    int PaneLayout::*member;
    int least = PaneLayout::leastShare;
    int greatest = PaneLayout::greatestShare;
};

constexpr std::array<LayoutField, 4> layoutFields{{
    {"left", &PaneLayout::left},
    {"upper-left", &PaneLayout::upperLeft},
    {"upper-right", &PaneLayout::upperRight},
    {"zoom", &PaneLayout::zoom, 1, PaneLayout::greatestZoom},
}};

} // namespace

PaneLayout PaneLayout::load(const std::filesystem::path& file) {
    PaneLayout layout;
    std::ifstream in(file);
    std::string name;
    for (int value = 0; in >> name >> value;) {
        for (const LayoutField& field : layoutFields) {
            if (name == field.name && value >= field.least && value <= field.greatest) {
                layout.*field.member = value;
            }
        }
    }
    return layout;
}

void PaneLayout::save(const std::filesystem::path& file) const {
    std::string text;
    for (const LayoutField& field : layoutFields) {
        text += fmt::format("{} {}\n", field.name, this->*field.member);
    }
    std::filesystem::create_directories(file.parent_path());
    writeAtomically(file, text);
}

} // namespace palmkvm
