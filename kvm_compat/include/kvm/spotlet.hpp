#pragma once

#include <kvm/array.hpp>
#include <kvm/string.hpp>

namespace kvm {

namespace java_io {
class DataInput;
}

/// A receiver of events. One Spotlet at a time has the focus. All handlers run on one thread of
/// their own, one at a time: while one sleeps, other threads run and events queue.
class Spotlet : public virtual Object {
public:
    static constexpr int NO_EVENT_OPTIONS = 0, WANT_SYSTEM_KEYS = 1;
    static constexpr int PAGEUP = 11, PAGEDOWN = 12, MENUICON = 261, CALCICON = 267;
    static constexpr int KEY_HARD1 = 516, KEY_HARD2 = 517, KEY_HARD3 = 518, KEY_HARD4 = 519;
    static constexpr int KEY_POWER = 520;

    ~Spotlet() override;

    /// Java's `register`: takes the focus, which keeps this Spotlet alive, and returns at once.
    /// Without WANT_SYSTEM_KEYS, the four application buttons and Home leave the program.
    void registerSpotlet(int eventOptions, Site site = Site::here());
    /// Clears the focus, whoever holds it. Events are then dropped.
    void unregister(Site site = Site::here());
    static void setPalmEventOptions(int eventOptions, Site site = Site::here());

    /// A held button repeats this. There is no key-up and no key state.
    virtual void keyDown(int /*keyCode*/) {}
    virtual void penDown(int /*x*/, int /*y*/) {}
    virtual void penMove(int /*x*/, int /*y*/) {}
    virtual void penUp(int /*x*/, int /*y*/) {}
    // NOLINTNEXTLINE(performance-unnecessary-value-param): as a port will declare it
    virtual void beamReceive(Array<byte> /*data*/) {}

    /// Reads an event's numbers as ints, and calls its handler: 1 is pen down, 2 pen up, 3 a move
    /// and 4 a key. To override it, see OverridesDispatch.
    void dispatch(int event, const Ref<java_io::DataInput>& in);
    void unknownEvent(int /*event*/, const Ref<java_io::DataInput>& /*in*/) {}

    /// Leaves a file in the data folder. False for more than 128 KB.
    static bool beamSend(const Array<byte>& data, Site site = Site::here());
    /// The same on every emulated device.
    static String getFlashID(Site site = Site::here());
};

/// A Spotlet that also derives from this gets each key and pen event here first, and hands it on
/// with `Spotlet::dispatch`. Others are spared the stream, and may use the name as they like.
class OverridesDispatch {
public:
    virtual void dispatch(int event, Ref<java_io::DataInput> in) = 0;

protected:
    ~OverridesDispatch() = default;
};

} // namespace kvm
