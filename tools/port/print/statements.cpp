#include "port/library.hpp"
#include "port/print/code_printer.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace palmkvm::port {

void CodePrinter::enter(const Method* method) {
    scope_.locals.clear();
    if (method == nullptr) {
        return;
    }
    result_ = method->result;
    for (const Variable* parameter : method->parameters) {
        scope_.locals.insert(parameter->cppName);
    }
    contains(method->body, [&](const Node& node) {
        if (node.variable != nullptr && !node.variable->isField) {
            scope_.locals.insert(node.variable->cppName);
        }
        return false;
    });
}

std::string CodePrinter::declarator(const Variable& variable, const Node& value,
                                    bool startsAtZero) {
    const Type& type = variable.type;
    if (value.kind == Kind::arrayLiteral && value.type == type && value.children.size() > 1) {
        return fmt::format("{} = {}", variable.cppName, elementsOf(value));
    }
    if (value) {
        return fmt::format("{} = {}", variable.cppName, converted(value, type));
    }
    if (startsNonNull(type)) {
        return variable.cppName + " = nullptr";
    }
    const bool needsZero = startsAtZero && !type.isReference() && !type.is(Basic::exceptionPointer);
    return variable.cppName + (!needsZero ? "" : type.is(Basic::boolean) ? " = false" : " = 0");
}

std::string CodePrinter::declarations(const Node& block, std::size_t& index) {
    const Variable& first = *block[index].variable;
    std::vector<std::string> names;
    for (;; ++index) {
        const Node& each = block[index];
        names.push_back(declarator(*each.variable, each[0], each.variable->isSynthetic));
        const Node* const next = index + 1 < block.children.size() ? &block[index + 1] : nullptr;
        if (next == nullptr || next->kind != Kind::declaration || !next->continues ||
            next->variable->type != first.type || !each.comments.after.empty() ||
            next->variable->constant.has_value() != first.constant.has_value() ||
            hasWords(next->comments.above)) {
            break;
        }
    }
    return fmt::format("{}{} {}", first.constant ? "const " : "", scope_.typeName(first.type),
                       listOf(names));
}

void CodePrinter::statements(const Node& block, Writer& out, std::size_t first) {
    for (std::size_t i = first; i < block.children.size(); ++i) {
        const Node& node = block[i];
        out.comments(node.comments.above);
        if (node.kind == Kind::declaration) {
            const std::string line = declarations(block, i);
            out.statement(line + ';', block[i].comments.after, hasRows(node));
        } else if (node.kind == Kind::synchronized_ && node.implicit) {
            lockedStatements(node, out); // a synchronized method's, whose braces will do
        } else {
            statement(node, out);
        }
    }
    out.comments(block.comments.closing);
}

std::string CodePrinter::simpleStatement(const Node& node) {
    switch (node.kind) {
    case Kind::evaluation:
        // `Vector(n);` would declare n.
        return node[0].kind == Kind::new_ && !isRef(node[0].type)
                   ? fmt::format("static_cast<void>({})", text(node[0]))
                   : text(node[0]);
    case Kind::break_:
        return "break";
    case Kind::continue_:
        return "continue";
    case Kind::goto_:
        return "goto " + node.text;
    case Kind::label:
        return node.text + ':';
    case Kind::return_:
        return node[0] ? "return " + converted(node[0], result_) : "return";
    case Kind::rethrow:
        return fmt::format("std::rethrow_exception({})", text(node[0]));
    case Kind::throw_:
        if (isExceptionValue(node[0])) {
            return node[0].kind == Kind::local ? "throw" : "throw " + text(node[0]);
        }
        return node[0].type.is(Basic::null)
                   ? fmt::format("throw {}()", scope_.api("NullPointerException"))
                   : asObject(node[0]) + ".raise()";
    default:
        throw std::logic_error("a statement was left that C++ lacks");
    }
}

void CodePrinter::statement(const Node& node, Writer& out) {
    const std::string& comment = node.comments.after;
    switch (node.kind) {
    case Kind::none:
        return out.comment(comment);
    case Kind::block:
        if (node.implicit) {
            statements(node, out);
            return out.comment(comment);
        }
        out.open("{");
        statements(node, out);
        break;
    case Kind::if_:
        ifStatement(node, out);
        break;
    case Kind::while_:
        out.open(fmt::format("while ({}) {{", text(node[0])));
        statements(node[1], out);
        break;
    case Kind::do_:
        out.open("do {");
        statements(node[1], out);
        return out.close(fmt::format("}} while ({});", text(node[0])), comment);
    case Kind::for_:
        forStatement(node, out);
        break;
    case Kind::switch_:
        switchStatement(node, out);
        break;
    case Kind::try_:
        tryStatement(node, out);
        break;
    case Kind::synchronized_:
        out.open("{");
        lockedStatements(node, out);
        break;
    default:
        return out.statement(simpleStatement(node) + ';', comment, hasRows(node));
    }
    out.close("}", comment);
}

