#include "view/floor_buffer.hpp"

#include <kvm/graphics.hpp>
#include <kvm/system.hpp>

#include <cstdint>

namespace ladder {
namespace {

constexpr int wordBits = 16;
constexpr int rowWords = floorWidth / wordBits;
constexpr int floorWords = floorHeight * rowWords;
constexpr int stripWords = floorWords / FloorBuffer::strips;
constexpr int bufferHeight = FloorBuffer::slots * floorHeight;

constexpr int wordsFor(int pixels) {
    return (pixels + wordBits - 1) / wordBits;
}

} // namespace

FloorBuffer::FloorBuffer() : words_(arcade::blankPicture(floorWidth, bufferHeight)) {
    bitmap_ = kvm::Bitmap(words_);
}

void FloorBuffer::begin(const FloorPlan& plan, int slot) {
    plan_ = &plan;
    firstWord_ = headerWords + (slots - 1 - slot) * floorWords;

    using enum Operation::Kind;
    done_ = 0;
    operations_.clear();
    for (int strip = strips - 1; strip >= 0; --strip) {
        operations_.add({.kind = lay, .strip = strip});
    }
    for (const Placed& staircase : plan.staircases) {
        operations_.add({.kind = mask, .placed = staircase});
    }
    for (const Placed& piece : plan.furniture) {
        operations_.add({.kind = mask, .placed = piece});
    }
    for (int strip = 0; strip < strips; ++strip) {
        operations_.add({.kind = duplicate, .strip = strip});
    }
}

void FloorBuffer::buildOneStep() {
    if (isFinished()) {
        return;
    }
    const Operation& operation = operations_[done_++];
    switch (operation.kind) {
    case Operation::Kind::lay:
        return layStrip(operation.strip);
    case Operation::Kind::mask:
        return maskIn(operation.placed);
    case Operation::Kind::duplicate:
        return duplicateStrip(operation.strip);
    }
}

/// The art has two strips: the ceiling, then the wall. They are opaque, so they also wipe out the
/// floor that the slot held before.
void FloorBuffer::layStrip(int strip) {
    const int from = headerWords + (strip == 0 ? 0 : stripWords);
    kvm::System::arraycopy(*plan_->strips, from, words_, firstWord_ + strip * stripWords,
                           stripWords);
}

/// A piece may stand at any x, so each of its words straddles two of the buffer's. The masks'
/// words pass through 32-bit registers, which carry the overhang of one into the next.
void FloorBuffer::maskIn(const Placed& placed) {
    const Piece& piece = *placed.piece;
    const int shift = placed.at.x % wordBits;
    const int pieceWords = wordsFor(piece.width);
    const int wordsCovered = wordsFor(shift + piece.width);
    // The AND mask's padding, right of the picture, must whiten nothing.
    const unsigned lastWordPixels = 0xFFFFU << (pieceWords * wordBits - piece.width);

    for (int y = 0; y < piece.height; ++y) {
        const int from = headerWords + y * pieceWords;
        const int to = firstWord_ + (placed.at.y + y) * rowWords + placed.at.x / wordBits;
        std::uint32_t black = 0;
        std::uint32_t white = 0;
        for (int word = 0; word < wordsCovered; ++word) {
            black <<= wordBits;
            white <<= wordBits;
            if (word < pieceWords) {
                const unsigned pixels = word == pieceWords - 1 ? lastWordPixels : 0xFFFFU;
                black |= static_cast<std::uint16_t>(piece.black[from + word]);
                white |= static_cast<std::uint16_t>(~piece.notWhite[from + word] & pixels);
            }
            const auto set = static_cast<std::uint16_t>(black >> shift);
            const auto clear = static_cast<std::uint16_t>(white >> shift);
            if ((set | clear) != 0) {
                words_[to + word] = (words_[to + word] | set) & ~clear;
            }
        }
    }
}

void FloorBuffer::duplicateStrip(int strip) {
    const int from = firstWord_ + strip * stripWords;
    kvm::System::arraycopy(words_, from, words_, from + duplicateGap * floorWords, stripWords);
}

void FloorBuffer::draw(int slot, int rise) const {
    kvm::Graphics::drawBitmap(0, field.bottom() - bufferHeight + slot * floorHeight + rise,
                              bitmap_);
}

} // namespace ladder
