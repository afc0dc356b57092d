#include "io/common.hpp"
#include "io/encoding.hpp"

// NOLINTBEGIN(performance-unnecessary-value-param): as a port's subclass will declare them
namespace kvm {
namespace {

using detail::PrintStreamBody;

void logPrinted(const String& text) {
    detail::machine().log(palmkvm::LogLine::Kind::printed, text.utf8());
}

/// Standard output, as bytes of Latin-1.
class ConsoleBytes final : public OutputStream {
public:
    using OutputStream::write;
    void write(int value) override {
        logPrinted(String::valueOf(static_cast<char16_t>(value & 0xFF)));
    }
    void write(Array<byte> bytes, int offset, int length) override {
        logPrinted(String(bytes, offset, length, "ISO8859_1"));
    }
};

/// Prints any character, and stays open.
class Console final : public PrintStreamBody {
public:
    Console() : PrintStreamBody(make<ConsoleBytes>()) {}

    void print(String text) override { logPrinted(String::valueOf(text)); }
    void close() override {}
};

} // namespace

PrintStreamBody::PrintStreamBody(Ref<OutputStream> target)
    : out_(required(target, "OutputStream")) {}

template <class Work>
void PrintStreamBody::attempt(Work work) {
    try {
        if (const Ref<OutputStream> target = out_) {
            return work(*target);
        }
    } catch (const IOException&) { // noted below, as for a stream that is closed
    }
    failed_ = true;
}

void PrintStreamBody::print(String text) {
    const Array<byte> bytes =
        arrayOfBytes(encodeText(String::valueOf(text).chars(), Encoding::latin1));
    write(bytes, 0, bytes.length());
}

bool PrintStreamBody::checkError() {
    if (out_) {
        flush();
    }
    return failed_;
}

void PrintStreamBody::write(int value) {
    attempt([&](OutputStream& target) { target.write(value); });
}

void PrintStreamBody::write(Array<byte> bytes, int offset, int length) {
    attempt([&](OutputStream& target) { target.write(bytes, offset, length); });
}

void PrintStreamBody::flush() {
    attempt([](OutputStream& target) { target.flush(); });
}

void PrintStreamBody::close() {
    if (out_) {
        attempt([](OutputStream& target) { target.close(); });
        out_ = nullptr;
    }
}

const PrintStream System::out, System::err;

PrintStream::PrintStream() : Handle(make<Console>()) {}

PrintStream::PrintStream(const Ref<OutputStream>& target) : Handle(make<Body>(target)) {}

PrintStream::operator Ref<OutputStream>() const {
    return *this ? body() : nullptr;
}

/// It pays last, so that a line is logged at the time of its call.
void PrintStream::printText(const String& text, Site site) const {
    body()->print(text);
    detail::chargeCall(site);
}

void PrintStream::write(int value, Site site) const {
    call(site)->write(value);
}

void PrintStream::write(const Array<byte>& bytes, Site site) const {
    call(site)->write(bytes);
}

void PrintStream::write(const Array<byte>& bytes, int offset, int length, Site site) const {
    call(site)->write(bytes, offset, length);
}

void PrintStream::flush(Site site) const {
    call(site)->flush();
}

void PrintStream::close(Site site) const {
    call(site)->close();
}

bool PrintStream::checkError(Site site) const {
    return call(site)->checkError();
}

} // namespace kvm
// NOLINTEND(performance-unnecessary-value-param)
