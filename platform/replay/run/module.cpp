#include "replay/run/module.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"
#include "replay/dwarf/module_introspector.hpp"
#include "replay/run/watchdog.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <gelf.h>
#include <link.h>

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

Manifest readManifest(const fs::path& path, const Bytes& bytes) try {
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
    return parseManifest(text);
} catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot run {}: {}", path.string(), error.what()));
}

} // namespace

std::shared_ptr<const Module> Module::read(const fs::path& path) {
    return std::make_shared<Module>(path, readFile(path, sizeLimit));
}

Module::Module(const fs::path& path, Bytes bytes)
    : Program(fs::absolute(path), readManifest(path, bytes)), bytes_(std::move(bytes)) {}

std::vector<std::string> Module::imports() const {
    return ElfFile(bytes_).undefinedSymbols();
}

LoadedProgram Module::load(const Start& /*start*/) const {
    // With our API loaded first, a module gets it wherever the one that it was built with lay.
    void* const api = dlopen((homeFolder() / PALMKVM_API_LIBRARY).c_str(), RTLD_NOW | RTLD_GLOBAL);
    watchdog::beginLoading();
    void* const game = api != nullptr ? dlopen(path().c_str(), RTLD_NOW) : nullptr;
    watchdog::endLoading();
    void* const entry = game != nullptr ? dlsym(game, "kvm_main") : nullptr;
    if (entry == nullptr) {
        throw std::runtime_error(
            fmt::format("the module cannot be loaded: {}",
                        game != nullptr ? "it defines no kvm_main()" : dlerror()));
    }
    link_map* loaded = nullptr;
    dlinfo(game, RTLD_DI_LINKMAP, &loaded);
    // The debug information is read only if it is asked for.
    const auto inside = [this, base = loaded->l_addr,
                         made = std::make_shared<std::optional<dwarf::ModuleIntrospector>>()]()
        -> dwarf::ModuleIntrospector& { return *made ? **made : made->emplace(bytes_, base); };
    return {.main = reinterpret_cast<void (*)()>(entry),
            .callerLine = [inside] { return inside().caller(); },
            .introspector = inside};
}

} // namespace palmkvm
