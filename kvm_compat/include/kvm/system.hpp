#pragma once

#include <kvm/array.hpp>
#include <kvm/string.hpp>

namespace kvm {

namespace java_io {
class OutputStream;
}

namespace detail {
class PrintStreamBody;
}

/// A handle. `System::out` and `System::err` write to standard output and the debugger's log.
class PrintStream : public detail::Handle<detail::PrintStreamBody> {
public:
    /// One more that writes to standard output.
    PrintStream();
    /// `new PrintStream(target)`, which writes ISO8859_1. Streams are in io.hpp.
    explicit PrintStream(const Ref<java_io::OutputStream>& target);
    template <detail::RefersTo<Body> T>
    PrintStream(const T& body) : Handle(body) {}
    operator Ref<java_io::OutputStream>() const;

    template <class T>
    void print(const T& value, Site site = Site::here()) const {
        printText(String::valueOf(value), site);
    }
    template <class T>
    void println(const T& value, Site site = Site::here()) const {
        printText(String::valueOf(value) + '\n', site);
    }
    void println() const { println(""); }

    void write(int value, Site site = Site::here()) const;
    void write(const Array<byte>& bytes, Site site = Site::here()) const;
    void write(const Array<byte>& bytes, int offset, int length, Site site = Site::here()) const;
    void flush(Site site = Site::here()) const;
    void close(Site site = Site::here()) const;
    /// Whether the stream has thrown IOException, which a PrintStream swallows.
    bool checkError(Site site = Site::here()) const;

private:
    void printText(const String& text, Site site) const;
};

namespace detail {
void chargeArrayCopy(int length, int elementBytes, Site site);
void checkRange(const ArrayBlock& block, int first, int length);
} // namespace detail

class System {
public:
    static const PrintStream out, err;

    /// Moves in ticks of 10 ms. Reading it twice with no drawing between waits for the next tick.
    static std::int64_t currentTimeMillis(Site site = Site::here());
    /// Ends the program at once, from any thread. Nothing is unwound and no `catch` sees it.
    /// A status other than 0 is reported as a failure.
    [[noreturn]] static void exit(int status, Site site = Site::here());
    /// Frees the dead rings. All else is freed with its last reference.
    static void gc(Site site = Site::here());
    /// Knows "microedition.configuration", ".platform" and ".encoding". Others are null.
    static String getProperty(const String& key, Site site = Site::here());
    /// What Object's own `hashCode` gives, and 0 for null.
    static int identityHashCode(const Ref<Object>& object, Site site = Site::here());

    /// Costs one call, plus a drawn word's time for every two bytes. The ranges may overlap.
    template <class T>
    static void arraycopy(const Array<T>& source, int sourcePos, const Array<T>& target,
                          int targetPos, int length, Site site = Site::here()) {
        using Access = detail::ArrayAccess;
        detail::checkRange(Access::block(source), sourcePos, length);
        detail::checkRange(Access::block(target), targetPos, length);
        const T* from = Access::elements(source) + sourcePos;
        T* to = Access::elements(target) + targetPos;
        if constexpr (std::is_trivially_copyable_v<T>) {
            __builtin_memmove(to, from, sizeof(T) * static_cast<std::size_t>(length));
        } else {
            for (int i = 0; i < length; ++i) {
                const int at = sourcePos < targetPos ? length - 1 - i : i;
                to[at] = from[at];
            }
        }
        if (std::is_same_v<T, short> && palmkvm::meter::watched) [[unlikely]] {
            detail::noteCopy(Access::block(source), sourcePos, Access::block(target), targetPos,
                             length);
        }
        detail::chargeArrayCopy(length, detail::bytesOnDevice<T>, site);
    }
};

class Runtime {
public:
    Runtime() = default;
    Runtime(std::nullptr_t) : null_(true) {}
    static Runtime getRuntime() { return {}; }
    friend bool operator==(const Runtime&, const Runtime&) = default;

    /// Of the heap that Arrays and containers use, in bytes.
    static std::int64_t totalMemory(Site site = Site::here());
    static std::int64_t freeMemory(Site site = Site::here());
    static void gc(Site site = Site::here()) { System::gc(site); }
    [[noreturn]] static void exit(int status, Site site = Site::here()) {
        System::exit(status, site);
    }

private:
    bool null_ = false;
};

/// What Java's `main` is given: the words after `--` on the command line.
Array<String> programArguments();

/// Takes as long as that many bytecodes would have. It stands in for an empty delay loop, since
/// a game's own C++ costs no device time.
void spend(int bytecodes, Site site = Site::here());

} // namespace kvm
