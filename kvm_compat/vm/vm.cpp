#include "vm/vm.hpp"

#include "vm/binding/class_writer.hpp"
#include "vm/binding/library.hpp"
#include "vm/throwing.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

JavaArray& newStringArray(Program& program, std::span<const std::string> texts) {
    JavaArray& array = program.collector.newArray(
        program.loader.libraryClass("[Ljava/lang/String;"), static_cast<int>(texts.size()));
    const Collector::Pin pin(program.collector, &array);
    for (std::size_t i = 0; i < texts.size(); ++i) {
        array.elements<Slot>()[i] = Slot::of(&program.newString(texts[i]));
    }
    return array;
}

} // namespace

void runMain(const Archive& archive, std::string_view mainClass,
             std::span<const std::string> arguments) {
    if (archive.classes.size() > Archive::classLimit) {
        throw std::runtime_error(fmt::format("the program has {} classes, and the limit is {}",
                                             archive.classes.size(), Archive::classLimit));
    }
    unloadProgram();
    // It is not destroyed with the process, since its threads are never unwound.
    Program& program = *new Program(archive, *Machine::instance());
    const ClassLoader::Result& loaded = program.loader.load(withSlashes(mainClass));
    if (loaded.found == nullptr) {
        raise(loaded.failure);
    }
    JavaMethod* const main = loaded.found->findMethod({"main", "([Ljava/lang/String;)V"});
    if (main == nullptr || !main->isStatic()) {
        raise({"NoSuchMethodError", fmt::format("the class {} has no static void main(String[])",
                                                loaded.found->javaName())});
    }
    program.initialise(*loaded.found);
    Slot array = Slot::of(&newStringArray(program, arguments));
    const Collector::Pin pin(program.collector, array.object());
    program.invoke(*main, {&array, 1});
}

void unloadProgram() {
    delete Program::loaded();
}

std::vector<MethodCoverage> methodCoverage() {
    std::vector<MethodCoverage> coverage;
    if (Program::loaded() == nullptr) {
        return coverage;
    }
    for (const auto& [name, bytes] : Program::loaded()->archive.classes) {
        const JavaClass* const type = Program::loaded()->loader.load(name).found;
        if (type == nullptr) {
            continue;
        }
        for (const JavaMethod& method : type->methods) {
            if (!method.source->code.empty()) {
                coverage.push_back({type->javaName(), method.source->name,
                                    method.source->descriptor, method.entry != nullptr});
            }
        }
    }
    return coverage;
}

SourceLine callerLine() {
    const JavaThread* const thread =
        Program::loaded() ? Program::loaded()->runningThread() : nullptr;
    return thread != nullptr && thread->top->method != nullptr ? thread->top->line() : SourceLine{};
}

Archive::Files libraryClassFiles() {
    Archive::Files files;
    for (const Binding& binding : library().bindings()) {
        files[binding.name] = writeClassFile(describeClass(binding));
    }
    return files;
}

} // namespace palmkvm::vm
