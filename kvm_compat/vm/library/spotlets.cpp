#include "vm/library/subclasses.hpp"

#include <kvm/spotlet.hpp>

#include <kvm/io/data_streams.hpp>

namespace palmkvm::vm {

void bindSpotlets(Library& library) {
    using kvm::Spotlet;
    // clang-format off
    library.add<Spotlet>("class com.sun.kjava.Spotlet", {
        {"static final int PAGEUP", Spotlet::PAGEUP},
        {"static final int PAGEDOWN", Spotlet::PAGEDOWN},
        {"static final int KEY_HARD1", Spotlet::KEY_HARD1},
        {"static final int KEY_HARD2", Spotlet::KEY_HARD2},
        {"static final int KEY_HARD3", Spotlet::KEY_HARD3},
        {"static final int KEY_HARD4", Spotlet::KEY_HARD4},
        {"static final int KEY_POWER", Spotlet::KEY_POWER},
        {"static final int CALCICON", Spotlet::CALCICON},
        {"static final int MENUICON", Spotlet::MENUICON},
        {"static final int NO_EVENT_OPTIONS", Spotlet::NO_EVENT_OPTIONS},
        {"static final int WANT_SYSTEM_KEYS", Spotlet::WANT_SYSTEM_KEYS},
        {"Spotlet()", construct<SpotletPeer<Spotlet>>},
        {"void register(int)", &Spotlet::registerSpotlet},
        {"void unregister()", &Spotlet::unregister},
        {"static void setPalmEventOptions(int)", Spotlet::setPalmEventOptions},
        {"void keyDown(int)", &Spotlet::keyDown},
        {"void penDown(int, int)", &Spotlet::penDown},
        {"void penMove(int, int)", &Spotlet::penMove},
        {"void penUp(int, int)", &Spotlet::penUp},
        {"void beamReceive(byte[])", &Spotlet::beamReceive},
        {"void dispatch(int, DataInput) throws IOException", &Spotlet::dispatch},
        {"void unknownEvent(int, DataInput)", &Spotlet::unknownEvent},
        {"static boolean beamSend(byte[])", Spotlet::beamSend},
        {"static String getFlashID()", Spotlet::getFlashID},
    });
    // clang-format on
}

} // namespace palmkvm::vm
