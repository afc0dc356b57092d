// Vector and Stack.

#include "vm/library/packages.hpp"

#include <kvm/collections.hpp>
#include <kvm/system.hpp>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

using Elements = Array<Ref<kvm::Object>>;

void copyToJava(const Elements& from, int count, JavaArray& to) {
    kvm::detail::checkRange(kvm::detail::ArrayAccess::block(from), 0, count);
    for (int i = 0; i < count; ++i) {
        const Ref<kvm::Object>& element = kvm::detail::ArrayAccess::elements(from)[i];
        storeElement(to, i, element ? Program::current().collector.objectOf(*element) : nullptr);
    }
}

/// A Java subclass's `elementData`. Java's arrays of references are not C++'s, so the elements move
/// into a Java array when the field is used, and back when a method is.
class ElementData : public virtual kvm::Object {
public:
    JavaObject* get(Call& call) {
        if (!inJava_) {
            const Elements from = cppArray();
            if (array() == nullptr || static_cast<int>(array()->length) != from.length()) {
                array_ = &call.program.peerOf(
                    call.program.collector.newArray(*call.resultClass, from.length()));
            }
            copyToJava(from, from.length(), *array());
            inJava_ = true;
        }
        return array();
    }
    void set(Ref<kvm::Object> javaArray) {
        array_ = std::move(javaArray);
        inJava_ = true;
    }

    void moveToCpp() {
        if (!inJava_) {
            return;
        }
        JavaArray* const from = array();
        if (from == nullptr) {
            throwWrongObject(nullptr);
        }
        if (const auto length = static_cast<int>(from->length); length != cppArray().length()) {
            cppArray() = Elements(length);
        }
        const Elements to = cppArray();
        for (int i = 0; i < to.length(); ++i) {
            JavaObject* const element = from->elements<Slot>()[i].object();
            kvm::detail::ArrayAccess::elements(to)[i] =
                element != nullptr ? &Program::current().peerOf(*element) : nullptr;
        }
        inJava_ = false;
    }

protected:
    virtual Elements& cppArray() = 0;

    Ref<kvm::Object> array_;

private:
    JavaArray* array() const {
        return array_ ? static_cast<JavaArray*>(Program::current().collector.objectOf(*array_))
                      : nullptr;
    }

    bool inJava_ = false;
};

/// Overrides the methods that Vector and Stack themselves call.
template <class Base>
struct VectorPeer : Peer<Base>, ElementData {
    using Peer<Base>::Peer;

    // clang-format off
    int size() override { return call("int size()", [&] { return Base::size(); }); }
    Ref<kvm::Object> elementAt(int index) override { return call("Object elementAt(int)", [&] { return Base::elementAt(index); }, index); }
    int indexOf(Ref<kvm::Object> element) override { return call("int indexOf(Object)", [&] { return Base::indexOf(element); }, element); }
    int indexOf(Ref<kvm::Object> element, int from) override { return call("int indexOf(Object, int)", [&] { return Base::indexOf(element, from); }, element, from); }
    int lastIndexOf(Ref<kvm::Object> element) override { return call("int lastIndexOf(Object)", [&] { return Base::lastIndexOf(element); }, element); }
    int lastIndexOf(Ref<kvm::Object> element, int from) override { return call("int lastIndexOf(Object, int)", [&] { return Base::lastIndexOf(element, from); }, element, from); }
    void addElement(Ref<kvm::Object> element) override { call("void addElement(Object)", [&] { Base::addElement(element); }, element); }
    void removeElementAt(int index) override { call("void removeElementAt(int)", [&] { Base::removeElementAt(index); }, index); }
    // clang-format on
    String toString() override {
        moveToCpp();
        return Peer<Base>::toString();
    }

