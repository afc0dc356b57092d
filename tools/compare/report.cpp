// A comparison's result, in words and in files.

#include "bitmap/picture_file.hpp"
#include "compare/compare.hpp"
#include "debugger/describe.hpp"
#include "files/outputs.hpp"
#include "replay/inspection/frame_log.hpp"

#include <fmt/ranges.h>

namespace palmkvm::compare {
namespace {

constexpr std::array<const char*, 2> roles{"original", "port"};

/// What the side did, without when or where.
std::string deedOf(const Side& side) {
    const std::optional<EffectDetail>& detail = side.played.effectDetail;
    if (!side.effect || !detail) {
        return side.played.failure ? side.played.failure->message
               : side.played.state.ending
                   ? fmt::format("nothing more: it {}", check::endingOf(side.played))
                   : "nothing more";
    }
    if (detail->call) {
        return fmt::format("{}({})", nameOf(detail->call->function),
                           describeArguments(*detail->call));
    }
    return fmt::format(fmt::runtime(side.effect->kind == EffectKind::print   ? "prints \"{}\""
                                    : side.effect->kind == EffectKind::fault ? "fails: {}"
                                                                             : "{}"),
                       detail->text);
}

/// Of a long text, such as a record, the part around the first difference from the other.
std::string excerpt(const std::string& text, const std::string& other) {
    constexpr std::size_t head = 60, around = 30;
    const std::size_t at =
        std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first - text.begin();
    if (text.size() <= 3 * head) {
        return text;
    }
    return at < head + around
               ? text.substr(0, head + 2 * around) + "..."
               : text.substr(0, head) + "..." + text.substr(at - around, 2 * around) + "...";
}

const Surface& windowOf(const Side& side) {
    return side.played.effectDetail ? side.played.effectDetail->window : side.played.state.screen;
}

bitmap::Picture sideBySide(const Surface& first, const Surface& second) {
    constexpr int gap = 4, step = screenSize + gap;
    bitmap::Picture picture(3 * step - gap, screenSize, bitmap::Ink::black);
    const auto ink = [](bool black) { return black ? bitmap::Ink::black : bitmap::Ink::white; };
    for (int y = 0; y < screenSize; ++y) {
        for (int x = 0; x < screenSize; ++x) {
            picture[{x, y}] = ink(first.pixel({x, y}));
            picture[{x + step, y}] = ink(second.pixel({x, y}));
            picture[{x + 2 * step, y}] = ink(first.pixel({x, y}) != second.pixel({x, y}));
        }
    }
    return picture;
}

bool beginsAsSideBySide(std::string_view beginning) {
    constexpr std::size_t throughSize = 24; // of a PNG
    const Bytes blank = bitmap::encodePicture("blank.png", sideBySide({}, {}));
    return beginning.starts_with(std::string(blank.begin(), blank.begin() + throughSize));
}

} // namespace

std::string describe(const Difference& difference) {
    const auto& [first, second] = difference.sides;
    const std::array deeds{deedOf(first), deedOf(second)};
    std::string text = fmt::format("They differ in the {} run, after {} calls that agree.\n",
                                   difference.run, difference.index);
    for (std::size_t i = 0; i < 2; ++i) {
        const Side& side = difference.sides[i];
        text += fmt::format("  {:<9} {}\n", roles[i], excerpt(deeds[i], deeds[1 - i]));
        if (side.effect && side.played.effectDetail) {
            text +=
                fmt::format("  {:<9} at {}, in frame {}, at {:.3f} s\n", "",
                            side.played.effectDetail->at, side.frame, toSeconds(side.effect->time));
        }
    }
    if (deeds[0] == deeds[1] && first.effect && second.effect) {
        text += first.effect->digest != second.effect->digest
                    ? "The call is the same, but not its pixels: look at what it draws from.\n"
                    : "The call is the same, but not its time: look at the sleeps before it.\n";
    }
    return text;
}

std::string describeAgreement(const Result& result) {
    const auto count = [&](EffectKind kind) {
        return result.agreed.contains(kind) ? result.agreed.at(kind) : 0;
    };
    std::string text = fmt::format(
        "They agree in {} run{} ({} s of device time): {} drawing calls, {} sounds, {} printed "
        "lines, {} database writes, and how each run ends.\n",
        result.runs, result.runs == 1 ? "" : "s", result.played / 1s, count(EffectKind::drawing),
        count(EffectKind::sound), count(EffectKind::print), count(EffectKind::write));
    if (result.methods.empty()) {
        return text + fmt::format("Those came from {} lines of the original.\n", result.places);
    }
    std::vector<std::string_view> missed;
    for (const MethodReached& method : result.methods) {
        if (!method.reached) {
            missed.push_back(method.name);
        }
    }
    const std::size_t all = result.methods.size();
    text += fmt::format("The play reached {} of the original's {} methods ({}%).\n",
                        all - missed.size(), all, 100 * (all - missed.size()) / all);
    return missed.empty() ? text
                          : text + fmt::format("Not reached, and so not compared:\n  {}\n",
                                               fmt::join(missed, "\n  "));
}

Evidence writeEvidence(const Difference& difference, const check::Options& options) {
    const auto& [first, second] = difference.sides;
    const std::string stem = fmt::format("{}-{}", second.program->manifest().name, difference.run);
    Evidence evidence{.picture = options.outputPath(stem + "-screens.png")};
    for (std::size_t i = 0; i < 2; ++i) {
        const Side& side = difference.sides[i];
        Recording plan = difference.plan;
        if (i == 1) { // the main class that was chosen is the original's
            plan.start.mainClass.clear();
        }
        evidence.recordings[i] = options.outputPath(fmt::format("{}-{}.rec", stem, roles[i]));
        check::writeRecording(evidence.recordings[i], *side.program, plan, side.played,
                              side.played.failure ? Request::noFrame - 1 : side.frame);
    }
    checkOutputs(
        std::array{OutputFile{evidence.picture, "picture of two screens", beginsAsSideBySide}}, {},
        Replace::earlierOutputs);
    bitmap::savePicture(evidence.picture, sideBySide(windowOf(first), windowOf(second)));
    return evidence;
}

} // namespace palmkvm::compare
