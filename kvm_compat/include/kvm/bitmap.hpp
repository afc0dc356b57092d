#pragma once

#include <kvm/array.hpp>

namespace kvm {

/// A view of an array of 16-bit words: a header of eight (width, height, bytes a row, then zeros),
/// then the rows from the top, with a word's top bit leftmost and 1 for black. Nothing is copied or
/// cached, so a word written, in the header too, shows at the next draw. Nullable.
class Bitmap {
public:
    Bitmap() = default;
    Bitmap(std::nullptr_t) {}
    /// Keeps the array itself. Its header is checked at each draw.
    explicit Bitmap(Array<short> data, Site site = Site::here());
    /// Copies the bytes. A width of 0 throws ArithmeticException.
    Bitmap(int widthInBytes, const Array<byte>& pixels, Site site = Site::here());

    int getWidth(Site site = Site::here()) const;
    int getRows(Site site = Site::here()) const;

    explicit operator bool() const { return static_cast<bool>(data_); }
    friend bool operator==(const Bitmap&, const Bitmap&) = default;

private:
    friend class Graphics;
    Array<short> data_;
};

} // namespace kvm
