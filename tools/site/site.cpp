#include "site/site.hpp"

#include "device/bitmap_header.hpp"
#include "files/files.hpp"
#include "files/outputs.hpp"
#include "handheld/launcher.hpp"
#include "handheld/skin_svg.hpp"
#include "host/capture.hpp"
#include "site/games.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <xxhash.h>

namespace palmkvm::site {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int iconScale = 3;
const std::string appPrefix = "app-";

Bytes bytesOf(const Json& json) {
    const std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace);
    return {text.begin(), text.end()};
}

/// One game's own icon, enlarged. Otherwise the launcher.
Surface iconOf(const std::vector<Manifest>& games) {
    if (games.size() != 1 || games[0].icon.empty()) {
        return Launcher(games).screen();
    }
    constexpr int scale = 4;
    const BitmapHeader icon(games[0].icon);
    const Rect place = Rect::sized((screenSize - icon.width() * scale) / 2,
                                   (screenSize - icon.height() * scale) / 2, icon.width() * scale,
                                   icon.height() * scale);
    const Rect shown = place & screenBounds;
    Surface picture;
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x) {
            picture.setPixel({x, y},
                             icon.pixel({(x - place.left) / scale, (y - place.top) / scale}));
        }
    }
    return picture;
}

/// What a phone needs to put the page on its home screen.
Json appManifest(const std::string& title) {
    const Json icon{{"src", "icon.png"},
                    {"type", "image/png"},
                    {"sizes", fmt::format("{0}x{0}", screenSize * iconScale)}};
    return {{"name", title},
            {"start_url", "../index.html"},
            {"scope", "../"},
            {"display", "fullscreen"},
            {"background_color", hexOf(backdrop)},
            {"icons", Json::array({icon})}};
}

/// Any change to a file gives another name, so that no cache can mix two versions.
std::string folderNameFor(const Files& files) {
    XXH64_hash_t hash = 0;
    for (const auto& [path, contents] : files) {
        hash = XXH3_64bits_withSeed(contents.data(), contents.size(), hash);
    }
    return fmt::format("{}{:016x}", appPrefix, hash);
}

void removeOtherVersions(const fs::path& app) {
    for (const fs::path& each : fs::directory_iterator(app.parent_path())) {
        const std::string name = each.filename();
        if (name != app.filename() && name.starts_with(appPrefix) &&
            name.size() == app.filename().native().size() && fs::exists(each / "site.json")) {
            fs::remove_all(each);
        }
    }
}

void checkFolder(const Request& request) {
    if (!fs::exists(request.folder)) {
        return;
    }
    if (!fs::is_directory(request.folder)) {
        throw std::runtime_error(fmt::format("{} is not a folder", request.folder.string()));
    }
    const auto holds = [](std::string_view mark) {
        return [mark](std::string_view beginning) {
            return beginning.find(mark) != std::string_view::npos;
        };
    };
    const std::array<OutputFile, 2> outputs{
        {{request.folder / "index.html", "page of palmkvm's",
          holds(R"(name="generator" content="palmkvm")")},
         {request.folder / "service_worker.js", "script of palmkvm's", holds("`palmkvm ${")}}};
    checkOutputs(outputs, {}, request.force ? Replace::anything : Replace::earlierOutputs);
}

} // namespace

void write(const Request& request) {
    checkFolder(request);
    Files files = readFolder(kitFolder() / "page");
    Games games = request.game.empty() ? allGames() : gamesNamed(request.game, request.mainClass);
    const bool hasOneGame = games.manifests.size() == 1;
    const std::string title = hasOneGame ? games.manifests[0].title : "palmkvm";
    files.merge(games.files);
    files["icon.png"] = pngOf(shadesOf(iconOf(games.manifests)), {Look::tinted, iconScale});
    files["app.webmanifest"] = bytesOf(appManifest(title));

    Json site{{"firstGame", hasOneGame ? games.manifests[0].name : ""},
              {"takesPrograms", request.game.empty()}};
    constexpr std::array outerNames{"service_worker.js", "index.html"};
    for (const auto& [path, contents] : files) {
        if (std::count(outerNames.begin(), outerNames.end(), path) == 0) {
            site["files"][path] = contents.size();
        }
    }
    files["site.json"] = bytesOf(site);

    const fs::path app = request.folder / folderNameFor(files);
    Files outer;
    for (const char* name : outerNames) {
        outer.insert(files.extract(name));
    }
    makeFolder(app / "games");
    for (const auto& [path, contents] : files) {
        writeAtomically(app / path, contents);
    }
    for (const char* name : outerNames) {
        std::string text(charsOf(outer[name]));
        boost::replace_all(text, "@APP@", app.filename().string());
        boost::replace_all(text, "@TITLE@",
                           boost::property_tree::xml_parser::encode_char_entities(title));
        writeAtomically(request.folder / name, text);
    }
    removeOtherVersions(app);
}

} // namespace palmkvm::site
