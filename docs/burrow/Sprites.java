import com.sun.kjava.Bitmap;
import com.sun.kjava.Graphics;

/**
 * The pictures that move. drawBitmap has no transparency, so they are kept in the offscreen
 * window, and drawn with two copies: an AND that clears their shape, and an OR that adds the black.
 */
final class Sprites {
    // A sprite is a number. For an animal, add 4 for its second step, and then its direction.
    static final int MOLE = 0, WEASEL = 8, DUST = 16, STONE = 18;

    private static final int SIZE = Grid.CELL;
    private static final int COUNT = 19;
    private static final int ACROSS = 5; // Each takes two words: its ink, then its mask.
    private static final int HEIGHT = (COUNT + ACROSS - 1) / ACROSS * SIZE;

    private static final Graphics g = Graphics.getGraphics();

    /** Spoils the screen, which is the only way to the offscreen window. */
    static void load() {
        short[] sheet = Soil.screenWideWords(HEIGHT);
        for (int step = 0; step < 2; step++) {
            addAnimal(sheet, MOLE + 4 * step, Art.MOLE[step]);
            addAnimal(sheet, WEASEL + 4 * step, Art.WEASEL[step]);
            add(sheet, DUST + step, Art.DUST[step]);
        }
        add(sheet, STONE, Art.STONE);
        g.drawBitmap(0, 0, new Bitmap(sheet));
        g.copyOffScreenRegion(0, 0, 160, HEIGHT, 0, 0, Graphics.OVERWRITE,
                              Graphics.ONSCREEN_WINDOW, Graphics.OFFSCREEN_WINDOW);
        g.clearScreen();
    }

    static void draw(int sprite, int x, int y) {
        int left = sprite % ACROSS * 32;
        int top = sprite / ACROSS * SIZE;
        g.copyOffScreenRegion(left + 16, top, SIZE, SIZE, x, y, Graphics.AND,
                              Graphics.OFFSCREEN_WINDOW, Graphics.ONSCREEN_WINDOW);
        g.copyOffScreenRegion(left, top, SIZE, SIZE, x, y, Graphics.OR,
                              Graphics.OFFSCREEN_WINDOW, Graphics.ONSCREEN_WINDOW);
    }

    private static void addAnimal(short[] sheet, int first, Picture down) {
        Picture up = down.flipped();
        add(sheet, first + Grid.DOWN, down);
        add(sheet, first + Grid.UP, up);
        add(sheet, first + Grid.RIGHT, down.transposed());
        add(sheet, first + Grid.LEFT, up.transposed());
    }

    private static void add(short[] sheet, int sprite, Picture picture) {
        int at = Soil.HEADER + sprite / ACROSS * SIZE * Soil.STRIDE + sprite % ACROSS * 2;
        for (int y = 0; y < SIZE; y++, at += Soil.STRIDE) {
            sheet[at] = picture.ink[y];
            sheet[at + 1] = (short) ~picture.cover[y];
        }
    }
}
