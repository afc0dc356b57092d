#include "runtime.hpp"

#include "device/bitmap_header.hpp"
#include "device/font.hpp"

#include <kvm/graphics.hpp>

namespace kvm {
namespace {

using namespace palmkvm;
using detail::lineOf;
using detail::machine;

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
template <Ink gray>
Ink inkFor(int mode) {
    using enum Ink;
    static constexpr std::array inks{black, black, gray, white, invert};
    return inks[static_cast<unsigned>(mode) < inks.size() ? mode : 0];
}

/// Palm OS took text as a C string.
std::u16string_view beforeNul(const String& text) {
    const std::u16string_view chars = text.chars();
    return chars.substr(0, chars.find(u'\0'));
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

[[noreturn, gnu::noinline]] void refuseCopyMode(int mode) {
    detail::raise<IllegalArgumentException>("copy mode {} is none of OVERWRITE to NOT (0 to 5)",
                                            mode);
}

[[noreturn, gnu::noinline]] void refuseBitmap(Site site, BitmapHeader header) {
    refuse<IllegalArgumentException>(site, "{}", header.describeFault());
}

// The drawing calls, each as a function of the API's own arguments.

Touched line(Display& display, int x1, int y1, int x2, int y2, int mode) {
    return display.canvas().line(pointAt(x1, y1), pointAt(x2, y2), inkFor<Ink::grayStroke>(mode));
}

[[gnu::noinline]] Touched roundedRectangle(Display& display, Rect rect, int corner, Ink ink) {
    return display.canvas().fillRounded(rect, corner, ink);
}

Touched rectangle(Display& display, int x, int y, int width, int height, int mode, int corner) {
    const Rect rect = rectAt(x, y, width, height);
    if (cut(corner) > 0) [[unlikely]] {
        return roundedRectangle(display, rect, cut(corner), inkFor<Ink::grayFill>(mode));
    }
    return display.canvas().fill(rect, inkFor<Ink::grayFill>(mode));
}

Touched border(Display& display, int x, int y, int width, int height, int mode, int type) {
    return display.canvas().border(rectAt(x, y, width, height),
                                   {type >> 8 & 0xFF, type >> 2 & 3, type & 3},
                                   inkFor<Ink::grayStroke>(mode));
}

Touched string(Display& display, std::u16string_view chars, int x, int y, int mode) {
    return display.canvas().text(chars, pointAt(x, y), textModeFor(mode));
}

/// A Bitmap's array, as `perform` passes it on.
struct BitmapView {
    BitmapRows rows;
    BitmapId id;
};

Touched picture(Display& display, BitmapView view, int x, int y, int width, int height) {
    return display.canvas().paste(view.rows, rectAt(x, y, width, height));
}

Touched clear(Display& display) {
    return display.canvas().fill(screenBounds, Ink::white);
}

Touched copy(Display& display, int x, int y, int width, int height, int dstX, int dstY, int mode,
             int srcWindow, int dstWindow) {
    if (mode < 0 || mode >= copyModeCount) [[unlikely]] {
        refuseCopyMode(mode);
    }
    return display.canvas(windowNumbered(dstWindow))
        .copy(display.window(windowNumbered(srcWindow)), rectAt(x, y, width, height),
              pointAt(dstX, dstY), CopyMode{mode});
}

template <class... Ints>
DrawCall describe(Ints... args) {
    return {.args = {args...}};
}

DrawCall describe(std::u16string_view chars, int x, int y, int mode) {
    return {.args = {x, y, mode}, .text = chars};
}

DrawCall describe(BitmapView view, int x, int y, int width, int height) {
    return {.args = {x, y, width, height}, .bitmap = view.id};
}

template <DrawFunction function, auto draw, class... Args>
[[gnu::noinline]] void performObserved(Site site, Args... args) {
    Machine& device = machine();
    const Touched touched = draw(device.display(), args...);
    DrawCall call = describe(args...);
    call.function = function;
    call.window = windowNumbered(call.args.back());
    call.area = touched.area;
    call.cost = device.drawingCost(touched.words);
    call.at = device.blame(lineOf(site));
    const auto repaint = [&](Display& other) { draw(other, args...); };
    call.repaint = std::cref(repaint);
    device.observer()->drew(call);
    device.chargeDrawing(call.cost);
}

/// Every drawing call: draws, tells any observer, and pays. Paying comes last, since other threads
/// may run during it.
template <DrawFunction function, auto draw, class... Args>
void perform(Site site, Args... args) {
    Machine& device = machine();
    device.noteCall(lineOf(site));
    if (meter::watched) [[unlikely]] {
        return performObserved<function, draw>(site, args...);
    }
    device.chargeDrawing(device.drawingCost(draw(device.display(), args...).words));
}

template <DrawFunction function, class... Ints>
void changeDrawRegion(Site site, Rect region, Ints... args) {
    Machine& device = machine();
    device.display().setDrawRegion(region);
    if (meter::watched) [[unlikely]] {
        device.observer()->drew({.function = function,
                                 .args = {args...},
                                 .cost = device.profile().costs.call,
                                 .at = device.blame(lineOf(site))});
    }
    device.chargeCall(lineOf(site));
}

} // namespace

// The calls that games make most are flattened, since a sprite takes less time to draw than to pass
// from one function to the next.

Graphics& Graphics::getGraphics() {
    static Graphics instance;
    instance.assigned_ = true;
    return instance;
}

void Graphics::drawLine(int x1, int y1, int x2, int y2, int mode, Site site) {
    perform<DrawFunction::drawLine, line>(site, x1, y1, x2, y2, mode);
}

[[gnu::flatten]] void Graphics::drawRectangle(int x, int y, int width, int height, int mode,
                                              int cornerDiam, Site site) {
    perform<DrawFunction::drawRectangle, rectangle>(site, x, y, width, height, mode, cornerDiam);
}

void Graphics::drawBorder(int x, int y, int width, int height, int mode, int frameType, Site site) {
    perform<DrawFunction::drawBorder, border>(site, x, y, width, height, mode, frameType);
}

int Graphics::drawString(const String& text, int x, int y, int mode, Site site) {
    if (!text) {
        detail::chargeCall(site);
        return 0;
    }
    const std::u16string_view chars = beforeNul(text);
    const auto end = static_cast<int>(std::int64_t{x} + textWidth(chars)); // wraps, as in Java
    perform<DrawFunction::drawString, string>(site, chars, x, y, mode);
    return end;
}

int Graphics::getWidth(const String& text, Site site) {
    detail::chargeCall(site);
    return text ? textWidth(beforeNul(text)) : 0;
}

int Graphics::getHeight(const String& /*text*/, Site site) {
    detail::chargeCall(site);
    return fontHeight;
}

[[gnu::flatten]] void Graphics::drawBitmap(int x, int y, const Bitmap& bitmap, Site site) {
    if (!bitmap) {
        refuse<NullPointerException>(site, "drawBitmap of a null Bitmap");
    }
    const detail::ArrayBlock& block = detail::ArrayAccess::block(bitmap.data_);
    const BitmapHeader header(
        {detail::ArrayAccess::elements(bitmap.data_), static_cast<std::size_t>(block.length)});
    if (header.fault() != BitmapHeader::Fault::none) [[unlikely]] {
        refuseBitmap(site, header);
    }
    perform<DrawFunction::drawBitmap, picture>(
        site, BitmapView{header.pixels(), BitmapId{block.bitmapId}}, x, y, header.width(),
        header.height());
}

void Graphics::clearScreen(Site site) {
    perform<DrawFunction::clearScreen, clear>(site);
}

void Graphics::setDrawRegion(int x, int y, int width, int height, Site site) {
    changeDrawRegion<DrawFunction::setDrawRegion>(site, rectAt(x, y, width, height), x, y, width,
                                                  height);
}

void Graphics::resetDrawRegion(Site site) {
    changeDrawRegion<DrawFunction::resetDrawRegion>(site, screenBounds);
}

[[gnu::flatten]] void Graphics::copyRegion(int x, int y, int width, int height, int dstX, int dstY,
                                           int mode, Site site) {
    perform<DrawFunction::copyRegion, copy>(site, x, y, width, height, dstX, dstY, mode,
                                            ONSCREEN_WINDOW, ONSCREEN_WINDOW);
}

[[gnu::flatten]] void Graphics::copyOffScreenRegion(int x, int y, int width, int height, int dstX,
                                                    int dstY, int mode, int srcWindow,
                                                    int dstWindow, Site site) {
    perform<DrawFunction::copyOffScreenRegion, copy>(site, x, y, width, height, dstX, dstY, mode,
                                                     srcWindow, dstWindow);
}

} // namespace kvm
