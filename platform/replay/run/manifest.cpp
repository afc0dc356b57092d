#include "device/bitmap_header.hpp"
#include "replay/run/program.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace palmkvm {

Manifest parseManifest(std::string_view text) {
    const auto json = nlohmann::json::parse(text);
    if (const int api = json.at("api"); api != PALMKVM_API_VERSION) {
        throw std::runtime_error(
            fmt::format("it was built for version {} of the API, and this palmkvm has version {}; "
                        "rebuild it with this one",
                        api, PALMKVM_API_VERSION));
    }
    Manifest manifest{.name = json.at("name"),
                      .title = json.at("title"),
                      .icon = json.at("icon"),
                      .repeat = {Millis{json.at("repeat").at(0).get<int>()},
                                 Millis{json.at("repeat").at(1).get<int>()}},
                      .spaceFires = json.value("spaceFires", false)};
    if (BitmapHeader(manifest.icon).fault() != BitmapHeader::Fault::none) {
        manifest.icon.clear();
    }
    if (manifest.name.empty() || manifest.name.starts_with('.') ||
        manifest.name.find_first_of("/ \t\r\n") != std::string::npos) {
        throw std::runtime_error("its name must be one word");
    }
    for (const auto& key : json.at("keys")) {
        const auto button = buttonNamed(key.at("button").get<std::string>());
        if (!button) {
            throw std::runtime_error("it binds a key to the unknown button " +
                                     key.at("button").dump());
        }
        manifest.keys.push_back({key.at("key"), *button, key.value("label", "")});
    }
    return manifest;
}

} // namespace palmkvm
