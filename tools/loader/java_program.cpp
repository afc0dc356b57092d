#include "loader/java_program.hpp"

#include "loader/java_manifest.hpp"
#include "originals/prc.hpp"
#include "vm/class_file.hpp"
#include "vm/vm.hpp"

namespace palmkvm {
namespace {

/// As Java's source has it: "Ball.move(int, int)" or "new Ball()".
std::string nameOf(const vm::MethodCoverage& method) {
    if (method.name == "<clinit>") {
        return "the static initialisers of " + method.className;
    }
    std::string name = (method.name == "<init>" ? "new " + method.className
                                                : method.className + '.' + method.name) +
                       '(';
    for (const std::string_view parameter : vm::parseSignature(method.descriptor).parameters) {
        name += (name.ends_with('(') ? "" : ", ") + vm::typeName(parameter);
    }
    return name + ')';
}

std::vector<MethodReached> methodsReached() {
    std::vector<MethodReached> methods;
    for (const vm::MethodCoverage& each : vm::methodCoverage()) {
        methods.push_back({nameOf(each), each.reached});
    }
    return methods;
}

} // namespace

std::shared_ptr<const JavaProgram> JavaProgram::read(const std::filesystem::path& path,
                                                     const std::string& mainClass) {
    return std::make_shared<JavaProgram>(path, mainClass, readToRun(path, mainClass));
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
