#include "originals/main_class.hpp"

#include "vm/class_file.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace palmkvm::originals {
namespace {

constexpr std::string_view midletPackage = "javax/microedition/midlet";

std::string withDots(std::string name) {
    std::replace(name.begin(), name.end(), '/', '.');
    return name;
}

std::string listOf(std::vector<std::string> names) {
    constexpr std::size_t shown = 40;
    const bool cut = names.size() > shown;
    names.resize(std::min(names.size(), shown));
    return withDots(fmt::format("{}{}", fmt::join(names, ", "), cut ? " and more" : ""));
}

vm::ClassFile parseNamed(const Files::value_type& file) try {
    return vm::parseClassFile(file.second);
} catch (const vm::ClassFormatError& error) {
    throw std::runtime_error(
        fmt::format("its class {} cannot be read: {}", withDots(file.first), error.what()));
}

/// Throws if there is none.
std::vector<std::string> classesWithMain(const Files& classes) {
    std::vector<std::string> found, bases;
    std::string trouble;
    for (const auto& each : classes) {
        try {
            const vm::ClassFile file = parseNamed(each);
            bases.push_back(file.superName);
            if (file.hasMain()) {
                found.push_back(each.first);
            }
        } catch (const std::runtime_error& error) {
            trouble = error.what();
        }
    }
    if (found.empty()) {
        std::for_each(bases.begin(), bases.end(), refuseOtherPlatforms);
        throw std::runtime_error(
            trouble.empty() ? "none of its classes has `public static void main(String[] args)`"
                            : trouble);
    }
    return found;
}

std::string completeName(const Files& classes, const std::string& name) {
    std::vector<std::string> matches;
    for (const auto& each : classes) {
        if (leafOf(each.first) == name && offersMain(classes, each.first)) {
            matches.push_back(each.first);
        }
    }
    if (matches.size() > 1 && matches.end() == std::find(matches.begin(), matches.end(), name)) {
        throw std::runtime_error(fmt::format(
            "it has several classes named {}; give --main one of {}", name, listOf(matches)));
    }
    return matches.size() == 1 ? matches.front() : name;
}

} // namespace

std::string withSlashes(std::string_view className) {
    constexpr std::string_view ending = ".class";
    className.remove_suffix(className.ends_with(ending) ? ending.size() : 0);
    std::string name(className);
    std::replace(name.begin(), name.end(), '.', '/');
    return name;
}

bool offersMain(const Files& classes, std::string name) {
    constexpr int deepest = 64; // a ring of superclasses has no end
    for (int depth = 0; depth < deepest && classes.contains(name); ++depth) {
        const vm::ClassFile file = parseNamed(*classes.find(name));
        if (file.hasMain()) {
            return true;
        }
        name = file.superName;
    }
    return false;
}

std::string findMainClass(const Files& classes, std::string_view asked, std::string_view stated) {
    std::string name =
        asked.empty() ? withSlashes(stated) : completeName(classes, withSlashes(asked));
    if (offersMain(classes, name)) {
        return name;
    }
    const std::vector<std::string> candidates = classesWithMain(classes);
    if (!name.empty()) {
        throw std::runtime_error(
            fmt::format(fmt::runtime(classes.contains(name)
                                         ? "its class {} has no main method; give --main one of {}"
                                         : "it has no class {}; give --main one of {}"),
                        withDots(name), listOf(candidates)));
    }
    if (candidates.size() > 1) {
        throw std::runtime_error(
            fmt::format("several of its classes have a main method; give --main one of {}",
                        listOf(candidates)));
    }
    return candidates.front();
}

std::string mainClassInManifest(std::string_view manifest) {
    // A line that opens with a space continues the one before.
    std::vector<std::string> lines;
    manifest.remove_prefix(manifest.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    while (!manifest.empty()) {
        const std::string_view line = manifest.substr(0, manifest.find_first_of("\r\n"));
        manifest.remove_prefix(std::min(line.size() + 1, manifest.size()));
        if (line.starts_with(' ') && !lines.empty() && line.find(':') == std::string_view::npos) {
            lines.back() += line.substr(1);
        } else if (!line.empty()) {
            lines.emplace_back(line);
        }
    }
    std::string mainClass;
    for (const std::string& line : lines) {
        const std::size_t colon = line.find(':');
        const std::string key = boost::trim_copy(line.substr(0, colon));
        if (boost::iequals(key, "MIDlet-1")) {
            refuseOtherPlatforms(midletPackage);
        } else if (boost::iequals(key, "Main-Class") && colon != std::string::npos) {
            mainClass = boost::trim_copy(line.substr(colon + 1));
        }
    }
    return mainClass;
}

void refuseOtherPlatforms(std::string_view name) {
    if (name.starts_with(midletPackage)) {
        throw std::runtime_error("it is a MIDlet, written for the MIDP of phones, and palmkvm runs "
                                 "Spotlets, written for the Palm's com.sun.kjava");
    }
    if (name.starts_with("java/applet")) {
        throw std::runtime_error("it is an applet, written for a web browser, and palmkvm runs "
                                 "Spotlets, written for the Palm's com.sun.kjava");
    }
}

} // namespace palmkvm::originals
