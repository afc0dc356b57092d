#include "io/encoding.hpp"

#include "io/common.hpp"
#include "text.hpp"

#include "device/charset.hpp"

#include <map>

namespace kvm {

detail::Encoding detail::encodingNamed(const String& name) {
    using enum Encoding;
    static const std::map<std::u16string, Encoding> encodings{
        {u"iso88591", latin1},         {u"88591", latin1}, {u"latin1", latin1},
        {u"cp1252", windows1252},      {u"ascii", ascii},  {u"usascii", ascii},
        {u"windows1252", windows1252}, {u"utf8", utf8}};
    std::u16string plain;
    for (const char16_t character : name.chars()) {
        if (character != u'-' && character != u'_') {
            plain += lowerCase(character);
        }
    }
    const auto found = encodings.find(plain);
    if (found == encodings.end()) {
        throw UnsupportedEncodingException(name);
    }
    return found->second;
}

std::string detail::encodeText(std::u16string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        return palmkvm::toUtf8(text);
    }
    const char16_t last = encoding == Encoding::ascii ? 0x7F : 0xFF;
    std::string bytes;
    for (const char16_t character : text) {
        bytes += static_cast<char>(encoding == Encoding::windows1252
                                       ? palmkvm::toPalmCode(character).value_or('?')
                                   : character <= last ? character
                                                       : '?');
    }
    return bytes;
}

std::u16string detail::decodeText(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        return palmkvm::toUtf16(bytes);
    }
    std::u16string text;
    for (const char each : bytes) {
        const auto code = static_cast<std::uint8_t>(each);
        text += encoding == Encoding::windows1252            ? palmkvm::fromPalmCode(code)
                : encoding == Encoding::ascii && code > 0x7F ? u'\uFFFD'
                                                             : char16_t{code};
    }
    return text;
}

String::String(const Array<byte>& codes, int offset, int count, const String& encoding) {
    const detail::Encoding named = detail::encodingNamed(encoding);
    detail::checkTextRange(offset, std::int64_t{offset} + count, codes.length());
    *this = String(
        detail::decodeText(detail::bytesIn(detail::streamPart(codes, offset, count)), named));
}

Array<byte> String::getBytes(const String& encoding, Site site) const {
    detail::chargeCall(site);
    return detail::arrayOfBytes(detail::encodeText(chars(), detail::encodingNamed(encoding)));
}

} // namespace kvm
