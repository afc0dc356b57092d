#include "originals/original.hpp"

#include "device/pdb.hpp"
#include "files/files.hpp"
#include "originals/compiler.hpp"
#include "originals/main_class.hpp"
#include "originals/neighbours.hpp"
#include "originals/prc.hpp"
#include "vm/class_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace palmkvm::originals {
namespace {

namespace fs = std::filesystem;

/// A program whose main class is still to be chosen.
struct Unpacked {
    Original original; ///< With the main class that the program states, if it does.
    /// The folder in which each class or its source lay. Resources are named from the main class's.
    std::map<std::string, std::string> folders;
    /// The class that is main if it has the method, where the program states none.
    std::string likelyMain;
};

Unpacked unpackFile(const fs::path& path, Bytes contents, std::string_view mainClass);

bool isSourceName(std::string_view name) {
    return hasEnding(name, ".java");
}

bool isClassName(std::string_view name) {
    return hasEnding(name, ".class");
}

/// One that cannot be read goes by its path, so that the VM can say what is wrong with it.
void addClassFile(const std::string& path, Bytes bytes, Unpacked& unpacked) {
    std::string name;
    try {
        name = vm::parseClassFile(bytes).name;
    } catch (const vm::ClassFormatError&) {
        name = fs::path(path).replace_extension();
    }
    name = storedClassName(name);
    // Of two copies, the one that lies where Java would look for it counts.
    if (unpacked.folders.try_emplace(name, folderOf(path)).second || path == name + ".class") {
        unpacked.folders[name] = folderOf(path);
        unpacked.original.archive.classes[name] = std::move(bytes);
    }
}

void addCompiled(const fs::path& root, const Files& files, Unpacked& unpacked) {
    std::vector<Source> sources;
    std::map<std::string, std::string> folders; // by a package's folder and a source's name
    for (const auto& [path, bytes] : files) {
        const Source& source = sources.emplace_back(root / path, bytes);
        folders.emplace(source.packageFolder() + source.fileName(), folderOf(path));
        for (const std::string& name : source.mentions().names) {
            refuseOtherPlatforms(withSlashes(name));
        }
    }
    unpacked.original.archive.classes = compile(sources);
    for (const auto& [name, bytes] : unpacked.original.archive.classes) {
        unpacked.folders[name] =
            folders[std::string(folderOf(name)) + vm::parseClassFile(bytes).sourceFile];
    }
}

/// A download is often a zip of one .prc and a few words about it.
Unpacked unpackOnlyProgram(const fs::path& root, const Files& files) {
    std::vector<std::string> programs;
    for (const auto& [path, bytes] : files) {
        if (isPalmApplication(bytes) || (isZip(bytes) && hasEnding(path, ".jar"))) {
            programs.push_back(path);
        }
    }
    if (programs.empty()) {
        throw NotJava("it holds no class files, Java sources or .prc");
    }
    if (programs.size() > 1 || !isPalmApplication(files.at(programs[0]))) {
        throw std::runtime_error(fmt::format("it has no classes of its own; run a program from "
                                             "inside it: {}",
                                             fmt::join(programs, ", ")));
    }
    return unpackFile(root / programs[0], files.at(programs[0]), {});
}

enum class Prefer { classes, sources };

/// `root` is the place of the files, for messages.
Unpacked unpackFiles(const fs::path& root, Files files, Prefer prefer) {
    const auto isClass = [](const auto& file) {
        return isClassName(file.first) ||
               (isClassFile(file.second) && !fs::path(file.first).has_extension());
    };
    Unpacked unpacked;
    Files classes, sources;
    for (auto& file : files) {
        if (hasEnding('/' + file.first, "/META-INF/MANIFEST.MF")) {
            unpacked.original.mainClass = mainClassInManifest(charsOf(file.second));
        }
        Files& kind = isClass(file)              ? classes
                      : isSourceName(file.first) ? sources
                                                 : unpacked.original.archive.resources;
        kind.emplace(file.first, std::move(file.second));
    }
    if (!sources.empty() && (classes.empty() || prefer == Prefer::sources)) {
        addCompiled(root, sources, unpacked);
    } else if (classes.empty()) {
        return unpackOnlyProgram(root, unpacked.original.archive.resources);
    } else {
        for (auto& [path, bytes] : classes) {
            addClassFile(path, std::move(bytes), unpacked);
        }
    }
    return unpacked;
}

/// As make would have it: a source is newer than every class file, or has none.
bool needsCompiling(const fs::path& folder, const std::vector<std::string>& names) {
    auto newestClass = fs::file_time_type::min();
    std::set<fs::path> compiled;
    for (const std::string& name : names) {
        if (isClassName(name)) {
            newestClass = std::max(newestClass, fs::last_write_time(folder / name));
            compiled.insert(fs::path(name).stem());
        }
    }
    return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return isSourceName(name) && (fs::last_write_time(folder / name) > newestClass ||
                                      !compiled.contains(fs::path(name).stem()));
    });
}

