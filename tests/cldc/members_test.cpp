// members.txt lists all that a program could link to. Each line is looked up in the binding table,
// and then called from a Java program that is made from the list.

#include "support/java.hpp"

#include "vm/binding/library.hpp"

#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace palmkvm::test {
namespace {

struct ListedMember {
    bool isMethod() const { return descriptor.front() == '('; }

    std::string name, descriptor;
    bool isStatic = false, isProtected = false, isAbstract = false;
    std::optional<std::int64_t> constant;
};

struct ListedClass {
    std::string simpleName() const { return name.substr(name.rfind('/') + 1); }

    std::string name, super = "java/lang/Object";
    std::vector<std::string> interfaces;
    bool isInterface = false, isAbstract = false;
    std::vector<ListedMember> members;
};

ListedMember parseMember(std::istream& words) {
    ListedMember member;
    while (words >> member.name) {
        bool* const flag = member.name == "static"      ? &member.isStatic
                           : member.name == "protected" ? &member.isProtected
                           : member.name == "abstract"  ? &member.isAbstract
                                                        : nullptr;
        if (flag == nullptr) {
            break;
        }
        *flag = true;
    }
    if (const std::size_t bracket = member.name.find('('); bracket != std::string::npos) {
        member.descriptor = member.name.substr(bracket);
        member.name.erase(bracket);
    } else if (std::string equals; words >> member.descriptor >> equals) {
        words >> member.constant.emplace();
    }
    return member;
}

std::vector<ListedClass> listedClasses() {
    std::vector<ListedClass> classes;
    std::ifstream file(PALMKVM_SOURCE_DIR "/tests/cldc/members.txt");
    for (std::string line; std::getline(file, line);) {
        std::istringstream words(line);
        if (line.starts_with(' ')) {
            classes.back().members.push_back(parseMember(words));
        } else if (!line.starts_with('#')) {
            ListedClass& listed = classes.emplace_back();
            listed.isInterface = line.starts_with("interface");
            listed.isAbstract = line.starts_with("abstract");
            for (std::string word; words >> word;) {
                if (word == "class" || word == "interface") {
                    words >> listed.name;
                } else if (word == "extends") {
                    words >> listed.super;
                } else if (word.find('/') != std::string::npos) {
                    listed.interfaces.push_back(word);
                }
            }
        }
    }
    return classes;
}

template <class Members>
auto* declared(const Members& members, const ListedMember& wanted) {
    const auto found = std::find_if(members.begin(), members.end(), [&](const auto& each) {
        return each.name == wanted.name && each.descriptor == wanted.descriptor;
    });
    return found == members.end() ? nullptr : &*found;
}

/// Writes Calls.java. Its calls take their arguments from Samples.java.
class CallWriter {
public:
    std::string source() const {
        std::string all;
        for (int i = 0; i < count; ++i) {
            all += fmt::format("case {0}: Calls.call{0}(); break;\n", i);
        }
        return fmt::format(
            "class Calls {{ static final int COUNT = {};\n"
            "static void call(int n) throws Throwable {{ switch (n) {{ {} }} }}\n{} }}",
            count, all, text_);
    }

    void add(const ListedClass& listed) {
        const std::string type = vm::withDots(listed.name);
        const std::string subclass = "Sub" + listed.simpleName();
        const bool extended =
            listed.isAbstract || std::any_of(listed.members.begin(), listed.members.end(),
                                             [](const auto& each) { return each.isProtected; });
        std::string body, firstArguments = "?";
        for (const ListedMember& member : listed.members) {
            const std::string arguments = member.isMethod() ? argumentsOf(member) : "";
            if (member.name == "<init>") {
                if (firstArguments == "?" && (listed.isAbstract || !member.isProtected)) {
                    firstArguments = arguments;
                }
                body += fmt::format("{}({}) {{ super({}); }}\n", subclass,
                                    parametersOf(member, true), parametersOf(member, false));
                addCall(fmt::format("new {}({})", extended ? subclass : type, arguments));
                continue;
            }
            if (member.isAbstract) {
                const std::string result = typeOf(vm::parseSignature(member.descriptor).result);
                body += fmt::format("public {} {}({}) {{ throw new RuntimeException(); }}\n",
                                    result, member.name, parametersOf(member, true));
            }
            const std::string receiver = member.isProtected ? "this"
                                         : member.isStatic  ? type
                                                            : sampleOf(type);
            const std::string use =
                member.isMethod() ? fmt::format("{}.{}({})", receiver, member.name, arguments)
                : member.constant || type == "java.lang.System"
                    ? fmt::format("String.valueOf({}.{})", receiver, member.name)
                    : fmt::format("{0}.{1} = {0}.{1}", receiver, member.name);
            if (member.isProtected) {
                body += fmt::format("void use{}() throws Throwable {{ {}; }}\n", count, use);
                addCall(fmt::format("Calls.a{}().use{}()", subclass, count));
            } else if (member.name != "exit") { // Samples ends with one, and a shape has the other
                addCall(use);
            }
        }
        if (extended) {
            text_ += fmt::format("static class {0} extends {1} {{ {2} }}\n"
                                 "static {0} a{0}() {{ return new {0}({3}); }}\n",
                                 subclass, type, body, firstArguments);
        }
        const bool made = firstArguments != "?" && !listed.isAbstract;
        text_ += fmt::format("static {0} a{1}() {{ {0} special = ({0}) Samples.of(\"{1}\");"
                             " return special != null ? special : {2}; }}\n",
                             type, listed.simpleName(),
                             made ? fmt::format("new {}({})", type, firstArguments) : "null");
    }

