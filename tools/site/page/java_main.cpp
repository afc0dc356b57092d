// The page's run module for Java programs.

#include "originals/prc.hpp"
#include "vm/vm.hpp"
#include "web/run/server.hpp"

namespace palmkvm::web {

LoadedProgram loadLinkedProgram(const Bytes& image, const Start& start) {
    const auto main = [original = originals::parsePrc(image), arguments = start.arguments] {
        vm::runMain(original.archive, original.mainClass, arguments);
    };
    return {.main = main, .callerLine = vm::callerLine};
}

} // namespace palmkvm::web
