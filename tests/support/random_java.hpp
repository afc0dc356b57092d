#pragma once

// Seeded random programs in the Java of 2000, for comparing OpenJDK with the interpreter and with
// translated C++. A program keeps to java.lang, always ends, and prints some dozens of lines.

#include "support/seeded.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string>
#include <vector>

namespace palmkvm::test {

/// PALMKVM_JAVA_SEED chooses other programs, for a longer search.
inline std::uint32_t javaSeed() {
    const char* const chosen = std::getenv("PALMKVM_JAVA_SEED");
    return chosen != nullptr ? static_cast<std::uint32_t>(std::stoul(chosen)) : 1;
}

class RandomJava {
public:
    /// The source of a public class with that name, and a `main`.
    static std::string program(const std::string& name, std::uint32_t seed) {
        return RandomJava(seed).writeClass(name);
    }

private:
    static constexpr int methodCount = 6;
    using Choices = std::initializer_list<std::string_view>;

    explicit RandomJava(std::uint32_t seed) : dice_(seed) {}

    std::string_view any(Choices choices) {
        return choices.begin()[dice_.between(0, static_cast<int>(choices.size()) - 1)];
    }

    /// Fills in a pattern from left to right. #i is an int expression, #l a long one, #b a boolean,
    /// #o an object, #x an index, #v and #w an int and a long variable, #s a statement, #n a new
    /// name and #m that name again.
    std::string fill(std::string_view pattern, int depth) {
        std::string text;
        std::string name;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] != '#') {
                text += pattern[i];
            } else if (pattern[++i] == 'n' || pattern[i] == 'm') {
                name = pattern[i] == 'n' ? fmt::format("k{}", ++names_) : name;
                text += name;
            } else {
                const int inner =
                    pattern[i] == 's' || depth <= expressionDepth ? depth - 1 : expressionDepth;
                text += fill(patternFor(pattern[i], inner), inner);
            }
        }
        return text;
    }

    std::string patternFor(char kind, int depth) {
        const bool simple = depth <= 0 || dice_.oneIn(4);
        switch (kind) {
        case 'i':
            return simple ? simpleInt() : compoundInt();
        case 'l':
            return simple ? std::string(any({"p", "q", "wide", "0L", "1L", "-1L", "5000000000L",
                                             "0x8000000000000000L", "cell.big"}))
                          : compoundLong();
        case 'b':
            return simple ? compared({"(a {} #i)", "(b {} #i)", "(c {} #i)"}) : compoundBoolean();
        case 'o':
            return std::string(simple ? any({"cell", "cell", "other", "cells[a & 3]"})
                                      : any({"cells[#x & 3]", "new Cell(#i)", "new Twice(#i)",
                                             "(#b ? #o : #o)", "(other = #o)", "#o.self()"}));
        case 'x':
            return std::string(
                dice_.oneIn(25) ? "#i % 11" : any({"(#i & 7)", "(a & 3) + 1", "2", "(b++ & 7)"}));
        case 'v':
            return std::string(simple ? any({"a", "b", "c", "count", "small", "letter", "cell.n"})
                                      : any({"a", "ints[#x]", "shorts[#x]", "bytes[#x]", "#o.n",
                                             "chars[#x]", "grid[#x & 1][#x]", "#o.tiny"}));
        case 'w':
            return std::string(simple ? any({"p", "q", "wide"}) : any({"longs[#x]", "#o.big"}));
        default:
            return depth <= expressionDepth || dice_.oneIn(3) ? simpleStatement()
                                                              : compoundStatement();
        }
    }

    std::string compared(Choices patterns) {
        const std::string_view pattern = any(patterns);
        return fmt::format(fmt::runtime(pattern), any({"<", "<=", "==", "!=", ">=", ">"}));
    }
    std::string_view operation() { return any({"+", "+", "-", "-", "*", "&", "|", "^"}); }
    std::string_view shift() { return any({"<<", ">>", ">>>"}); }

    std::string simpleInt() {
        if (dice_.oneIn(2)) {
            return "#v";
        }
        return dice_.oneIn(2) ? std::to_string(dice_.between(0, 40))
                              : std::string(any({"(-1)", "127", "(-129)", "32768", "65535", "'z'",
                                                 "0x7FFFFFFF", "0x80000000", "1103515245"}));
    }

    std::string compoundInt() {
        switch (dice_.between(0, 9)) {
        case 0:
        case 1:
            return fmt::format("(#i {} #i)", operation());
        case 2:
            return fmt::format("(#i {} #i)", shift());
        case 3: {
            const std::string_view divides = any({"/", "%"});
            return fmt::format("(#i {} {})", divides,
                               dice_.oneIn(8) ? "(a - #i)"
                                              : any({"2", "3", "7", "10", "16", "1000", "(-1)",
                                                     "(-5)", "0x7FFFFFFF", "(#i | 1)"}));
        }
        case 4:
            return fmt::format("(#v {}= #i)", dice_.oneIn(4) ? shift() : operation());
        case 5:
            return std::string(
                any({"(#v++)", "(#v--)", "(++#v)", "(--#v)", "(a = #i)", "(c = #i)"}));
        case 6:
            return std::string(any({"((byte) #i)", "((short) #i)", "((char) #i)", "((int) #l)",
                                    "(- #i)", "(~#i)", "(#b ? #i : #i)"}));
        case 7:
            return std::string(
                any({"#o.mix(#i, #l)", "((Source) #o).next()", "note(#i)", "Math.max(#i, #i)",
                     "Math.abs(#i)", "ints.length", "(\"\" + #i + #b + #l).hashCode()"}));
        default:
            return method_ > 0 && calls_++ < 2
                       ? fmt::format("m{}(#i, #l, #i)", dice_.between(0, method_ - 1))
                       : "(#i + #i)";
        }
    }

    std::string compoundLong() {
        switch (dice_.between(0, 4)) {
        case 0:
            return fmt::format("(#l {} #l)", operation());
        case 1:
            return fmt::format("(#l {} #i)", shift());
        case 2:
            return fmt::format("(#w {}= #l)", operation());
        default:
            return std::string(
                any({"((long) #i)", "(#w++)", "(--#w)", "(#w = #l)", "(- #l)", "(#b ? #l : #l)",
                     "(#l / (#l | 1))", "(#l % 1000)", "(#i * #l)"}));
        }
    }

    std::string compoundBoolean() {
        return dice_.oneIn(2) ? compared({"(#i {} #i)", "(#l {} #l)", "(#i {} 0)"})
                              : std::string(any({"(#b && #b)", "(#b || #b)", "(!#b)", "(#b ^ #b)",
                                                 "(#o instanceof Twice)", "(#o == #o)",
                                                 "(cells[#x & 3].link != null)"}));
    }

    std::string simpleStatement() {
        if (dice_.oneIn(12)) {
            return std::string(any({"if (#b) return #i;\n", "if (#b && #b) throw new Odd(#i);\n",
                                    "c += #o.link.n;\n", "c += ((Twice) #o).n;\n"}));
        }
        return std::string(
            any({"a = #i;\n", "b = #i;\n", "#v += #i;\n", "#v++;\n", "c -= 300;\n", "#w = #l;\n",
                 "ints[#x] = #i;\n", "note(#i);\n", "cell = #o;\n", "cells[#x & 3] = #o;\n",
                 "#o.link = #o;\n", "p += #i;\n", "shorts[#x] = (short) #i;\n", "bytes[#x] = -7;\n",
                 "longs[#x] = 5000000000L;\n", "ints = copyOf(ints);\n"}));
    }

    std::string compoundStatement() {
        return std::string(any(
            {"if (#b) {\n#s#s}\n", "if (#b) {\n#s} else {\n#s#s}\n",
             "for (int #n = 0; #m < 4; #m++) {\n#sif (#b) continue;\nc += #m;\n#s}\n",
             "for (int #n = #i & 3; #m >= 0; #m--) {\n#sif (#b) break;\n#s}\n",
             "{\nint #n = 0;\ndo {\n#s#s} while (++#m < 3 && #b);\n}\n",
             "#n: {\n#stry {\nif (#b) break #m;\n#s} finally {\n#s}\n#s}\n",
             "switch (#i & 7) {\ncase 0:\n#scase 1:\n#sbreak;\ncase 3:\ndefault:\n#scase 4:\n#s}\n",
             "switch (#i % 3 * 1000) {\ncase -1000:\n#sbreak;\ncase 2000:\n#s}\n",
             "try {\n#s#s} catch (Odd #n) {\nb += #m.code;\n#s}\n",
             "try {\n#s#s} catch (RuntimeException #n) {\n#s} finally {\n#s}\n",
             "synchronized (lock) {\n#s#s}\n"}));
    }

    std::string writeClass(const std::string& name) {
        std::string text = "public class " + name + " {\n" + fixedMembers;
        std::string cases;
        for (method_ = 0; method_ < methodCount; ++method_) {
            calls_ = 0;
            text +=
                fmt::format("static int m{}(int a, long p, int b) {{\nint c = a ^ b;\nlong q = 3;\n"
                            "Cell cell = cells[b & 3], other = cells[0];\n",
                            method_);
            text += fill("#s#s#s#snote(a + 3 * b + 5 * c + (int) (p ^ q >> 20));\nreturn #i;\n}\n",
                         expressionDepth + 4);
            cases +=
                fmt::format("case {0}: result = m{0}(i * 37 - 99, wide, sum); break;\n", method_);
        }
        return text + fmt::format(fmt::runtime(mainMethod), 4 * methodCount, methodCount, cases) +
               "}\n";
    }

    static constexpr int expressionDepth = 2;
    static constexpr const char* fixedMembers = R"(interface Source { int next(); }
