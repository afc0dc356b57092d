#pragma once

// Objects are counted, so two that refer to each other would stay for ever. A class that names its
// references lets such a ring be found and freed, which is done before memory runs out:
//
//     void visitReferences(ReferenceVisitor& visit) override {
//         Spotlet::visitReferences(visit);
//         visit(court, balls, names);
//     }
//
// A field that is left out does no harm: what it refers to counts as in use. The fields of a dead
// ring are nulled before its destructors run.

#include <kvm/array.hpp>

namespace kvm {

class ReferenceVisitor {
public:
    /// Takes Refs, handles, Arrays, and objects that are held by value. It passes over the rest.
    template <class... Fields>
    void operator()(const Fields&... fields) {
        (visit(const_cast<Fields&>(fields)), ...);
    }

protected:
    using VisitElements = void (*)(detail::ArrayBlock& array, ReferenceVisitor& visitor);

    ~ReferenceVisitor() = default;
    /// Each is called once for each counted reference, and returns true to have it nulled. An array
    /// may be shared, so its elements are visited only if the visitor asks.
    virtual bool visitObject(Object& object) = 0;
    virtual bool visitArray(detail::ArrayBlock& array, VisitElements visitElements) = 0;

private:
    template <class T>
    void visit(Ref<T>& ref) {
        if (ref.object_ != nullptr && visitObject(*ref.object_)) {
            ref = nullptr;
        }
    }
    template <class T>
    void visit(Array<T>& array) {
        if (array && visitArray(detail::ArrayAccess::block(array), visitElementsOf<T>)) {
            array = nullptr;
        }
    }
    template <class T>
    void visit([[maybe_unused]] T& field) {
        if constexpr (detail::IsHandle<T>) {
            visit(field.body_);
        } else if constexpr (requires { field.visitReferences(*this); }) {
            field.visitReferences(*this);
        }
    }

    template <class T>
    static void visitElementsOf(detail::ArrayBlock& array, ReferenceVisitor& visitor) {
        if constexpr (std::is_class_v<T>) {
            for (int i = 0; i < array.length; ++i) {
                visitor.visit(reinterpret_cast<T*>(&array + 1)[i]);
            }
        }
    }
};

namespace detail {
/// Frees the rings that nothing else holds. Runs their destructors, and so may let threads run.
void freeDeadRings();
} // namespace detail

} // namespace kvm
