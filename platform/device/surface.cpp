#include "device/surface.hpp"

#include <xxhash.h>

#include <bit>
#include <cstring>

namespace palmkvm {

static_assert(std::endian::native == std::endian::little);

FrameHash Surface::hash() const {
    std::array<Word, screenSize * usedWords> packed;
    for (int y = 0; y < screenSize; ++y) {
        std::memcpy(&packed[y * usedWords], row(y), usedWords * sizeof(Word));
    }
    return FrameHash{XXH3_64bits(packed.data(), sizeof packed)};
}

} // namespace palmkvm
