#include "vm/library/packages.hpp"

#include <kvm/graphics.hpp>

namespace palmkvm::vm {

void bindGraphics(Library& library) {
    using kvm::Bitmap, kvm::Graphics;
    // clang-format off
    library.add<Bitmap>("class com.sun.kjava.Bitmap", {
        {"Bitmap(short[])", construct<Bitmap, const Array<short>&, Site>},
        {"Bitmap(short, byte[])", construct<Bitmap, short, const Array<byte>&, Site>},
        {"Bitmap(String, int)", [](const String&, int) -> Bitmap { throw kvm::IllegalArgumentException("Bitmap(String, int) is not supported"); }},
        {"int getRows()", &Bitmap::getRows},
        {"int getWidth()", &Bitmap::getWidth},
    });
    library.add("class com.sun.kjava.Graphics", {
        {"static final int SIMPLE", Graphics::SIMPLE},
        {"static final int RAISED", Graphics::RAISED},
        {"static final int PLAIN", Graphics::PLAIN},
        {"static final int GRAY", Graphics::GRAY},
        {"static final int ERASE", Graphics::ERASE},
        {"static final int INVERT", Graphics::INVERT},
        {"static final int OVERWRITE", Graphics::OVERWRITE},
        {"static final int AND", Graphics::AND},
        {"static final int AND_NOT", Graphics::AND_NOT},
        {"static final int XOR", Graphics::XOR},
        {"static final int OR", Graphics::OR},
        {"static final int NOT", Graphics::NOT},
        {"static final int ONSCREEN_WINDOW", Graphics::ONSCREEN_WINDOW},
        {"static final int OFFSCREEN_WINDOW", Graphics::OFFSCREEN_WINDOW},
        {"static final int SOUND_INFO", Graphics::SOUND_INFO},
        {"static final int SOUND_WARNING", Graphics::SOUND_WARNING},
        {"static final int SOUND_ERROR", Graphics::SOUND_ERROR},
        {"static final int SOUND_STARTUP", Graphics::SOUND_STARTUP},
        {"static final int SOUND_ALARM", Graphics::SOUND_ALARM},
        {"static final int SOUND_CONFIRMATION", Graphics::SOUND_CONFIRMATION},
        {"static final int SOUND_CLICK", Graphics::SOUND_CLICK},
        {"private Graphics()"},
        {"static Graphics getGraphics()", [](Call& call) { return call.soleInstance(); }},
        {"static int borderType(int, int, int)", Graphics::borderType},
        {"static void clearScreen()", Graphics::clearScreen},
        {"static void copyOffScreenRegion(int, int, int, int, int, int, int, int, int)", Graphics::copyOffScreenRegion},
        {"static void copyRegion(int, int, int, int, int, int, int)", Graphics::copyRegion},
        {"static void drawBitmap(int, int, Bitmap)", Graphics::drawBitmap},
        {"static void drawBorder(int, int, int, int, int, int)", Graphics::drawBorder},
        {"static void drawLine(int, int, int, int, int)", Graphics::drawLine},
        {"static void drawRectangle(int, int, int, int, int, int)", Graphics::drawRectangle},
        {"static int drawString(String, int, int)", [](const String& text, int x, int y, Site at) { return Graphics::drawString(text, x, y, Graphics::PLAIN, at); }},
        {"static int drawString(String, int, int, int)", Graphics::drawString},
        {"static int getHeight(String)", Graphics::getHeight},
        {"static int getWidth(String)", Graphics::getWidth},
        {"static void playSound(int)", Graphics::playSound},
        {"static void playSoundHz(int, int, int)", Graphics::playSoundHz},
        {"static void playSMF(byte[])", Graphics::playSMF},
        {"static void resetDrawRegion()", Graphics::resetDrawRegion},
        {"static void setDrawRegion(int, int, int, int)", Graphics::setDrawRegion},
    });
    // clang-format on
}

} // namespace palmkvm::vm
