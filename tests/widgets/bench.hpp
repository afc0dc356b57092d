#pragma once

// For tests that run inside the device, where they can look at the screen between calls.

#include "support/print_string.hpp"
#include "support/test_device.hpp"

#include <kvm/kvm.hpp>

namespace bench {

using namespace kvm;

constexpr Graphics g;

/// Runs `steps` as a program's main, to their end.
inline void onDevice(const std::function<void()>& steps) {
    palmkvm::test::TestDevice device([&] {
        steps();
        System::exit(0);
    });
    device.runToEnd();
    CHECK(device.ended());
}

inline std::string pixels(int x = 0, int y = 0, int width = 160, int height = 160) {
    return palmkvm::test::picture(palmkvm::Machine::instance()->display().screen(),
                                  palmkvm::Rect::sized(x, y, width, height));
}

inline bool isBlank(const std::string& picture) {
    return picture.find('#') == std::string::npos;
}

/// What `drawing` gives on a blank screen. The screen is then put back.
inline std::string pixelsOf(const std::function<void()>& drawing) {
    g.copyOffScreenRegion(0, 0, 160, 160, 0, 0, g.OVERWRITE, 0, 1);
    g.clearScreen();
    drawing();
    std::string picture = pixels();
    g.copyOffScreenRegion(0, 0, 160, 160, 0, 0, g.OVERWRITE, 1, 0);
    return picture;
}

/// "0\n1\n2" and so on.
inline String numberedLines(int count) {
    String text = "0";
    for (int i = 1; i < count; ++i) {
        text = text + "\n" + i;
    }
    return text;
}

/// Runs for a while, and gives the text of each drawString with a bar after it.
inline std::string textDrawnIn(palmkvm::test::TestDevice& device, palmkvm::Micros time) {
    std::string text;
    for (const auto end = device.machine().now() + time; device.machine().now() < end;) {
        for (const palmkvm::test::Call& call : device.step().drawn) {
            text += call.string.empty() ? "" : call.string + '|';
        }
    }
    return text;
}

} // namespace bench
