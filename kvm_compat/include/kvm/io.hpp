#pragma once

// java.io and javax.microedition.io. All but PrintStream are objects:
//
//     Ref<DataInputStream> in = make<DataInputStream>(make<ByteArrayInputStream>(record));
//     int score = in->readInt();
//
// A subclass that overrides one `read` or `write` keeps the others with `using InputStream::read;`.

#include <kvm/io/connector.hpp>
#include <kvm/io/data_streams.hpp>
#include <kvm/io/streams.hpp>
#include <kvm/io/text_streams.hpp>
