#include "vm/program.hpp"

#include "vm/binding/peer.hpp"
#include "vm/interpreter.hpp"
#include "vm/throwing.hpp"
#include "vm/translator.hpp"
#include "vm/verifier.hpp"

#include "device/machine.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace palmkvm::vm {

Program* Program::current_ = nullptr;

Program::Program(Archive files, Machine& device)
    : machine(device), archive(std::move(files)),
      deviceCost_(static_cast<int>(device.profile().costs.bytecode.count())),
      formerHooks_(kvm::detail::programHooks()) {
    current_ = this;
    kvm::detail::ProgramHooks& hooks = kvm::detail::programHooks();
    hooks.makeByName = [this](const kvm::String& name) {
        JavaClass& type = classNamed(name);
        JavaObject& made = newInstance(type, type);
        const Collector::Pin pin(collector, &made);
        return kvm::Ref<kvm::Object>(&peerOf(made));
    };
    hooks.findResource =
        [this](const std::string& path) -> std::optional<std::span<const std::uint8_t>> {
        const auto found = archive.resources.find(path);
        return found != archive.resources.end() ? std::optional(std::span(found->second))
                                                : std::nullopt;
    };
}

Program::~Program() {
    kvm::detail::programHooks() = formerHooks_;
    current_ = nullptr;
}

// ---- Running code ----

bool Program::initialise(JavaClass& type) {
    using State = JavaClass::State;
    const ThreadId caller = machine.scheduler().current().id;
    while (type.state == State::initialising) {
        if (type.initialiser == caller) {
            return false;
        }
        machine.block(type.awaitingInitialisation);
    }
    if (type.state == State::failed) {
        raise({"NoClassDefFoundError",
               fmt::format("the class {} could not be initialised", type.javaName())});
    }
    if (type.state == State::loaded) {
        type.state = State::initialising;
        type.initialiser = caller;
        const auto finish = [&](State state) {
            type.state = state;
            machine.wakeAll(type.awaitingInitialisation);
        };
        try {
            runInitialiser(type);
        } catch (...) {
            finish(State::failed);
            throw;
        }
        finish(State::initialised);
    }
    return true;
}

void Program::runInitialiser(JavaClass& type) {
    try {
        for (const JavaMethod& method : type.methods) {
            if (!method.source->code.empty()) {
                verify(method, loader);
            }
        }
        for (JavaField& field : type.fields) {
            const std::size_t constant = field.isStatic() ? field.source->constantValue : 0;
            const std::string& descriptor = field.source->descriptor;
            if (constant != 0 && descriptor == "Ljava/lang/String;") {
                field.shared = Slot::of(&intern(type.file.constants.string(constant)));
            } else if (constant != 0 && descriptor == "J") {
                field.shared = {type.file.constants.number(constant)};
            } else if (constant != 0 && kindOf(descriptor) == Kind::integer) {
                field.shared = {static_cast<std::int32_t>(type.file.constants.number(constant))};
            }
        }
    } catch (const Failure& failure) {
        raise(failure);
    } catch (const ClassFormatError& error) {
        raise({"ClassFormatError",
               fmt::format("the class {} cannot be loaded: {}", type.javaName(), error.what())});
    }
    if (type.super != nullptr) {
        initialise(*type.super);
    }
    const auto initialiser = type.methodsByName.find({"<clinit>", "()V"});
    if (initialiser == type.methodsByName.end() || !initialiser->second->isStatic()) {
        return;
    }
    try {
        invoke(*initialiser->second, {});
    } catch (const JavaThrow& thrown) {
        if (thrown.object().type->extends(loader.libraryClass("java/lang/Error"))) {
            throw;
        }
        raise({"ExceptionInInitializerError", describeThrowable(thrown.object())});
    }
}

void Program::prepare(JavaMethod& method) {
    if (method.source->code.empty()) {
        raise(method.source->access.has(Access::isAbstract)
                  ? Failure{"AbstractMethodError", method.fullName() + " is abstract"}
                  : Failure{"UnsatisfiedLinkError",
                            fmt::format("{} is a native method, which only a KVM of the program's "
                                        "own could run",
                                        method.fullName())});
    }
    try {
        std::unique_ptr<Code> code = translate(method, *this);
        if (method.code == nullptr) { // a collection may have let another thread get there first
            method.code = std::move(code);
            method.entry = method.code->instructions.data();
        }
    } catch (const Failure& failure) {
        raise(failure);
    }
}

Slot Program::invoke(JavaMethod& method, std::span<Slot> arguments) {
    if (method.native != nullptr) {
        return callNative(*this, method, arguments.data(), machine.lastCall());
    }
    if (method.entry == nullptr) {
        prepare(method);
    }
    return interpret(*this, method, arguments);
}

JavaClass& Program::classNamed(const kvm::String& name) {
    // The loader remembers what it is asked for, so made-up names must not reach it.
    const std::string wanted = name.utf8();
    const std::string path = withSlashes(wanted);
    std::string_view element = path;
    element.remove_prefix(std::min({path.find_first_not_of('['), path.size(), dimensionLimit}));
    const bool isArray = element.size() != path.size();
    if (isArray && element.starts_with('L') && element.ends_with(';')) {
        element = element.substr(1, element.size() - 2);
    }
    const bool exists = archive.classes.contains(element) || library().named(element) != nullptr ||
                        (isArray && element.size() == 1);
    if (!exists || wanted.find('/') != std::string::npos) {
        throw kvm::ClassNotFoundException(name);
    }
    const ClassLoader::Result& result = loader.load(path);
    if (result.found == nullptr) {
        isArray ? throw kvm::ClassNotFoundException(name) : raise(result.failure);
    }
    initialise(*result.found);
    return *result.found;
}

