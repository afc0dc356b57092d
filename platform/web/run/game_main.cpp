#include "web/run/server.hpp"

extern "C" void kvm_main();

namespace palmkvm::web {

LoadedProgram loadLinkedProgram(const Bytes& /*image*/, const Start& /*start*/) {
    return {.main = kvm_main};
}

} // namespace palmkvm::web
