#include "template/new_game.hpp"

#include "bitmap/names.hpp"
#include "files/files.hpp"
#include "files/paths.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <locale>
#include <map>
#include <set>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

/// Lower case and underscores, which suit a file, a CMake target and a C++ string alike.
std::string nameFor(const fs::path& folder) {
    const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
    const std::string name =
        boost::to_lower_copy(boost::join(bitmap::wordsOf(whole.filename().native()), "_"));
    static const std::set<std::string> takenByCMake{
        "all",     "clean",          "debug",      "depend",        "edit_cache",
        "general", "generated",      "help",       "install",       "optimized",
        "package", "package_source", "preinstall", "rebuild_cache", "test"};
    return name.empty() ? "game" : takenByCMake.contains(name) ? name + "_game" : name;
}

std::string titleFor(const std::string& name) {
    std::vector<std::string> words = bitmap::wordsOf(name);
    for (std::string& word : words) {
        word[0] = std::toupper(word[0], {});
    }
    return boost::join(words, " ");
}

} // namespace

std::string writeNewGame(const fs::path& folder) {
    const fs::path source = homeFolder() / "template";
    std::string name = nameFor(folder);
    const auto renamed = [&](const std::string& text) {
        return boost::replace_all_copy(boost::replace_all_copy(text, "newgame", name), "New Game",
                                       titleFor(name));
    };

    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file()) {
            const fs::path target = folder / renamed(entry.path().lexically_relative(source));
            if (std::error_code absent; fs::exists(fs::symlink_status(target, absent))) {
                throw std::runtime_error(fmt::format(
                    "{} exists, so nothing was written; name a new folder", target.string()));
            }
            const Bytes contents = readFile(entry.path(), SIZE_MAX);
            files[target] = renamed({contents.begin(), contents.end()});
        }
    }
    for (const auto& [target, contents] : files) {
        std::error_code error;
        if (fs::create_directories(target.parent_path(), error); error) {
            throw std::runtime_error(fmt::format("cannot make the folder {}: {}",
                                                 target.parent_path().string(), error.message()));
        }
    }
    for (const auto& [target, contents] : files) {
        writeAtomically(target, contents);
    }
    return name;
}

} // namespace palmkvm
