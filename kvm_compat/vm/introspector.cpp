// The debugger's view of a Java program: its stacks, variables and code.

#include "device/introspector.hpp"

#include "vm/binding/marshal.hpp"
#include "vm/verifier.hpp"
#include "vm/vm.hpp"

#include "device/charset.hpp"

#include <kvm/collections.hpp>
#include <kvm/exceptions.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

namespace palmkvm::vm {
namespace {

/// A variable, or for the list of statics, a class.
struct Place {
    std::string name;
    std::string descriptor;
    Slot value{};
    const JavaClass* staticsOf = nullptr;
};
using Places = std::vector<Place>;

std::string descriptorOf(const JavaClass& type) {
    return type.isArray() ? type.file.name : 'L' + type.file.name + ';';
}

std::string quotedText(std::u16string_view text, char quote) {
    constexpr std::size_t longest = 80;
    std::u16string shown(text.substr(0, longest));
    std::replace_if(
        shown.begin(), shown.end(), [](char16_t c) { return c < u' '; }, u'\u00B7');
    return quote + toUtf8(shown) + quote + (text.size() > longest ? "..." : "");
}

std::string summaryOf(JavaObject& object) {
    std::string type = typeName(descriptorOf(*object.type));
    if (holds<kvm::String>(&object)) {
        return quotedText(object.value<kvm::String>().chars(), '"');
    }
    if (holds<kvm::StringBuffer>(&object)) {
        return quotedText(object.value<kvm::StringBuffer>().chars(), '"');
    }
    if (holds<kvm::Integer>(&object)) {
        return std::to_string(object.type->value->hash(object)); // which is its value
    }
    if (object.type->isArray()) {
        type.insert(type.find('[') + 1, std::to_string(static_cast<JavaArray&>(object).length));
    }
    return type;
}

void addPlace(Places& places, Place place) {
    while (std::any_of(places.begin(), places.end(),
                       [&](const Place& other) { return other.name == place.name; })) {
        place.name.insert(0, "super.");
    }
    places.push_back(std::move(place));
}

/// The fields that hide a wanted one are added too, since they decide its name.
void addField(Places& places, const JavaField& field, Slot value, OnlyNamed only) {
    if (only.name == nullptr || only.name->ends_with(field.source->name)) {
        addPlace(places, {field.source->name, field.source->descriptor, value});
    }
}

Places elementsOf(const JavaArray& array, OnlyNamed only) {
    Places places;
    for (auto [i, end] = only.elements(static_cast<std::size_t>(array.length)); i < end; ++i) {
        const std::size_t index = i;
        const Slot value =
            array.type->element != nullptr
                ? array.elements<Slot>()[index]
                : withElementType(array.type->elementLetter, [&]<class Element>(Element) {
                      return Slot{array.elements<Element>()[index]};
                  });
        places.push_back({fmt::format("[{}]", index), array.type->file.name.substr(1), value});
    }
    return places;
}

kvm::Vector::Body* vectorOf(const JavaObject& object) {
    return object.peer != nullptr ? downcast<kvm::Vector::Body>(*object.peer) : nullptr;
}

/// With `only`, there may still be a few others.
Places partsOf(const Place& place, OnlyNamed only = {}) {
    Places places;
    if (place.staticsOf != nullptr) {
        for (const JavaField& field : place.staticsOf->fields) {
            if (field.isStatic()) {
                addField(places, field, field.shared, only);
            }
        }
        return places;
    }
    JavaObject* const object =
        kindOf(place.descriptor) == Kind::reference ? place.value.object() : nullptr;
    if (object == nullptr || object->type->isArray()) {
        return object != nullptr ? elementsOf(static_cast<JavaArray&>(*object), only) : places;
    }
    for (const JavaClass* type = object->type; type != nullptr; type = type->super) {
        for (const JavaField& field : type->fields) {
            if (!field.isStatic() && field.getter == nullptr) {
                addField(places, field, object->slots()[field.slot], only);
            }
        }
    }
    using Body = kvm::Vector::Body;
    if (Body* const vector = vectorOf(*object)) {
        try { // as Vector has it, whatever Java overrides
            for (auto [i, end] = only.elements(std::max(vector->Body::size(), 0)); i < end; ++i) {
                const kvm::Ref<kvm::Object> element = vector->Body::elementAt(static_cast<int>(i));
                places.push_back({fmt::format("[{}]", i), "Ljava/lang/Object;",
                                  Slot::of(element ? Program::current().collector.objectOf(*element)
                                                   : nullptr)});
            }
        } catch (const kvm::Throwable&) { // a subclass has spoilt its elementCount
        }
    }
    return places;
}

Variable describePlace(const Place& place) {
    if (place.staticsOf != nullptr) {
        return {place.name, "class", "", std::nullopt, true};
    }
    Variable variable{place.name, typeName(place.descriptor)};
    if (kindOf(place.descriptor) != Kind::reference) {
        const auto letter = static_cast<char16_t>(place.value.bits);
        variable.number = place.value.bits;
        variable.value = place.descriptor == "Z"   ? (place.value.bits != 0 ? "true" : "false")
                         : place.descriptor == "C" ? quotedText({&letter, 1}, '\'')
                                                   : std::to_string(place.value.bits);
    } else if (JavaObject* const object = place.value.object()) {
        variable.value = summaryOf(*object);
        variable.opens = object->type->isArray() ? static_cast<JavaArray*>(object)->length != 0
                                                 : !partsOf(place).empty();
    } else {
        variable.value = "null";
    }
    return variable;
}

/// Each has the number of its register in place of a value. The file's own word on a local is
/// believed only where the verifier agrees.
Places layOutLocals(const CallFrame& frame) {
    const ClassFile::Method& source = *frame.method->source;
    const ConstantPool& constants = frame.method->owner->file.constants;
    const Position& position = frame.position();
    const VerifiedMethod verified = verify(*frame.method, Program::current().loader);
    const TypeState& types =
        position.block < 0 ? verified.onEntry : verified.blocks[position.block].entry;
    Places places;
    for (Register local = 0; local < source.maxLocals; ++local) {
        const std::span<const Register> references = frame.references();
        const bool isReference = std::count(references.begin(), references.end(), local) != 0;
        const Type::Tag tag = types.locals[local].tag;
        Place place{local == 0 && !frame.method->isStatic() ? "this"
                                                            : fmt::format("local{}", local),
                    isReference                    ? "Ljava/lang/Object;"
                    : tag == Type::Tag::integer    ? "I"
                    : tag == Type::Tag::longNumber ? "J"
                                                   : "",
                    Slot{local}};
        bool named = false;
        for (const ClassFile::Variable& each : source.variables) {
            if (each.slot == local && position.offset >= each.start &&
                position.offset < each.start + each.length) {
                const std::string& descriptor = constants.utf8(each.descriptor);
                checkFieldDescriptor(descriptor);
                named = (kindOf(descriptor) == Kind::reference) == isReference;
                place = {constants.utf8(each.name), descriptor, place.value};
            }
        }
        if (source.variables.empty() ? !place.descriptor.empty() : named) {
            addPlace(places, std::move(place));
        }
    }
    return places;
}

std::string operandsOf(const Bytecode& code, const std::vector<Bytecode>& all,
                       const ConstantPool& constants) {
    using enum Opcode;
    using Tag = ConstantPool::Tag;
    const Opcode opcode = code.opcode;
    if (code.target >= 0) {
        return fmt::format("{}{}", code.cases.empty() ? "" : "or else ", all[code.target].offset);
    }
    if (opcode >= getstatic && opcode <= invokeinterface) {
        const ConstantPool::Member member = constants.member(code.operand);
        return fmt::format("{}.{}", member.owner.substr(member.owner.rfind('/') + 1), member.name);
    }
    if (opcode == ldc || opcode == ldc2_w || opcode == anew || opcode == anewarray ||
            opcode == checkcast || opcode == instanceof
        || opcode == multianewarray) {
        const Tag tag = constants.tag(code.operand);
        return tag == Tag::className ? withDots(constants.className(code.operand))
               : tag == Tag::string  ? quotedText(constants.string(code.operand), '"')
               : tag == Tag::integer || tag == Tag::longNumber
                   ? std::to_string(constants.number(code.operand))
                   : "";
    }
    const bool hasNumber = (opcode >= lconst && opcode <= aload) || isLocalStore(opcode) ||
                           opcode == ret || opcode == newarray;
    return opcode == iinc ? fmt::format("{} {:+}", code.operand, code.count)
           : hasNumber    ? std::to_string(code.operand)
                          : "";
}

/// A CodePoint is a class's place in the archive, a method's place in it, and a bytecode's offset.
class JavaIntrospector final : public Introspector {
public:
    const std::vector<CodePoint>& stack(ThreadId thread) override {
        points_.clear();
        forEachFrame(thread, [&](const CallFrame& frame) {
            const JavaClass& type = *frame.method->owner;
            const auto method =
                static_cast<CodePoint>(frame.method->source - type.file.methods.data());
            points_.push_back(CodePoint{type.placeInArchive} << 32 | method << 16 |
                              frame.position().offset);
        });
        return points_;
    }

