#pragma once

#include <kvm/string.hpp>

namespace kvm {

/// Text that can be changed. `StringBuffer()` is `new StringBuffer()`, copies share one text as
/// Java's references do, and `nullptr` makes a null one.
class StringBuffer {
public:
    StringBuffer() : StringBuffer(16) {}
    StringBuffer(std::nullptr_t) {}
    explicit StringBuffer(int capacity);
    explicit StringBuffer(const String& text);
    explicit StringBuffer(const char* utf8) : StringBuffer(String(utf8)) {}

    /// Both take whatever String::valueOf does.
    template <detail::Printable T>
    StringBuffer append(const T& value, Site site = Site::here()) const {
        return appendText(String::valueOf(value), site);
    }
    template <detail::Printable T>
    StringBuffer insert(int offset, const T& value, Site site = Site::here()) const {
        return insertText(offset, String::valueOf(value), site);
    }
    StringBuffer append(const Array<char16_t>& text, int offset, int count,
                        Site site = Site::here()) const;
    /// Java's `delete`. `end` may lie past the text.
    StringBuffer deleteRange(int begin, int end, Site site = Site::here()) const;
    StringBuffer deleteCharAt(int index, Site site = Site::here()) const;
    StringBuffer reverse(Site site = Site::here()) const;

    int length(Site site = Site::here()) const;
    /// Cuts the text, or pads it with zeros.
    void setLength(int length, Site site = Site::here()) const;
    int capacity(Site site = Site::here()) const;
    void ensureCapacity(int minimum, Site site = Site::here()) const;

    char16_t charAt(int index, Site site = Site::here()) const;
    void setCharAt(int index, char16_t character, Site site = Site::here()) const;
    void getChars(int begin, int end, const Array<char16_t>& target, int targetBegin,
                  Site site = Site::here()) const;
    String toString(Site site = Site::here()) const;

    /// Not Java's, and free. It lasts until the text changes.
    std::u16string_view chars() const;

    explicit operator bool() const { return static_cast<bool>(shared_); }
    /// Whether the two are the same buffer.
    friend bool operator==(const StringBuffer&, const StringBuffer&) = default;

private:
    struct Shared;
    Shared& call(Site site) const;
    StringBuffer appendText(const String& text, Site site) const;
    StringBuffer insertText(int offset, const String& text, Site site) const;

    Ref<Shared> shared_;
};

} // namespace kvm
