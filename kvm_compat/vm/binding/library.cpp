#include "vm/binding/library.hpp"

#include "vm/library/packages.hpp"

#include <fmt/format.h>

namespace palmkvm::vm {
namespace {

/// Reads a Java declaration a word at a time.
class Declaration {
public:
    explicit Declaration(std::string_view text) : text_(text), rest_(text) {}

    /// Empty at the end. A bracket is a word, and a comma is a space.
    std::string_view peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,"), rest_.size()));
        return rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" ,()"), 1));
    }
    std::string_view take() {
        const std::string_view word = peek();
        rest_.remove_prefix(word.size());
        return word;
    }
    bool take(std::string_view word) { return peek() == word && !take().empty(); }

    Access modifiers() {
        constexpr std::array<std::pair<std::string_view, int>, 6> words{
            {{"private", Access::isPrivate},
             {"protected", Access::isProtected},
             {"static", Access::isStatic},
             {"final", Access::isFinal},
             {"abstract", Access::isAbstract},
             {"interface", Access::isInterface | Access::isAbstract}}};
        int bits = 0;
        for (const auto& [word, flags] : words) {
            bits |= take(word) ? flags : 0;
        }
        take("class");
        bits |= (bits & (Access::isPrivate | Access::isProtected)) == 0 ? Access::isPublic : 0;
        return {static_cast<std::uint16_t>(bits)};
    }

    const std::string& classNamed(std::string_view simpleName) const {
        const Binding* const binding = library().withSimpleName(simpleName);
        if (binding == nullptr) {
            throw std::logic_error(fmt::format("the binding table has no class \"{}\", for \"{}\"",
                                               simpleName, text_));
        }
        return binding->name;
    }

    std::string descriptorOf(std::string_view type) const {
        if (type.ends_with("[]")) {
            return '[' + descriptorOf(type.substr(0, type.size() - 2));
        }
        constexpr std::array<std::string_view, 7> primitives{"Zboolean", "Bbyte", "Cchar", "Sshort",
                                                             "Iint",     "Jlong", "Vvoid"};
        for (const std::string_view primitive : primitives) {
            if (type == primitive.substr(1)) {
                return {primitive.front()};
            }
        }
        return 'L' + classNamed(type) + ';';
    }

    std::vector<std::string> classesUpTo(std::string_view end) {
        std::vector<std::string> names;
        while (!peek().empty() && peek() != end) {
            names.push_back(classNamed(take()));
        }
        return names;
    }

private:
    std::string_view text_, rest_;
};

std::string_view simpleNameOf(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

} // namespace

Binding& Library::addClass(const char* declaration, Rows rows) {
    Declaration words(declaration);
    words.modifiers();
    Binding& binding = bindings_.emplace_back(Binding{withSlashes(words.take()), declaration});
    for (const Row& row : rows) {
        (std::strchr(row.declaration, '(') ? binding.methods : binding.fields).push_back(row);
    }
    bySimpleName_[simpleNameOf(binding.name)] = &binding;
    return binding;
}

Binding& Library::addThrowable(const char* declaration, Rows rows) {
    Binding& binding = addClass(declaration, rows);
    binding.value = &valueType<StackTrace>;
    binding.methods.emplace_back(
        "Throwable()", [](Call& call) { constructThrowable(*call.constructing, nullptr); });
    binding.methods.emplace_back("Throwable(String)", [](Call& call, JavaObject* message) {
        constructThrowable(*call.constructing, message);
    });
    return binding;
}

void Library::bind(Binding& binding, const std::type_info& type) {
    binding.cppType = &type;
    byType_.try_emplace(type, &binding);
}

const Binding* Library::withSimpleName(std::string_view name) const {
    const auto found = bySimpleName_.find(name);
    return found != bySimpleName_.end() ? found->second : nullptr;
}

const Binding* Library::named(std::string_view name) const {
    const Binding* const binding = withSimpleName(simpleNameOf(name));
    return binding != nullptr && binding->name == name ? binding : nullptr;
}

const Binding* Library::boundTo(const std::type_info& type) const {
    const auto found = byType_.find(type);
    return found != byType_.end() ? found->second : nullptr;
}

const Library& library() {
    static const Library& table = [&made = *new Library]() -> Library& {
        bindPackages(made);
        return made;
    }();
    return table;
}

ClassFile::Method describeMember(std::string_view declaration) {
    Declaration words(declaration);
    ClassFile::Method member;
    member.access = words.modifiers();
    const std::string_view first = words.take();
    const bool isConstructor = words.peek() == "(";
    member.name = isConstructor ? "<init>" : words.take();
    const std::string result = isConstructor ? "V" : words.descriptorOf(first);
    if (words.take("(")) {
        for (member.descriptor = "("; !words.take(")");) {
            member.descriptor += words.descriptorOf(words.take());
        }
        member.descriptor += ')';
        words.take("throws");
        member.thrown = words.classesUpTo("");
    }
    member.descriptor += result;
    return member;
}

ClassFile describeClass(const Binding& binding) {
    Declaration words(binding.declaration);
    ClassFile file{ClassFile::oldestVersion};
    file.constants.entries.resize(1);
    file.access = words.modifiers();
    file.name = withSlashes(words.take());
    file.superName = file.name == "java/lang/Object" ? "" : "java/lang/Object";
    const bool isInterface = file.access.has(Access::isInterface);
    if (words.take("extends") && !isInterface) {
        file.superName = words.classNamed(words.take());
    }
    words.take("implements");
    file.interfaces = words.classesUpTo("");

    for (const Row& row : binding.fields) {
        ClassFile::Field& field =
            file.fields.emplace_back(ClassFile::Field{describeMember(row.declaration)});
        if (row.constant) {
            using Tag = ConstantPool::Tag;
            field.constantValue = static_cast<std::uint16_t>(file.constants.entries.size());
            file.constants.entries.push_back(
                {field.descriptor == "J" ? Tag::longNumber : Tag::integer, *row.constant});
        }
    }
    for (const Row& row : binding.methods) {
        ClassFile::Method& method = file.methods.emplace_back(describeMember(row.declaration));
        if (isInterface) {
            method.access.bits |= Access::isAbstract;
        }
    }
    return file;
}

void bindNative(JavaMethod& method, const NativeFunction& function) {
    if (function.thunk == nullptr) {
        return;
    }
    const auto letterOf = [](std::string_view type) {
        return "VIJA"[static_cast<int>(kindOf(type))];
    };
    std::string shape = function.shape;
    std::erase(shape, '-');
    std::string declared{method.isConstructor ? shape.front() : letterOf(method.signature.result)};
    declared += method.isStatic() || method.isConstructor ? "" : "A";
    for (const std::string_view parameter : method.signature.parameters) {
        declared += letterOf(parameter);
    }
    if (shape != declared) {
        throw std::logic_error(fmt::format("the binding table's {}{} is {} in Java and {} in C++",
                                           method.fullName(), method.source->descriptor, declared,
                                           shape));
    }
    method.native = &function;
}

} // namespace palmkvm::vm
