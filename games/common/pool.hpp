#pragma once

#include <algorithm>
#include <array>

namespace arcade {

/// A list with a fixed ceiling. It never allocates, and the ceiling bounds a frame's drawing.
template <class T, int capacity>
class Pool {
public:
    /// Does nothing when full.
    void add(const T& item) {
        if (size_ < capacity) {
            items_[size_++] = item;
        }
    }

    /// Calls `update` on each item, and drops those for which it returns false.
    template <class Update>
    void keepIf(Update update) {
        for (int i = 0; i < size_;) {
            if (update(items_[i])) {
                ++i;
            } else {
                items_[i] = items_[--size_];
            }
        }
    }

    /// The oldest, where nothing else has removed any.
    T takeFirst() {
        const T first = items_[0];
        std::copy(begin() + 1, end(), begin());
        --size_;
        return first;
    }

    void clear() { size_ = 0; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }

    const T& operator[](int index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    int size_ = 0;
    std::array<T, capacity> items_{};
};

} // namespace arcade
