#include "support/print_string.hpp"

#include <kvm/cldc.hpp>

#include <array>
#include <random>

using namespace kvm;

extern const bool levelFoundAtStart;

namespace {

String hexOf(const Array<byte>& bytes) {
    String hex = "";
    for (int i = 0; i < bytes.length(); ++i) {
        hex += Integer::toHexString(0x100 | (bytes[i] & 0xFF)).substring(1);
    }
    return hex;
}

Ref<DataInputStream> dataIn(const Array<byte>& bytes) {
    return make<DataInputStream>(make<ByteArrayInputStream>(bytes));
}

} // namespace

TEST_CASE("data is written in Java's format, and read back") {
    const auto bytes = make<ByteArrayOutputStream>(0);
    const auto out = make<DataOutputStream>(bytes);
    const String text(std::u16string_view(u"a\0é€", 4));
    out->writeBoolean(true);
    out->writeShort(-2);
    out->writeLong(0x0102030405060708);
    out->writeUTF(text);
    CHECK(hexOf(bytes->toByteArray()) == "01fffe0102030405060708000861c080c3a9e282ac");

    const auto in = dataIn(bytes->toByteArray());
    CHECK(in->readBoolean());
    CHECK(in->readShort() == -2);
    CHECK(in->readLong() == 0x0102030405060708);
    CHECK(in->readUTF() == text);
    CHECK_THROWS_AS(in->readByte(), EOFException);
    CHECK_THROWS_AS(dataIn({0, 1, -61})->readUTF(), UTFDataFormatException);
}

TEST_CASE("any text survives a writer and a reader of UTF-8") {
    std::mt19937 random(9);
    const auto bytes = make<ByteArrayOutputStream>();
    const auto writer = make<OutputStreamWriter>(bytes, "UTF-8");
    String text = "";
    for (int i = 0; i < 300; ++i) {
        text += std::array{"a", "é", "€", "😀"}[random() % 4];
    }
    for (const char16_t character : text.chars()) {
        writer->write(character);
    }
    CHECK(String(bytes->toByteArray(), "utf8") == text);

    const auto reader = make<InputStreamReader>(dataIn(bytes->toByteArray()), "UTF8");
    const Array<char16_t> buffer(1000);
    CHECK(reader->read(buffer) == text.length());
    CHECK(String(buffer, 0, text.length()) == text);
    CHECK(reader->read() == -1);
    reader->close();
    CHECK_THROWS_AS(reader->read(), IOException);
    CHECK_THROWS_AS(text.getBytes("EBCDIC"), UnsupportedEncodingException);
}

TEST_CASE("a PrintStream swallows its stream's failures") {
    struct Full : ByteArrayOutputStream {
        void flush() override { throw IOException("full"); }
    };
    const auto bytes = make<Full>();
    const PrintStream out(bytes);
    out.println(12);
    out.print("é€");
    CHECK(hexOf(bytes->toByteArray()) == "31320ae93f");
    CHECK(out.checkError());
}

TEST_CASE("a module's RESOURCES are found by Class and by Connector") {
    CHECK(levelFoundAtStart);
    const Array<byte> buffer(20);
    const int length = Connector::openInputStream("resource:/levels/level 1.txt")->read(buffer);
    CHECK(String(buffer, 0, length) == "\"one\"\\\n");

    const Class inPackage = Class::of<String>();
    CHECK(inPackage.getResourceAsStream("/levels/level 1.txt")->available() == length);
    CHECK(inPackage.getResourceAsStream("levels/level 1.txt") == nullptr);
    CHECK_THROWS_AS(Connector::open("resource:none"), ConnectionNotFoundException);
    CHECK_THROWS_AS(Connector::open("comm:0"), ConnectionNotFoundException);
    CHECK_THROWS_AS(Connector::open("levels"), IllegalArgumentException);
}