Unpacked unpackFolder(const fs::path& folder) {
    const Listing listing = listFolder(folder);
    const std::vector<std::string>& names = listing.names;
    const bool hasCode = std::any_of(names.begin(), names.end(), isClassName) ||
                         std::any_of(names.begin(), names.end(), isSourceName);
    if (!hasCode && !listing.tally.withinLimits()) {
        throw NotJava("no class files or Java sources were found in it");
    }
    listing.tally.requireWithinLimits();
    Files files;
    std::vector<fs::path> paths;
    for (const std::string& name : names) {
        // A .prc beside classes or sources was packed from them.
        if (Bytes bytes = readFile(folder / name, fileSizeLimit);
            !hasCode || !isPalmApplication(bytes)) {
            files.emplace(name, std::move(bytes));
            paths.push_back(fs::absolute(folder / name));
        }
    }
    // Unpacking or copying a folder shuffles its times, and classes must run where there is no
    // Java.
    const bool stale = needsCompiling(folder, names);
    const Prefer prefer = stale && hasCompiler() ? Prefer::sources : Prefer::classes;
    Unpacked unpacked = unpackFiles(folder, std::move(files), prefer);
    if (stale && prefer == Prefer::classes) {
        fmt::print(stderr,
                   "palmkvm: using the class files in {}, though its sources look newer; "
                   "install ecj or javac to compile them\n",
                   folder.string());
    }
    unpacked.original.files = std::move(paths);
    return unpacked;
}

bool opensAsSource(ByteSpan contents) {
    constexpr std::size_t enough = 256 << 10;
    return Source({}, contents.first(std::min(contents.size(), enough))).looksLikeJava();
}

[[noreturn]] void refuseFile(ByteSpan contents) {
    if (contents.empty()) {
        throw NotJava("it is empty");
    }
    mainClassInManifest(charsOf(contents)); // a MIDlet's .jad has the form of a manifest
    try {
        parsePdb(contents);
    } catch (const std::runtime_error&) {
        throw NotJava("it is not a module, a .prc, a jar, a class file or Java source");
    }
    throw std::runtime_error("it is a Palm database of data, and not a program");
}

Unpacked unpackFile(const fs::path& path, Bytes contents, std::string_view mainClass) {
    Unpacked unpacked;
    if (isZip(contents)) {
        unpacked = unpackFiles(path, unzip(contents), Prefer::classes);
    } else if (!isClassFile(contents) && isPalmApplication(contents)) {
        unpacked.original = parsePrc(contents);
    } else if (isClassFile(contents) || opensAsSource(contents) ||
               (isSourceName(path.native()) && !contents.empty())) {
        Neighbourhood around = gatherNeighbours(path, std::move(contents), mainClass);
        const fs::path root = path.is_relative() ? fs::proximate(around.root) : around.root;
        unpacked = unpackFiles(root == "." ? "" : root, std::move(around.files), Prefer::classes);
        unpacked.original.mainClass.clear(); // a manifest nearby does not overrule the user
        unpacked.likelyMain = around.givenClass;
        unpacked.original.files = std::move(around.paths);
        return unpacked;
    } else {
        refuseFile(contents);
    }
    unpacked.original.files = {fs::absolute(path)};
    return unpacked;
}

Original withMainClass(Unpacked unpacked, const fs::path& path, std::string_view asked) {
    Original& original = unpacked.original;
    vm::Archive& archive = original.archive;
    requireWithinLimits(archive);
    const std::string stated = withSlashes(original.mainClass);
    const bool likely = offersMain(archive.classes, unpacked.likelyMain);
    original.mainClass =
        findMainClass(archive.classes, asked, likely ? unpacked.likelyMain : stated);
    if (const auto place = unpacked.folders.find(original.mainClass);
        place != unpacked.folders.end()) {
        archive.resources = namedFromPackages(std::move(archive.resources), place->second,
                                              std::string(folderOf(original.mainClass)));
        requireWithinLimits(archive);
    }
    // Another main class makes another program, with saves and recordings of its own.
    if (original.name.empty() || original.mainClass != stated) {
        std::string name(leafOf(original.mainClass));
        if (name == "Main" && unpacked.likelyMain.empty()) {
            name = fs::weakly_canonical(fs::absolute(path)).stem();
        }
        setNames(original, name, name);
    }
    return std::move(original);
}

Unpacked unpack(const fs::path& path, std::string_view mainClass) {
    return fs::is_directory(path) ? unpackFolder(path)
                                  : unpackFile(path, readFile(path, fileSizeLimit), mainClass);
}

} // namespace

Files namedFromPackages(Files resources, const std::string& folder, const std::string& package) {
    const bool inPackage = hasEnding('/' + folder, '/' + package);
    const std::string root = folder.substr(0, folder.size() - (inPackage ? package.size() : 0));
    Files named;
    for (const auto& [path, bytes] : resources) {
        if (path.starts_with(root)) {
            named[path.substr(root.size())] = bytes;
            if (!inPackage) {
                named.emplace(package + path.substr(root.size()), bytes);
            }
        }
    }
    std::erase_if(resources, [&](const auto& file) { return file.first.starts_with(root); });
    named.merge(resources);
    return named;
}

Original readOriginal(const fs::path& path, std::string_view mainClass) {
    return withMainClass(unpack(path, mainClass), path, mainClass);
}

Original readOriginal(const fs::path& path, Bytes contents, std::string_view mainClass) {
    return withMainClass(unpackFile(path, std::move(contents), mainClass), path, mainClass);
}

vm::Archive readArchive(const fs::path& path) {
    return unpack(path, {}).original.archive;
}

} // namespace palmkvm::originals
