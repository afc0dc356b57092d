#include "port/inputs.hpp"

#include "files/files.hpp"
#include "originals/main_class.hpp"
#include "originals/neighbours.hpp"
#include "originals/original.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

namespace fs = std::filesystem;
using originals::hasEnding;

bool isCompiledCode(const std::string& name) {
    return hasEnding(name, ".class") || hasEnding(name, ".jar") || hasEnding(name, ".prc");
}

originals::Files filesOfFolder(const fs::path& folder) {
    const originals::Listing listing = originals::listFolder(folder);
    listing.tally.requireWithinLimits();
    originals::Files files;
    for (const std::string& name : listing.names) {
        if (!isCompiledCode(name)) {
            files.emplace(name, readFile(folder / name, originals::fileSizeLimit));
        }
    }
    return files;
}

/// Returns whether there is a source among them.
bool addFiles(const fs::path& root, originals::Files&& files, Inputs& inputs) {
    bool hasSource = false;
    Inputs::Root added{root};
    for (auto& [name, bytes] : files) {
        if (!hasEnding(name, ".java")) {
            if (!isCompiledCode(name)) {
                added.others.emplace(name, std::move(bytes));
            }
            continue;
        }
        hasSource = true;
        originals::Source source(root / name, bytes);
        for (const std::string& each : source.mentions().names) {
            originals::refuseOtherPlatforms(originals::withSlashes(each));
        }
        const auto isSame = [&](const originals::Source& known) {
            return known.text == source.text;
        };
        if (std::none_of(inputs.sources.begin(), inputs.sources.end(), isSame)) {
            inputs.sources.push_back(std::move(source));
            inputs.rootOf.push_back(inputs.roots.size());
        }
    }
    inputs.roots.push_back(std::move(added));
    return hasSource;
}

void addPath(const fs::path& path, std::string_view mainClass, Inputs& inputs) {
    if (fs::is_directory(path)) {
        if (!addFiles(path, filesOfFolder(path), inputs)) {
            throw std::runtime_error("it holds no .java files");
        }
        return;
    }
    Bytes contents = readFile(path, originals::fileSizeLimit);
    if (originals::isClassFile(contents) || contents.empty() ||
        (!hasEnding(path.native(), ".java") &&
         !originals::Source(path, contents).looksLikeJava())) {
        throw std::runtime_error("it is not Java source, which is all that can be ported");
    }
    originals::Neighbourhood around =
        originals::gatherNeighbours(path, std::move(contents), mainClass);
    const fs::path root = path.is_relative() ? fs::proximate(around.root) : around.root;
    addFiles(root == "." ? "" : root, std::move(around.files), inputs);
    inputs.givenClass = around.givenClass;
}

} // namespace

Inputs readInputs(std::span<const fs::path> paths, std::string_view mainClass) {
    Inputs inputs;
    for (const fs::path& path : paths) {
        try {
            addPath(path, mainClass, inputs);
        } catch (const std::runtime_error& error) {
            if (std::string_view(error.what()).find(path.native()) != std::string_view::npos) {
                throw;
            }
            throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
        }
    }
    if (paths.size() > 1) {
        inputs.givenClass.clear();
    }
    return inputs;
}

originals::Files resourcesOf(const Inputs& inputs, const fs::path& mainSource) {
    originals::Files resources;
    for (std::size_t i = 0; i < inputs.sources.size(); ++i) {
        const originals::Source& source = inputs.sources[i];
        if (source.path == mainSource) {
            const Inputs::Root& root = inputs.roots[inputs.rootOf[i]];
            const fs::path within = source.path.lexically_proximate(root.path);
            resources = originals::namedFromPackages(
                root.others, std::string(originals::folderOf(within.native())),
                source.packageFolder());
        }
    }
    for (const Inputs::Root& root : inputs.roots) {
        resources.insert(root.others.begin(), root.others.end());
    }
    return resources;
}

} // namespace palmkvm::port