    std::vector<StackLevel> levelsAt(CodePoint point) override {
        const JavaMethod* const method = methodAt(point);
        if (method == nullptr) {
            return {};
        }
        const std::string& name = method->owner->file.name;
        const std::size_t simple = name.rfind('/') + 1;
        return {{name.substr(simple) + '.' + method->source->name,
                 name.substr(0, simple) + method->owner->sourceName,
                 method->source->lineAt(offsetOf(point))}};
    }

    std::vector<Variable> open(const VariablePath& path) override {
        std::vector<Variable> variables;
        for (const Place& place : placesIn(path, path.names.size())) {
            variables.push_back(describePlace(place));
        }
        return variables;
    }

    std::optional<Variable> find(const VariablePath& path) override {
        if (!path.names.empty()) {
            for (const Place& place : placesIn(path, path.names.size() - 1)) {
                if (place.name == path.names.back()) {
                    return describePlace(place);
                }
            }
        }
        return std::nullopt;
    }

    std::vector<ListingLine> listing(CodePoint point) override {
        std::vector<ListingLine> lines;
        if (const JavaMethod* const method = methodAt(point)) {
            try {
                const std::vector<Bytecode> all = decodeBytecodes(method->source->code);
                for (const Bytecode& code : all) {
                    lines.push_back(
                        {fmt::format("{:>5}  {} {}", code.offset, nameOf(code.opcode),
                                     operandsOf(code, all, method->owner->file.constants)),
                         method->source->lineAt(code.offset), code.offset == offsetOf(point)});
                }
            } catch (const ClassFormatError&) { // it is listed as far as it makes sense
            }
        }
        return lines;
    }

private:
    static int offsetOf(CodePoint point) { return static_cast<std::uint16_t>(point); }

