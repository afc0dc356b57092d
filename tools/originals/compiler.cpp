#include "originals/compiler.hpp"

#include "files/files.hpp"
#include "files/paths.hpp"
#include "originals/ecj.hpp"
#include "originals/prc.hpp"
#include "vm/vm.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <xxhash.h>

namespace palmkvm::originals {
namespace {

namespace fs = std::filesystem;

struct Compiler {
    std::string_view name;
    std::vector<std::string> command;
    bool knowsJavaOf2000;
};

Compiler findCompiler() {
    if (const auto ecj = findCommand("ecj")) {
        return {"ecj",
                {"/usr/bin/env", ecjEnvironment, *ecj, "-1.3", "-source", "1.3", "-target",
                 "cldc1.1", "-preserveAllLocals"},
                true};
    }
    if (const auto javac = findCommand("javac")) {
        return {"javac",
                {*javac, "-source", "8", "-target", "8", "-Xlint:-options", "-proc:none",
                 "-J-XX:TieredStopAtLevel=1"},
                false};
    }
    throw std::runtime_error("it is Java source, and neither ecj nor javac is on the PATH to "
                             "compile it; install one, as with `sudo apt install ecj`");
}

Files runCompiler(const Compiler& compiler, std::span<const Source> sources) {
    const TemporaryFolder work;
    const fs::path output = work.path() / "classes";
    fs::create_directory(output);
    std::vector<std::string> command = compiler.command;
    command.insert(command.end(), {"-g", "-nowarn", "-encoding", "UTF-8", "-bootclasspath",
                                   writeLibrary(work), "-classpath", output, "-d", output});
    // Each copy has a folder of its own, so that nothing depends on the paths in a stranger's zip.
    std::vector<std::string> copies;
    for (const Source& source : sources) {
        copies.push_back(
            work.write(fs::path(std::to_string(copies.size())) / source.fileName(),
                       compiler.knowsJavaOf2000 ? source.text : source.withNewKeywordsRenamed()));
    }
    command.insert(command.end(), copies.begin(), copies.end());

    ProcessResult result = runProcess(command);
    if (result.status != 0) {
        for (std::size_t i = 0; i < sources.size(); ++i) {
            boost::replace_all(result.output, copies[i], sources[i].path.string());
        }
        result.output.erase(result.output.find_last_not_of('\n') + 1);
        throw std::runtime_error(
            fmt::format("{} could not compile it:\n{}", compiler.name, result.output));
    }
    return readClassFolder(output);
}

std::string hashOf(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// Of all that decides the compiler's output.
std::string cacheKey(const Compiler& compiler, std::span<const Source> sources) {
    std::string hashes;
    for (const std::string& word : compiler.command) {
        hashes += hashOf(word);
    }
    for (const auto& [name, bytes] : vm::libraryClassFiles()) {
        hashes += hashOf(charsOf(bytes));
    }
    for (const Source& source : sources) {
        hashes += hashOf(source.fileName()) + hashOf(source.text);
    }
    return hashes;
}

fs::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache") / "classes";
}

// An entry is a .prc and then its hash. A cache that is damaged or cannot be written costs only
// time.

std::optional<Files> readCached(const std::string& key) try {
    const Bytes entry = readFile(cacheFolder() / key, fileSizeLimit);
    const ByteSpan prc(entry.data(), entry.size() - std::min(entry.size(), key.size()));
    if (!charsOf(entry).ends_with(hashOf(charsOf(prc)))) {
        return std::nullopt;
    }
    return parsePrc(prc).archive.classes;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

void writeCached(const std::string& key, const Files& classes) try {
    constexpr std::chrono::days keptFor{30};
    fs::create_directories(cacheFolder());
    const Bytes prc = serialisePrc({.name = "classes", .archive = {.classes = classes}});
    writeAtomically(cacheFolder() / key, std::string(charsOf(prc)) + hashOf(charsOf(prc)));
    for (const fs::directory_entry& entry : fs::directory_iterator(cacheFolder())) {
        if (entry.last_write_time() < fs::file_time_type::clock::now() - keptFor) {
            fs::remove(entry);
        }
    }
} catch (const std::runtime_error&) {
    return;
}

} // namespace

bool hasCompiler() {
    return findCommand("ecj") || findCommand("javac");
}

fs::path writeLibrary(const TemporaryFolder& folder) {
    for (const auto& [name, bytes] : vm::libraryClassFiles()) {
        folder.write("library/" + name + ".class", charsOf(bytes));
    }
    return folder.path() / "library";
}

Files readClassFolder(const fs::path& folder) {
    const Listing listing = listFolder(folder);
    listing.tally.requireWithinLimits();
    Files classes;
    for (const std::string& name : listing.names) {
        classes.emplace(fs::path(name).replace_extension(), readFile(folder / name, fileSizeLimit));
    }
    return classes;
}

Files cachedClasses(std::string_view inputs, const std::function<Files()>& make) {
    const std::string key = hashOf(inputs);
    std::optional<Files> classes = readCached(key);
    if (!classes) {
        classes = make();
        writeCached(key, *classes);
    }
    return std::move(*classes);
}

Files compile(std::span<const Source> sources) {
    const Compiler compiler = findCompiler();
    return cachedClasses(cacheKey(compiler, sources),
                         [&] { return runCompiler(compiler, sources); });
}

} // namespace palmkvm::originals
