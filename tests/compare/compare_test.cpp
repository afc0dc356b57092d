#include "support/workshop.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

using doctest::Contains;

struct Comparing : Workshop {
    doctest::String compare(const std::string& arguments, int status) const {
        const Outcome outcome = attempt(
            fmt::format("{0} compare {1}/twin.so {1}/spoilt_twin.so --runs 2 --seconds 20 {2}",
                        shellWord(PALMKVM_BINARY_DIR "/palmkvm"),
                        shellWord(PALMKVM_BINARY_DIR "/tests/compare"), arguments));
        CHECK_MESSAGE(outcome.status == status, outcome.output);
        return outcome.output.c_str();
    }
};

TEST_CASE_FIXTURE(Comparing, "two builds that differ only in how much they compute agree") {
    const doctest::String said = compare("-- none", 0);
    CHECK(said == Contains("They agree in 2 runs (40 s of device time)"));
    CHECK(said != Contains(" 0 sounds"));
}

TEST_CASE_FIXTURE(Comparing,
                  "each kind of slip is found by random play, and shown with both lines") {
    for (const auto& [slip, words] : {std::pair("text", "text=\"Scare\""),
                                      {"bitmap", "not its pixels"},
                                      {"wait", "not its time"},
                                      {"sound", "a tone of 441 Hz"},
                                      {"print", "prints \"one\""},
                                      {"database", "writes record 0 of \"Twin\": 01 03"},
                                      {"exit", "System.exit(0)"}}) {
        const doctest::String said = compare(std::string("-- ") + slip, 1);
        CHECK(said == Contains(words));
        CHECK(said == Contains("at twin.cpp:"));
    }
}

TEST_CASE_FIXTURE(Comparing,
                  "a difference leaves a picture, and recordings that its commands replay") {
    write("tap", "1000 pen 125 135\n1050 lift\n");
    const std::string said = compare("--input tap -- text", 1).c_str();
    CHECK(run("pngtopnm spoilt_twin-input-screens.png | pnmfile").find("488 by 160") !=
          std::string::npos);
    std::string commands = said.substr(said.find("See each:\n") + 10);
    for (std::size_t end = 0; (end = commands.find('\n', end)) != std::string::npos; end += 20) {
        commands.insert(end, " --headless &&");
    }
    CHECK(attempt(commands + "true").status == 0);

    write("miss", "1000 pen 5 5\n1050 lift\n");
    CHECK(compare("--input miss -- text", 0) == Contains("agree in 1 run "));
    CHECK(compare("--input nothing", 2) == Contains("cannot read nothing"));
}

} // namespace
} // namespace palmkvm::test
