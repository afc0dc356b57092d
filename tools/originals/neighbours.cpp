#include "originals/neighbours.hpp"

#include "files/files.hpp"
#include "originals/main_class.hpp"
#include "originals/sources.hpp"
#include "vm/class_file.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <algorithm>
#include <deque>

namespace palmkvm::originals {
namespace {

namespace fs = std::filesystem;

/// What one file says of others.
struct References {
    std::set<std::string> classes;  ///< With slashes. A source's may be simple names.
    std::set<std::string> packages; ///< Where a simple name may lie, as "com/example/".
    std::set<std::string> strings;
    bool loadsClasses = false, opensResources = false; ///< By names that it may compute.
};

void noteCall(std::string_view method, References& references) {
    references.loadsClasses |= method == "forName";
    references.opensResources |= method == "getResourceAsStream" || method == "Connector";
}

References referencesOfClass(ByteSpan bytes) try {
    using Tag = vm::ConstantPool::Tag;
    const vm::ConstantPool pool = vm::parseClassFile(bytes).constants;
    References references;
    for (const vm::ConstantPool::Entry& entry : pool.entries) {
        if (entry.tag == Tag::string) {
            references.strings.insert(pool.utf8(entry.first));
        } else if (entry.tag == Tag::className) {
            references.classes.insert(pool.utf8(entry.first));
        } else if (entry.tag == Tag::utf8) {
            const std::string_view text = entry.text;
            noteCall(leafOf(text), references);
            // In a descriptor, a class's name lies between an L and a semicolon.
            for (std::size_t start = 0, end = 0;
                 (end = text.find(';', start = text.find('L', end))) != std::string_view::npos;) {
                references.classes.emplace(text.substr(start + 1, end - start - 1));
            }
        }
    }
    return references;
} catch (const vm::ClassFormatError&) {
    return {}; // The VM says so, if the program comes to need it.
}

References referencesOfSource(const Source& source) {
    const Source::Mentions mentions = source.mentions();
    References references{.strings = mentions.strings};
    for (const std::string& dotted : mentions.names) {
        const std::string name = withSlashes(dotted);
        noteCall(leafOf(name), references);
        references.classes.insert(name);
        references.packages.insert(name + '/');
    }
    return references;
}

/// The first class or source, then those that it names, and so on.
class Search {
public:
    Search(const fs::path& path, Bytes contents)
        : ending_(isClassFile(contents) ? ".class" : ".java") {
        if (isClassFile(contents)) {
            found_.givenClass = vm::parseClassFile(contents).name;
        } else {
            const Source source(path, contents);
            found_.givenClass =
                source.packageFolder() + fs::path(source.fileName()).stem().string();
        }
        package_ = folderOf(found_.givenClass);
        // The file need not lie in folders that are named for its package.
        const std::string folder = fs::absolute(path).lexically_normal().parent_path() / "";
        const bool inPackage = hasEnding(folder, '/' + package_);
        found_.root = folder.substr(0, folder.size() - (inPackage ? package_.size() : 0));
        home_ = folder.substr(found_.root.native().size());

        std::string name = home_ + path.filename().string();
        taken_.insert(name);
        found_.paths.push_back(found_.root / name);
        name += hasEnding(name, ending_) ? "" : ending_;
        pending_.push_back(name);
        found_.files.emplace(std::move(name), std::move(contents));
    }

    Neighbourhood run(const std::string& alsoClass) && {
        takeClass(alsoClass);
        takeClass(package_ + alsoClass);
        followReferences();
        if (all_.loadsClasses || all_.opensResources) {
            takeWhatMayBeComputed();
            followReferences();
        }
        return std::move(found_);
    }

private:
    void followReferences() {
        for (; !pending_.empty(); pending_.pop_front()) {
            const std::string& name = pending_.front();
            const Bytes& bytes = found_.files.at(name);
            References references =
                ending_ == ".class" ? referencesOfClass(bytes) : referencesOfSource({name, bytes});
            std::erase_if(references.packages, [&](const auto& each) { return in(each).empty(); });
            references.packages.insert({"", ending_ == ".java" ? std::string(folderOf(name)) : ""});
            for (const std::string& package : references.packages) {
                for (const std::string& each : references.classes) {
                    takeClass(package + each);
                }
            }
            all_.loadsClasses |= references.loadsClasses;
            all_.opensResources |= references.opensResources;
            all_.strings.merge(references.strings);
        }
    }