JavaObject& Program::newInstance(JavaClass& type, const JavaClass& caller) {
    const auto constructor = type.methodsByName.find({"<init>", "()V"});
    if (type.file.access.has(Access::isAbstract | Access::isInterface) ||
        constructor == type.methodsByName.end()) {
        throw kvm::InstantiationException(type.javaName());
    }
    JavaMethod& method = *constructor->second;
    const Access access = method.source->access;
    const bool isOpen = type.file.access.has(Access::isPublic) && access.has(Access::isPublic);
    const bool isNeighbour = packageOf(caller.file.name) == packageOf(type.file.name);
    if (access.has(Access::isPrivate) ? &caller != &type : !isOpen && !isNeighbour) {
        throw kvm::IllegalAccessException(type.javaName());
    }
    initialise(type);
    JavaObject& made = collector.newObject(type);
    const Collector::Pin pin(collector, &made);
    if (type.binding == nullptr || method.native != nullptr) {
        Slot self = Slot::of(&made);
        invoke(method, {&self, 1});
    }
    return made;
}

// ---- Objects ----

JavaObject& Program::newString(kvm::String text) {
    Call call{*this, nullptr, {}, &loader.libraryClass("java/lang/String")};
    return *Marshal<kvm::String>::toJava(call, std::move(text)).object();
}

JavaObject& Program::intern(const std::u16string& text) {
    if (const auto found = literals_.find(text); found != literals_.end()) {
        return *found->second;
    }
    kvm::String value(text);
    JavaObject& made = collector.newPermanent(loader.libraryClass("java/lang/String"));
    setValue(made, std::move(value));
    return *literals_.try_emplace(text, &made).first->second;
}

JavaObject& Program::classObjectOf(JavaClass& type) {
    if (type.classObject == nullptr) {
        type.classObject = &collector.newPermanent(loader.libraryClass("java/lang/Class"));
        setValue(*type.classObject, ClassValue{&type});
    }
    return *type.classObject;
}

JavaObject& Program::soleInstanceOf(JavaClass& type) {
    JavaObject*& instance = soleInstances_[&type];
    if (instance == nullptr) {
        instance = &collector.newPermanent(type);
    }
    return *instance;
}

kvm::Object& Program::makeProxy(JavaObject& object) {
    const kvm::Ref<kvm::Object> proxy = newProxy();
    if (object.peer == nullptr) {
        collector.setPeer(object, proxy);
    }
    return *object.peer;
}

Monitor& Program::monitorOf(JavaObject& object) {
    return kvm::detail::ObjectAccess::monitor(peerOf(object));
}

void Program::markRoots(const Collector::Mark& mark) {
    for (const auto& type : loader.classes()) {
        for (const JavaField& field : type->fields) {
            if (field.isStatic() && kindOf(field.source->descriptor) == Kind::reference) {
                mark(field.shared.object());
            }
        }
    }
    for (const auto& thread : threads_) {
        for (const CallFrame& frame : thread->stack()) {
            if (frame.method == nullptr) {
                continue;
            }
            // A caller's arguments have become its callee's locals, which may hold anything by now.
            const Slot* const end = &frame == thread->top
                                        ? frame.registers + frame.method->registerCount
                                        : (&frame + 1)->registers;
            for (const Register each : frame.references()) {
                if (frame.registers + each < end) {
                    mark(frame.registers[each].object());
                }
            }
        }
    }
}

// ---- Threads ----

JavaThread* Program::runningThread() const {
    return machine.runningThread() != nullptr ? threadWithId(machine.runningThread()->id) : nullptr;
}

JavaThread* Program::threadWithId(ThreadId id) const {
    const auto found = std::find_if(threads_.begin(), threads_.end(),
                                    [&](const auto& thread) { return thread->id == id; });
    return found != threads_.end() ? found->get() : nullptr;
}

JavaThread& Program::enterJava() {
    JavaThread* thread = runningThread();
    if (thread == nullptr) {
        if (spareThreads_.empty()) {
            spareThreads_.emplace_back(new JavaThread); // its stacks are left untouched
        }
        thread = threads_.emplace_back(std::move(spareThreads_.back())).get();
        spareThreads_.pop_back();
        thread->id = machine.scheduler().current().id;
        thread->top = thread->frames.data();
        *thread->top = {nullptr, thread->registers.data(), nullptr};
        thread->fuel = 0;
        thread->lastRefuelled = never;
    }
    ++thread->nesting;
    return *thread;
}

void Program::leaveJava(JavaThread& thread) {
    if (--thread.nesting == 0) {
        const auto found = std::find_if(threads_.begin(), threads_.end(),
                                        [&](const auto& each) { return each.get() == &thread; });
        spareThreads_.push_back(std::move(*found));
        threads_.erase(found);
    }
}

} // namespace palmkvm::vm
