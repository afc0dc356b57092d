#include "device/surface.hpp"

#include "device/band.hpp"

#ifdef __x86_64__
#include <xxh_x86dispatch.h> // the same hash, by the widest vectors that the processor has
#else
#include <xxhash.h>
#endif

#include <bit>

namespace palmkvm {

static_assert(std::endian::native == std::endian::little);

FrameHash Surface::hash() const {
    std::array<Word, screenSize * columns> rows;
    for (int top = 0; top < screenSize; top += 8) {
        for (const int first : {0, columns - 8}) {
            std::array<Band8, 8> bands;
            unrolled<8>([&](int i) { bands[i] = load<Band8>(&word(first + i, top)); });
            bands = transposed(bands);
            unrolled<8>([&](int i) { store(&rows[(top + i) * columns + first], bands[i]); });
        }
    }
    return FrameHash{XXH3_64bits(rows.data(), sizeof rows)};
}

} // namespace palmkvm
