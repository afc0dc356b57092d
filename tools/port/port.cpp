#include "port/port.hpp"

#include "files/files.hpp"
#include "originals/main_class.hpp"
#include "originals/process.hpp"
#include "port/inputs.hpp"
#include "port/library.hpp"
#include "port/passes/passes.hpp"
#include "port/print/class_files.hpp"
#include "port/print/project_files.hpp"
#include "port/read_tree.hpp"
#include "port/run_front.hpp"
#include "template/new_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace palmkvm::port {
namespace {

void requireNoProblems(const Program& program) {
    if (!program.problems.empty()) {
        throw std::runtime_error(fmt::format("this cannot be ported, so nothing was written:\n{}",
                                             fmt::join(program.problems, "\n")));
    }
}

bool isMain(const Method& method) {
    return method.name == "main" && method.isStatic && !method.isPrivate && method.body &&
           method.parameters.size() == 1 && method.parameters[0]->type.element().isString();
}

Method* chooseMain(const Program& program, const std::string& asked, const std::string& given) {
    std::vector<Method*> all = program.code();
    std::erase_if(all, [](const Method* each) { return !isMain(*each); });
    if (all.empty()) {
        throw std::runtime_error("no class has a `public static void main(String[] args)`");
    }
    const std::string wanted = originals::withSlashes(asked.empty() ? given : asked);
    std::vector<Method*> matches;
    std::vector<std::string> names;
    for (Method* each : all) {
        names.push_back(each->owner->javaName);
        if (originals::withSlashes(names.back()) == wanted) {
            return each;
        }
        if (asked.empty() || each->owner->name == wanted) {
            matches.push_back(each);
        }
    }
    if (matches.size() != 1) {
        throw std::runtime_error(fmt::format("choose the class to start with --main: {} {} a main",
                                             fmt::join(names, ", "),
                                             names.size() == 1 ? "has" : "each have"));
    }
    return matches[0];
}

void runPasses(Program& program) {
    for (const auto pass : {resolveOverrides, checkTypes, liftInnerClasses, flattenJoins,
                            chargeLoops, initialiseClasses, initialiseObjects, foldUnseenConstants,
                            sequenceOperands, lowerStatements, chooseNames}) {
        pass(program);
        requireNoProblems(program);
    }
}

/// Integer and the other wrappers are values in C++, so `==` cannot tell two equal ones apart.
std::vector<std::string> comparisonsOfValues(const Program& program) {
    std::vector<std::string> found;
    program.forEachNode([&](Class& owner, Node& node) {
        if (node.kind != Kind::binary || (node.text != "==" && node.text != "!=") ||
            node.constant || node[0].type != node[1].type) {
            return;
        }
        const Class* const type = node[0].type.asClass();
        if (type != nullptr && type->isLibrary() &&
            isAmong(type->name, " Boolean Byte Character Integer Long Short ")) {
            found.push_back(fmt::format("{}:{}: `{}` of two {}s compares their values in the port, "
                                        "and in Java asked whether they were one object",
                                        owner.file, node.line, node.text, type->name));
        }
    });
    return found;
}

bool opensResources(const Program& program) {
    bool opens = false;
    program.forEachNode([&](Class& /*owner*/, Node& node) {
        opens = opens || (node.method != nullptr &&
                          (isLibraryMethod(*node.method, "Class", "getResourceAsStream") ||
                           isLibraryMethod(*node.method, "Connector", node.method->name)));
    });
    return opens;
}

/// Returns false, with the files as they were, if clang-format cannot be had.
bool format(NewFiles& code) {
    if (!originals::findCommand("clang-format")) {
        return false;
    }
    const originals::TemporaryFolder work;
    work.write(".clang-format", formatSettings());
    std::vector<std::string> command{"clang-format", "-i"};
    for (const auto& [name, text] : code) {
        command.push_back(work.write(name, text));
    }
    if (originals::runProcess(command).status != 0) {
        return false;
    }
    for (auto& [name, text] : code) {
        text = charsOf(readFile(work.path() / name, SIZE_MAX));
    }
    return true;
}

} // namespace

Result writeProject(const Request& request) {
    const Inputs inputs = readInputs(request.sources, request.mainClass);
    Program program;
    readTree(runFront(inputs.sources), program);
    requireNoProblems(program);
    program.main = chooseMain(program, request.mainClass, inputs.givenClass);
    runPasses(program);

    const Class& mainClass = *program.main->owner;
    NewFiles files = printClasses(program);
    Result result{gameNameFor(request.folder), program.classes.size(),
                  request.sources.size() == 1 ? request.sources[0].string() : mainClass.file,
                  format(files), comparisonsOfValues(program)};
    if (opensResources(program)) {
        for (const auto& [name, bytes] : resourcesOf(inputs, mainClass.file)) {
            files[resourceFolder + name] = charsOf(bytes);
        }
    }
    addProjectFiles(result.name, mainClass.name, files);
    writeNewFiles(request.folder, files);
    return result;
}

} // namespace palmkvm::port
