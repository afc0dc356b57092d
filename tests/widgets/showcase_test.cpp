#include "support/programs.hpp"
#include "widgets/bench.hpp"

#include "files/files.hpp"

using namespace palmkvm;
using namespace palmkvm::test;

TEST_CASE("the Widgets program's demo works every page") {
    const Bytes demo = readFile(PALMKVM_SOURCE_DIR "/games/widgets/demo.input", 1 << 20);
    TestDevice device(kvm_main);
    device.machine().controls().schedule(inputOf(std::string(demo.begin(), demo.end())).input);
    const std::string drawn = bench::textDrawnIn(device, 64s);
    std::size_t at = 0;
    for (const char* text :
         {"Choose a size first.", "One medium coffee, with milk.", "Value:10", "Ada Lovelace", "AL",
          "Tap-tap here", "Total: $20", "heard \"Short\"", "That is all", "heard \"Long\"",
          "|did.|", "Page 5 of 5", "Stars given: 2"}) {
        at = drawn.find(text, at);
        REQUIRE_MESSAGE(at != std::string::npos, std::string(text));
    }
}
