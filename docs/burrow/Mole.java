/** The player. The KVM reports no key's release, so the mole goes on until it is turned. */
final class Mole extends Actor {
    static final int MOST_PLUGS = 3;

    private static final int DIGGING_SPEED = 8, RUNNING_SPEED = 12;
    private static final int CELLS_FOR_A_PLUG = 8;
    /** So that a button that repeats does not spend them all. */
    private static final int FRAMES_BETWEEN_PLUGS = 12;

    /** The way to go at the next cell. */
    int wanted = Grid.NOWHERE;
    boolean caught;

    private int earth = CELLS_FOR_A_PLUG;
    private boolean digging;
    private int behind = Grid.NOWHERE, twoBehind = Grid.NOWHERE;
    private int lastPlug = -FRAMES_BETWEEN_PLUGS;

    Mole(Garden garden, int cell) {
        super(garden, cell);
    }

    int plugs() {
        return earth / CELLS_FOR_A_PLUG;
    }

    /** Whether any of it is in that cell. */
    boolean occupies(int other) {
        return other == cell || (other == behind && remaining > 0);
    }

    /** Kicks earth into the last cell that it has wholly left. */
    void plug() {
        int target = remaining > STRIDE / 2 ? twoBehind : behind;
        if (garden.frame - lastPlug < FRAMES_BETWEEN_PLUGS) {
            return;
        }
        lastPlug = garden.frame;
        if (plugs() > 0 && target != Grid.NOWHERE && target != cell && garden.plug(target)) {
            earth -= CELLS_FOR_A_PLUG;
        } else {
            Sounds.play(Sounds.REFUSED);
        }
    }

    void act() {
        if (remaining == 0 && !chooseWay()) {
            return;
        }
        advance(digging ? DIGGING_SPEED : RUNNING_SPEED);
        if (digging) {
            // A little ahead of itself, or its black head would be lost in the earth.
            int lead = Math.min(remaining >> 2, 2);
            garden.soil.stamp(Art.HOLE, x + lead * Grid.DX[direction],
                              y + lead * Grid.DY[direction]);
        }
    }

    private boolean chooseWay() {
        int way = wanted;
        int ahead = way == Grid.NOWHERE ? Grid.NOWHERE : Grid.next(cell, way);
        if (ahead == Grid.NOWHERE || grid.contents[ahead] == Grid.STONE) {
            wanted = Grid.NOWHERE;
            return false;
        }
        digging = grid.contents[ahead] != Grid.TUNNEL || !grid.hasExit(cell, way);
        if (grid.contents[ahead] == Grid.WORM) {
            garden.eatWorm(ahead);
        } else if (grid.contents[ahead] == Grid.EARTH) {
            earth = Math.min(earth + 1, MOST_PLUGS * CELLS_FOR_A_PLUG);
        }
        grid.dig(cell, way);
        grid.leaveScent(ahead);
        twoBehind = behind;
        behind = cell;
        setOff(way);
        return true;
    }

    boolean crush() {
        caught = true;
        return false;
    }

    int sprite() {
        if (caught) {
            return Sprites.MOLE + (garden.frame >> 1 & 3); // It spins.
        }
        return Sprites.MOLE + (remaining >> 2 & 4) + direction;
    }
}
