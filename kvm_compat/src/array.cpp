#include "runtime.hpp"

#include "device/heap.hpp"

#include <kvm/system.hpp>

#include <cstring>

namespace kvm::detail {
namespace {

/// The raster kernel loads whole vectors, and so reads a little past a Bitmap's rows.
constexpr std::size_t slack = palmkvm::BitmapRows::slack * sizeof(palmkvm::Word);

/// What KVM kept in front of an array.
constexpr std::int64_t deviceHeader = 12;

/// Stands in front of an ArrayBlock, whose own layout built modules rely on.
struct alignas(ArrayBlock) ArrayLabel {
    palmkvm::ArrayId id;
};

palmkvm::WordPlace placeIn(const ArrayBlock& block, int index) {
    return {idOf(block),
            palmkvm::BitmapId{block.bitmapId},
            {reinterpret_cast<const short*>(&block + 1), static_cast<std::size_t>(block.length)},
            index};
}

} // namespace

palmkvm::ArrayId idOf(const ArrayBlock& block) {
    return (reinterpret_cast<const ArrayLabel*>(&block) - 1)->id;
}

ArrayBlock* allocateArray(int length, std::size_t elementSize, int deviceSize) {
    if (length < 0) {
        raise<NegativeArraySizeException>("an Array of {} elements", length);
    }
    palmkvm::Heap& heap = palmkvm::heap();
    const std::int64_t bytes = deviceHeader + std::int64_t{length} * deviceSize;
    if (!heap.reserve(bytes)) {
        raise<OutOfMemoryError>("an Array of {} bytes, with {} of the heap's {} in use", bytes,
                                heap.used, palmkvm::Heap::capacity);
    }
    const std::size_t size = sizeof(ArrayLabel) + sizeof(ArrayBlock) + length * elementSize + slack;
    auto* const label = ::new (std::memset(::operator new(size), 0, size))
        ArrayLabel{palmkvm::ArrayId{elementSize == sizeof(short) ? ++heap.wordArraysMade : 0}};
    return ::new (label + 1) ArrayBlock{1, length, static_cast<int>(bytes), 0};
}

void freeArray(ArrayBlock* block) {
    palmkvm::Heap& heap = palmkvm::heap();
    heap.release(block->heapBytes);
    if (block->bitmapId != 0) {
        heap.bitmaps.erase(palmkvm::BitmapId{block->bitmapId});
    }
    ::operator delete(reinterpret_cast<ArrayLabel*>(block) - 1);
}

void settleAccess(Site site) {
    machine().settle(palmkvm::Work::array, machine().profile().costs.array, lineOf(site));
}

void noteWrites(const ArrayBlock& block, int first, int count) {
    if (idOf(block) != palmkvm::ArrayId::none && count > 0) {
        machine().observer()->wrote({placeIn(block, first), count});
    }
}

void noteCopy(const ArrayBlock& source, int from, const ArrayBlock& target, int to, int count) {
    if (count > 0) {
        machine().observer()->wrote({placeIn(target, to), count, placeIn(source, from)});
    }
}

void throwBadAccess(const ArrayBlock* block, int index, Site site) {
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        running->noteCall(lineOf(site));
    }
    if (block == nullptr) {
        throwNull("Array");
    }
    raise<ArrayIndexOutOfBoundsException>("index {} in an Array of length {}", index,
                                          block->length);
}

void checkRange(const ArrayBlock& block, int first, int length) {
    if (first < 0 || length < 0 || length > block.length - first) {
        raise<ArrayIndexOutOfBoundsException>("{} elements from index {} in an Array of length {}",
                                              length, first, block.length);
    }
}

void chargeArrayCopy(int length, int elementBytes, Site site) {
    if (palmkvm::Machine* const running = palmkvm::Machine::instance()) {
        const palmkvm::Costs& costs = running->profile().costs;
        const int words = costs.array.count() != 0 ? (length * elementBytes + 1) / 2 : 0;
        running->spend(costs.call + costs.word * words, lineOf(site), palmkvm::Work::array);
    }
}

} // namespace kvm::detail