    Elements& cppArray() override { return this->elementData; }
    void visitReferences(kvm::ReferenceVisitor& visit) override {
        visit(this->elementData, array_);
    }

private:
    template <class Inherited, class... Arguments>
    auto call(const char* declaration, const Inherited& inherited, const Arguments&... arguments) {
        return this->callOverride(
            declaration, [&] { return moveToCpp(), inherited(); }, arguments...);
    }
};

struct VectorFields : kvm::detail::VectorBody {
    using VectorBody::capacityIncrement, VectorBody::elementCount, VectorBody::elementData;
};

template <class Handle>
struct MarshalVector {
    static constexpr char letter = 'A';
    static Handle fromJava(Call& call, const Slot* slot) {
        auto& body = Marshal<typename Handle::Body>::fromJava(call, slot);
        if (slot->object()->type->binding == nullptr) {
            Marshal<ElementData>::fromJava(call, slot).moveToCpp();
        }
        return &body;
    }
};

void copyInto(const kvm::Vector& vector, JavaArray& target, Site at) {
    const Elements copy(kvm::cast<kvm::Vector::Body>(vector.object())->VectorBody::size());
    vector.copyInto(copy, at);
    copyToJava(copy, copy.length(), target);
}

} // namespace

template <>
struct Marshal<kvm::Vector> : MarshalVector<kvm::Vector> {};
template <>
struct Marshal<kvm::Stack> : MarshalVector<kvm::Stack> {};

void bindVectors(Library& library) {
    using kvm::Stack, kvm::Vector;
    // clang-format off
    using Element = const AnyObject&;
    library.add<Vector>("class java.util.Vector", {
        {"protected Object[] elementData", &ElementData::get, &ElementData::set},
        field<&VectorFields::elementCount>("protected int elementCount"),
        field<&VectorFields::capacityIncrement>("protected int capacityIncrement"),
        {"Vector()", construct<VectorPeer<Vector::Body>>},
        {"Vector(int)", construct<VectorPeer<Vector::Body>, int>},
        {"Vector(int, int)", construct<VectorPeer<Vector::Body>, int, int>},
        {"int size()", &Vector::size},
        {"boolean isEmpty()", &Vector::isEmpty},
        {"void setSize(int)", &Vector::setSize},
        {"int capacity()", &Vector::capacity},
        {"void ensureCapacity(int)", &Vector::ensureCapacity},
        {"void trimToSize()", &Vector::trimToSize},
        {"Object elementAt(int)", &Vector::elementAt},
        {"Object firstElement()", &Vector::firstElement},
        {"Object lastElement()", &Vector::lastElement},
        {"Enumeration elements()", &Vector::elements},
        {"void copyInto(Object[])", copyInto},
        {"boolean contains(Object)", &Vector::contains},
        {"int indexOf(Object)", overload<Element, Site>(&Vector::indexOf)},
        {"int indexOf(Object, int)", overload<Element, int, Site>(&Vector::indexOf)},
        {"int lastIndexOf(Object)", overload<Element, Site>(&Vector::lastIndexOf)},
        {"int lastIndexOf(Object, int)", overload<Element, int, Site>(&Vector::lastIndexOf)},
        {"void addElement(Object)", &Vector::addElement},
        {"void insertElementAt(Object, int)", &Vector::insertElementAt},
        {"void setElementAt(Object, int)", &Vector::setElementAt},
        {"boolean removeElement(Object)", &Vector::removeElement},
        {"void removeElementAt(int)", &Vector::removeElementAt},
        {"void removeAllElements()", &Vector::removeAllElements},
        {"String toString()", &Vector::toString},
    });
    library.add<Stack>("class java.util.Stack extends Vector", {
        {"Stack()", construct<VectorPeer<Stack::Body>>},
        {"Object push(Object)", &Stack::push},
        {"Object pop()", &Stack::pop},
        {"Object peek()", &Stack::peek},
        {"boolean empty()", &Stack::empty},
        {"int search(Object)", &Stack::search},
    });
    // clang-format on
}

} // namespace palmkvm::vm
// NOLINTEND(performance-unnecessary-value-param)