    int count = 0;

private:
    static std::string typeOf(std::string_view descriptor) {
        static const std::map<char, std::string> primitives{
            {'Z', "boolean"}, {'B', "byte"}, {'C', "char"}, {'S', "short"},
            {'I', "int"},     {'J', "long"}, {'V', "void"}};
        return descriptor.front() == '[' ? typeOf(descriptor.substr(1)) + "[]"
               : descriptor.front() == 'L'
                   ? vm::withDots(descriptor.substr(1, descriptor.size() - 2))
                   : primitives.at(descriptor.front());
    }
    static std::string sampleOf(const std::string& type) {
        return fmt::format("a{}()", type.substr(type.rfind('.') + 1));
    }
    static std::string argumentsOf(const ListedMember& method) {
        std::vector<std::string> arguments;
        for (const std::string_view parameter : vm::parseSignature(method.descriptor).parameters) {
            const std::string type = typeOf(parameter);
            const std::string usual = type.ends_with(']')
                                          ? "new " + type.substr(0, type.size() - 1) + "9]"
                                          : sampleOf(type);
            arguments.push_back(type == "boolean"       ? "true"
                                : parameter.size() == 1 ? fmt::format("({}) Samples.number()", type)
                                                        : "Samples.isNull() ? null : " + usual);
        }
        return fmt::format("{}", fmt::join(arguments, ", "));
    }
    static std::string parametersOf(const ListedMember& method, bool withTypes) {
        std::vector<std::string> names;
        for (const std::string_view parameter : vm::parseSignature(method.descriptor).parameters) {
            names.push_back(
                fmt::format("{} p{}", withTypes ? typeOf(parameter) : "", names.size()));
        }
        return fmt::format("{}", fmt::join(names, ", "));
    }
    void addCall(const std::string& statement) {
        text_ +=
            fmt::format("static void call{}() throws Throwable {{ {}; }}\n", count++, statement);
    }

    std::string text_;
};

TEST_CASE("the binding table has every class and member of the list") {
    for (const ListedClass& listed : listedClasses()) {
        INFO(listed.name);
        const vm::Binding* const binding = vm::library().named(listed.name);
        REQUIRE(binding != nullptr);
        const vm::ClassFile file = vm::describeClass(*binding);
        CHECK((file.superName == listed.super || file.superName.empty()));
        CHECK(file.interfaces == listed.interfaces);
        CHECK(file.access.has(vm::Access::isAbstract) == (listed.isAbstract || listed.isInterface));
        for (const ListedMember& member : listed.members) {
            INFO(member.name, member.descriptor);
            const auto* const field = declared(file.fields, member);
            const vm::ClassFile::Member* found = declared(file.methods, member);
            found = found != nullptr ? found : field;
            CHECK(found != nullptr);
            if (found != nullptr) {
                CHECK(found->access.has(vm::Access::isStatic) == member.isStatic);
                CHECK(found->access.has(vm::Access::isProtected) == member.isProtected);
            }
            if (field != nullptr) {
                CHECK(binding->fieldRow(field - file.fields.data()).constant == member.constant);
            }
        }
    }
}

TEST_CASE("every member can be called, with good arguments and with bad") {
    CallWriter writer;
    for (const ListedClass& listed : listedClasses()) {
        writer.add(listed);
    }
    JavaSources sources = javaSourcesIn(PALMKVM_SOURCE_DIR "/tests/cldc/members");
    sources["Calls.java"] = writer.source();
    CHECK(writer.count > 800);
    const std::string output = outputOf(compileJava(sources), "Samples");
    INFO(output);
    CHECK(output.find("fault in call") == std::string::npos);
    CHECK(output.ends_with(fmt::format("\n{} members\n", writer.count)));
}

} // namespace
} // namespace palmkvm::test
