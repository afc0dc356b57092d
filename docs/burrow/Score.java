import com.sun.kjava.Graphics;

/** What lasts from level to level, and the line at the top of the screen that shows it. */
final class Score {
    private static final int MOST_LIVES = 5, POINTS_FOR_A_LIFE = 1500;

    int points;
    int lives = 3;
    int level = 1;

    private final Graphics g = Graphics.getGraphics();
    private int shownPoints = -1, shownLives, shownPlugs;

    void add(int more) {
        if ((points + more) / POINTS_FOR_A_LIFE > points / POINTS_FOR_A_LIFE) {
            lives = Math.min(lives + 1, MOST_LIVES);
        }
        points += more;
    }

    /** Only if something has changed. */
    void draw(int plugs) {
        if (points == shownPoints && lives == shownLives && plugs == shownPlugs) {
            return;
        }
        shownPoints = points;
        shownLives = lives;
        shownPlugs = plugs;
        g.drawRectangle(0, 0, 160, Soil.TOP, Graphics.ERASE, 0);
        g.drawString("Score " + points, 1, 0);
        for (int i = 0; i < Mole.MOST_PLUGS; i++) {
            g.drawBorder(68 + 9 * i, 3, 6, 6, Graphics.PLAIN, Graphics.SIMPLE);
            if (i < plugs) {
                g.drawRectangle(68 + 9 * i, 3, 6, 6, Graphics.GRAY, 0);
            }
        }
        for (int i = 1; i < lives; i++) {
            Sprites.draw(Sprites.MOLE + Grid.UP, 160 - 13 * i, 0);
        }
    }
}
