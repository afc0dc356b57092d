import com.sun.kjava.Bitmap;
import com.sun.kjava.Graphics;
import java.util.Random;

/**
 * The background: one Bitmap, whose words are written as the mole digs. A Bitmap is a live view of
 * its array, so the next drawBitmap shows the change. Coordinates are the screen's.
 */
final class Soil {
    static final int HEADER = 8, STRIDE = 10;
    /** Above this lies the line with the score. */
    static final int TOP = 12;

    private static final int HEIGHT = 160 - TOP;
    private static final int TEXTURE_ROWS = 11;
    private static final int[] FLOWERS = {5, 42, 112, 147};
    private static final int[] CARROTS = {22, 129};

    private final Graphics g = Graphics.getGraphics();
    private final short[] words = screenWideWords(HEIGHT);
    private final short[] untouched;
    private final Bitmap bitmap = new Bitmap(words);

    /** A Bitmap's array, all white. */
    static short[] screenWideWords(int height) {
        short[] words = new short[HEADER + height * STRIDE];
        words[0] = 160;
        words[1] = (short) height;
        words[2] = 2 * STRIDE;
        return words;
    }

    Soil() {
        // One band of dark earth is made, and arraycopy, which is native and so fast, repeats it.
        Random random = new Random(1);
        int ground = HEADER + (Grid.TOP - TOP) * STRIDE;
        int band = TEXTURE_ROWS * STRIDE;
        for (int i = 0; i < band; i++) {
            int a = random.nextInt(), b = random.nextInt();
            words[ground + i] = (short) (a | a >> 16 | b | b >> 16);
        }
        for (int at = ground + band; at < words.length; at += band) {
            System.arraycopy(words, ground, words, at, Math.min(band, words.length - at));
        }
        for (int i = 1; i <= STRIDE; i++) {
            words[ground - i] = (short) 0xFFFF;
            words[ground - STRIDE - i] = (short) 0xA549; // grass
        }
        for (int i = 0; i < FLOWERS.length; i++) {
            stamp(Art.FLOWER, FLOWERS[i], Grid.TOP - 13);
        }
        for (int i = 0; i < CARROTS.length; i++) {
            stamp(Art.CARROT, CARROTS[i], Grid.TOP - 9);
        }
        untouched = new short[words.length];
        System.arraycopy(words, 0, untouched, 0, words.length);
    }

    void fillIn() {
        System.arraycopy(untouched, 0, words, 0, words.length);
    }

    /** Writes a picture into the words. Unless x is a multiple of 16, a row spans two. */
    void stamp(Picture picture, int x, int y) {
        short[] to = words, ink = picture.ink, cover = picture.cover;
        int at = HEADER + (y - TOP) * STRIDE + (x >> 4);
        int shift = 16 - (x & 15);
        for (int row = 0; row < ink.length; row++, at += STRIDE) {
            int clear = (cover[row] & 0xFFFF) << shift;
            int set = (ink[row] & 0xFFFF) << shift;
            to[at] = (short) (to[at] & ~(clear >>> 16) | set >>> 16);
            if ((short) clear != 0) {
                to[at + 1] = (short) (to[at + 1] & ~clear | set);
            }
        }
    }

    /** Puts a part on the screen, over whatever was there. */
    void show(int x, int y, int width, int height) {
        g.setDrawRegion(x, y, width, height);
        showAll();
        g.resetDrawRegion();
    }

    void showAll() {
        g.drawBitmap(0, TOP, bitmap);
    }
}
