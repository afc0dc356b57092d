/** Something that is drawn as a sprite, and moves from cell to cell. */
abstract class Actor {
    /** The way across a cell. Speeds are in these quarters of a pixel, for each frame. */
    static final int STRIDE = 4 * Grid.CELL;

    final Garden garden;
    final Grid grid;

    /** Where it is, or is going. */
    int cell;
    int direction = Grid.DOWN;
    /** How far it still has to go. */
    int remaining;
    int x, y;
    /** The garden forgets it after this frame. */
    boolean gone;

    private int drawnX = -1, drawnY;

    Actor(Garden garden, int cell) {
        this.garden = garden;
        this.grid = garden.grid;
        this.cell = cell;
        x = Grid.xOf(cell);
        y = Grid.yOf(cell);
    }

    /** Plays one frame. */
    abstract void act();

    abstract int sprite();

    /** A falling stone has hit it. Returns whether that earns points. */
    boolean crush() {
        return false;
    }

    final void setOff(int way) {
        direction = way;
        cell = Grid.next(cell, way);
        remaining = STRIDE;
    }

    final void advance(int speed) {
        remaining = Math.max(0, remaining - speed);
        x = Grid.xOf(cell) - Grid.DX[direction] * (remaining >> 2);
        y = Grid.yOf(cell) - Grid.DY[direction] * (remaining >> 2);
    }

    final boolean isWithin(int pixels, int otherX, int otherY) {
        return Math.abs(x - otherX) < pixels && Math.abs(y - otherY) < pixels;
    }

    /** Shows the soil again where it was drawn, with a margin for what it has dug since. */
    final void erase() {
        if (drawnX >= 0) {
            garden.soil.show(drawnX - 4, drawnY - 4, Grid.CELL + 8, Grid.CELL + 8);
        }
    }

    final void draw() {
        Sprites.draw(sprite(), drawnX = x, drawnY = y);
    }
}
