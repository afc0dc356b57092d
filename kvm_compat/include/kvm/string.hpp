#pragma once

#include <kvm/array.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace kvm {

class StringBuffer;

/// Java's String: UTF-16 text, or null. Literals are UTF-8, and Java's `char` is `char16_t`; a
/// plain `char` is taken as a Windows-1252 code, as in `(char) keyCode`. `==` compares the text,
/// and `isSameAs` is Java's `==`. Constructors, operators and `valueOf` are free, and each other
/// method costs one call.
class String {
public:
    /// A longer one throws OutOfMemoryError.
    static constexpr int lengthLimit = 1 << 24;

    String() = default;
    String(std::nullptr_t) {}
    /// Makes a literal, which is interned. Every other constructor makes a new String.
    String(const char* utf8);
    String(const std::string& utf8);
    explicit String(std::u16string_view text);
    /// Bytes and `char`s are Windows-1252.
    explicit String(const Array<byte>& codes) : String(codes, 0, codes.length()) {}
    explicit String(const Array<char>& codes) : String(codes, 0, codes.length()) {}
    explicit String(const Array<char16_t>& text) : String(text, 0, text.length()) {}
    String(const Array<byte>& codes, int offset, int count);
    String(const Array<char>& codes, int offset, int count);
    String(const Array<char16_t>& text, int offset, int count);
    /// The encodings are ISO8859_1, Cp1252, ASCII and UTF8, by any of their usual names. Another
    /// throws UnsupportedEncodingException.
    String(const Array<byte>& codes, const String& encoding)
        : String(codes, 0, codes.length(), encoding) {}
    String(const Array<byte>& codes, int offset, int count, const String& encoding);
    explicit String(const StringBuffer& buffer);

    String(const String& other) : buffer_(other.buffer_), text_(other.text_) {
        if (buffer_ != nullptr) {
            ++buffer_->references;
        }
    }
    String(String&& other) noexcept
        : buffer_(std::exchange(other.buffer_, nullptr)), text_(std::exchange(other.text_, {})) {}
    String& operator=(String other) noexcept {
        std::swap(buffer_, other.buffer_);
        std::swap(text_, other.text_);
        return *this;
    }
    ~String() {
        if (buffer_ != nullptr && --buffer_->references == 0) {
            release(buffer_);
        }
    }

    /// Whatever these take can also be joined with `+`, appended and printed.
    static String valueOf(const String& text);
    static String valueOf(const char* utf8) { return valueOf(String(utf8)); }
    static String valueOf(std::nullptr_t) { return valueOf(String()); }
    static String valueOf(const Array<char16_t>& text) { return String(text); }
    static String valueOf(char character);
    static String valueOf(char16_t character);
    static String valueOf(bool truth);
    static String valueOf(int number);
    static String valueOf(unsigned number);
    static String valueOf(long number);
    static String valueOf(unsigned long number);
    static String valueOf(long long number);
    static String valueOf(unsigned long long number);
    static String valueOf(const void*) = delete; // or a pointer would print as "true"
    template <class T, class = decltype(std::declval<const T&>().toString())>
    static String valueOf(const T& value) {
        if constexpr (requires { value == nullptr; }) {
            if (value == nullptr) {
                return valueOf(nullptr);
            }
        }
        return value.toString();
    }
    template <class T, class = decltype(std::declval<T&>().toString())>
    static String valueOf(const Ref<T>& object) {
        return valueOf(object ? object->toString() : String());
    }
    template <class T, class = std::enable_if_t<std::is_convertible_v<T*, Object*>>>
    static String valueOf(T* object) {
        return valueOf(Ref<T>(object));
    }
    static String valueOf(const Array<char16_t>& text, int offset, int count) {
        return {text, offset, count};
    }

    int length(Site site = Site::here()) const;
    char16_t charAt(int index, Site site = Site::here()) const;
    void getChars(int begin, int end, const Array<char16_t>& target, int targetBegin,
                  Site site = Site::here()) const;
    Array<char16_t> toCharArray(Site site = Site::here()) const;
    /// Windows-1252, with '?' for a character that it lacks.
    Array<byte> getBytes(Site site = Site::here()) const;
    Array<byte> getBytes(const String& encoding, Site site = Site::here()) const;

