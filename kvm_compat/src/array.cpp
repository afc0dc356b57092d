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

} // namespace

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
    const std::size_t size = sizeof(ArrayBlock) + length * elementSize + slack;
    return ::new (std::memset(::operator new(size), 0, size))
        ArrayBlock{1, length, static_cast<int>(bytes), 0};
}

void freeArray(ArrayBlock* block) {
    palmkvm::Heap& heap = palmkvm::heap();
    heap.release(block->heapBytes);
    if (block->bitmapId != 0) {
        heap.bitmaps.erase(palmkvm::BitmapId{block->bitmapId});
    }
    ::operator delete(block);
}

void settleAccess(Site site) {
    machine().settle(palmkvm::Work::array, machine().profile().costs.array, lineOf(site));
}

void noteWrites(const ArrayBlock& block, int first, int count) {
    if (block.bitmapId != 0 && count > 0) {
        machine().observer()->wroteBitmap(palmkvm::BitmapId{block.bitmapId}, first, count);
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
