#pragma once

#include "vm/library/packages.hpp"

#include <kvm/io/streams.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {

/// For OutputStream, and for the library's classes that derive from it.
template <class Base>
struct OutputPeer : Peer<Base> {
    using Peer<Base>::Peer;

    void write(int value) override {
        if constexpr (std::is_abstract_v<Base>) {
            this->callJava("void write(int)", value);
        } else {
            this->callOverride(
                "void write(int)", [&] { Base::write(value); }, value);
        }
    }
    // clang-format off
    void write(Array<byte> bytes) override { this->callOverride("void write(byte[])", [&] { Base::write(bytes); }, bytes); }
    void write(Array<byte> bytes, int offset, int length) override { this->callOverride("void write(byte[], int, int)", [&] { Base::write(bytes, offset, length); }, bytes, offset, length); }
    void flush() override { this->callOverride("void flush()", [&] { Base::flush(); }); }
    void close() override { this->callOverride("void close()", [&] { Base::close(); }); }
    // clang-format on
};

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
