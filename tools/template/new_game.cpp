#include "template/new_game.hpp"

#include "bitmap/names.hpp"
#include "files/files.hpp"
#include "files/paths.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <locale>
#include <set>
#include <vector>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

std::string titleFor(const std::string& name) {
    std::vector<std::string> words = bitmap::wordsOf(name);
    for (std::string& word : words) {
        word[0] = std::toupper(word[0], {});
    }
    return boost::join(words, " ");
}

} // namespace

std::string gameNameFor(const fs::path& folder) {
    const fs::path whole = (fs::absolute(folder) / "").lexically_normal().parent_path();
    const std::string name =
        boost::to_lower_copy(boost::join(bitmap::wordsOf(whole.filename().native()), "_"));
    static const std::set<std::string> takenByCMake{
        "all",     "clean",          "debug",      "depend",        "edit_cache",
        "general", "generated",      "help",       "install",       "optimized",
        "package", "package_source", "preinstall", "rebuild_cache", "test"};
    return name.empty() ? "game" : takenByCMake.contains(name) ? name + "_game" : name;
}

void writeNewFiles(const fs::path& folder, const NewFiles& files) {
    for (const auto& [name, contents] : files) {
        if (std::error_code absent; fs::exists(fs::symlink_status(folder / name, absent))) {
            throw std::runtime_error(fmt::format(
                "{} exists, so nothing was written; name a new folder", (folder / name).string()));
        }
    }
    std::vector<fs::path> made;
    try {
        for (const auto& [name, contents] : files) {
            fs::path above;
            for (const fs::path& step : (folder / name).parent_path()) {
                if (std::error_code error; fs::create_directory(above /= step, error)) {
                    made.push_back(above);
                } else if (error) {
                    throw std::runtime_error(fmt::format("cannot make the folder {}: {}",
                                                         above.string(), error.message()));
                }
            }
            writeAtomically(folder / name, contents);
            made.push_back(folder / name);
        }
    } catch (const std::runtime_error&) {
        for (std::error_code ignored; !made.empty(); made.pop_back()) {
            fs::remove(made.back(), ignored);
        }
        throw;
    }
}

std::string writeNewGame(const fs::path& folder) {
    const fs::path source = homeFolder() / "template";
    std::string name = gameNameFor(folder);
    const auto renamed = [&](const std::string& text) {
        return boost::replace_all_copy(boost::replace_all_copy(text, "newgame", name), "New Game",
                                       titleFor(name));
    };

    NewFiles files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_regular_file()) {
            const Bytes contents = readFile(entry.path(), SIZE_MAX);
            files[renamed(entry.path().lexically_relative(source))] =
                renamed({contents.begin(), contents.end()});
        }
    }
    writeNewFiles(folder, files);
    return name;
}

} // namespace palmkvm
