#include "runtime.hpp"

#include "device/big_endian.hpp"

#include <kvm/io/data_streams.hpp>
#include <kvm/spotlet.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <initializer_list>
#include <typeinfo>

namespace kvm {
namespace {

using detail::machine;
using palmkvm::Event;

/// Palm OS's numbers, which `dispatch` takes.
constexpr int penDownEvent = 1, penUpEvent = 2, penMoveEvent = 3, keyDownEvent = 4;

/// An event's numbers. Unlike an array's stream, it takes no device time and none of the heap.
class EventStream final : public InputStream {
public:
    explicit EventStream(std::initializer_list<int> numbers) {
        for (const int number : numbers) {
            palmkvm::appendBigEndian(bytes_, static_cast<std::uint32_t>(number));
        }
    }

    using InputStream::read;
    int read() override { return next_ < bytes_.size() ? bytes_[next_++] : -1; }

private:
    palmkvm::Bytes bytes_;
    std::size_t next_ = 0;
};

[[gnu::noinline]] void dispatchTo(OverridesDispatch& spotlet, const Event& event) {
    const auto send = [&](int number, std::initializer_list<int> data) {
        spotlet.dispatch(number, make<DataInputStream>(make<EventStream>(data)));
    };
    if (event.kind == Event::Kind::keyDown) {
        return send(keyDownEvent, {event.key});
    }
    send(event.kind == Event::Kind::penDown ? penDownEvent
         : event.kind == Event::Kind::penUp ? penUpEvent
                                            : penMoveEvent,
         {event.at.x, event.at.y});
}

class Focus final : public palmkvm::Listener {
public:
    explicit Focus(Spotlet* spotlet) : spotlet_(spotlet) {}
    bool isOn(const Spotlet* spotlet) const { return spotlet_.get() == spotlet; }

    void handle(const Event& event) override {
        Spotlet& spotlet = *spotlet_;
        if (type_ != &typeid(spotlet)) { // it may have registered while it was being constructed
            type_ = &typeid(spotlet);
            overrider_ = dynamic_cast<OverridesDispatch*>(&spotlet);
        }
        if (overrider_ != nullptr && event.kind != Event::Kind::beam) {
            return dispatchTo(*overrider_, event);
        }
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
    const std::type_info* type_ = nullptr;
    OverridesDispatch* overrider_ = nullptr;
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
    if (event == keyDownEvent) {
        keyDown(in->readInt());
    } else if (event >= penDownEvent && event <= penMoveEvent) {
        const int x = in->readInt();
        (this->*penHandlers[event - penDownEvent])(x, in->readInt());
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
