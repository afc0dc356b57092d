#include "port/read_tree.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace palmkvm::port {
namespace {

using Json = nlohmann::json;

const std::map<std::string, Kind> kindsByName{{"literal", Kind::literal},
                                              {"local", Kind::local},
                                              {"field", Kind::field},
                                              {"this", Kind::this_},
                                              {"super", Kind::super_},
                                              {"element", Kind::element},
                                              {"length", Kind::length},
                                              {"call", Kind::call},
                                              {"new", Kind::new_},
                                              {"chain", Kind::chain},
                                              {"newArray", Kind::newArray},
                                              {"arrayLiteral", Kind::arrayLiteral},
                                              {"unary", Kind::unary},
                                              {"prefix", Kind::prefix},
                                              {"postfix", Kind::postfix},
                                              {"binary", Kind::binary},
                                              {"assignment", Kind::assignment},
                                              {"conditional", Kind::conditional},
                                              {"cast", Kind::cast},
                                              {"instanceOf", Kind::instanceOf},
                                              {"classLiteral", Kind::classLiteral},
                                              {"block", Kind::block},
                                              {"declaration", Kind::declaration},
                                              {"evaluation", Kind::evaluation},
                                              {"if", Kind::if_},
                                              {"while", Kind::while_},
                                              {"do", Kind::do_},
                                              {"for", Kind::for_},
                                              {"switch", Kind::switch_},
                                              {"case", Kind::case_},
                                              {"labelled", Kind::labelled},
                                              {"break", Kind::break_},
                                              {"continue", Kind::continue_},
                                              {"return", Kind::return_},
                                              {"throw", Kind::throw_},
                                              {"try", Kind::try_},
                                              {"catch", Kind::catch_},
                                              {"finally", Kind::finally_},
                                              {"synchronized", Kind::synchronized_}};

const std::map<std::string, Basic> basicsByName{
    {"null", Basic::null},  {"boolean", Basic::boolean}, {"byte", Basic::byte},
    {"char", Basic::char_}, {"short", Basic::short_},    {"int", Basic::int_},
    {"long", Basic::long_}};

// The front leaves out what is false or empty.

const Json& memberOf(const Json& object, const char* name) {
    static const Json absent;
    const auto found = object.find(name);
    return found == object.end() ? absent : *found;
}

bool flag(const Json& object, const char* name) {
    return object.contains(name);
}

std::string textIn(const Json& object, const char* name) {
    return flag(object, name) ? object.at(name).get<std::string>() : "";
}

std::vector<std::string> linesIn(const Json& object, const char* name) {
    std::vector<std::string> lines;
    for (const Json& each : memberOf(object, name)) {
        lines.push_back(each.get<std::string>());
    }
    return lines;
}

Comments commentsIn(const Json& json) {
    return {linesIn(json, "above"), textIn(json, "after"), linesIn(json, "closing")};
}

std::optional<Constant> constantIn(const Json& json) {
    const Json& value = memberOf(json, "value");
    if (!value.is_array()) {
        return value.is_null() ? std::nullopt : std::optional(Constant{value.get<std::int64_t>()});
    }
    Constant constant;
    for (const Json& unit : value) {
        constant.text += static_cast<char16_t>(unit.get<int>());
    }
    return constant;
}

class TreeReader {
public:
    explicit TreeReader(Program& program) : program_(program) {}

    void read(const Json& root) {
        program_.problems = linesIn(root, "problems");
        if (!program_.problems.empty()) {
            return;
        }
        const Json& symbols = root.at("symbols");
        for (const Json& symbol : symbols) {
            allocate(textIn(symbol, "kind"));
        }
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            describe(entries_[i], symbols[i]);
        }
        for (const Json& each : root.at("classes")) {
            define(each);
        }
    }

private:
    struct Entry {
        Symbol* symbol;
        Class* type;
        Member member;
    };

    const Entry& entry(const Json& number) const { return entries_.at(number.get<std::size_t>()); }
    Class* classAt(const Json& number) const {
        return number.is_null() ? nullptr : entry(number).type;
    }

    void allocate(const std::string& kind) {
        if (kind == "class") {
            Class& made = program_.allClasses.emplace_back();
            entries_.push_back({&made, &made});
        } else if (kind == "method") {
            Method& made = program_.allMethods.emplace_back();
            entries_.push_back({&made, nullptr, {.method = &made}});
        } else {
            Variable& made = program_.allVariables.emplace_back();
            made.isField = kind == "field";
            made.number = static_cast<int>(program_.allVariables.size());
            entries_.push_back({&made, nullptr, {.field = &made}});
        }
    }

    Type typeOf(const Json& json) const {
        Type type{.declared = classAt(memberOf(json, "class"))};
        const auto basic = basicsByName.find(textIn(json, "primitive"));
        type.basic = type.declared != nullptr      ? Basic::object
                     : basic == basicsByName.end() ? Basic::void_
                                                   : basic->second;
        type.dimensions = flag(json, "dimensions") ? json.at("dimensions").get<int>() : 0;
        return type;
    }

