#include "bitmap/files.hpp"
#include "bitmap/tokens.hpp"
#include "check/check.hpp"
#include "check/imports.hpp"
#include "check/random_input.hpp"
#include "replay/storage/library.hpp"
#include "support/workshop.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

namespace palmkvm::check {
namespace {

using doctest::Contains;
using Verdict = Finding::Verdict;

std::string modulePath(const std::string& name) {
    return PALMKVM_BINARY_DIR "/tests/kit/" + name + ".so";
}

struct CheckShop : test::Workshop {
    void examine(const std::string& name, Options options = {.runs = 2, .seconds = 20}) {
        options.recordings = *this / "found";
        findings = check::examine(Module::read(modulePath(name)), options);
    }
    std::vector<Finding> on(std::string_view topic, Verdict verdict) const {
        std::vector<Finding> found = findings;
        std::erase_if(found, [&](const Finding& each) {
            return each.topic != topic || each.verdict != verdict;
        });
        return found;
    }
    doctest::String text(std::string_view topic, Verdict verdict, std::size_t index = 0) const {
        return on(topic, verdict).at(index).text.c_str();
    }
    Outcome palmkvm(const std::string& arguments) const {
        return attempt(test::shellWord(PALMKVM_BINARY_DIR "/palmkvm") + ' ' + arguments);
    }
    Outcome replay(const std::string& name, const Finding& finding) const {
        return palmkvm(fmt::format("run {} --headless --input {}",
                                   test::shellWord(modulePath(name)),
                                   test::shellWord(finding.recording.value().native())));
    }

