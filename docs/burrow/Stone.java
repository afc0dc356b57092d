import java.util.Enumeration;

/** A stone that has been undermined. Until then it is only a picture in the soil. */
final class Stone extends Actor {
    private static final int FRAMES_OF_WOBBLE = 12;
    private static final int SPEED = 16;

    private int wobble = FRAMES_OF_WOBBLE;
    /** Each weasel is worth twice the one before. */
    private int points = 100;

    Stone(Garden garden, int cell) {
        super(garden, cell);
        garden.paint(Art.HOLE, cell);
    }

    void act() {
        if (wobble > 0) {
            // It waits for as long as the mole is right beneath it.
            if (!garden.mole.occupies(Grid.next(cell, Grid.DOWN))) {
                wobble--;
            }
            x = Grid.xOf(cell) + (garden.frame >> 1 & 1);
            return;
        }
        if (remaining == 0 && !fallFurther()) {
            gone = true;
            garden.add(new Dust(garden, this));
            Sounds.play(Sounds.THUD);
            return;
        }
        advance(SPEED);
        garden.soil.stamp(Art.HOLE, x, y);
        for (Enumeration e = garden.actors(); e.hasMoreElements();) {
            Actor other = (Actor) e.nextElement();
            if (!other.gone && other.isWithin(8, x, y + 2) && other.crush()) {
                garden.earn(points);
                points *= 2;
                garden.add(new Dust(garden, other));
                Sounds.play(Sounds.CRUSHED);
            }
        }
    }

    private boolean fallFurther() {
        int below = Grid.next(cell, Grid.DOWN);
        grid.contents[cell] = Grid.TUNNEL;
        if (below == Grid.NOWHERE || grid.contents[below] != Grid.TUNNEL) {
            return false;
        }
        grid.dig(cell, Grid.DOWN);
        setOff(Grid.DOWN);
        return true;
    }

    int sprite() {
        return Sprites.STONE;
    }

    /** What is left, for a moment, of a stone or of what it hit. */
    private static final class Dust extends Actor {
        private int age;

        Dust(Garden garden, Actor source) {
            super(garden, source.cell);
            x = source.x;
            y = source.y;
        }

        void act() {
            gone = ++age == 8;
        }

        int sprite() {
            return Sprites.DUST + age / 4;
        }
    }
}