    std::vector<Variable*> parametersIn(const Json& json) const {
        std::vector<Variable*> parameters;
        for (const Json& each : memberOf(json, "parameters")) {
            parameters.push_back(entry(each).member.field);
        }
        return parameters;
    }

    void describe(const Entry& described, const Json& json) const {
        Symbol& symbol = *described.symbol;
        symbol.name = textIn(json, "name");
        symbol.owner = classAt(memberOf(json, "owner"));
        symbol.isStatic = flag(json, "static");
        symbol.isFinal = flag(json, "final");
        symbol.isPrivate = flag(json, "private");
        symbol.isProtected = flag(json, "protected");
        symbol.isAbstract = flag(json, "abstract");
        if (Class* const type = described.type) {
            type->javaName = textIn(json, "javaName");
            type->isInterface = flag(json, "interface");
            type->hasOuter = flag(json, "hasOuter");
            type->base = classAt(memberOf(json, "base"));
            for (const Json& each : json.at("interfaces")) {
                type->interfaces.push_back(classAt(each));
            }
            for (const Json& each : json.at("members")) {
                type->members.push_back(entry(each).member);
            }
        } else if (Method* const method = described.member.method) {
            method->role = symbol.name == "<init>" ? Method::Role::constructor : method->role;
            method->result = typeOf(json.at("type"));
            method->parameters = parametersIn(json);
            method->isSynchronized = flag(json, "synchronized");
            method->isNative = flag(json, "native");
        } else {
            described.member.field->type = typeOf(json.at("type"));
            described.member.field->constant = constantIn(json);
        }
    }

    void define(const Json& json) {
        Class& defined = *classAt(json.at("symbol"));
        program_.classes.push_back(&defined);
        defined.file = textIn(json, "file");
        defined.line = json.at("line").get<int>();
        defined.comments = commentsIn(json);
        defined.opening = linesIn(json, "opening");
        defined.ending = linesIn(json, "ending");
        defined.members.clear();
        for (const Json& each : json.at("members")) {
            const Member member = defineMember(defined, each);
            Symbol& symbol =
                member.field != nullptr ? static_cast<Symbol&>(*member.field) : *member.method;
            symbol.comments = commentsIn(each);
            symbol.line = each.at("line").get<int>();
            defined.members.push_back(member);
        }
        // javac puts the constructor that it adds first, and a reader looks for it after the
        // fields.
        std::vector<Member>& members = defined.members;
        if (!members.empty() && members[0].method != nullptr &&
            members[0].method->isConstructor() && members[0].method->isSynthetic) {
            std::rotate(members.begin(), members.begin() + 1,
                        std::find_if(members.begin() + 1, members.end(),
                                     [](const Member& each) { return each.field == nullptr; }));
        }
    }

    Member defineMember(Class& owner, const Json& json) {
        Node code = nodeOf(json.at("children").at(0));
        if (!flag(json, "symbol")) {
            Method& block = program_.newMethod(owner, "");
            block.role = Method::Role::initialiserBlock;
            block.isStatic = textIn(json, "kind") == "staticBlock";
            block.body = std::move(code);
            return {.method = &block};
        }
        const Member member = entry(json.at("symbol")).member;
        if (member.field != nullptr) {
            member.field->initialiser = std::move(code);
            member.field->continues = flag(json, "continues");
        } else {
            member.method->body = std::move(code);
            member.method->parameters = parametersIn(json);
            member.method->isSynthetic = flag(json, "implicit");
        }
        return member;
    }

    Node nodeOf(const Json& json) const {
        if (json.is_null()) {
            return {};
        }
        Node node{.kind = kindsByName.at(textIn(json, "kind")),
                  .type = typeOf(memberOf(json, "type")),
                  .text = textIn(json, "text"),
                  .operandType = typeOf(memberOf(json, "operandType")),
                  .constant = constantIn(json),
                  .comments = commentsIn(json),
                  .line = json.at("line").get<int>(),
                  .implicit = flag(json, "implicit"),
                  .parenthesised = flag(json, "parenthesised"),
                  .continues = flag(json, "continues"),
                  .startsLine = flag(json, "startsLine")};
        if (flag(json, "symbol")) {
            node.variable = entry(json.at("symbol")).member.field;
            node.method = entry(json.at("symbol")).member.method;
        }
        for (const Json& child : memberOf(json, "children")) {
            node.children.push_back(nodeOf(child));
        }
        return node;
    }

    Program& program_;
    std::vector<Entry> entries_;
};

} // namespace

void readTree(std::string_view json, Program& program) {
    TreeReader(program).read(Json::parse(json));
}

} // namespace palmkvm::port
