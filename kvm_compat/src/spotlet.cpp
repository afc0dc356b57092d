#include "runtime.hpp"

#include <kvm/io/data_streams.hpp>
#include <kvm/spotlet.hpp>

#include <fmt/ranges.h>

#include <algorithm>

namespace kvm {
namespace {

using detail::machine;
using palmkvm::Event;

class Focus final : public palmkvm::Listener {
public:
    explicit Focus(Spotlet* spotlet) : spotlet_(spotlet) {}
    bool isOn(const Spotlet* spotlet) const { return spotlet_.get() == spotlet; }

    void handle(const Event& event) override {
        Spotlet& spotlet = *spotlet_;
        switch (event.kind) {
        case Event::Kind::keyDown:
            return spotlet.keyDown(event.key);
        case Event::Kind::penDown:
            return spotlet.penDown(event.at.x, event.at.y);
        case Event::Kind::penMove:
            return spotlet.penMove(event.at.x, event.at.y);
        case Event::Kind::penUp:
            return spotlet.penUp(event.at.x, event.at.y);
        case Event::Kind::beam:
            return receive(event.data);
        }
    }

private:
    [[gnu::noinline]] void receive(const palmkvm::Bytes& beamed) {
        Array<byte> data(static_cast<int>(beamed.size()));
        std::copy(beamed.begin(), beamed.end(), detail::ArrayAccess::elements(data));
        spotlet_->beamReceive(data);
    }

    Ref<Spotlet> spotlet_;
};

} // namespace

/// A Spotlet can die with the focus only if its constructor throws or it lives in a variable.
Spotlet::~Spotlet() {
    palmkvm::Machine* const running = palmkvm::Machine::instance();
    const auto* focus = running != nullptr ? dynamic_cast<const Focus*>(running->focus()) : nullptr;
    if (focus != nullptr && focus->isOn(this)) {
        running->setFocus(nullptr);
    }
}

void Spotlet::registerSpotlet(int eventOptions, Site site) {
    // Both take effect before any time passes, so that no key falls between them.
    machine().setFocus(std::make_shared<Focus>(this));
    setPalmEventOptions(eventOptions, site);
}

void Spotlet::unregister(Site site) {
    detail::chargeCall(site);
    machine().setFocus(nullptr);
}

void Spotlet::setPalmEventOptions(int eventOptions, Site site) {
    machine().controls().setWantsSystemKeys((eventOptions & WANT_SYSTEM_KEYS) != 0);
    detail::chargeCall(site);
}

void Spotlet::dispatch(int event, const Ref<DataInput>& in) {
    constexpr std::array penHandlers{&Spotlet::penDown, &Spotlet::penUp, &Spotlet::penMove};
    constexpr int keyEvent = 4;
    if (event == keyEvent) {
        keyDown(in->readInt());
    } else if (event > 0 && event < keyEvent) {
        const int x = in->readInt();
        (this->*penHandlers[event - 1])(x, in->readInt());
    } else {
        unknownEvent(event, in);
    }
}

bool Spotlet::beamSend(const Array<byte>& data, Site site) {
    detail::chargeCall(site);
    if (static_cast<std::size_t>(data.length()) > palmkvm::input::Beam::sizeLimit) {
        return false;
    }
    const byte* const first = detail::ArrayAccess::elements(data);
    const palmkvm::Bytes& sent =
        machine().output().beams.emplace_back(first, first + data.length());
    machine().noteEffect(palmkvm::EffectKind::write,
                         [&] { return fmt::format("beams {:02x}", fmt::join(sent, " ")); });
    return true;
}

String Spotlet::getFlashID(Site site) {
    detail::chargeCall(site);
    return "PALMKVM00001";
}

} // namespace kvm
