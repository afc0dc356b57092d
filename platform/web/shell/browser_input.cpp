#include "web/shell/browser_input.hpp"

#include "device/charset.hpp"
#include "handheld/key_names.hpp"
#include "web/shell/key_table.hpp"

#include <boost/algorithm/string/predicate.hpp>

namespace palmkvm {
namespace {

template <class Test>
const web::BrowserKey* findKey(const Test& test) {
    const std::vector<web::BrowserKey>& keys = web::browserKeys();
    const auto found = std::find_if(keys.begin(), keys.end(), test);
    return found != keys.end() ? &*found : nullptr;
}

const web::BrowserKey* keyWithCode(int code) {
    return findKey([&](const web::BrowserKey& key) { return key.code == code; });
}

} // namespace

std::optional<int> keyCodeNamed(const std::string& name) {
    const auto* key =
        findKey([&](const web::BrowserKey& each) { return boost::iequals(each.name, name); });
    return key != nullptr ? std::optional(key->code) : std::nullopt;
}

std::string keyNameOf(int code) {
    return keyWithCode(code)->name;
}

std::string keyCapOf(int code) {
    const web::val cap = web::script().call<web::val>("keyCap", keyWithCode(code)->eventCode);
    return cap.isString() ? cap.as<std::string>() : keyNameOf(code);
}

} // namespace palmkvm

namespace palmkvm::web {
namespace {

/// The buttons of the Gamepad API's standard layout, in its order.
constexpr std::array standardPad{PadButton::a,
                                 PadButton::b,
                                 PadButton::x,
                                 PadButton::y,
                                 PadButton::leftShoulder,
                                 PadButton::rightShoulder,
                                 PadButton::leftTrigger,
                                 PadButton::rightTrigger,
                                 PadButton::back,
                                 PadButton::start,
                                 PadButton::leftStick,
                                 PadButton::rightStick,
                                 PadButton::up,
                                 PadButton::down,
                                 PadButton::left,
                                 PadButton::right,
                                 PadButton::guide};

/// 0 for a key that we do not know, which may still type.
int codeOf(const val& eventCode) {
    const auto name = eventCode.as<std::string>();
    const BrowserKey* key = findKey([&](const BrowserKey& each) { return each.eventCode == name; });
    return key != nullptr ? key->code : 0;
}

/// From KeyboardEvent.key, which is a character or else a word.
char32_t characterOf(const std::string& key) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 3> controls{
        {{"Backspace", '\b'}, {"Enter", '\r'}, {"Delete", 127}}};
    for (const auto& [name, character] : controls) {
        if (key == name) {
            return character;
        }
    }
    const std::u16string text = toUtf16(key);
    return text.size() == 1 ? text[0] : 0;
}

} // namespace

BrowserInput::Outcome BrowserInput::handle(const val& event, const Face& face) {
    const auto type = event["type"].as<std::string>();
    const auto pointer = [&] { return InputMap::PointerId{event["id"].as<int>()}; };
    const auto pixel = [&] { return Point{event["x"].as<int>(), event["y"].as<int>()}; };
    if (type == "keyDown") {
        return keyDown(event);
    }
    if (type == "keyUp") {
        input_.keyUp(codeOf(event["code"]));
    } else if (type == "text") {
        input_.type(event["text"].as<std::string>());
    } else if (type == "pointerDown") {
        input_.pointerDown(pointer(), pixel(), face);
    } else if (type == "pointerMove") {
        input_.pointerMove(pointer(), pixel(), face);
    } else if (type == "pointerUp") {
        input_.pointerUp(pointer());
    } else if (type == "pad") {
        readPad(event);
    } else if (type == "releaseAll") {
        input_.releaseAll();
    } else {
        return Outcome::notInput;
    }
    return Outcome::taken;
}

BrowserInput::Outcome BrowserInput::keyDown(const val& event) {
    const auto name = event["key"].as<std::string>();
    KeyPress press{.code = codeOf(event["code"]),
                   .character = characterOf(name),
                   .repeat = event["repeat"].as<bool>()};
    for (const val& modifier : emscripten::vecFromJSArray<val>(event["modifierKeys"])) {
        press.modifierKeys.push_back(codeOf(modifier));
    }
    const bool types = press.character != 0 && !event["isShortcut"].as<bool>();
    if (!types && !input_.actionFor(press)) {
        return Outcome::leftToBrowser;
    }
    input_.keyDown(press);
    if (types && toUtf16(name).size() == 1) {
        input_.keyText(name);
    }
    return Outcome::taken;
}

void BrowserInput::readPad(const val& event) {
    const int number = event["index"].as<int>();
    Pad& pad = pads_.try_emplace(number, number).first->second;
    for (std::size_t i = 0; i < standardPad.size(); ++i) {
        pad.set(standardPad[i], event["buttons"][i].isTrue());
    }
    pad.move(Pad::Axis::leftX, event["x"].as<double>());
    pad.move(Pad::Axis::leftY, event["y"].as<double>());
    for (const PadChange& change : pad.takeChanges()) {
        input_.handle(change);
    }
}

} // namespace palmkvm::web
