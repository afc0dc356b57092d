#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace kvm {

/// Java's String: UTF-16 text, or null. Literals are UTF-8. `==` compares the text.
class String {
public:
    String() = default;
    String(std::nullptr_t) {}
    String(const char* utf8);
    String(const std::string& utf8);
    explicit String(std::u16string text) : text_(std::move(text)), null_(false) {}

    static String valueOf(const String& text);
    static String valueOf(const char* utf8) { return valueOf(String(utf8)); }
    static String valueOf(char character);
    static String valueOf(char16_t character);
    static String valueOf(bool truth);
    static String valueOf(int number);
    static String valueOf(std::int64_t number);

    int length() const;

    /// These two are not Java's. Both throw NullPointerException for null.
    std::u16string_view chars() const;
    std::string utf8() const;

    explicit operator bool() const { return !null_; }
    friend bool operator==(const String&, const String&) = default;

    template <class T>
    String& operator+=(const T& more) {
        return *this = join(valueOf(*this), valueOf(more));
    }
    friend String operator+(String left, const String& right) { return left += right; }
    template <class T>
    requires requires(const T& value) { valueOf(value); }
    friend String operator+(String left, const T& right) { return left += right; }
    friend String operator+(int left, const String& right) { return valueOf(left) + right; }

private:
    static String join(String left, const String& right);

    std::u16string text_;
    bool null_ = true;
};

} // namespace kvm
