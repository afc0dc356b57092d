// Code that is written by hand: what is unsound, what is missing, and what compilers seldom write.

#include "support/class_builder.hpp"
#include "support/java.hpp"
#include "support/seeded.hpp"

#include <doctest/doctest.h>

namespace palmkvm::test {
namespace {

struct HandWritten : ClassBuilder {
    using enum vm::Opcode;
    static constexpr int ldcWide = 19, wide = 196, jsrWide = 201, fconst0 = 11;

    std::string run(const Method& main) const {
        ClassBuilder whole = *this;
        whole.add(main);
        return outputOf({{{"Main", whole.bytes()}}}, "Main");
    }
    void checkSays(const Method& main, const std::string& words) const {
        const std::string output = run(main);
        INFO(output);
        CHECK_MESSAGE(output.find(words) != std::string::npos, words);
    }

    const std::string stringClass = "java/lang/String";
    const Index hello = string("hello");
    const Index objectInit = member("java/lang/Object", "<init>", "()V");
    const Index length = member(stringClass, "length", "()I");
};

TEST_CASE_FIXTURE(HandWritten, "unsound code is refused, with the place and the reason") {
    checkSays({{bipush, 1, arraylength}},
              "VerifyError: the code of Main.main is unsound at bytecode 2 (arraylength): it needs "
              "an object");
    checkSays({{pop, vreturn}}, "it takes from an empty stack");
    checkSays({{nop}}, "it runs off the end of its code");
    checkSays({{jump, two(1), vreturn}}, "where no bytecode begins");
    checkSays({{202}}, "unknown opcode 202");
    checkSays({{aload, 0, jump, two(-2)}}, "stacks of different depths");
    checkSays({{iload, 1, vreturn}}, "reads a local that holds something else");
    checkSays({{aload, 9, vreturn}}, "no such local");
    checkSays({{lconst, lstore, 1, bipush, 0, istore, 2, lload, 1, vreturn}}, "half a long");
    checkSays({{lconst, pop, vreturn}}, "splits a long");
    checkSays({{lconst, dup2, dup2, dup2, dup2, vreturn}}, "outgrows its stated size");
    checkSays({{aload, 0, bipush, 0, iaload, vreturn}}, "an array of another type");
    checkSays({{aload, 0, invokevirtual, length, vreturn}}, "where it needs a java.lang.String");
    checkSays({{ldcWide, hello, athrow}}, "where it needs a java.lang.Throwable");
    checkSays({{bipush, 0, ireturn}}, "returns the wrong type");
    checkSays({{bipush, 0, istore, 1, ret, 1}}, "needs a return address");
    checkSays({{jsr, two(3), astore, 1, aload, 1, vreturn}}, "holds something else");
    checkSays({{anew, type(stringClass), invokevirtual, length, vreturn}},
              "before its constructor");
    checkSays({{anew, type(stringClass), invokespecial, objectInit, vreturn}}, "of another class");
    checkSays({{ldcWide, length, vreturn}}, "a constant of the wrong kind");
    // An int on one path and an object on the other.
    checkSays({{aload, 0, arraylength, ifeq, two(7), bipush, 0, istore, 0, aload, 0, vreturn}},
              "holds something else");
    // The handler can be reached while the local is an int.
    checkSays({{bipush, 0, istore, 0, nop, vreturn, aload, 0, vreturn}, {{0, 5, 6, 0}}},
              "holds something else");
}

TEST_CASE_FIXTURE(HandWritten, "a class is verified whole, before any of it runs") {
    add({.code = {pop}, .name = "unused", .descriptor = "()V"});
    CHECK(run({{bipush, 1, printInt(), vreturn}}).starts_with("Uncaught"));
}

TEST_CASE_FIXTURE(HandWritten, "what is missing fails only when it is reached, in one sentence") {
    const auto check = [&](const Bytes& code, const std::string& words) {
        CHECK(run({{aload, 0, ifnonnull, two(3 + std::ssize(code)), code, bipush, 1, printInt(),
                    vreturn}}) == "1\n");
        checkSays({{code, vreturn}}, words);
    };
    check({fconst0}, "uses floating point (float or double)");
    check(joined({invokestatic, member("java/lang/Math", "random", "()D")}), "uses floating point");
    check(joined({anew, type("java/util/ArrayList")}),
          "NoClassDefFoundError: the class java.util.ArrayList is neither in this program nor in");
    check(joined({invokestatic, member("java/lang/System", "nanoTime", "()J")}),
          "NoSuchMethodError: the class java.lang.System of the Palm's library has no method "
          "nanoTime");
    check(joined({getstatic, member("Main", "absent", "I")}), "Main has no field absent");
    check(joined({invokestatic, length}), "java.lang.String.length is not static");
    check(joined({anew, type("java/lang/Runnable")}), "InstantiationError");
}

TEST_CASE_FIXTURE(HandWritten, "anything passes for an interface, and is checked at the call") {
    checkSays(
        {{aload, 0, invokeinterface, member("java/lang/Runnable", "run", "()V"), 1, 0, vreturn}},
        "IncompatibleClassChangeError: [Ljava.lang.String; is not a java.lang.Runnable");
}

TEST_CASE_FIXTURE(HandWritten, "wide forms reach far locals and take long steps") {
    CHECK(run({.code = {bipush,     5,    wide,   istore,   two(300),   wide,    iinc,    two(300),
                        two(-1000), wide, iload,  two(300), printInt(), jsrWide, two(0),  two(6),
                        vreturn,    wide, astore, two(299), wide,       ret,     two(299)},
               .maxLocals = 301}) == "-995\n");
}

TEST_CASE_FIXTURE(HandWritten, "a subroutine keeps what each caller had in the locals") {
    const Bytes print = printInt();
    const Bytes second = joined({ldcWide, hello, astore, 1, jsr, two(9 + std::ssize(print)), aload,
                                 1, invokevirtual, length, print, vreturn});
    CHECK(run({{bipush, 7, istore, 1, jsr, two(5 + std::ssize(print) + std::ssize(second)), iload,
                1, print, second, astore, 2, ret, 2}}) == "7\n5\n");
}

TEST_CASE_FIXTURE(HandWritten, "random shuffles of the stack do what a plain stack does") {
    Seeded dice(13);
    for (int round = 0; round < 150; ++round) {
        std::vector<int> stack, locals{0, 11, 22};
        std::vector<CodePiece> code{bipush, 11, istore, 1, bipush, 22, istore, 2};
        for (int step = 0; step < 40; ++step) {
            const int local = dice.between(1, 2);
            const int choice = stack.size() < 2 ? dice.between(0, 1) : dice.between(0, 13);
            const std::size_t count = choice < 11 ? 1 : 2, skipped = (choice + 1) % 3;
            if (stack.size() > 5 || choice == 2) {
                code.insert(code.end(), {istore, local});
                locals[local] = stack.back();
                stack.pop_back();
            } else if (choice <= 1) {
                code.insert(code.end(), {choice == 0 ? iload : bipush, local});
                stack.push_back(choice == 0 ? locals[local] : local);
            } else if (choice <= 5) {
                code.emplace_back(choice == 3 ? iadd : choice == 4 ? isub : ixor);
                const int right = stack.back();
                stack.pop_back();
                int& left = stack.back();
                left = choice == 3 ? left + right : choice == 4 ? left - right : left ^ right;
            } else if (choice == 6) {
                code.insert(code.end(), {iinc, local, 3});
                locals[local] += 3;
            } else if (choice == 7) {
                code.emplace_back(swap);
                std::swap(stack.back(), stack.end()[-2]);
            } else if (count + skipped <= stack.size()) {
                code.emplace_back(static_cast<int>(dup) + choice - 8);
                const std::vector<int> copied(stack.end() - count, stack.end());
                stack.insert(stack.end() - count - skipped, copied.begin(), copied.end());
            }
        }
        std::string expected;
        for (; !stack.empty(); stack.pop_back()) {
            code.emplace_back(printInt());
            expected += std::to_string(stack.back()) + '\n';
        }
        code.emplace_back(vreturn);
        REQUIRE(run({code}) == expected);
    }
}

TEST_CASE_FIXTURE(HandWritten, "what is past a limit is refused") {
    checkSays({.code = {vreturn}, .maxLocals = 60000}, "it has too many locals");

    // Each subroutine calls the next twice, which would be a billion copies of the last.
    std::vector<CodePiece> code{jsr, two(4), vreturn};
    for (int depth = 1; depth < 30; ++depth) {
        code.insert(code.end(), {astore, depth, jsr, two(8), jsr, two(5), ret, depth});
    }
    code.insert(code.end(), {astore, 30, ret, 30});
    checkSays({.code = code, .maxLocals = 31}, "too tangled to check");

    const auto loading = [](const vm::Archive& archive) { return outputOf(archive, "C0"); };
    vm::Archive chain;
    for (int i = 0; i < 100; ++i) {
        const std::string name = fmt::format("C{}", i);
        chain.classes[name] = ClassBuilder(name, fmt::format("C{}", i + 1)).bytes();
    }
    CHECK(loading(chain).find("it inherits too deeply") != std::string::npos);
    CHECK(loading({{{"C0", ClassBuilder("C0", "C0").bytes()}}}).find("inherits from itself") !=
          std::string::npos);
    CHECK(loading({{{"C0", ClassBuilder("C0").bytes(61)}}}).find("its version is 61") !=
          std::string::npos);
    CHECK(loading({{{"C0", ClassBuilder("C0", stringClass).bytes()}}})
              .find("cannot extend java.lang.String") != std::string::npos);
}

TEST_CASE_FIXTURE(HandWritten, "a class file that is cut short anywhere is refused") {
    add({{vreturn}});
    const Bytes whole = bytes();
    CHECK(vm::parseClassFile(whole).hasMain());
    for (std::size_t size = 0; size < whole.size(); ++size) {
        CHECK_THROWS_AS(vm::parseClassFile(std::span(whole).first(size)), vm::ClassFormatError);
    }
}

} // namespace
} // namespace palmkvm::test
