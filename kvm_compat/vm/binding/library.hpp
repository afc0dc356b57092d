#pragma once

// The binding table: every class of the Java library, and for each of its members the C++ that it
// is. The machine links against it, and the class files that Java sources are compiled against are
// written from it. Its rows are in vm/library/.

#include "vm/binding/row.hpp"
#include "vm/throwing.hpp"

#include <typeindex>

namespace palmkvm::vm {

struct Binding {
    /// In the order of the ClassFile that `describeClass` gives.
    const Row& fieldRow(std::size_t index) const { return fields[index]; }
    const Row& methodRow(std::size_t index) const { return methods[index]; }

    std::string name; ///< With slashes.
    std::string declaration;
    std::vector<Row> fields, methods;
    const std::type_info* cppType = nullptr;
    const ValueType* value = nullptr;
    kvm::Ref<kvm::Object> (*newAdapter)(JavaObject&) = nullptr;
    void (*throwAs)(JavaObject&, const kvm::String&) = nullptr;
};

/// A class is declared as in Java, with its full name, and with simple names for the rest:
/// "abstract class java.io.Reader", "class java.lang.Thread implements Runnable".
class Library {
public:
    using Rows = std::initializer_list<Row>;

    /// T is what its instances are in C++: a value, a handle, an Object, or void for nothing.
    template <class T = void>
    void add(const char* declaration, Rows rows) {
        Binding& binding = addClass(declaration, rows);
        if constexpr (kvm::detail::IsHandle<T>) {
            bind(binding, typeid(typename T::Body));
        } else if constexpr (CppObject<T>) {
            bind(binding, typeid(T));
        } else if constexpr (!std::is_void_v<T>) {
            binding.value = &valueType<T>;
            bind(binding, typeid(T));
        }
    }

    /// An interface that Java implements and C++ calls. See peer.hpp.
    template <class Interface, class AdapterType>
    void addInterface(const char* declaration, Rows rows) {
        add<Interface>(declaration, rows);
        bindings_.back().newAdapter = [](JavaObject& object) -> kvm::Ref<kvm::Object> {
            const kvm::Ref<AdapterType> adapter = kvm::make<AdapterType>();
            adapter->adapt(object);
            return adapter;
        };
    }

    /// It gets the two usual constructors. T is its C++ type, or void if C++ never throws it.
    template <class T = void>
    void addException(const char* declaration, Rows moreRows = {}) {
        Binding& binding = addThrowable(declaration, moreRows);
        if constexpr (!std::is_void_v<T>) {
            binding.throwAs = throwAs<T>;
            bind(binding, typeid(T));
        }
    }

    const std::deque<Binding>& bindings() const { return bindings_; }
    /// These give null for none.
    const Binding* named(std::string_view name) const;
    const Binding* withSimpleName(std::string_view name) const;
    const Binding* boundTo(const std::type_info& type) const;

private:
    Binding& addClass(const char* declaration, Rows rows);
    Binding& addThrowable(const char* declaration, Rows rows);
    void bind(Binding& binding, const std::type_info& type);

    std::deque<Binding> bindings_;
    std::unordered_map<std::string_view, const Binding*> bySimpleName_;
    std::unordered_map<std::type_index, const Binding*> byType_;
};

const Library& library();

/// These read the table's declarations, and throw std::logic_error for a mistake in it.
ClassFile describeClass(const Binding& binding);
ClassFile::Method describeMember(std::string_view declaration);
/// Also checks that the function takes and gives what the method is declared to.
void bindNative(JavaMethod& method, const NativeFunction& function);

} // namespace palmkvm::vm
