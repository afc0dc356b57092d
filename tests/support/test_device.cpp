#include "support/test_device.hpp"

#include "device/charset.hpp"
#include "device/heap.hpp"

namespace palmkvm::test {

TestDevice::TestDevice(std::function<void()> main, const Start& start, KeyRepeat repeat,
                       const Raster& raster)
    : heapBefore_(heap().used),
      machine_(std::make_unique<Machine>(start, repeat, std::move(main), raster)) {
    machine_->setObserver(this);
}

// A program that is stopped is never unwound, so what its stacks held is written off here.
TestDevice::~TestDevice() {
    machine_.reset();
    heap().used = heapBefore_;
}

const ObservedFrame& TestDevice::step() {
    const WrittenOff leaks;
    frame_ = {};
    const Frame* frame = machine_->run();
    if (frame == nullptr) {
        throw std::runtime_error("the program has ended");
    }
    if (frame->exceptions != 0 && !uncaughtAllowed_) {
        throw std::runtime_error(uncaught());
    }
    static_cast<Frame&>(frame_) = *frame;
    frame_.hash = screen().hash();
    return frame_;
}

void TestDevice::runFor(Micros time) {
    for (const Micros end = machine_->now() + time; machine_->now() < end && !ended();) {
        step();
    }
}

void TestDevice::input(input::Action action, Millis at) {
    const InputEvent event{std::max(at, machine_->controls().earliestInput()), std::move(action)};
    machine_->controls().schedule({&event, 1});
}

void TestDevice::tap(Button button) {
    press(button);
    release(button);
}

void TestDevice::tap(Point at) {
    input(input::Pen{at});
    input(input::Lift{});
}

void TestDevice::type(std::string_view utf8) {
    for (const char16_t character : toUtf16(utf8)) {
        input(input::Stroke{toPalmCode(character).value()});
    }
}

void TestDevice::drew(const DrawCall& call) {
    frame_.drawn.push_back({call, toUtf8(call.text), machine_->now()});
    frame_.drawn.back().text = {};
    frame_.drawn.back().repaint = nullptr;
}

void TestDevice::wrote(const WordWrite& write) {
    frame_.bitmapWrites += write.to.bitmap != BitmapId::none ? write.count : 0;
}

std::string TestDevice::logged(LogLine::Kind kind) {
    std::string text;
    for (const LogLine& line : machine_->output().log) {
        text += line.kind == kind ? line.text : "";
    }
    return text;
}

Surface screenOf(std::function<void()> main) {
    TestDevice device(std::move(main));
    device.runToEnd();
    return device.screen();
}

std::string picture(const Surface& surface, Rect area) {
    std::string rows;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            rows += surface.pixel({x, y}) ? '#' : '.';
        }
        rows += '\n';
    }
    return rows;
}

} // namespace palmkvm::test
