#include "web/shell/page_view.hpp"

#include "handheld/skin_svg.hpp"
#include "handheld/thumb_face.hpp"

#include <cmath>

namespace palmkvm::web {
namespace {

struct Field {
    template <class Value>
    Field(const char* fieldName, const Value& content) : name(fieldName), value(content) {}
    Field(const char* fieldName, std::string_view text) : Field(fieldName, std::string(text)) {}

    const char* name;
    val value;
};

val objectOf(std::initializer_list<Field> fields) {
    val object = val::object();
    for (const Field& field : fields) {
        object.set(field.name, field.value);
    }
    return object;
}

template <class Range, class Convert>
val arrayOf(const Range& items, const Convert& convert) {
    val array = val::array();
    for (const auto& item : items) {
        array.call<void>("push", convert(item));
    }
    return array;
}

val objectOf(Rect rect) {
    return objectOf(
        {{"x", rect.left}, {"y", rect.top}, {"width", rect.width()}, {"height", rect.height()}});
}

/// Where the whole of the skin's picture must lie for a button's part of it to lie on `area`.
Rect skinAround(Button button, Rect area) {
    const Rect art = placeOnSkin(button);
    const int scale = area.width() / art.width();
    return Rect::sized(area.left - art.left * scale, area.top - art.top * scale,
                       skinSize.width * scale, skinSize.height * scale);
}

val objectOf(const Face::Control& control, const Bindings& bindings) {
    const KeyAction button = control.action == KeyAction::fire ? KeyAction::hard4 : control.action;
    const std::string& own = bindings.gameLabel(button);
    val object = objectOf({{"action", info(control.action).name},
                           {"label", own.empty() ? info(button).label : own},
                           {"area", objectOf(control.area)}});
    if (button <= KeyAction::power) {
        object.set("skin", objectOf(skinAround(buttonOf(button), control.area)));
    }
    return object;
}

} // namespace

void PageView::arrange(const Stage& stage, Look look, const Bindings& bindings) {
    const Layout layout(stage.size, {}, std::max(static_cast<int>(std::lround(stage.density)), 1));
    face_ = stage.isTouchScreen ? thumbFace(stage.size, stage.density) : layout.face();
    val arrangement = objectOf({{"lcd", objectOf(face_.lcd)},
                                {"paper", hexOf(info(look).paper)},
                                {"controls", arrayOf(face_.controls, [&](const auto& each) {
                                     return objectOf(each, bindings);
                                 })}});
    if (!stage.isTouchScreen) {
        arrangement.set("casing", objectOf({{"area", objectOf(layout.skin())},
                                            {"hasWings", layout.casing() == Casing::wings},
                                            {"wingColor", hexOf(wingColor)},
                                            {"up", skinSvg(look, false, layout.casing())},
                                            {"down", skinSvg(look, true, layout.casing())},
                                            {"strip", objectOf(layout.strip())}}));
    }
    script().call<void>("arrange", arrangement);
}

void PageView::show(const Shades& lcd, Look look) {
    if (lcd == lcd_.first && look == lcd_.second) {
        return;
    }
    lcd_ = {lcd, look};
    using Rgba = std::array<std::uint8_t, 4>;
    std::array<Rgba, 256> palette;
    for (int shade = 0; shade < 256; ++shade) {
        const Color color = info(look).color(shade);
        palette[shade] = {color.red, color.green, color.blue, 255};
    }
    static std::array<Rgba, screenSize * screenSize> pixels;
    std::transform(lcd.begin(), lcd.end(), pixels.begin(),
                   [&](std::uint8_t shade) { return palette[shade]; });
    script().call<void>("showLcd", viewOf(std::span(pixels[0].data(), sizeof pixels)));
}

void PageView::show(PageState state) {
    if (state == state_) {
        return;
    }
    const auto lineOf = [](const Status::Line& line) {
        return arrayOf(line, [](const Status::Hint& hint) {
            return objectOf({{"bright", hint.bright}, {"dim", hint.dim}});
        });
    };
    script().call<void>(
        "showState",
        objectOf(
            {{"title", state.title},
             {"hints", arrayOf(state.status.lines, lineOf)},
             {"alarm", state.status.alarm},
             {"notices",
              arrayOf(state.status.notices, [](const std::string& text) { return text; })},
             {"held",
              arrayOf(state.held, [](KeyAction action) { return std::string(info(action).name); })},
             {"paused", state.paused},
             {"expectsText", state.expectsText}}));
    state_ = std::move(state);
}

void PageView::showKeys(const Bindings& bindings, Key::Device device) {
    std::vector<KeyLine> lines = buttonKeys(bindings, device);
    for (const ActionInfo& each : actions) {
        if (const std::vector<Key> keys = bindings.keysFor(each.action, device);
            isCommand(each.action) && !keys.empty()) {
            lines.push_back({std::string(each.label), keysLabel(keys, keys.size())});
        }
    }
    script().call<void>("showKeys", arrayOf(lines, [](const KeyLine& line) {
                            return objectOf({{"label", line.label}, {"keys", line.keys}});
                        }));
}

} // namespace palmkvm::web