void CodePrinter::ifStatement(const Node& node, Writer& out) {
    out.open(fmt::format("if ({}) {{", text(node[0])));
    for (const Node* at = &node;;) {
        statements((*at)[1], out);
        const Node& otherwise = (*at)[2];
        if (!otherwise) {
            return;
        }
        if (otherwise.children.size() != 1 || otherwise[0].kind != Kind::if_ ||
            !otherwise.comments.closing.empty()) {
            out.outdented("} else {");
            return statements(otherwise, out);
        }
        at = &otherwise[0];
        out.outdented(fmt::format("}} else if ({}) {{", text((*at)[0])));
        out.comments(at->comments.above);
        out.comment(at->comments.after);
    }
}

void CodePrinter::forStatement(const Node& node, Writer& out) {
    const auto list = [&](const Node& block) {
        std::vector<std::string> parts;
        for (const Node& each : block.children) {
            out.comments(each.comments.above);
            out.comment(each.comments.after);
            parts.push_back(each.kind == Kind::declaration
                                ? declarator(*each.variable, each[0], false)
                                : simpleStatement(each));
        }
        return (declares(block) ? scope_.typeName(block[0].variable->type) + ' ' : "") +
               listOf(parts);
    };
    const std::string start = list(node[2]);
    const std::string step = list(node[3]);
    out.open(fmt::format("for ({};{};{}) {{", start, node[0] ? ' ' + text(node[0]) : "",
                         step.empty() ? "" : ' ' + step));
    statements(node[1], out);
}

void CodePrinter::switchStatement(const Node& node, Writer& out) {
    out.open(fmt::format("switch ({}) {{", text(node[0])));
    for (std::size_t i = 1; i < node.children.size(); ++i) {
        const Node& clause = node[i];
        const bool needsBraces = declares(clause[1]);
        out.comments(clause.comments.above);
        out.outdented((clause[0] ? "case " + text(clause[0]) + ':' : "default:") +
                      (needsBraces ? " {" : ""));
        statements(clause[1], out);
        if (needsBraces) {
            out.outdented("}");
        } else if (i + 1 == node.children.size() &&
                   !contains(clause[1], [](const Node& each) { return each.kind > Kind::block; })) {
            out.line("break;");
        }
    }
    out.comments(node.comments.closing);
}

void CodePrinter::tryStatement(const Node& node, Writer& out) {
    out.open("try {");
    statements(node[0], out);
    for (std::size_t i = 1; i < node.children.size(); ++i) {
        const Variable* const caught = node[i].variable;
        out.outdented(caught == nullptr
                          ? "} catch (...) {"
                          : fmt::format("}} catch ({}& {}) {{",
                                        scope_.className(*caught->type.declared), caught->cppName));
        statements(node[i][0], out);
    }
}

void CodePrinter::lockedStatements(const Node& node, Writer& out) {
    std::string name = "lock";
    const auto isTaken = [&](const Node& each) {
        return each.variable != nullptr && each.variable->cppName == name;
    };
    for (int number = 2; scope_.locals.contains(name) || contains(node, isTaken); ++number) {
        name = "lock" + std::to_string(number);
    }
    scope_.locals.insert(name);
    const Node& object = node[0];
    std::string locked;
    if (!object) {
        locked = fmt::format("{}({}::of<{}>())", scope_.api("monitorOf"), scope_.api("Class"),
                             scope_.className(*node.operandType.declared));
    } else if (isRef(object.type) && !object.type.isObject() && object.kind != Kind::cast) {
        locked = text(object);
    } else {
        locked = fmt::format("{}({})", scope_.api("monitorOf"), anyObject(object));
    }
    out.line(fmt::format("{} {}({});", scope_.api("Synchronized"), name, locked));
    statements(node[1], out);
    scope_.locals.erase(name);
}

std::string CodePrinter::lambda(const Node& node) {
    const Type outerResult = std::exchange(result_, node.type);
    Writer out;
    out.open(fmt::format("[&]() -> {} {{", scope_.typeName(node.type)));
    statements(node[0], out);
    out.close("}()");
    result_ = outerResult;
    return out.inlineText();
}

} // namespace palmkvm::port
