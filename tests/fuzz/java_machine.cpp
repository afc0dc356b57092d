#include "fuzz/java_machine.hpp"

#include "support/class_builder.hpp"
#include "support/java.hpp"

namespace palmkvm::test {
namespace {

/// Its constants come first and do not change, so the fuzzer can learn them.
struct Stage : ClassBuilder {
    using enum vm::Opcode;

    Stage() : ClassBuilder("Main", "java/lang/Thread") {
        const std::string object = "Ljava/lang/Object;";
        for (const char* name :
             {"[I", "[[S", "[Ljava/lang/Object;", "java/lang/Runnable", "Absent"}) {
            type(name);
        }
        for (const char* descriptor : {"I", "J", "LMain;", "[S"}) {
            addField("field", descriptor);
            addField("shared", descriptor, vm::Access::isStatic);
            member("Main", "field", descriptor);
            member("Main", "shared", descriptor);
        }
        for (const char* name :
             {"java/util/Vector", "java/lang/StringBuffer", "java/lang/Error", "Main"}) {
            member(name, "<init>", "()V");
        }
        member("Main", "start", "()V");
        member("java/lang/Runnable", "run", "()V");
        member("java/lang/Object", "toString", "()Ljava/lang/String;");
        member("java/lang/Object", "wait", "(J)V");
        member("java/util/Vector", "addElement", "(" + object + ")V");
        member("java/util/Vector", "elementAt", "(I)" + object);
        member("java/lang/StringBuffer", "append", "(" + object + ")Ljava/lang/StringBuffer;");
        member("java/lang/System", "arraycopy", "(" + object + "I" + object + "II)V");
        member("com/sun/kjava/Bitmap", "<init>", "([S)V");
        string("text");
        add({.code = {aload, 0, invokespecial, member("java/lang/Thread", "<init>", "()V"),
                      vreturn},
             .name = "<init>",
             .descriptor = "()V",
             .access = 0});
        add({.code = {invokestatic, collect, aconst_null, invokestatic, main, vreturn},
             .name = "run",
             .descriptor = "()V",
             .access = vm::Access::isSynchronized});
    }

    const Index collect = member("java/lang/System", "gc", "()V");
    const Index main = member("Main", "main", "([Ljava/lang/String;)V");
};

} // namespace

void runClassFile(std::span<const std::uint8_t> file) {
    const std::string name = vm::parseClassFile(file).name;
    const vm::Archive archive{{{name, Bytes(file.begin(), file.end())}}};
    JavaDevice device(archive, name);
    device.allowUncaught();
    device.runFor(100ms);
}

Bytes classAround(std::span<const std::uint8_t> method) {
    static const Stage stage;
    BigEndianReader in(method);
    const auto handler = in.take(4);
    ClassBuilder whole = stage;
    whole.add({.code = {Bytes(in.rest().begin(), in.rest().end())},
               .handlers = std::vector<vm::ClassFile::Handler>(
                   handler[1] != 0 ? 1 : 0, {handler[0], handler[1], handler[2], handler[3]})});
    return whole.bytes();
}

Bytes sampleMethod() {
    using enum vm::Opcode;
    Stage stage;
    // clang-format off
    return ClassBuilder::joined({
        0, 21, 33, 0, // a handler of anything, at the athrow
        anew, stage.type("Main"), dup, invokespecial, stage.member("Main", "<init>", "()V"), astore, 1,
        aload, 1, bipush, 9, newarray, 9, putfield, stage.member("Main", "field", "[S"),
        jsr, ClassBuilder::two(16),
        aload, 1, invokevirtual, stage.member("Main", "start", "()V"),
        lconst, dup2, ladd, lstore, 2, nop, vreturn,
        athrow,
        astore, 2, invokestatic, stage.collect, ret, 2});
    // clang-format on
}

} // namespace palmkvm::test
