#include "vm/library/packages.hpp"

#include <kvm/string_buffer.hpp>

namespace palmkvm::vm {
namespace {

using kvm::StringBuffer;
using Chars = Array<char16_t>;

constexpr const char* defaultEncoding = "ISO8859_1";

template <class T>
String textOfValue(T value) { // NOLINT(performance-unnecessary-value-param)
    if constexpr (std::is_same_v<T, JavaObject*>) {
        return textOf(value);
    } else {
        return String::valueOf(value);
    }
}

template <class T>
StringBuffer appendTo(StringBuffer& self, T value, Site at) {
    return self.append(textOfValue<T>(value), at);
}

template <class T>
StringBuffer insertInto(StringBuffer& self, int offset, T value, Site at) {
    return self.insert(offset, textOfValue<T>(value), at);
}

/// The two classes differ only in their names.
// clang-format off
#define PALMKVM_BUFFER_ROWS(Name) \
    { \
        {Name "()", construct<StringBuffer>}, \
        {Name "(int)", construct<StringBuffer, int>}, \
        {Name "(String)", construct<StringBuffer, const String&>}, \
        {Name " append(boolean)", appendTo<bool>}, \
        {Name " append(char)", appendTo<char16_t>}, \
        {Name " append(int)", appendTo<int>}, \
        {Name " append(long)", appendTo<Long64>}, \
        {Name " append(char[])", appendTo<const Chars&>}, \
        {Name " append(Object)", appendTo<JavaObject*>}, \
        {Name " append(String)", appendTo<const String&>}, \
        {Name " append(char[], int, int)", [](StringBuffer& self, const Chars& text, int offset, int count, Site at) { return self.append(text, offset, count, at); }}, \
        {Name " insert(int, boolean)", insertInto<bool>}, \
        {Name " insert(int, char)", insertInto<char16_t>}, \
        {Name " insert(int, int)", insertInto<int>}, \
        {Name " insert(int, long)", insertInto<Long64>}, \
        {Name " insert(int, char[])", insertInto<const Chars&>}, \
        {Name " insert(int, Object)", insertInto<JavaObject*>}, \
        {Name " insert(int, String)", insertInto<const String&>}, \
        {Name " delete(int, int)", &StringBuffer::deleteRange}, \
        {Name " deleteCharAt(int)", &StringBuffer::deleteCharAt}, \
        {Name " reverse()", &StringBuffer::reverse}, \
        {"int capacity()", &StringBuffer::capacity}, \
        {"char charAt(int)", &StringBuffer::charAt}, \
        {"void ensureCapacity(int)", &StringBuffer::ensureCapacity}, \
        {"void getChars(int, int, char[], int)", &StringBuffer::getChars}, \
        {"int length()", &StringBuffer::length}, \
        {"void setCharAt(int, char)", &StringBuffer::setCharAt}, \
        {"void setLength(int)", &StringBuffer::setLength}, \
        {"String toString()", &StringBuffer::toString}, \
    }
// clang-format on

} // namespace

JavaObject* originalOf(const String& text) {
    if (!text) {
        return nullptr;
    }
    Program& program = Program::current();
    JavaObject* const found = program.collector.find([&](JavaObject* object) {
        return holds<String>(object) &&
               object->value<String>().chars().data() == text.chars().data() &&
               object->value<String>() == text;
    });
    return found != nullptr ? found : &program.newString(text);
}

void bindStrings(Library& library) {
    using Codes = Array<byte>;
    // clang-format off
    library.add<String>("final class java.lang.String", {
        {"String()", [] { return String(std::u16string_view()); }},
        {"String(String)", [](const String& text) { return String(text.chars()); }},
        {"String(StringBuffer)", construct<String, const StringBuffer&>},
        {"String(byte[])", [](const Codes& codes) { return String(codes, defaultEncoding); }},
        {"String(byte[], int, int)", [](const Codes& codes, int offset, int count) { return String(codes, offset, count, defaultEncoding); }},
        {"String(byte[], String) throws UnsupportedEncodingException", construct<String, const Codes&, const String&>},
        {"String(byte[], int, int, String) throws UnsupportedEncodingException", construct<String, const Codes&, int, int, const String&>},
        {"String(char[])", construct<String, const Chars&>},
        {"String(char[], int, int)", construct<String, const Chars&, int, int>},
        {"char charAt(int)", &String::charAt},
        {"int compareTo(String)", &String::compareTo},
        {"String concat(String)", &String::concat},
        {"boolean endsWith(String)", &String::endsWith},
        {"boolean equals(Object)", [](String& self, JavaObject* other, Site at) { return self.equals(holds<String>(other) ? other->value<String>() : String(), at); }},
        {"boolean equalsIgnoreCase(String)", &String::equalsIgnoreCase},
        {"byte[] getBytes()", [](String& self, Site at) { return self.getBytes(defaultEncoding, at); }},
        {"byte[] getBytes(String) throws UnsupportedEncodingException", [](String& self, const String& encoding, Site at) { return self.getBytes(encoding, at); }},
        {"void getChars(int, int, char[], int)", &String::getChars},
        {"int hashCode()", &String::hashCode},
        {"int indexOf(int)", [](String& self, int character, Site at) { return self.indexOf(character, 0, at); }},
        {"int indexOf(int, int)", [](String& self, int character, int from, Site at) { return self.indexOf(character, from, at); }},
        {"int indexOf(String)", [](String& self, const String& part, Site at) { return self.indexOf(part, 0, at); }},
        {"int indexOf(String, int)", [](String& self, const String& part, int from, Site at) { return self.indexOf(part, from, at); }},
        {"int lastIndexOf(int)", [](String& self, int character, Site at) { return self.lastIndexOf(character, String::lengthLimit, at); }},
        {"int lastIndexOf(int, int)", [](String& self, int character, int from, Site at) { return self.lastIndexOf(character, from, at); }},
        {"int length()", &String::length},
        {"boolean regionMatches(boolean, int, String, int, int)", &String::regionMatches},
        {"String replace(char, char)", &String::replace},
        {"boolean startsWith(String)", [](String& self, const String& prefix, Site at) { return self.startsWith(prefix, 0, at); }},
        {"boolean startsWith(String, int)", &String::startsWith},
        {"String substring(int)", [](String& self, int begin, Site at) { return self.substring(begin, at); }},
        {"String substring(int, int)", [](String& self, int begin, int end, Site at) { return self.substring(begin, end, at); }},
        {"char[] toCharArray()", &String::toCharArray},
        {"String toLowerCase()", &String::toLowerCase},
        {"String toString()", &String::toString},
        {"String toUpperCase()", &String::toUpperCase},
        {"String trim()", &String::trim},
        {"static String valueOf(boolean)", textOfValue<bool>},
        {"static String valueOf(char)", textOfValue<char16_t>},
        {"static String valueOf(int)", textOfValue<int>},
        {"static String valueOf(long)", textOfValue<Long64>},
        {"static String valueOf(char[])", textOfValue<const Chars&>},
        {"static String valueOf(char[], int, int)", construct<String, const Chars&, int, int>},
        {"static String valueOf(Object)", [](Call& call, JavaObject* object) { return object == nullptr ? &call.program.intern(u"null") : holds<String>(object) ? object : callToString<JavaObject*>(*object); }},
    });
    library.add<StringBuffer>("final class java.lang.StringBuffer", PALMKVM_BUFFER_ROWS("StringBuffer"));
    // Not CLDC's, but javac joins strings with it.
    library.add<StringBuffer>("final class java.lang.StringBuilder", PALMKVM_BUFFER_ROWS("StringBuilder"));
    // clang-format on
}

#undef PALMKVM_BUFFER_ROWS

} // namespace palmkvm::vm
