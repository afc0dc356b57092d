#include "runtime.hpp"

#include "device/bitmap_header.hpp"
#include "device/font.hpp"

#include <kvm/graphics.hpp>

namespace kvm {
namespace {

using namespace palmkvm;
using detail::lineOf;
using detail::machine;

constexpr int cut(int coordinate) {
    return static_cast<std::int16_t>(coordinate);
}

constexpr Point pointAt(int x, int y) {
    return {cut(x), cut(y)};
}

constexpr Rect rectAt(int x, int y, int width, int height) {
    return Rect::sized(cut(x), cut(y), cut(width), cut(height));
}

constexpr WindowId windowNumbered(int number) {
    return number == Graphics::ONSCREEN_WINDOW ? WindowId::screen : WindowId::offscreen;
}

/// Rectangles have one gray, and lines and borders another.
constexpr Ink inkFor(int mode, Ink gray) {
    switch (mode) {
    case Graphics::GRAY:
        return gray;
    case Graphics::ERASE:
        return ink::white;
    case Graphics::INVERT:
        return ink::invert;
    default:
        return ink::black;
    }
}

constexpr TextMode textModeFor(int mode) {
    return mode == Graphics::INVERT  ? TextMode::inverted
           : mode == Graphics::ERASE ? TextMode::erase
                                     : TextMode::plain;
}

template <class Thrown, class... Args>
[[noreturn]] void refuse(Site site, fmt::format_string<Args...> format, Args&&... args) {
    machine().noteCall(lineOf(site));
    detail::raise<Thrown>(format, std::forward<Args>(args)...);
}

/// Every drawing call: draws, tells any observer, and pays. Paying comes last, since other
/// threads may run during it. `describe` gives the call as far as only the caller knows it.
template <class Draw, class Describe>
[[gnu::always_inline]] inline void perform(Site site, Draw draw, Describe describe,
                                           WindowId window = WindowId::screen) {
    Machine& device = machine();
    const auto pay = [&](const Touched& touched) {
        device.chargeDrawing(device.drawingCost(touched.words), lineOf(site));
    };
    if (!meter::watched) [[likely]] {
        pay(draw(device.display().canvas(window)));
        return;
    }
    DrawCall call = describe();
    const Touched touched = draw(device.display().canvas(window));
    call.window = window;
    call.repaint = draw;
    call.area = touched.area;
    call.cost = device.drawingCost(touched.words);
    call.at = lineOf(site);
    device.observer()->drew(call);
    pay(touched);
}

[[gnu::always_inline]] inline Touched copy(const Canvas& canvas, Rect from, Point to, int mode,
                                           WindowId source, Site site) {
    if (mode < 0 || mode >= copyModeCount) [[unlikely]] {
        refuse<IllegalArgumentException>(site, "copy mode {} is none of OVERWRITE to NOT (0 to 5)",
                                         int{mode});
    }
    return canvas.copy(machine().display().window(source), from, to, CopyMode{mode});
}

void changeDrawRegion(Rect region, DrawCall call, Site site) {
    Machine& device = machine();
    device.display().setDrawRegion(region);
    if (meter::watched) {
        call.cost = device.profile().costs.call;
        call.at = lineOf(site);
        device.observer()->drew(call);
    }
    device.chargeCall(lineOf(site));
}

} // namespace

Graphics& Graphics::getGraphics() {
    static Graphics instance;
    return instance;
}

void Graphics::drawLine(int x1, int y1, int x2, int y2, int mode, Site site) {
    perform(
        site,
        [=](const Canvas& canvas) {
            return canvas.line(pointAt(x1, y1), pointAt(x2, y2), inkFor(mode, ink::grayStroke));
        },
        [=] {
            return DrawCall{DrawFunction::drawLine, {x1, y1, x2, y2, mode}};
        });
}

void Graphics::drawRectangle(int x, int y, int width, int height, int mode, int cornerDiam,
                             Site site) {
    perform(
        site,
        [=](const Canvas& canvas) {
            const Rect rect = rectAt(x, y, width, height);
            const Ink ink = inkFor(mode, ink::grayFill);
            return cut(cornerDiam) <= 0 ? canvas.fill(rect, ink)
                                        : canvas.fillRounded(rect, cut(cornerDiam), ink);
        },
        [=] {
            return DrawCall{DrawFunction::drawRectangle, {x, y, width, height, mode, cornerDiam}};
        });
}

void Graphics::drawBorder(int x, int y, int width, int height, int mode, int frameType, Site site) {
    perform(
        site,
        [=](const Canvas& canvas) {
            const Border border{frameType >> 8 & 0xFF, frameType >> 2 & 3, frameType & 3};
            return canvas.border(rectAt(x, y, width, height), border,
                                 inkFor(mode, ink::grayStroke));
        },
        [=] {
            return DrawCall{DrawFunction::drawBorder, {x, y, width, height, mode, frameType}};
        });
}

int Graphics::drawString(const String& text, int x, int y, int mode, Site site) {
    if (!text) {
        refuse<NullPointerException>(site, "drawString of a null String");
    }
    const std::u16string_view chars = text.chars();
    const int end = x + textWidth(chars);
    perform(
        site,
        [=](const Canvas& canvas) { return canvas.text(chars, pointAt(x, y), textModeFor(mode)); },
        [=] {
            return DrawCall{DrawFunction::drawString, {x, y, mode}, chars};
        });
    return end;
}

int Graphics::getWidth(const String& text, Site site) {
    detail::chargeCall(site);
    return textWidth(text.chars());
}

int Graphics::getHeight(const String& /*text*/, Site site) {
    detail::chargeCall(site);
    return fontHeight;
}

void Graphics::drawBitmap(int x, int y, const Bitmap& bitmap, Site site) {
    if (!bitmap) {
        refuse<NullPointerException>(site, "drawBitmap of a null Bitmap");
    }
    const detail::ArrayBlock& block = detail::ArrayAccess::block(bitmap.data_);
    const BitmapHeader header(
        {detail::ArrayAccess::elements(bitmap.data_), static_cast<std::size_t>(block.length)});
    if (header.fault() != BitmapHeader::Fault::none) [[unlikely]] {
        refuse<IllegalArgumentException>(site, "{}", header.describeFault());
    }
    perform(
        site,
        [&](const Canvas& canvas) {
            return canvas.copy(header.pixels(), {0, 0, header.width(), header.height()},
                               pointAt(x, y), CopyMode::overwrite);
        },
        [&] {
            return DrawCall{.function = DrawFunction::drawBitmap,
                            .args = {x, y, header.width(), header.height()},
                            .bitmap = BitmapId{block.bitmapId}};
        });
}

void Graphics::clearScreen(Site site) {
    perform(
        site, [](const Canvas& canvas) { return canvas.fill(screenBounds, ink::white); },
        [] { return DrawCall{DrawFunction::clearScreen}; });
}

void Graphics::setDrawRegion(int x, int y, int width, int height, Site site) {
    changeDrawRegion(rectAt(x, y, width, height),
                     {DrawFunction::setDrawRegion, {x, y, width, height}}, site);
}

void Graphics::resetDrawRegion(Site site) {
    changeDrawRegion(screenBounds, {DrawFunction::resetDrawRegion}, site);
}

void Graphics::copyRegion(int x, int y, int width, int height, int dstX, int dstY, int mode,
                          Site site) {
    perform(
        site,
        [=](const Canvas& canvas) {
            return copy(canvas, rectAt(x, y, width, height), pointAt(dstX, dstY), mode,
                        WindowId::screen, site);
        },
        [=] {
            return DrawCall{DrawFunction::copyRegion, {x, y, width, height, dstX, dstY, mode}};
        });
}

void Graphics::copyOffScreenRegion(int x, int y, int width, int height, int dstX, int dstY,
                                   int mode, int srcWindow, int dstWindow, Site site) {
    perform(
        site,
        [=](const Canvas& canvas) {
            return copy(canvas, rectAt(x, y, width, height), pointAt(dstX, dstY), mode,
                        windowNumbered(srcWindow), site);
        },
        [=] {
            return DrawCall{DrawFunction::copyOffScreenRegion,
                            {x, y, width, height, dstX, dstY, mode, srcWindow, dstWindow}};
        },
        windowNumbered(dstWindow));
}

} // namespace kvm
