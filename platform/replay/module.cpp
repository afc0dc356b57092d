#include "replay/module.hpp"

#include "device/bitmap_header.hpp"
#include "files/files.hpp"
#include "files/paths.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>
#include <gelf.h>
#include <nlohmann/json.hpp>

namespace palmkvm {
namespace {

namespace fs = std::filesystem;

class ElfFile {
public:
    explicit ElfFile(const Bytes& bytes) : bytes_(bytes.begin(), bytes.end()) {
        elf_version(EV_CURRENT);
        elf_.reset(elf_memory(bytes_.data(), bytes_.size()));
    }

    bool isElf() const { return elf_kind(elf_.get()) == ELF_K_ELF; }

    /// Null if there is none.
    Elf_Scn* section(std::string_view name) const {
        std::size_t names = 0;
        elf_getshdrstrndx(elf_.get(), &names);
        for (Elf_Scn* each = nullptr; (each = elf_nextscn(elf_.get(), each)) != nullptr;) {
            if (stringAt(names, headerOf(each).sh_name) == name) {
                return each;
            }
        }
        return nullptr;
    }

    std::string_view text(std::string_view name) const {
        const Elf_Data* data = elf_getdata(section(name), nullptr);
        if (data == nullptr || data->d_buf == nullptr) {
            return {};
        }
        const std::string_view all(static_cast<const char*>(data->d_buf), data->d_size);
        return all.substr(0, all.find('\0'));
    }

    std::vector<std::string> undefinedSymbols() const {
        std::vector<std::string> names;
        Elf_Scn* const table = section(".dynsym");
        Elf_Data* const data = elf_getdata(table, nullptr);
        GElf_Sym symbol;
        for (int i = 1; gelf_getsym(data, i, &symbol) != nullptr; ++i) {
            if (symbol.st_shndx == SHN_UNDEF && GELF_ST_BIND(symbol.st_info) != STB_WEAK) {
                names.emplace_back(stringAt(headerOf(table).sh_link, symbol.st_name));
            }
        }
        return names;
    }

private:
    static GElf_Shdr headerOf(Elf_Scn* section) {
        GElf_Shdr header{};
        gelf_getshdr(section, &header);
        return header;
    }

    std::string_view stringAt(std::size_t table, std::size_t offset) const {
        const char* found = elf_strptr(elf_.get(), table, offset);
        return found != nullptr ? found : "";
    }

    std::vector<char> bytes_; // libelf wants them writable
    std::unique_ptr<Elf, decltype(&elf_end)> elf_{nullptr, elf_end};
};

Manifest parseManifest(const nlohmann::json& json) {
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
                                 Millis{json.at("repeat").at(1).get<int>()}}};
    if (BitmapHeader(manifest.icon).fault() != BitmapHeader::Fault::none) {
        manifest.icon.clear();
    }
    // The name goes into recordings and the names of files.
    if (manifest.name.empty() || manifest.name.find_first_of("/ \t\r\n") != std::string::npos) {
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

Manifest readManifest(const Bytes& bytes) {
    const ElfFile elf(bytes);
    if (!elf.isElf()) {
        throw std::runtime_error("it is not a module; build the game with kvm_add_game");
    }
    if (elf.section(".dynsym") == nullptr) {
        throw std::runtime_error("it is not a whole module: it may be cut short or half written");
    }
    const std::string_view text = elf.text(".palmkvm");
    if (text.empty()) {
        throw std::runtime_error("it is not a palmkvm game; build it with kvm_add_game");
    }
    return parseManifest(nlohmann::json::parse(text));
}

} // namespace

Module::Module(fs::path path)
    : path_(std::move(path)), bytes_(std::make_shared<Bytes>(readFile(path_, sizeLimit))) {
    try {
        manifest_ = readManifest(*bytes_);
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("cannot run {}: {}", path_.string(), error.what()));
    }
}

std::vector<std::string> Module::imports() const {
    return ElfFile(*bytes_).undefinedSymbols();
}

std::vector<fs::path> shippedGames() {
    std::vector<fs::path> games;
    std::error_code noFolder;
    for (const fs::directory_entry& file :
         fs::directory_iterator(homeFolder() / "games", noFolder)) {
        if (file.path().extension() == ".so") {
            games.push_back(file.path());
        }
    }
    std::sort(games.begin(), games.end());
    return games;
}

Module findGame(const std::string& nameOrPath) {
    std::string names;
    for (const fs::path& game : shippedGames()) {
        if (boost::iequals(game.stem().string(), nameOrPath)) {
            return Module(game);
        }
        names += game.stem().string() + ", ";
    }
    if (!fs::exists(nameOrPath)) {
        throw std::runtime_error(fmt::format(
            "no game or file \"{}\": give one of {}or the path of a module", nameOrPath, names));
    }
    if (fs::is_directory(nameOrPath)) {
        throw std::runtime_error(
            fmt::format("\"{}\" is a folder: give the module that its build makes, such as {}",
                        nameOrPath, (fs::path(nameOrPath) / "build/NAME.so").string()));
    }
    return Module(fs::absolute(nameOrPath));
}

} // namespace palmkvm
