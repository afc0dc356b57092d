#include "debugger/source_files.hpp"

#include "files/paths.hpp"

#include <fstream>
#include <utility>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

/// Tries ever shorter endings of the path, in each folder.
fs::path findSource(const fs::path& program, std::string_view file) {
    for (std::size_t start = 0;;) {
        for (const fs::path& folder :
             {program, program / "src", program.parent_path(), homeFolder() / "source"}) {
            fs::path candidate = folder / file.substr(start);
            if (std::error_code unreadable; fs::is_regular_file(candidate, unreadable)) {
                return candidate;
            }
        }
        if (start = file.find('/', start) + 1; start == 0) {
            return {};
        }
    }
}

std::string asShown(std::string_view line) {
    constexpr std::size_t tabWidth = 4;
    std::string shown;
    for (const char c : line.substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
        if (c == '\t') {
            shown.append(tabWidth - shown.size() % tabWidth, ' ');
        } else if (c != '\r') {
            shown += c;
        }
    }
    return shown;
}

} // namespace

const std::vector<std::string>& SourceFiles::linesOf(const ProgramPtr& program,
                                                     const std::string& file) {
    if (std::exchange(program_, program) != program) {
        files_.clear();
    }
    const auto [entry, isNew] = files_.try_emplace(file);
    if (isNew) {
        std::ifstream in(findSource(program->path(), file));
        for (std::string line; std::getline(in, line);) {
            entry->second.push_back(asShown(line));
        }
    }
    return entry->second;
}

} // namespace palmkvm
