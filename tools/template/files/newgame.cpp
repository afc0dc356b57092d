// Catch the falling stars. This is laid out as a Spotlet of the time was, to be replaced by yours.

#include "newgame_art.hpp"

#include <kvm/kvm.hpp>

using namespace kvm;

class Game : public Spotlet {
public:
    Game() { registerSpotlet(WANT_SYSTEM_KEYS); }

    // Handlers run on a thread of their own. The left and right arrows are the two inner buttons.
    void keyDown(int key) override {
        if (key == KEY_HARD2) {
            aimAt(target - 12);
        } else if (key == KEY_HARD3) {
            aimAt(target + 12);
        } else if (key == KEY_HARD4) {
            started = true;
        } else if (key == HOME) {
            System::exit(0);
        }
    }
    void penDown(int x, int y) override {
        started = true;
        penMove(x, y);
    }
    void penMove(int x, int /*y*/) override { aimAt(x - BASKET.width / 2); }

    void run() {
        loadSprites();
        for (;;) {
            g.drawString("Arrows move, Space starts", 27, 70);
            for (started = false; !started;) {
                Thread::sleep(50);
            }
            play();
            g.drawString(String("You caught ") + caught + "!", 50, 55);
        }
    }

private:
    static constexpr int HOME = 264, TOP = 14, FLOOR = 146;
    static constexpr const Sprite& BASKET = art::sprites::basket;
    static constexpr const auto& STAR = art::sprites::star;

    // Only a copy reaches the offscreen window, so the sheet goes by way of the screen.
    void loadSprites() {
        g.drawBitmap(0, 0, Bitmap(art::sprites::sheet));
        g.copyOffScreenRegion(0, 0, 160, 160, 0, 0, g.OVERWRITE, g.ONSCREEN_WINDOW,
                              g.OFFSCREEN_WINDOW);
        g.clearScreen();
    }

    void play() {
        g.clearScreen();
        caught = 0;
        for (int lives = 3; lives > 0;) {
            g.drawString(String("Stars ") + caught + "    Lives " + lives, 2, 1);
            g.drawLine(0, TOP - 1, 159, TOP - 1, g.GRAY);
            if (dropStar()) {
                ++caught;
                g.playSound(g.SOUND_CLICK);
            } else {
                --lives;
                g.playSound(g.SOUND_ERROR);
            }
        }
        g.drawRectangle(0, 0, 160, TOP, g.ERASE, 0);
    }

    bool dropStar() {
        const int x = (random.nextInt() & 0x7FFF) % (160 - STAR[0].width);
        for (int y = TOP, frame = 0; y < FLOOR - 4; y += 4 + caught / 2, ++frame) {
            erase(BASKET, basket, FLOOR);
            basket = target;
            draw(BASKET, basket, FLOOR);
            draw(STAR[frame / 3 % 2], x, y);
            Thread::sleep(60);
            erase(STAR[0], x, y);
        }
        draw(BASKET, basket, FLOOR);
        return x + STAR[0].width > basket && x < basket + BASKET.width;
    }

    void aimAt(int x) { target = Math::max(0, Math::min(x, 160 - BASKET.width)); }

    // There is no sprite call: one copy adds the black pixels, and another the white.
    void draw(const Sprite& sprite, int x, int y) {
        copy(sprite.orImage, x, y, g.OR);
        copy(sprite.andImage, x, y, g.AND);
    }
    void copy(const SpriteImage& image, int x, int y, int mode) {
        g.copyOffScreenRegion(image.x, image.y, image.width, image.height, x + image.offsetX,
                              y + image.offsetY, mode, g.OFFSCREEN_WINDOW, g.ONSCREEN_WINDOW);
    }
    void erase(const Sprite& sprite, int x, int y) {
        g.drawRectangle(x, y, sprite.width, sprite.height, g.ERASE, 0);
    }

    Graphics& g = Graphics::getGraphics();
    Random random{2000}; // Random() would seed it from the clock
    bool started = false;
    int caught = 0;
    int basket = 68;
    int target = 68;
};

void kvm_main() {
    make<Game>()->run();
}
