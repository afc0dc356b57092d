/** The cells under the garden, and what the rules know of each. Soil has their looks. */
final class Grid {
    static final int COLUMNS = 13, ROWS = 11;
    /** In pixels: a cell's side, and the corner of the first. */
    static final int CELL = 12, MARGIN = 2, TOP = 28;

    /** Opposite directions differ by 2. */
    static final int RIGHT = 0, DOWN = 1, LEFT = 2, UP = 3, NOWHERE = -1;
    static final int[] DX = {1, 0, -1, 0};
    static final int[] DY = {0, 1, 0, -1};

    static final byte EARTH = 0, TUNNEL = 1, WORM = 2, STONE = 3, PLUG = 4;

    final byte[] contents = new byte[COLUMNS * ROWS];
    /** When the mole was last in each. Weasels follow the freshest scent. */
    final int[] scent = new int[COLUMNS * ROWS];

    /** A bit for each direction in which the wall has been dug through. */
    private final byte[] exits = new byte[COLUMNS * ROWS];
    private int visits;

    static int xOf(int cell) {
        return MARGIN + cell % COLUMNS * CELL;
    }

    static int yOf(int cell) {
        return TOP + cell / COLUMNS * CELL;
    }

    /** NOWHERE at the garden's edge. */
    static int next(int cell, int direction) {
        int column = cell % COLUMNS + DX[direction];
        int row = cell / COLUMNS + DY[direction];
        if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) {
            return NOWHERE;
        }
        return row * COLUMNS + column;
    }

    boolean hasExit(int cell, int direction) {
        return (exits[cell] & 1 << direction) != 0;
    }

    /** Opens the next cell, and the wall between the two. */
    void dig(int cell, int direction) {
        int other = next(cell, direction);
        contents[other] = TUNNEL;
        exits[cell] |= 1 << direction;
        exits[other] |= 1 << (direction ^ 2);
    }

    void leaveScent(int cell) {
        scent[cell] = ++visits;
    }
}