    bool equals(const String& other, Site site = Site::here()) const;
    template <class T>
    bool equals(const Ref<T>& other, Site site = Site::here()) const {
        return equals(heldBy(other), site);
    }
    bool equalsIgnoreCase(const String& other, Site site = Site::here()) const;
    int compareTo(const String& other, Site site = Site::here()) const;
    bool regionMatches(bool ignoreCase, int offset, const String& other, int otherOffset, int count,
                       Site site = Site::here()) const;
    bool startsWith(const String& prefix, int offset = 0, Site site = Site::here()) const;
    bool endsWith(const String& suffix, Site site = Site::here()) const;
    int hashCode(Site site = Site::here()) const;

    int indexOf(int character, int from = 0, Site site = Site::here()) const;
    int indexOf(const String& part, int from = 0, Site site = Site::here()) const;
    int lastIndexOf(int character, int from = lengthLimit, Site site = Site::here()) const;
    int lastIndexOf(const String& part, int from = lengthLimit, Site site = Site::here()) const;

    String substring(int begin, Site site = Site::here()) const;
    String substring(int begin, int end, Site site = Site::here()) const;
    String concat(const String& more, Site site = Site::here()) const;
    String replace(char16_t oldChar, char16_t newChar, Site site = Site::here()) const;
    String toLowerCase(Site site = Site::here()) const;
    String toUpperCase(Site site = Site::here()) const;
    String trim(Site site = Site::here()) const;
    String toString(Site site = Site::here()) const;

    /// Java's `==`, free of charge: whether one is a copy of the other, or both are null, or both
    /// are interned and equal.
    bool isSameAs(const String& other) const;
    /// The same as a literal of this text. It is free, and stands for a constant such as `"v" + 2`.
    String intern() const;
    bool isInterned() const {
        return buffer_ != nullptr && buffer_->internedLength == static_cast<int>(text_.size());
    }

    /// These two are not Java's, and are free. Both throw NullPointerException for null.
    std::u16string_view chars() const {
        if (buffer_ == nullptr) {
            detail::throwNull("String");
        }
        return text_;
    }
    std::string utf8() const;

    explicit operator bool() const { return buffer_ != nullptr; }
    friend bool operator==(const String& a, const String& b) {
        return static_cast<bool>(a) == static_cast<bool>(b) && a.text_ == b.text_;
    }

    template <class T>
    String& operator+=(const T& more) {
        return append(valueOf(more));
    }

private:
    /// Stands in front of the characters, which Strings share. Those up to `used` never change,
    /// so any String that ends there may grow in place: `s = s + x` in a loop takes linear time.
    /// A String's identity is its Buffer and its length.
    struct Buffer {
        int references = 1;
        int used = 0;
        int capacity = 0;
        int internedLength = -1;
        /// For one with no characters of its own, such as a substring's: the one that has them.
        Buffer* owner = nullptr;
        /// Those that are out of use, in a list through `owner`, so that a substring is cheap.
        static Buffer* spare;

        Buffer* storage() { return owner != nullptr ? owner : this; }
    };

    /// Null for an object that is no String.
    static String heldBy(const Ref<Object>& object);
    static Buffer* allocate(std::size_t capacity);
    static void release(Buffer* buffer);
    /// Makes this String longer, and gives the place of the new characters.
    char16_t* extend(std::size_t count);
    String& append(const String& more);
    /// A new String that shares these characters.
    String sharing(std::u16string_view part) const;
    /// As in Java, the whole of a String is that very String.
    String slice(int begin, int end) const;

    Buffer* buffer_ = nullptr;
    std::u16string_view text_;
};

namespace detail {
/// Java's `String.hashCode`.
int hashOf(std::u16string_view text);

template <class T>
concept Printable = requires(const T& value) {
    String::valueOf(value);
};
template <class A, class B>
concept EitherIsString = std::is_same_v<A, String> || std::is_same_v<B, String>;
template <class A, class B>
concept Joinable = EitherIsString<A, B> && Printable<A> && Printable<B>;
} // namespace detail

/// Either side must be a String already: `String("Score: ") + n`.
template <class Left, class Right>
requires detail::Joinable<Left, Right> String operator+(const Left& left, const Right& right) {
    String sum = String::valueOf(left);
    sum += right;
    return sum;
}

} // namespace kvm
