import java.util.Enumeration;
import java.util.Random;
import java.util.Vector;

/** One level: its worms and stones, and everything that moves in it. */
final class Garden {
    /** The top of the shaft under the molehill, and its bottom. */
    static final int ENTRANCE = Grid.COLUMNS / 2;
    private static final int NEST = ENTRANCE + 3 * Grid.COLUMNS;

    private static final int WORM_POINTS = 10;

    final Grid grid = new Grid();
    final Soil soil;
    Mole mole;
    int frame;

    private final Score score;
    private final Random random;
    private final Vector actors = new Vector();
    /** Cells; NOWHERE for a worm that is eaten or a stone that has come loose. */
    private final int[] worms, stones;
    private int wormsLeft;
    private int untilWeasel;

    /** A level's number decides its layout, so that scores can be compared. */
    Garden(Soil soil, Score score) {
        this.soil = soil;
        this.score = score;
        random = new Random(score.level * 2000L);
        soil.fillIn();
        digShaft();
        wormsLeft = Math.min(6 + 2 * score.level, 16);
        worms = scatter(wormsLeft, Grid.WORM, Art.WORM[0], Grid.ROWS);
        stones = scatter(Math.min(4 + score.level, 8), Grid.STONE, Art.STONE, Grid.ROWS - 2);
        restart();
    }

    private void digShaft() {
        int x = Grid.xOf(ENTRANCE);
        soil.stamp(Art.HILL[0], x - 11, Grid.TOP - 7);
        soil.stamp(Art.HILL[1], x + 11, Grid.TOP - 7);
        for (int y = Grid.TOP - 6; y <= Grid.yOf(NEST); y += 6) {
            soil.stamp(Art.HOLE, x, y);
        }
        grid.contents[ENTRANCE] = Grid.TUNNEL;
        for (int cell = ENTRANCE; cell < NEST; cell += Grid.COLUMNS) {
            grid.dig(cell, Grid.DOWN);
        }
    }

    /** Never side by side, even across a corner, so that stones cannot wall a worm in. */
    private int[] scatter(int count, byte kind, Picture picture, int rows) {
        int[] cells = new int[count];
        int placed = 0;
        search:
        while (placed < count) {
            int cell = Grid.COLUMNS + randomBelow((rows - 1) * Grid.COLUMNS);
            if (grid.contents[cell] != Grid.EARTH) {
                continue;
            }
            int x = Grid.xOf(cell), y = Grid.yOf(cell);
            for (int i = 0; i < placed; i++) {
                if (Math.abs(Grid.xOf(cells[i]) - x) <= Grid.CELL
                        && Math.abs(Grid.yOf(cells[i]) - y) <= Grid.CELL) {
                    continue search;
                }
            }
            grid.contents[cell] = kind;
            soil.stamp(picture, x, y);
            cells[placed++] = cell;
        }
        return cells;
    }

    /** Puts a new mole in the nest and sends the weasels home. The tunnels stay. */
    void restart() {
        for (int i = actors.size() - 1; i >= 0; i--) {
            if (!(actors.elementAt(i) instanceof Stone)) {
                actors.removeElementAt(i);
            }
        }
        for (int cell = ENTRANCE; cell <= NEST; cell += Grid.COLUMNS) {
            unplug(cell);
            grid.leaveScent(cell);
        }
        add(mole = new Mole(this, NEST));
        untilWeasel = 70;
        soil.showAll();
    }

    boolean isCleared() {
        return wormsLeft == 0 && mole.remaining == 0;
    }

    void play() {
        // By index, since a stone adds its dust on the way.
        int weasels = 0;
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = (Actor) actors.elementAt(i);
            if (!actor.gone) {
                actor.act();
            }
            if (actor instanceof Weasel) {
                weasels++;
            }
        }
        if (weasels < Math.min(2 + score.level / 2, 4) && --untilWeasel <= 0
                && grid.contents[ENTRANCE] == Grid.TUNNEL) {
            add(new Weasel(this, Math.min(7 + score.level, 11)));
            untilWeasel = Math.max(130 - 10 * score.level, 60);
            Sounds.play(Sounds.WEASEL);
        }
        // The device is slow, so the worms take turns, in frames that leave the stones alone.
        if ((frame & 3) == 0) {
            wriggle(frame >> 2);
        } else {
            loosenStones();
        }
    }

    private void wriggle(int turn) {
        int cell = worms[turn % worms.length];
        if (cell != Grid.NOWHERE) {
            paint(Art.WORM[~(turn / worms.length) & 1], cell);
        }
    }

    private void loosenStones() {
        for (int i = 0; i < stones.length; i++) {
            int cell = stones[i];
            if (cell != Grid.NOWHERE && grid.contents[cell + Grid.COLUMNS] == Grid.TUNNEL) {
                stones[i] = Grid.NOWHERE;
                add(new Stone(this, cell));
            }
        }
    }

    /** All are erased before any is drawn, since they may overlap. */
    void draw() {
        frame++;
        for (int i = actors.size() - 1; i >= 0; i--) {
            Actor actor = (Actor) actors.elementAt(i);
            actor.erase();
            if (actor.gone) {
                actors.removeElementAt(i);
            }
        }
        for (int i = actors.size() - 1; i >= 0; i--) {
            ((Actor) actors.elementAt(i)).draw();
        }
    }

    void add(Actor actor) {
        actors.addElement(actor);
    }

    Enumeration actors() {
        return actors.elements();
    }

    void earn(int points) {
        score.add(points);
    }

    void eatWorm(int cell) {
        for (int i = 0; i < worms.length; i++) {
            if (worms[i] == cell) {
                worms[i] = Grid.NOWHERE;
            }
        }
        wormsLeft--;
        earn(WORM_POINTS * score.level);
        Sounds.play(Sounds.WORM);
    }

    /** False where something other than the mole is in the way. */
    boolean plug(int cell) {
        if (grid.contents[cell] != Grid.TUNNEL) {
            return false;
        }
        for (Enumeration e = actors(); e.hasMoreElements();) {
            Actor actor = (Actor) e.nextElement();
            if (actor != mole && actor.cell == cell) {
                return false;
            }
        }
        grid.contents[cell] = Grid.PLUG;
        paint(Art.PLUG, cell);
        Sounds.play(Sounds.THUD);
        return true;
    }

    void unplug(int cell) {
        if (grid.contents[cell] == Grid.PLUG) {
            grid.contents[cell] = Grid.TUNNEL;
            paint(Art.HOLE, cell);
        }
    }

    /** Both in the soil and on the screen. */
    void paint(Picture picture, int cell) {
        int x = Grid.xOf(cell), y = Grid.yOf(cell);
        soil.stamp(picture, x, y);
        soil.show(x, y, Grid.CELL, Grid.CELL);
    }

    /** CLDC 1.0 has no nextInt(n). */
    int randomBelow(int limit) {
        return (random.nextInt() >>> 1) % limit;
    }
}
