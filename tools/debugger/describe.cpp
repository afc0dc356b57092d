#include "debugger/describe.hpp"

#include "device/bitmap_header.hpp"
#include "replay/inspection/frame_log.hpp"

#include <fmt/format.h>

namespace palmkvm {
namespace {

Rect leadingRect(const LoggedCall& call) {
    return Rect::sized(cut(call.args[0]), cut(call.args[1]), cut(call.args[2]), cut(call.args[3]));
}

std::string describeValue(const LoggedCall& call, std::string_view name, int value) {
    constexpr std::array copyModes{"OVERWRITE", "AND", "AND_NOT", "XOR", "OR", "NOT"};
    constexpr std::array drawingModes{"PLAIN", "GRAY", "ERASE", "INVERT"};
    if (name == "mode" && copyModeOf(call)) {
        return copyModes.at(value);
    }
    if (name == "mode") {
        return value >= 1 && value <= 4 ? drawingModes.at(value - 1)
                                        : fmt::format("{} (PLAIN)", value);
    }
    if (name.ends_with("Window")) {
        return value == 0 ? "ONSCREEN" : "OFFSCREEN";
    }
    return name == "frameType" ? fmt::format("{:#06x}", value) : std::to_string(value);
}

} // namespace

std::string describeArguments(const LoggedCall& call) {
    std::string text =
        call.function == DrawFunction::drawString ? fmt::format("text=\"{}\"", call.text) : "";
    const int* value = call.args.data();
    for (const std::string_view name : argumentNames(call.function)) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", name,
                            describeValue(call, name, *value++));
    }
    return text;
}

std::string describeBriefly(const LoggedCall& call) {
    const std::string_view function = copyModeOf(call) ? "copy" : nameOf(call.function);
    if (call.function == DrawFunction::drawBitmap) {
        return fmt::format("{} #{}", function, static_cast<int>(call.bitmap));
    }
    const auto names = argumentNames(call.function);
    const auto mode = std::find(names.begin(), names.end(), "mode");
    return mode == names.end()
               ? std::string(function)
               : fmt::format("{} {}", function,
                             describeValue(call, *mode, call.args[mode - names.begin()]));
}

std::string describe(const Event& event) {
    constexpr std::array handlers{"keyDown", "penDown", "penMove", "penUp", "beamReceive"};
    const char* const handler = handlers.at(static_cast<std::size_t>(event.kind));
    switch (event.kind) {
    case Event::Kind::keyDown:
        return fmt::format("{}({})", handler, event.key);
    case Event::Kind::beam:
        return fmt::format("{}({} bytes)", handler, event.data.size());
    default:
        return fmt::format("{}({}, {})", handler, event.at.x, event.at.y);
    }
}

std::string describe(const ThreadInfo& thread) {
    constexpr std::array states{"ready", "polling", "sleeping", "waiting"};
    const char* const state = states.at(static_cast<std::size_t>(thread.state));
    return thread.wakeAt == never
               ? state
               : fmt::format("{} until {:.2f} s", state, toSeconds(thread.wakeAt));
}

std::string describe(const Moment& moment) {
    return moment.isFrameEnd() ? fmt::format("the end of frame {}", moment.frame)
           : moment.isWrite()  ? fmt::format("frame {}, a write", moment.frame)
                               : fmt::format("frame {}, call {}", moment.frame, moment.calls - 1);
}

std::string describe(const PixelQuery& pixel) {
    if (pixel.isInWindow()) {
        return fmt::format("{} at {}, {}",
                           pixel.window == WindowId::screen ? "Screen" : "Offscreen window",
                           pixel.at.x, pixel.at.y);
    }
    return pixel.bitmap != BitmapId::none
               ? fmt::format("Bitmap #{} at {}, {}: word {}", static_cast<int>(pixel.bitmap),
                             pixel.at.x, pixel.at.y, pixel.word)
               : fmt::format("An array's word {}, bit {}", pixel.word, wordBits - 1 - pixel.at.x);
}

std::string describe(const VariablePath& path) {
    std::string text;
    for (const std::string& name : path.names) {
        text += (text.empty() || name.starts_with('[') ? "" : ".") + name;
    }
    return text;
}

std::string describeHeader(const BitmapState& bitmap) {
    const BitmapHeader header(bitmap.words);
    if (header.fault() != BitmapHeader::Fault::none) {
        return header.describeFault();
    }
    return fmt::format("{}x{}, {} bytes a row, flags {:#06x}, depth {}, version {}", header.width(),
                       header.height(), header.rowBytes(), header.flags(), header.depth(),
                       header.version());
}

std::optional<Outline> sourceOf(const LoggedCall& call) {
    if (!copyModeOf(call)) {
        return std::nullopt;
    }
    constexpr std::size_t srcWindow = 7; // and 0 in a copyRegion, which has no such argument
    return Outline{call.args[srcWindow] == 0 ? WindowId::screen : WindowId::offscreen,
                   leadingRect(call) & screenBounds};
}

std::optional<PixelQuery> sourceOf(const PixelTouch& touch, Point at) {
    if (touch.source || touch.moment.isWrite()) {
        return touch.source;
    }
    const LoggedCall& call = touch.call;
    const Moment before{touch.moment.frame, touch.moment.calls - 1};
    const std::optional<Outline> source = sourceOf(call);
    if (!source) {
        return std::nullopt;
    }
    const Point offset = Point{cut(call.args[4]), cut(call.args[5])} - leadingRect(call).origin();
    return PixelQuery{.window = source->window, .at = at - offset, .moment = before};
}

Outline destinationOf(const LoggedCall& call) {
    return {call.window, draws(call.function) ? call.area
                         : call.function == DrawFunction::setDrawRegion
                             ? leadingRect(call) & screenBounds
                             : screenBounds};
}

Rect partDrawn(const LoggedCall& call) {
    return call.area.moved(Point{} - leadingRect(call).origin());
}

} // namespace palmkvm
