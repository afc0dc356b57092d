#pragma once

#include "vm/library/packages.hpp"

#include <kvm/io/data_streams.hpp>
#include <kvm/spotlet.hpp>

namespace palmkvm::vm {

/// For Spotlet, and for the library's classes that derive from it.
template <class Base>
struct SpotletPeer : Peer<Base>, kvm::OverridesDispatch {
    using Peer<Base>::Peer;

    // clang-format off
    void dispatch(int event, Ref<kvm::DataInput> in) override { this->callOverride("void dispatch(int, DataInput)", [&] { Base::dispatch(event, in); }, event, in); }
    void keyDown(int code) override { this->callOverride("void keyDown(int)", [&] { Base::keyDown(code); }, code); }
    void penDown(int x, int y) override { this->callOverride("void penDown(int, int)", [&] { Base::penDown(x, y); }, x, y); }
    void penMove(int x, int y) override { this->callOverride("void penMove(int, int)", [&] { Base::penMove(x, y); }, x, y); }
    void penUp(int x, int y) override { this->callOverride("void penUp(int, int)", [&] { Base::penUp(x, y); }, x, y); }
    void beamReceive(Array<byte> data) override { this->callOverride("void beamReceive(byte[])", [&] { Base::beamReceive(data); }, data); }
    // clang-format on
};

/// A thread is named after the class whose `run` it runs, which C++ takes to be the peer's.
void nameThreadAfter(const JavaObject& runnable);

/// For Thread and Caret.
template <class Base>
struct ThreadPeer : Peer<Base> {
    using Peer<Base>::Peer;

    void run() override {
        nameThreadAfter(*this->javaObject());
        this->callOverride("void run()", [&] { Base::run(); });
    }
};

} // namespace palmkvm::vm
