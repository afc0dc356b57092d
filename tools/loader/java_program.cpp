#include "loader/java_program.hpp"

#include "originals/prc.hpp"
#include "replay/storage/library.hpp"
#include "vm/vm.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

Manifest manifestOf(const originals::Original& original) {
    return {.name = original.name,
            .title = original.title,
            .icon = original.icon.bounds().empty() ? bitmap::Words() : toWords(original.icon),
            .spaceFires = true};
}

/// Only an overloaded method needs its descriptor.
std::vector<MethodReached> methodsReached() {
    const std::vector<vm::MethodCoverage> all = vm::methodCoverage();
    std::map<std::string, int> namesakes;
    std::vector<MethodReached> methods;
    for (const vm::MethodCoverage& each : all) {
        ++namesakes[methods
                        .emplace_back(MethodReached{each.className + '.' + each.name, each.reached})
                        .name];
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        methods[i].name += namesakes[methods[i].name] > 1 ? all[i].descriptor : "";
    }
    return methods;
}

} // namespace

std::shared_ptr<const JavaProgram> JavaProgram::read(const std::filesystem::path& path,
                                                     const std::string& mainClass) try {
    originals::Original original = originals::readOriginal(path, mainClass);
    // Recordings and quick saves go by name, and an original's must not be taken for its remake's.
    if (Library().find(original.name)) {
        original.name += "-java";
    }
    return std::make_shared<JavaProgram>(path, mainClass, std::move(original));
} catch (const std::runtime_error& error) {
    if (std::string_view(error.what()).starts_with("cannot read ")) {
        throw; // it names its file already
    }
    std::string message = fmt::format("cannot run {}: {}", path.string(), error.what());
    if (dynamic_cast<const originals::NotJava*>(&error) != nullptr && is_directory(path)) {
        message += fmt::format("; for a C++ game, give the module that its build makes, such as {}",
                               (path / "build/NAME.so").string());
    }
    throw std::runtime_error(message);
}

JavaProgram::JavaProgram(const std::filesystem::path& path, std::string mainClass,
                         originals::Original original)
    : Program(std::filesystem::absolute(path), manifestOf(original)),
      chosenMainClass_(std::move(mainClass)), original_(std::move(original)) {}

Bytes JavaProgram::image() const {
    return originals::serialisePrc(original_);
}

LoadedProgram JavaProgram::load(const Start& start) const {
    const auto main = [this, arguments = start.arguments] {
        vm::runMain(original_.archive, original_.mainClass, arguments);
    };
    const std::shared_ptr<Introspector> inside = vm::introspector();
    return {.main = main,
            .callerLine = vm::callerLine,
            .introspector = [inside]() -> Introspector& { return *inside; },
            .methods = methodsReached};
}

} // namespace palmkvm