    /// Where the folder is too large to be the program's own, only what it names in full.
    void takeWhatMayBeComputed() {
        const Listing listing = listFolder(found_.root);
        for (const std::string& name : listing.names) {
            const bool isCode = hasEnding(name, ".class") || hasEnding(name, ".java");
            const bool wanted = isCode
                                    ? all_.loadsClasses && hasEnding(name, ending_) && isNamed(name)
                                    : all_.opensResources;
            if (wanted && listing.tally.withinLimits()) {
                take(name);
            }
        }
        for (const std::string& text : all_.strings) {
            if (all_.loadsClasses) {
                takeClass(withSlashes(text));
            }
            if (all_.opensResources) {
                const std::string name = fs::path(text.substr(text.find(':') + 1)).relative_path();
                takeFile(name);
                takeFile(home_ + name);
            }
        }
    }

    /// Any class file may be. An unrelated source might not compile, so it must be named at least
    /// in part, as "Level" names Level2.java.
    bool isNamed(std::string_view path) const {
        return ending_ == ".class" ||
               std::any_of(all_.strings.begin(), all_.strings.end(), [&](const std::string& text) {
                   const std::string name = withSlashes(text);
                   return !name.empty() &&
                          (path.starts_with(name) || leafOf(path).starts_with(name));
               });
    }

    void takeClass(const std::string& name) {
        const bool atHome = folderOf(name) == package_;
        takeFile((atHome ? home_ + std::string(leafOf(name)) : name) + ending_);
    }

    /// DOS may have changed a name's case, so where there is no exact match, any case will do.
    void takeFile(std::string_view path) {
        const std::string folder(folderOf(path));
        const std::string leaf(leafOf(path));
        const auto [first, last] = in(folder).equal_range(boost::to_lower_copy(leaf));
        if (std::any_of(first, last, [&](const auto& each) { return each.second == leaf; })) {
            take(folder + leaf);
        } else if (first != last && !isOnlyAVariable(leaf)) {
            take(folder + first->second);
        }
    }

    /// In a source, `ball` is no reason to take Ball.java.
    static bool isOnlyAVariable(std::string_view leaf) {
        return leaf.ends_with(".java") && leaf[0] >= 'a' && leaf[0] <= 'z';
    }

    void take(const std::string& name) {
        const fs::path path = found_.root / name;
        if (taken_.insert(name).second) {
            tally_.add(name, fs::file_size(path));
            tally_.requireWithinLimits();
            found_.files.emplace(name, readFile(path, fileSizeLimit));
            found_.paths.push_back(path);
            if (hasEnding(name, ending_)) {
                pending_.push_back(name);
            }
        }
    }

    /// A folder's files, by their names in lower case.
    const std::multimap<std::string, std::string>& in(const std::string& folder) {
        const auto [place, isNew] = folders_.try_emplace(folder);
        if (isNew) {
            for (const std::string& name : listFiles(found_.root, folder)) {
                place->second.emplace(boost::to_lower_copy(name), name);
            }
        }
        return place->second;
    }

    const std::string ending_;
    std::string package_, home_; ///< The given file's package, and its folder from the root.
    Neighbourhood found_;
    References all_;
    Tally tally_;
    std::set<std::string> taken_;
    std::deque<std::string> pending_;
    std::map<std::string, std::multimap<std::string, std::string>> folders_;
};

} // namespace

Neighbourhood gatherNeighbours(const fs::path& path, Bytes contents, std::string_view alsoClass) {
    return Search(path, std::move(contents)).run(withSlashes(alsoClass));
}

} // namespace palmkvm::originals