static class Odd extends RuntimeException {
    int code;
    Odd(int code) { this.code = code; }
}
static class Cell implements Source {
    int n;
    byte tiny;
    long big;
    Cell link;
    Cell(int n) { this.n = n; }
    Cell self() { return this; }
    int mix(int a, long p) { return n ^ a + (int) (big += p); }
    public int next() { return ++n; }
}
static class Twice extends Cell {
    Twice(int n) { super(2 * n); link = this; }
    int mix(int a, long p) { return 2 * super.mix(a, p); }
    public int next() { return n += 2; }
}
static int sum, count;
static short small;
static char letter = 'a';
static long wide = 1;
static int[] ints = {3, 1, 4, 1, 5, 9, 2, 6};
static short[] shorts = new short[8];
static byte[] bytes = new byte[8];
static char[] chars = new char[8];
static long[] longs = new long[8];
static int[][] grid = new int[2][8];
static Cell[] cells = {new Cell(1), new Twice(2), new Cell(3), new Twice(4)};
static Object lock = new Object();
static int note(int value) { sum = sum * 31 + value; return value; }
static int[] copyOf(int[] from) {
    int[] rubbish = new int[3000];
    int[] to = new int[from.length];
    System.arraycopy(from, 0, to, rubbish[0], from.length);
    return to;
}
)";
    static constexpr const char* mainMethod = R"(public static void main(String[] args) {{
    for (int i = 0; i < {}; i++) {{
        int result = 0;
        String end = "returned";
        try {{
            switch (i % {}) {{
{}          }}
        }} catch (Odd e) {{ end = "threw " + e.code;
        }} catch (ArithmeticException e) {{ end = "divided by zero";
        }} catch (ArrayIndexOutOfBoundsException e) {{ end = "left an array";
        }} catch (NullPointerException e) {{ end = "used null";
        }} catch (ClassCastException e) {{ end = "failed a cast";
        }}
        for (int j = 0; j < 8; j++) {{
            Cell cell = cells[j & 3];
            note(ints[j] + shorts[j] + bytes[j] + chars[j] + grid[0][j] - grid[1][j]);
            note(cell.n + cell.tiny + (int) (cell.big + longs[j] >>> 7));
        }}
        System.out.println(end + " " + result + " " + sum + " " + count + " " + small + " "
                           + (int) letter + " " + wide);
    }}
}}
)";

    Seeded dice_;
    int method_ = 0; ///< It calls only earlier ones, and few of them.
    int calls_ = 0;
    int names_ = 0;
};

} // namespace palmkvm::test
