#pragma once

#include "vm/object.hpp"

#include <array>
#include <span>
#include <typeinfo>

namespace palmkvm::vm {

struct JavaMethod;

/// A dynamic_cast that remembers its answers: one through a virtual base costs more than a call.
template <class Target>
Target* downcast(kvm::Object& object) {
    struct Answer {
        const std::type_info* type = nullptr;
        bool succeeds = false;
        std::ptrdiff_t offset = 0;
    };
    static std::array<Answer, 16> answers;
    const std::type_info* const type = &typeid(object);
    char* const address = reinterpret_cast<char*>(&object);
    Answer& answer =
        answers[reinterpret_cast<std::uintptr_t>(type) / sizeof(void*) % answers.size()];
    if (answer.type != type) [[unlikely]] {
        char* const found = reinterpret_cast<char*>(dynamic_cast<Target*>(&object));
        answer = {type, found != nullptr, found != nullptr ? found - address : 0};
    }
    return answer.succeeds ? reinterpret_cast<Target*>(address + answer.offset) : nullptr;
}

/// The part of a C++ object that knows which Java object it stands for. peer.hpp has its calls.
class JavaLink {
public:
    /// Null once that has been collected.
    JavaObject* javaObject() const { return java_; }
    void linkTo(JavaObject* object) { java_ = object; }

protected:
    ~JavaLink() = default;

    /// Calls the Java object's method, such as "int read(byte[], int, int)".
    template <class Result = void, class... Arguments>
    Result callJava(const char* declaration, const Arguments&... arguments) const;
    /// Calls the method if a Java subclass overrides it, and otherwise `inherited`.
    template <class Inherited, class... Arguments>
    auto callOverride(const char* declaration, const Inherited& inherited,
                      const Arguments&... arguments) const -> decltype(inherited());
    /// Whether the Java object still has Object's form of the method.
    bool isObjects(const char* declaration) const;

private:
    /// Throws if there is none.
    JavaMethod& find(const char* declaration) const;
    /// Null if there is none, or if it is the override that is calling, through `super`.
    JavaMethod* findOverride(const char* declaration) const;
    template <class Result, class... Arguments>
    Result invoke(JavaMethod& method, const Arguments&... arguments) const;

    JavaObject* java_ = nullptr;
};

} // namespace palmkvm::vm
