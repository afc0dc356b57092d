// One libFuzzer program for every parser. With no --parser it lists them. tools/fuzz runs it.

#include "bitmap/extraction.hpp"
#include "bitmap/image_formats.hpp"
#include "bitmap/palm_bitmap.hpp"
#include "bitmap/sheet_file.hpp"
#include "bitmap/xpm.hpp"
#include "device/midi.hpp"
#include "files/files.hpp"
#include "fuzz/java_machine.hpp"
#include "originals/prc.hpp"
#include "replay/history/recording.hpp"
#include "support/originals.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

#include <fmt/format.h>

#include <cstring>

namespace palmkvm::test {
namespace {

using Input = std::span<const std::uint8_t>;
using namespace std::string_view_literals;

std::string_view textOf(Input input) {
    return {reinterpret_cast<const char*>(input.data()), input.size()};
}

Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

/// Two words of position, then the Bitmap's array.
void drawWords(Input input) {
    if (input.size() < 4) {
        return;
    }
    // A run for each input would be slow, so one waits here for good and draws as it is told.
    static Input next;
    static TestDevice& device = *new TestDevice([] {
        for (;; kvm::Thread::sleep(10)) {
            std::array<short, 2> at{};
            std::memcpy(at.data(), next.data(), sizeof at);
            const kvm::Array<short> words(static_cast<int>(next.size() / 2 - 2));
            std::memcpy(kvm::detail::ArrayAccess::elements(words), next.data() + 4,
                        words.length() * sizeof(short));
            try {
                kvm::Graphics::drawBitmap(at[0], at[1], kvm::Bitmap(words));
            } catch (const kvm::IllegalArgumentException&) {
                kvm::Graphics::clearScreen(); // so that the frame ends all the same
            }
        }
    });
    next = input;
    device.step();
}

void readPdb(Input input) {
    const Bytes once = serialisePdb(parsePdb(input));
    try {
        if (serialisePdb(parsePdb(once)) == once) {
            return;
        }
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    std::abort(); // what we write must read back unchanged
}

Bytes samplePrc() {
    return bytesOf("Game\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\1"
                   "cre.mod.bak.num.\0\0\0\0\0\0\0\0applGameseed\0\0\0\0\0\1Tbmp\0\1\0\0\0\x5A\0\0"
                   "\0\x10\0\2\0\2\0\0\1\1\0\0\0\0\0\0abcd"sv);
}

Bytes samplePdb() {
    return bytesOf("Data\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1"
                   "cre.mod.bak.num.\0\0\0\x60\0\0\0\0DATAGameseed\0\0\0\0\0\2"
                   "\0\0\0\x64\x40\0\0\1\0\0\0\x67\0\0\0\2\0\0infoonetwo"sv);
}

/// A .prc or a jar. Any other form would be read together with the files around it.
void readProgramFile(Input input) {
    if (!originals::isZip(input) &&
        (originals::isClassFile(input) || !originals::isPalmApplication(input))) {
        return;
    }
    setenv("PATH", "/nowhere", 1); // so that no compiler is started
    const auto repack = [](Input file) {
        return serialisePrc(originals::readOriginal("input", {file.begin(), file.end()}, {}));
    };
    const Bytes once = repack(input);
    try {
        if (repack(once) == once) {
            return;
        }
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    std::abort(); // the window's process and the program's must see the same program
}

Bytes sampleJavaPrc() {
    return originals::serialisePrc({"Game",
                                    "A game",
                                    bitmap::Picture(9, 2),
                                    "a/B",
                                    {{{"a/B", classFile("a/B")}}, {{"level", {1}}}}});
}

Bytes sampleJar() {
    return zipOf({{"META-INF/MANIFEST.MF", bytesOf("Main-Class: a.B\r\n")},
                  {"x/a/B.class", classFile("a/B")},
                  {"x/level", Bytes(200, 1)}});
}

struct Parser {
    std::string_view name;
    void (*read)(Input);
    Bytes sample;
};

const std::vector<Parser>& parsers() {
    static const std::vector<Parser> all{
        {"recording",
         [](Input input) {
             parseRecording(textOf(input), [](const std::string&) { return Bytes{}; });
         },
         bytesOf("palmkvm recording 1\ngame a\ndevice palm 1 2 3 4 5\nclock 6\ndatabase 00\n"
                 "1 press up\n2 release up\n3 type é # a\n4 pen 1 2\n5 lift\n6 stroke 8\n"
                 "7 beamed 01\n8 frame 0 0123456789abcdef\n9 end\n1 beam f")},
        {"pdb", readPdb, samplePdb()},
        {"prc", [](Input input) { bitmap::extractFromPrc(input); }, samplePrc()},
        {"java-prc", readProgramFile, sampleJavaPrc()},
        {"jar", readProgramFile, sampleJar()},
        {"palm-bitmap", [](Input input) { bitmap::decodePalm(input); },
         bytesOf("\0\x10\0\2\0\2\x80\0\1\2\0\0\0\1\0\0\0\6\2a\2b"sv)},
        {"java", [](Input input) { bitmap::extractFromSource(textOf(input)); },
         bytesOf("static final int W = 1 << 4; /* a */ short[] a = {W, 1, 2, 0, 0, 0, 0, 0, "
                 "(short) 0xFFFF}; // b\nbyte b[] = {-1, (byte) 0x80, 'a', 017};\n"
                 "Bitmap c = new Bitmap((short) 2, b), d = new Bitmap(a); String s = \"{\";")},
        {"xpm", [](Input input) { bitmap::readXpm(textOf(input)); },
         bytesOf("/* XPM */\nstatic char* a[] = {\"2 2 3 1\", \"# c #000000\", \". c white\", "
                 "\"  c None\", \"#.\", \" #\"};\n")},
        {"gif", [](Input input) { bitmap::readGif(input); },
         bitmap::encodeImage(bitmap::Picture(9, 9, bitmap::Ink::clear), bitmap::ImageFormat::gif)},
        {"sheet", [](Input input) { bitmap::parseSheet(textOf(input)); },
         bytesOf("# a\nbase b.sheet\nsprite s.xpm or=19,0 and=0,73\ntile d.xpm cell=6x8 "
                 "name=d\nspace t 3x2\n")},
        {"midi", [](Input input) { parseMidi(input); },
         bytesOf("MThd\0\0\0\6\0\0\0\1\0\x60MTrk\0\0\0\x13\0\xFF\x51\3\7\xA1\x20"
                 "\0\x90\x45\x40\x60\x80\x45\0\0\xFF\x2F\0"sv)},
        {"class", runClassFile, classAround(sampleMethod())},
        {"bytecode", [](Input input) { runClassFile(classAround(input)); }, sampleMethod()},
        {"bitmap-header", drawWords, bytesOf("\3\0\5\0\x10\0\2\0\2\0\0\0\0\0\0\0\0\0\0\0abcd"sv)},
    };
    return all;
}

const Parser* chosen = nullptr;

} // namespace
} // namespace palmkvm::test

using namespace palmkvm::test;

// libFuzzer leaves options with two dashes to us.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    for (const std::string_view argument : std::span(*argv, *argc)) {
        for (const Parser& parser : parsers()) {
            chosen = argument == fmt::format("--parser={}", parser.name) ? &parser : chosen;
        }
        if (chosen != nullptr && argument.starts_with("--sample=")) {
            chosen->read(chosen->sample); // it must be a good one
            palmkvm::writeAtomically(argument.substr(argument.find('=') + 1), chosen->sample);
        }
    }
    if (chosen == nullptr) {
        for (const Parser& parser : parsers()) {
            fmt::print("{}\n", parser.name);
        }
        std::exit(0);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen->read({data, size});
    } catch (const std::runtime_error&) {
        // A refusal that names its cause is the right answer to most of these.
    }
    return 0;
}
