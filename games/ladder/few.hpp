#pragma once

#include <array>

namespace ladder {

/// A short list that lives in place, so that the game allocates nothing as it plays.
template <class T, int limit>
class Few {
public:
    void add(const T& item) { items_.at(size_++) = item; }
    int size() const { return size_; }

    const T& operator[](int index) const { return items_[index]; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }

private:
    std::array<T, limit> items_{};
    int size_ = 0;
};

} // namespace ladder
