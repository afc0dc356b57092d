/** It cannot dig, but follows the mole's scent through the tunnels, and claws through plugs. */
final class Weasel extends Actor {
    private static final int FRAMES_TO_CLAW = 50;
    /** At one cell in so many, it goes any way that is open. */
    private static final int MISTAKES = 6;

    private final int speed;
    private int clawing;

    /** It starts inside the molehill, on its way down. */
    Weasel(Garden garden, int speed) {
        super(garden, Garden.ENTRANCE);
        this.speed = speed;
        remaining = STRIDE;
        advance(0);
    }

    void act() {
        if (clawing > 0) {
            if (--clawing == 0) {
                garden.unplug(Grid.next(cell, direction));
            }
        } else if (remaining > 0 || chooseWay()) {
            advance(speed);
        }
        if (isWithin(8, garden.mole.x, garden.mole.y)) {
            garden.mole.caught = true;
        }
    }

    private boolean chooseWay() {
        boolean mistaken = garden.randomBelow(MISTAKES) == 0;
        int best = Grid.NOWHERE, bestScent = -1;
        for (int way = 0; way < 4; way++) {
            if (grid.hasExit(cell, way)) {
                int scent = mistaken ? garden.randomBelow(100) : grid.scent[Grid.next(cell, way)];
                if (scent > bestScent) {
                    best = way;
                    bestScent = scent;
                }
            }
        }
        if (grid.contents[Grid.next(cell, best)] == Grid.PLUG) {
            direction = best;
            clawing = FRAMES_TO_CLAW;
            return false;
        }
        setOff(best);
        return true;
    }

    boolean crush() {
        gone = true;
        return true;
    }

    int sprite() {
        int step = clawing > 0 ? clawing << 2 : remaining >> 2;
        return Sprites.WEASEL + (step & 4) + direction;
    }
}
