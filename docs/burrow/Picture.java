/**
 * A small picture with transparent pixels. A row is one word, with its leftmost pixel in the top
 * bit, as in a Bitmap.
 */
final class Picture {
    /** The bits of the black pixels. */
    final short[] ink;
    /** The bits of all that are not transparent. */
    final short[] cover;

    private Picture(int height) {
        ink = new short[height];
        cover = new short[height];
    }

    /** In the rows, '#' is black, '.' is white and a space is transparent. */
    Picture(String[] rows) {
        this(rows.length);
        for (int y = 0; y < rows.length; y++) {
            char[] pixels = rows[y].toCharArray();
            for (int x = 0; x < pixels.length; x++) {
                switch (pixels[x]) {
                case '#':
                    ink[y] |= 0x8000 >>> x;
                    // Black covers too, so this falls through.
                case '.':
                    cover[y] |= 0x8000 >>> x;
                    break;
                }
            }
        }
    }

    /** Top for bottom. */
    Picture flipped() {
        Picture result = new Picture(ink.length);
        for (int from = 0, to = ink.length - 1; to >= 0; from++, to--) {
            result.ink[to] = ink[from];
            result.cover[to] = cover[from];
        }
        return result;
    }

    /** Rows for columns, so that what faced down faces right. The picture must be square. */
    Picture transposed() {
        Picture result = new Picture(ink.length);
        transpose(ink, result.ink);
        transpose(cover, result.cover);
        return result;
    }

    private static void transpose(short[] from, short[] to) {
        for (int y = 0; y < from.length; y++) {
            int bit = 0x8000 >>> y;
            // With the word at the top of an int, the next pixel is the sign.
            for (int x = 0, row = from[y] << 16; row != 0; x++, row <<= 1) {
                if (row < 0) {
                    to[x] |= bit;
                }
            }
        }
    }
}