    /// Innermost first.
    template <class Visit>
    static void forEachFrame(ThreadId id, const Visit& visit) {
        const Program* const program = Program::loaded();
        if (const JavaThread* const thread = program ? program->threadWithId(id) : nullptr) {
            for (const CallFrame* frame = thread->top; frame != thread->frames.data(); --frame) {
                if (frame->method != nullptr) {
                    visit(*frame);
                }
            }
        }
    }

    static const JavaMethod* methodAt(CodePoint point) {
        Program* const program = Program::loaded();
        if (program == nullptr || point >> 32 >= program->archive.classes.size()) {
            return nullptr;
        }
        const auto file =
            std::next(program->archive.classes.begin(), static_cast<int>(point >> 32));
        const JavaClass* const type = program->loader.load(file->first).found;
        const std::size_t method = static_cast<std::uint16_t>(point >> 16);
        return type != nullptr && method < type->methods.size() ? &type->methods[method] : nullptr;
    }

    Places localsOf(const CallFrame& frame, OnlyNamed only) {
        const auto [known, isNew] = locals_.try_emplace(&frame.position());
        try {
            if (isNew) {
                known->second = layOutLocals(frame);
            }
        } catch (const ClassFormatError&) { // it has none that can be trusted
        }
        Places places;
        for (const Place& local : known->second) {
            if (only.admits(local.name)) {
                places.push_back({local.name, local.descriptor, frame.registers[local.value.bits]});
            }
        }
        return places;
    }

    static Places classesWithStatics(OnlyNamed only) {
        Places places;
        if (const Program* const program = Program::loaded()) {
            for (const auto& type : program->loader.classes()) {
                if (type->binding == nullptr && type->state != JavaClass::State::loaded &&
                    std::any_of(type->fields.begin(), type->fields.end(),
                                std::mem_fn(&JavaField::isStatic)) &&
                    only.admits(type->javaName())) {
                    places.push_back({type->javaName(), {}, {}, type.get()});
                }
            }
        }
        std::sort(places.begin(), places.end(),
                  [](const Place& a, const Place& b) { return a.name < b.name; });
        return places;
    }

    Places roots(const VariablePath& path) {
        if (path.level == VariablePath::statics) {
            return classesWithStatics(path.nameAt(0));
        }
        Places places;
        int level = 0;
        forEachFrame(path.thread, [&](const CallFrame& frame) {
            if (level++ == path.level) {
                places = localsOf(frame, path.nameAt(0));
            }
        });
        return places;
    }

    /// What opens out of the first `count` of the path's names. If it has more, that may be little
    /// but the next of them.
    Places placesIn(const VariablePath& path, std::size_t count) {
        Places places = roots(path);
        for (std::size_t depth = 0; depth < count; ++depth) {
            const auto found = std::find_if(places.begin(), places.end(), [&](const Place& place) {
                return place.name == path.names[depth];
            });
            places = found != places.end() ? partsOf(*found, path.nameAt(depth + 1)) : Places();
        }
        return places;
    }

    std::vector<CodePoint> points_;
    std::map<const Position*, Places> locals_; ///< As `layOutLocals` gives them.
};

} // namespace

std::unique_ptr<Introspector> introspector() {
    return std::make_unique<JavaIntrospector>();
}

} // namespace palmkvm::vm