    std::vector<Finding> findings;
};

std::string summaryOf(const std::vector<std::string>& symbols) {
    std::string summary;
    for (const Trespass& each : trespasses(symbols)) {
        summary += fmt::format("{}: {}\n", each.what, fmt::join(each.names, ", "));
    }
    return summary;
}

TEST_CASE("every shipped game imports only the API and the pure standard library") {
    REQUIRE_FALSE(shippedGames().empty());
    for (const std::filesystem::path& game : shippedGames()) {
        const std::vector<std::string> imports = Module::read(game)->imports();
        CHECK_FALSE(imports.empty());
        CHECK_MESSAGE(summaryOf(imports) == "", game);
    }
}

TEST_CASE("no shipped game uses floating point, which KVM lacked") {
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(PALMKVM_SOURCE_DIR "/games")) {
        if (bitmap::isSource(file)) {
            const Bytes source = bitmap::readInput(file);
            const std::vector<bitmap::Token> tokens = bitmap::tokenize(bitmap::asText(source));
            const auto slip =
                std::ranges::adjacent_find(tokens, [](const auto& token, const auto& next) {
                    return token.is("float") || token.is("double") ||
                           (token.kind == bitmap::Token::Kind::number && next.is("."));
                });
            CHECK_MESSAGE((slip == tokens.end()), file.path());
        }
    }
}

TEST_CASE("files, the console, host time, threads, rand, SDL and unknown code are each refused") {
    std::vector<std::string_view> kinds;
    for (const Trespass& each : trespasses(Module::read(modulePath("trespasser"))->imports())) {
        kinds.push_back(each.what);
    }
    std::ranges::sort(kinds);
    CHECK(kinds == std::vector<std::string_view>{"SDL", "files", "host randomness", "host threads",
                                                 "host time", "other code", "the console"});
}

TEST_CASE("the rule sees through decoration, and knows palmkvm's insides from its API") {
    CHECK(summaryOf({"memcpy", "__memcpy_chk", "__isoc99_sscanf", "_Znwm", "_ZTIi",
                     "_ZSt17__throw_bad_allocv",
                     "_ZNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE9_M_appendEPKcm",
                     "_ZTv0_n24_N3kvm7SpotletD1Ev", "_ZN7palmkvm5meter4leftE"}) == "");
    CHECK(summaryOf({"__printf_chk", "_ZN7palmkvm4heapEv", "_ZN4kvm23runEv", "syscall"}) ==
          "the console: printf\nother code: palmkvm::heap, kvm2::run, syscall\n");
}

TEST_CASE("random input is the same for a seed, in order, and never leaves the program unasked") {
    const std::vector<InputEvent> events = randomInput(5, 10min, false);
    CHECK(events == randomInput(5, 10min, false));
    CHECK(events != randomInput(6, 10min, false));
    CHECK(std::ranges::is_sorted(events, {}, &InputEvent::time));
    for (const Button button : {Button::home, Button::power, Button::hard1, Button::hard4}) {
        CHECK(std::ranges::count(events, input::Action(input::Press{button}),
                                 &InputEvent::action) == 0);
    }
}

TEST_CASE_FIXTURE(CheckShop, "a sound game passes, and is told that its sprites need Palm OS 3.5") {
    examine("newgame");
    CHECK(std::ranges::count(findings, Verdict::fault, &Finding::verdict) == 0);
    CHECK(text("Palm OS", Verdict::note) == Contains("newgame.cpp:"));
    CHECK_FALSE(std::filesystem::exists(*this / "found"));
}

TEST_CASE_FIXTURE(CheckShop,
                  "each exception and crash is told once, with a recording that shows it") {
    examine("faulty",
            {.runs = 3, .seconds = 20, .input = write("crash.input", "500 type !x\n1000 end")});
    const std::vector<Finding> failures = on("failures", Verdict::fault);
    REQUIRE(failures.size() == 2);
    for (const auto& [index, cause] :
         {std::pair(0, "crashed"), std::pair(1, "ArrayIndexOutOfBoundsException")}) {
        CHECK(text("failures", Verdict::fault, index) == Contains(cause));
        const Outcome shown = replay("faulty", failures[index]);
        CHECK(shown.status == 1);
        CHECK(shown.output.find(failures[index].text) != std::string::npos);
    }
    CHECK(text("heap", Verdict::note) == Contains("241 of 256 KB"));
    CHECK(on("Palm OS", Verdict::fine).size() == 1);
}

TEST_CASE_FIXTURE(CheckShop, "a leak of objects is reported") {
    examine("leaky", {.runs = 0, .input = write("idle.input", "10000 end")});
    CHECK(text("heap", Verdict::note) == Contains("objects and text grow by"));
}

TEST_CASE_FIXTURE(CheckShop, "the worst frame is named, and recorded only into a folder given") {
    examine("faulty", {.runs = 0, .input = write("idle.input", "1000 end")});
    CHECK(text("budget", Verdict::note) == Contains("frame 0 of the input run"));
    CHECK(text("budget", Verdict::note) == Contains("faulty.cpp:"));
    CHECK(replay("faulty", on("budget", Verdict::note).at(0)).status == 0);

    findings = check::examine(Module::read(modulePath("faulty")),
                              {.runs = 0, .input = *this / "idle.input"});
    CHECK_FALSE(on("budget", Verdict::note).at(0).recording);
}

TEST_CASE_FIXTURE(CheckShop, "a program that is over at once cannot be played, and says why") {
    examine("unplayable");
    CHECK(text("endings", Verdict::fault) == Contains("seed-2 ran out of things to do (0.0 s)"));
    CHECK(on("endings", Verdict::fault).at(0).cure.find("plain variable") != std::string::npos);
}

TEST_CASE_FIXTURE(CheckShop,
                  "its buttons are found: the faults behind them are told, at its own lines") {
    examine("buttons_game");
    CHECK(on("endings", Verdict::fault).empty());
    std::string faults;
    for (const Finding& finding : on("failures", Verdict::fault)) {
        faults += finding.text + '\n';
    }
    CHECK(doctest::String(faults.c_str()) == Contains("add KVM_CLASS(Help)"));
    CHECK(doctest::String(faults.c_str()) == Contains("last call at buttons_game.cpp:"));
    CHECK(text("budget", Verdict::note) == Contains("The longest stall, with no wait, is 6"));
}

TEST_CASE_FIXTURE(CheckShop, "a hang is told with its last call and its cure") {
    examine("hanging");
    REQUIRE(on("failures", Verdict::fault).size() == 1);
    CHECK(text("failures", Verdict::fault) == Contains("hanging.cpp:"));
    CHECK(text("failures", Verdict::fault) == Contains("Thread::yield()"));
    CHECK(on("replay", Verdict::fine).size() == 1);
}

TEST_CASE_FIXTURE(CheckShop, "runs that differ are told with the frame") {
    examine("trespasser");
    CHECK(text("replay", Verdict::fault) == Contains("from frame 2"));
    CHECK(replay("trespasser", on("replay", Verdict::fault).at(0)).status == 1);
}

TEST_CASE_FIXTURE(CheckShop, "the command exits 0, 1 for a fault, and 2 for what is no game") {
    const auto check = [&](const std::string& path) {
        return palmkvm("check --runs 1 --seconds 5 " + test::shellWord(path));
    };
    CHECK(check(modulePath("newgame")).status == 0);
    CHECK(check(modulePath("trespasser")).status == 1);

    run("sed 's/{\"api\":[0-9]/{\"api\":0/' " + test::shellWord(modulePath("newgame")) +
        " >old.so && echo text >text.so");
    for (const auto& [file, message] :
         {std::pair("missing.so", "no game or file"), std::pair("text.so", "not a module"),
          std::pair("old.so", "version 0 of the API")}) {
        const Outcome outcome = check(file);
        CHECK(outcome.status == 2);
        CHECK(outcome.output.find(message) != std::string::npos);
    }
}

} // namespace
} // namespace palmkvm::check
