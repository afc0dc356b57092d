// builder art|manifest|json|resources ORDER OUTPUT DEPFILE

#include "bitmap/art_header.hpp"
#include "bitmap/error.hpp"
#include "bitmap/names.hpp"
#include "bitmap/picture_file.hpp"
#include "builder/manifest.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace palmkvm::builder {
namespace {

using namespace bitmap;

struct Product {
    std::string text;
    std::vector<Path> sources;
};

Product makeArt(const Order& order) {
    ArtHeader header;
    std::vector<Path> sources;
    for (const bool dither : {false, true}) {
        for (const Path file : order.all(dither ? "dither" : "art")) {
            if (endingOf(file) == ".sheet") {
                const Sheet sheet = loadSheet(file, {.dither = dither});
                header.add(identifierOf(file), sheet);
                sources.insert(sources.end(), sheet.sources.begin(), sheet.sources.end());
            } else {
                header.add(identifierOf(file), loadPicture(file, {.dither = dither}));
                sources.push_back(file);
            }
        }
    }
    return {header.text(order.one("name")), sources};
}

/// A module holds its manifest in a section, and a game for the page has it beside it, as JSON.
Product makeManifest(const Order& order, bool asJson) {
    const std::vector<std::string> icons = order.all("icon");
    const std::string manifest = manifestOf(order);
    return {asJson ? manifest : sectionSource(manifest), {icons.begin(), icons.end()}};
}

/// Every byte as an escape, so that nothing in a name or a file can be read as C++.
std::string stringLiteral(std::string_view bytes) {
    std::string literal = "\"";
    for (const char each : bytes) {
        fmt::format_to(std::back_inserter(literal), "\\{:o}", static_cast<std::uint8_t>(each));
    }
    return literal + '"';
}

Product makeResources(const Order& order) {
    const Path root = order.one("root");
    Product product{"// Made by kvm_add_game.\n#include <kvm/hooks.hpp>\n"
                    "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n",
                    {}};
    for (const Path file : order.all("resource")) {
        const Path name = file.lexically_relative(root);
        if (name.empty() || *name.begin() == "..") {
            throw BadArt("the resource {} is not under {}: give a RESOURCE_ROOT that holds it",
                         file.string(), root.string());
        }
        const Bytes bytes = readInput(file);
        // The priority puts it before the game's own statics, which may read it.
        product.text +=
            fmt::format("[[gnu::init_priority(101)]] static const "
                        "kvm::detail::EmbeddedResource kvmResource{}({}, {}, {});\n",
                        product.sources.size(), stringLiteral(name.generic_string()),
                        stringLiteral(std::string(bytes.begin(), bytes.end())), bytes.size());
        product.sources.push_back(file);
    }
    return product;
}

std::string inMakeSyntax(const Path& path) {
    std::string text = path;
    boost::replace_all(text, "$", "$$");
    boost::replace_all(text, " ", "\\ ");
    boost::replace_all(text, "#", "\\#");
    return text;
}

void build(std::string_view kind, const Path& orderFile, const Path& output, const Path& depfile) {
    const Order order(asText(readInput(orderFile)));
    const Product product = within(order.one("name"), [&] {
        return kind == "art"         ? makeArt(order)
               : kind == "resources" ? makeResources(order)
                                     : makeManifest(order, kind == "json");
    });
    std::string rule = inMakeSyntax(output) + ": " + inMakeSyntax(orderFile);
    for (const Path& source : product.sources) {
        rule += ' ' + inMakeSyntax(source);
    }
    writeAtomically(depfile, rule + '\n');
    // Left alone where it is the same, so that a new builder does not recompile every game.
    if (!std::filesystem::exists(output) || asText(readFile(output, SIZE_MAX)) != product.text) {
        writeAtomically(output, product.text);
    }
}

} // namespace
} // namespace palmkvm::builder

int main(int argc, char** argv) {
    if (argc != 5) {
        fmt::print(stderr,
                   "This program is for kvm_add_game. To convert art, use palmkvm bitmap.\n");
        return 2;
    }
    try {
        palmkvm::builder::build(argv[1], argv[2], argv[3], argv[4]);
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
}
