#include "host/overlays.hpp"

namespace palmkvm {
namespace {

Manifest gameOn(const Handheld& handheld) {
    return handheld.player() != nullptr ? handheld.player()->session().manifest() : Manifest();
}

} // namespace

const std::optional<Help>& Overlays::help(Look look, bool slow) {
    if (help_) {
        Help::Facts facts{window_.input.bindings(),
                          window_.input.lastUsed(),
                          gameOn(handheld_).title,
                          *window_.settings,
                          slow,
                          window_.settings.path(),
                          editor_ ? &*editor_ : nullptr};
        facts.settings.look = look;
        help_->update(facts, window_.view.layout());
    }
    return help_;
}

const std::optional<SaveSlots>& Overlays::saves() {
    if (saves_) {
        const InputMap& input = window_.input;
        const std::string saveKey =
            keysLabel(input.bindings().keysFor(KeyAction::save, input.lastUsed()));
        saves_->arrange(
            window_.view.layout(),
            input.lastUsed() == Key::Device::pad
                ? "a loads, b saves"
                : fmt::format("Enter loads, {} saves", saveKey.empty() ? "Button 1" : saveKey));
    }
    return saves_;
}

void Overlays::close() {
    help_.reset();
    editor_.reset();
    saves_.reset();
}

bool Overlays::perform(KeyAction action) {
    Player* const player = handheld_.player();
    if (saves_ && player != nullptr && (action == KeyAction::save || action == KeyAction::load)) {
        player->setSlot(saves_->selected());
    }
    const bool wasOpen = action == KeyAction::help    ? help_ && !editor_
                         : action == KeyAction::keys  ? editor_.has_value()
                         : action == KeyAction::slots ? saves_.has_value()
                                                      : anyOpen();
    close();
    if (action != KeyAction::help && action != KeyAction::keys && action != KeyAction::slots) {
        // Esc closes the overlay first, so that reading the help never costs a game.
        return wasOpen && action == KeyAction::launcher;
    }
    if (wasOpen) {
        return true;
    }
    window_.input.releaseAll();
    if (action == KeyAction::keys) {
        editor_.emplace(gameOn(handheld_));
    }
    if (action != KeyAction::slots) {
        help_.emplace();
        help(window_.settings->look, false);
    } else if (player != nullptr && player->session().stateFolder()) {
        saves_.emplace(player->session(), player->slot());
        saves();
    }
    return true;
}

bool Overlays::handle(const input::Action& action) {
    using input::Press;
    using input::Stroke;
    const auto is = [&](const input::Action& other) { return action == other; };
    if (!anyOpen() || std::holds_alternative<input::Release>(action) || is(input::Lift{})) {
        return false;
    }
    const Point by{is(Press{Button::hard3}) || is(Stroke{Stroke::cursorRight})  ? 1
                   : is(Press{Button::hard2}) || is(Stroke{Stroke::cursorLeft}) ? -1
                                                                                : 0,
                   is(Press{Button::down}) ? 1
                   : is(Press{Button::up}) ? -1
                                           : 0};
    if (is(Press{Button::hard4}) || is(Stroke{Stroke::newline})) {
        pick();
    } else if (saves_ && is(Press{Button::hard1})) {
        perform_(KeyAction::save);
    } else if (saves_) {
        saves_->move(by);
    } else if (by.y != 0) {
        help_->move(by.y);
    }
    return true;
}

bool Overlays::handle(const SDL_Event& inPixels) {
    if (editor_ && editor_->awaited()) {
        if (const auto key = KeyEditor::keyOf(inPixels)) {
            takeKey(*key);
        }
        return true;
    }
    return handleMouse(inPixels);
}

bool Overlays::takeKey(Key key) {
    if (!editor_ || !editor_->awaited()) {
        return false;
    }
    if (const auto line = editor_->take(key, *window_.settings)) {
        window_.settings.rebind(*line);
        window_.input.setBindings(Bindings(window_.settings->keys, gameOn(handheld_)));
    }
    return true;
}

bool Overlays::handleMouse(const SDL_Event& inPixels) {
    const bool click =
        inPixels.type == SDL_MOUSEBUTTONDOWN && inPixels.button.button == SDL_BUTTON_LEFT;
    const Point clicked{inPixels.button.x, inPixels.button.y};
    const auto point = [&](Point pixel) {
        return saves_ ? saves_->point(pixel) : help_->point(pixel);
    };
    if (!anyOpen()) { // a click on the status strip opens the help
        return click && window_.view.layout().strip().contains(clicked) && perform(KeyAction::help);
    }
    if (click && point(clicked)) {
        pick();
    } else if (click) {
        close();
    } else if (inPixels.type == SDL_MOUSEMOTION) {
        point({inPixels.motion.x, inPixels.motion.y});
    } else if (inPixels.type == SDL_MOUSEWHEEL && help_) {
        help_->scroll(-3 * inPixels.wheel.y);
    }
    return click;
}

/// Does what Enter or a click does.
void Overlays::pick() {
    if (saves_) {
        return perform_(saves_->preview(saves_->selected()) ? KeyAction::load : KeyAction::save);
    }
    const std::optional<KeyAction> action = help_->selected();
    if (editor_ && action == KeyAction::keys) {
        editor_->toggleScope();
    } else if (editor_ && action) {
        editor_->await(*action);
    } else if (action) {
        if (!isSetting(*action)) {
            close();
        }
        perform_(*action);
    }
}

} // namespace palmkvm
