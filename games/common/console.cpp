#include "common/console.hpp"

#include <kvm/spotlet.hpp>
#include <kvm/system.hpp>

#include <algorithm>

namespace arcade {
namespace {

using kvm::Spotlet;

constexpr int homeKey = 264;
constexpr int lastCharacter = 255;

std::optional<Key> keyFor(int keyCode) {
    switch (keyCode) {
    case Spotlet::PAGEUP:
        return Key::up;
    case Spotlet::PAGEDOWN:
        return Key::down;
    case Spotlet::KEY_HARD2:
        return Key::left;
    case Spotlet::KEY_HARD3:
        return Key::right;
    case Spotlet::KEY_HARD4:
        return Key::fire;
    case Spotlet::KEY_HARD1:
    case Spotlet::MENUICON:
    case Spotlet::KEY_POWER:
        return Key::pause;
    default:
        return std::nullopt;
    }
}

} // namespace

/// The handlers only take notes. The game's thread acts on them, so the two never race.
class Console::Listener final : public Spotlet {
public:
    void keyDown(int keyCode) override {
        if (const std::optional<Key> key = keyFor(keyCode)) {
            buttons.keyDown(*key, kvm::System::currentTimeMillis());
        } else if (keyCode == homeKey) {
            leaving = true;
        } else if (keyCode <= lastCharacter) {
            typed += static_cast<char>(keyCode);
        }
    }
    void penDown(int x, int y) override { pen = tap = Point{x, y}; }
    void penMove(int x, int y) override { pen = Point{x, y}; }
    void penUp(int /*x*/, int /*y*/) override { pen.reset(); }

    Buttons buttons;
    std::optional<Point> tap;
    std::optional<Point> pen;
    std::string typed;
    bool leaving = false;
};

Console::Console(std::function<void()> beforeExit, std::function<bool()> whenIdle)
    : beforeExit_(std::move(beforeExit)), whenIdle_(std::move(whenIdle)),
      listener_(kvm::make<Listener>()), speaker_(kvm::make<Speaker>()) {
    listener_->registerSpotlet(Spotlet::WANT_SYSTEM_KEYS);
    speaker_->start();
    beat_ = kvm::System::currentTimeMillis();
}

Console::~Console() = default;

const Input& Console::tick(int millis) {
    const Millis now = kvm::System::currentTimeMillis();
    // Even a late frame sleeps, so that it is shown whole.
    beat_ = std::max(beat_ + millis, now + 1);
    kvm::Thread::sleep(beat_ - now);

    Listener& heard = *listener_;
    if (heard.leaving) {
        if (beforeExit_) {
            beforeExit_();
        }
        kvm::System::exit(0);
    }
    input_ = heard.buttons.take(beat_);
    input_.tap = std::exchange(heard.tap, std::nullopt);
    input_.pen = heard.pen;
    typed_ = std::exchange(heard.typed, {});
    return input_;
}

void Console::wait(int millis) {
    for (; millis > 0; millis -= standardFrame) {
        tick(std::min(millis, standardFrame));
    }
}

} // namespace arcade
