// Vector and Stack.

#include "vm/library/packages.hpp"

#include <kvm/collections.hpp>

#include <iterator>
#include <vector>

// NOLINTBEGIN(performance-unnecessary-value-param): the library's signatures
namespace palmkvm::vm {
namespace {

using Elements = Array<Ref<kvm::Object>>;

JavaObject* javaObjectOf(const Ref<kvm::Object>& element) {
    return element ? Program::current().collector.objectOf(*element) : nullptr;
}

/// A Java subclass's `elementData`. Java's arrays of references are not C++'s, so once the field
/// has been used there is one of each. They are brought into step before and after every method,
/// until the Vector outgrows its array, which Java may then keep as it was.
class ElementData : public virtual kvm::Object {
public:
    JavaObject* get(Call& call) {
        reconcile();
        if (!javaArray_ && cppArray()) {
            pairWith(call.program.collector.newArray(*call.resultClass, cppArray().length()));
        }
        return javaObjectOf(javaArray_);
    }
    void set(JavaObject* object) {
        auto* const array = static_cast<JavaArray*>(object);
        const Elements empty =
            array != nullptr ? Elements(static_cast<int>(array->length)) : nullptr;
        javaArray_ = nullptr;
        cppArray() = empty;
        if (array != nullptr) {
            pairWith(*array);
        }
    }

    /// Copies each element that has changed on one side to the other.
    void reconcile() {
        if (javaArray_ && !copyChanges()) {
            javaArray_ = nullptr;
        }
    }

protected:
    virtual Elements& cppArray() = 0;

    Ref<kvm::Object> javaArray_;

private:
    /// One of the two must hold nothing yet.
    void pairWith(JavaArray& array) {
        javaArray_ = &Program::current().peerOf(array);
        agreed_.assign(static_cast<std::size_t>(array.length), nullptr);
        reconcile();
    }

    /// False if Java's array no longer suits the Vector.
    bool copyChanges() {
        if (cppArray().length() != std::ssize(agreed_)) {
            return false;
        }
        Program& program = Program::current();
        const auto& array = static_cast<JavaArray&>(*javaObjectOf(javaArray_));
        Ref<kvm::Object>* const inCpp = kvm::detail::ArrayAccess::elements(cppArray());
        Slot* const inJava = array.elements<Slot>();
        bool fits = true;
        for (std::size_t i = 0; i < agreed_.size(); ++i) {
            JavaObject* const element = inJava[i].object();
            kvm::Object* const peer = element != nullptr ? &program.peerOf(*element) : nullptr;
            if (peer != agreed_[i]) {
                inCpp[i] = peer;
            } else if (peer != inCpp[i].get()) {
                JavaObject* const stored = javaObjectOf(inCpp[i]);
                fits = fits && (stored == nullptr || stored->type->isA(*array.type->element));
                inJava[i] = Slot::of(fits ? stored : element);
            }
            agreed_[i] = inCpp[i].get();
        }
        return fits;
    }

    std::vector<const kvm::Object*> agreed_; ///< What both held when they were last in step.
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
        reconcile();
        return Peer<Base>::toString();
    }

    Elements& cppArray() override { return this->elementData; }
    void visitReferences(kvm::ReferenceVisitor& visit) override {
        visit(this->elementData, javaArray_);
    }

private:
    template <class Inherited, class... Arguments>
    auto call(const char* declaration, const Inherited& inherited, const Arguments&... arguments) {
        return this->callOverride(
            declaration, [&] { return reconcile(), inherited(); }, arguments...);
    }
};

struct VectorFields : kvm::detail::VectorBody {
    using VectorBody::capacityIncrement, VectorBody::elementCount, VectorBody::elementData;
};

/// The handle for one call of a method, which keeps `elementData` in step around it.
template <class Handle>
class VectorInUse : public Handle {
public:
    VectorInUse(typename Handle::Body& body, ElementData* data) : Handle(&body), data_(data) {
        reconcile();
    }
    ~VectorInUse() { reconcile(); }
    VectorInUse(const VectorInUse&) = delete;
    VectorInUse& operator=(const VectorInUse&) = delete;

private:
    void reconcile() {
        if (data_ != nullptr) {
            data_->reconcile();
        }
    }

    ElementData* data_;
};

template <class Handle>
struct MarshalVector {
    static constexpr char letter = 'A';
    static VectorInUse<Handle> fromJava(Call& call, const Slot* slot) {
        auto& body = Marshal<typename Handle::Body>::fromJava(call, slot);
        const bool isSubclass = slot->object()->type->binding == nullptr;
        return {body, isSubclass ? &Marshal<ElementData>::fromJava(call, slot) : nullptr};
    }
};

void copyInto(const kvm::Vector& vector, JavaArray& target, Site at) {
    const Elements copy(kvm::cast<kvm::Vector::Body>(vector.object())->VectorBody::size());
    vector.copyInto(copy, at);
    for (int i = 0; i < copy.length(); ++i) {
        storeElement(target, i, javaObjectOf(kvm::detail::ArrayAccess::elements(copy)[i]));
    }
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
