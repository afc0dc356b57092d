#pragma once

#include <kvm/bitmap.hpp>
#include <kvm/string.hpp>

namespace kvm {

/// The 160x160 screen, the offscreen window and the speaker. Coordinates are cut to 16 bits. The
/// screen keeps its pixels, there is no double buffer, and nothing reads a pixel back.
class Graphics {
public:
    /// Drawing modes. Any other number draws as PLAIN.
    static constexpr int PLAIN = 1, GRAY = 2, ERASE = 3, INVERT = 4;
    /// Copy modes. Any other number throws IllegalArgumentException.
    static constexpr int OVERWRITE = 0, AND = 1, AND_NOT = 2, XOR = 3, OR = 4, NOT = 5;
    static constexpr int ONSCREEN_WINDOW = 0, OFFSCREEN_WINDOW = 1;
    static constexpr int SIMPLE = 0x0001, RAISED = 0x0205;
    static constexpr int SOUND_INFO = 1, SOUND_WARNING = 2, SOUND_ERROR = 3, SOUND_STARTUP = 4,
                         SOUND_ALARM = 5, SOUND_CONFIRMATION = 6, SOUND_CLICK = 7;

    /// A variable is null until it is given `getGraphics()`. As in Java, even a null one draws.
    constexpr Graphics() = default;
    constexpr Graphics(std::nullptr_t) {}
    static Graphics& getGraphics();
    friend bool operator==(const Graphics&, const Graphics&) = default;

    /// Includes both ends.
    static void drawLine(int x1, int y1, int x2, int y2, int mode, Site site = Site::here());
    /// Fills. `cornerDiam` acts as a radius.
    static void drawRectangle(int x, int y, int width, int height, int mode, int cornerDiam,
                              Site site = Site::here());
    /// The border lies outside the rectangle, with its shadow to the right and below.
    static void drawBorder(int x, int y, int width, int height, int mode, int frameType,
                           Site site = Site::here());
    /// `cornerDiam` is 0 to 38, the others 0 to 3.
    static constexpr int borderType(int cornerDiam, int shadow, int width) {
        return (cornerDiam << 8 | shadow << 2 | width) & 0xFFFF;
    }

    /// Paints whole cells, 11 high from `y`: black on white, or for INVERT white on black. ERASE
    /// whitens the glyphs' pixels alone. Returns x plus the width. Text ends at its first NUL, for
    /// getWidth too; a null String draws nothing, and both then return 0.
    static int drawString(const String& text, int x, int y, int mode = PLAIN,
                          Site site = Site::here());
    static int getWidth(const String& text, Site site = Site::here());
    static int getHeight(const String& text, Site site = Site::here());

    /// Opaque. Throws IllegalArgumentException for a header that the array does not bear out.
    static void drawBitmap(int x, int y, const Bitmap& bitmap, Site site = Site::here());
    /// Obeys the draw region.
    static void clearScreen(Site site = Site::here());

    /// One clip for all that reaches the screen. It never limits the offscreen window.
    static void setDrawRegion(int x, int y, int width, int height, Site site = Site::here());
    static void resetDrawRegion(Site site = Site::here());

    /// An overlapping copy acts as if its source were read first.
    static void copyRegion(int x, int y, int width, int height, int dstX, int dstY, int mode,
                           Site site = Site::here());
    /// The only way to the offscreen window, which any number but 0 names.
    static void copyOffScreenRegion(int x, int y, int width, int height, int dstX, int dstY,
                                    int mode, int srcWindow, int dstWindow,
                                    Site site = Site::here());

    /// Returns at once, but for SOUND_ALARM. A tone cuts off the one before it.
    static void playSound(int sound, Site site = Site::here());
    /// The calling thread sleeps while it plays. `volume` is 0 to 64.
    static void playSoundHz(int hertz, int millis, int volume, Site site = Site::here());
    /// Plays a Standard MIDI File of one track, a note at a time, while the calling thread sleeps.
    /// One that is damaged plays nothing, and leaves a warning in the log.
    static void playSMF(const Array<byte>& midi, Site site = Site::here());

private:
    bool assigned_ = false;
};

} // namespace kvm
