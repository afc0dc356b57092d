#include "handle.hpp"
#include "memory.hpp"
#include "text.hpp"

#include <kvm/string_buffer.hpp>

#include <algorithm>

namespace kvm {

struct StringBuffer::Shared : Object {
    /// Grows as Java's does, so that `capacity` does not depend on the C++ library.
    void makeRoom(std::size_t length) {
        detail::checkTextLength(length);
        if (static_cast<int>(length) > capacity) {
            capacity = std::max(static_cast<int>(length), 2 * capacity + 2);
        }
        if (length * sizeof(char16_t) > reserved) {
            const std::size_t more = 2 * length * sizeof(char16_t) - reserved;
            detail::reserveObjectMemory(more);
            reserved += more;
        }
    }
    ~Shared() override { detail::releaseObjectMemory(reserved); }
    void insert(std::size_t offset, std::u16string_view more) {
        makeRoom(text.size() + more.size());
        text.insert(offset, more);
    }

    std::u16string text;
    int capacity = 0;
    std::size_t reserved = 0; ///< Of the limit for objects, in bytes.
};

StringBuffer::StringBuffer(int capacity) : shared_(make<Shared>()) {
    if (capacity < 0) {
        detail::raise<NegativeArraySizeException>("a StringBuffer of capacity {}", capacity);
    }
    shared_->capacity = capacity;
}

StringBuffer::StringBuffer(const String& text)
    : StringBuffer(static_cast<int>(text.chars().size()) + 16) {
    shared_->insert(0, text.chars());
}

StringBuffer::Shared& StringBuffer::call(Site site) const {
    return detail::callOn(shared_, "StringBuffer", site);
}

StringBuffer StringBuffer::appendText(const String& text, Site site) const {
    Shared& shared = call(site);
    shared.insert(shared.text.size(), text.chars());
    return *this;
}

StringBuffer StringBuffer::append(const Array<char16_t>& text, int offset, int count,
                                  Site site) const {
    return appendText(String(text, offset, count), site);
}

StringBuffer StringBuffer::insertText(int offset, const String& text, Site site) const {
    Shared& shared = call(site);
    detail::checkTextRange(offset, offset, shared.text.size());
    shared.insert(offset, text.chars());
    return *this;
}

StringBuffer StringBuffer::deleteRange(int begin, int end, Site site) const {
    std::u16string& text = call(site).text;
    end = std::min(end, static_cast<int>(text.size()));
    detail::checkTextRange(begin, end, text.size());
    text.erase(begin, end - begin);
    return *this;
}

StringBuffer StringBuffer::deleteCharAt(int index, Site site) const {
    std::u16string& text = call(site).text;
    detail::checkTextIndex(index, text.size());
    text.erase(index, 1);
    return *this;
}

StringBuffer StringBuffer::reverse(Site site) const {
    std::u16string& text = call(site).text;
    std::reverse(text.begin(), text.end());
    return *this;
}

int StringBuffer::length(Site site) const {
    return static_cast<int>(call(site).text.size());
}

void StringBuffer::setLength(int length, Site site) const {
    Shared& shared = call(site);
    if (length < 0) {
        detail::raise<StringIndexOutOfBoundsException>("a length of {}", length);
    }
    shared.makeRoom(length);
    shared.text.resize(length);
}

int StringBuffer::capacity(Site site) const {
    return call(site).capacity;
}

void StringBuffer::ensureCapacity(int minimum, Site site) const {
    call(site).makeRoom(std::max(minimum, 0));
}

char16_t StringBuffer::charAt(int index, Site site) const {
    const std::u16string& text = call(site).text;
    detail::checkTextIndex(index, text.size());
    return text[index];
}

void StringBuffer::setCharAt(int index, char16_t character, Site site) const {
    std::u16string& text = call(site).text;
    detail::checkTextIndex(index, text.size());
    text[index] = character;
}

void StringBuffer::getChars(int begin, int end, const Array<char16_t>& target, int targetBegin,
                            Site site) const {
    detail::copyChars(call(site).text, begin, end, target, targetBegin);
}

std::u16string_view StringBuffer::chars() const {
    if (!shared_) {
        detail::throwNull("StringBuffer");
    }
    return shared_->text;
}

String::String(const StringBuffer& buffer) : String(buffer.toString()) {}

String StringBuffer::toString(Site site) const {
    return String(call(site).text);
}

} // namespace kvm
