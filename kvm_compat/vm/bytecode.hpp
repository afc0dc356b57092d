#pragma once

// A method's code as a list of bytecodes, with their operands read and their short forms undone.

#include "vm/class_file.hpp"

namespace palmkvm::vm {

// Each opcode once: its number, its name, how its operands are stored, and what it takes from the
// stack and leaves there. I is an int, J a long and A a reference; `*` needs more than a table.
// Short forms such as iload_0, ldc_w and goto_w are read as the general one. Java's `goto`,
// `return` and `new` are C++ keywords, and so are spelled otherwise.
// clang-format off
#define PALMKVM_OPCODES(X) \
    X(0, nop, none, ">")                 X(1, aconst_null, none, "*")      X(9, lconst, none, ">J") \
    X(16, bipush, signedByte, ">I")      X(17, sipush, signedShort, ">I")  X(18, ldc, byte, "*") \
    X(20, ldc2_w, index, "*")            X(21, iload, local, "*")          X(22, lload, local, "*") \
    X(25, aload, local, "*")             X(46, iaload, none, "*")          X(47, laload, none, "*") \
    X(50, aaload, none, "*")             X(51, baload, none, "*")          X(52, caload, none, "*") \
    X(53, saload, none, "*")             X(54, istore, local, "*")         X(55, lstore, local, "*") \
    X(58, astore, local, "*")            X(79, iastore, none, "*")         X(80, lastore, none, "*") \
    X(83, aastore, none, "*")            X(84, bastore, none, "*")         X(85, castore, none, "*") \
    X(86, sastore, none, "*")            X(87, pop, none, "*")             X(88, pop2, none, "*") \
    X(89, dup, none, "*")                X(90, dup_x1, none, "*")          X(91, dup_x2, none, "*") \
    X(92, dup2, none, "*")               X(93, dup2_x1, none, "*")         X(94, dup2_x2, none, "*") \
    X(95, swap, none, "*")               X(96, iadd, none, "II>I")         X(97, ladd, none, "JJ>J") \
    X(100, isub, none, "II>I")           X(101, lsub, none, "JJ>J")        X(104, imul, none, "II>I") \
    X(105, lmul, none, "JJ>J")           X(108, idiv, none, "II>I")        X(109, ldiv, none, "JJ>J") \
    X(112, irem, none, "II>I")           X(113, lrem, none, "JJ>J")        X(116, ineg, none, "I>I") \
    X(117, lneg, none, "J>J")            X(120, ishl, none, "II>I")        X(121, lshl, none, "JI>J") \
    X(122, ishr, none, "II>I")           X(123, lshr, none, "JI>J")        X(124, iushr, none, "II>I") \
    X(125, lushr, none, "JI>J")          X(126, iand, none, "II>I")        X(127, land, none, "JJ>J") \
    X(128, ior, none, "II>I")            X(129, lor, none, "JJ>J")         X(130, ixor, none, "II>I") \
    X(131, lxor, none, "JJ>J")           X(132, iinc, increment, "*")      X(133, i2l, none, "I>J") \
    X(136, l2i, none, "J>I")             X(145, i2b, none, "I>I")          X(146, i2c, none, "I>I") \
    X(147, i2s, none, "I>I")             X(148, lcmp, none, "JJ>I")        X(153, ifeq, branch, "I>") \
    X(154, ifne, branch, "I>")           X(155, iflt, branch, "I>")        X(156, ifge, branch, "I>") \
    X(157, ifgt, branch, "I>")           X(158, ifle, branch, "I>")        X(159, if_icmpeq, branch, "II>") \
    X(160, if_icmpne, branch, "II>")     X(161, if_icmplt, branch, "II>")  X(162, if_icmpge, branch, "II>") \
    X(163, if_icmpgt, branch, "II>")     X(164, if_icmple, branch, "II>")  X(165, if_acmpeq, branch, "AA>") \
    X(166, if_acmpne, branch, "AA>")     X(167, jump, branch, ">")         X(168, jsr, branch, "*") \
    X(169, ret, local, "*")              X(170, tableswitch, table, "I>")  X(171, lookupswitch, pairs, "I>") \
    X(172, ireturn, none, "*")           X(173, lreturn, none, "*")        X(176, areturn, none, "*") \
    X(177, vreturn, none, "*")           X(178, getstatic, index, "*")     X(179, putstatic, index, "*") \
    X(180, getfield, index, "*")         X(181, putfield, index, "*")      X(182, invokevirtual, index, "*") \
    X(183, invokespecial, index, "*")    X(184, invokestatic, index, "*")  X(185, invokeinterface, paddedIndex, "*") \
    X(186, invokedynamic, paddedIndex, "*") X(187, anew, index, "*")       X(188, newarray, byte, "*") \
    X(189, anewarray, index, "*")        X(190, arraylength, none, "*")    X(191, athrow, none, "*") \
    X(192, checkcast, index, "*")        X(193, instanceof, index, "*")    X(194, monitorenter, none, "A>") \
    X(195, monitorexit, none, "A>")      X(197, multianewarray, indexAndCount, "*") \
    X(198, ifnull, branch, "A>")         X(199, ifnonnull, branch, "A>") \
    X(255, floatingPoint, none, "*") /* stands for every opcode of float and double */
// clang-format on

enum class Opcode : std::uint8_t {
#define PALMKVM_OPCODE_NAME(number, name, format, effect) name = (number),
    PALMKVM_OPCODES(PALMKVM_OPCODE_NAME)
#undef PALMKVM_OPCODE_NAME
};

std::string_view nameOf(Opcode opcode);
/// As in the table: "JI>J", or "*".
std::string_view stackEffectOf(Opcode opcode);

struct Bytecode {
    struct Case {
        std::int32_t key;
        int target;
    };

    int offset = 0;
    Opcode opcode = Opcode::nop;
    /// A local, a constant's index, newarray's type, or the number itself (iconst_2 is bipush 2).
    std::int32_t operand = 0;
    std::int32_t count = 0;  ///< iinc's step, or multianewarray's dimensions.
    int target = -1;         ///< Of a branch, or a switch's default: a place in the list.
    std::vector<Case> cases; ///< In order of their keys.
};

/// Throws ClassFormatError for an unknown opcode, or a branch to where none begins.
std::vector<Bytecode> decodeBytecodes(std::span<const std::uint8_t> code);

/// The place in the list of the one at `offset`. Throws ClassFormatError if there is none.
int bytecodeAt(std::span<const Bytecode> list, std::int64_t offset);

} // namespace palmkvm::vm
