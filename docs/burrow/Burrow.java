import com.sun.kjava.Graphics;
import com.sun.kjava.Spotlet;

/**
 * Burrow: a mole must eat every worm in the garden, with weasels on its scent.
 * It is written as a Spotlet was in 2000, for CLDC 1.0 and com.sun.kjava.
 */
public class Burrow extends Spotlet implements Runnable {
    private static final int FRAME_MILLIS = 50;
    private static final int KEY_HOME = 264;

    static final Graphics g = Graphics.getGraphics();

    final Soil soil = new Soil();
    private Scene scene;

    public static void main(String[] args) {
        Sprites.load();
        Burrow game = new Burrow();
        game.scene = game.new Title();
        game.register(WANT_SYSTEM_KEYS);
        new Thread(game).start();
    }

    public void run() {
        long due = System.currentTimeMillis();
        while (true) {
            // Keys come on another thread, and must not find a frame half played.
            synchronized (this) {
                scene = scene.advance();
            }
            long now = System.currentTimeMillis();
            due = Math.max(due + FRAME_MILLIS, now + 1);
            try {
                Thread.sleep(due - now);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    public synchronized void keyDown(int key) {
        // A Spotlet that takes the system's keys must provide the way out.
        if (key == KEY_HOME || key == KEY_POWER) {
            System.exit(0);
        }
        scene.press(key);
    }

    static void centre(String text, int y) {
        g.drawString(text, (160 - g.getWidth(text)) / 2, y);
    }

    static void panel(int x, int y, int height) {
        g.drawRectangle(x - 2, y - 2, 164 - 2 * x, height + 4, Graphics.ERASE, 4);
        g.drawBorder(x, y, 160 - 2 * x, height, Graphics.PLAIN, g.borderType(3, 0, 1));
    }

    /** Digs the game's name, and then shows a chase across the lawn. */
    class Title implements Scene {
        private final String[] name = {
            "##  # # ##  ##  ### #   #",
            "# # # # # # # # # # #   #",
            "##  # # ##  ##  # # # # #",
            "# # # # # # # # # # # # #",
            "##  ### # # # # ###  # # ",
        };
        private int frame;
        private boolean started;

        Title() {
            soil.fillIn();
            g.clearScreen();
            soil.showAll();
            centre("Best score " + BestScore.read(), 0);
            panel(8, 80, 72);
            centre("Eat every worm. Dig under a", 83);
            centre("stone to drop it on a weasel.", 94);
            centre("Buttons 2, 3, up, down: dig", 110);
            centre("1: stop    4: plug the tunnel", 121);
            centre("Press any button", 138);
        }

        public Scene advance() {
            if (started) {
                return new Play().begin();
            }
            if (frame < name[0].length()) {
                digColumn(frame);
            }
            int x = frame * 3 % 270 - Grid.CELL, y = Grid.TOP - 13;
            int step = (frame & 2) * 2 + Grid.RIGHT;
            soil.show(x - 40, y, 40 + Grid.CELL, Grid.CELL);
            Sprites.draw(Sprites.MOLE + step, x, y);
            Sprites.draw(Sprites.WEASEL + step, x - 32, y);
            frame++;
            return this;
        }

        private void digColumn(int column) {
            int x = 4 + 6 * column, top = 38;
            for (int row = 0; row < name.length; row++) {
                if (name[row].charAt(column) == '#') {
                    soil.stamp(Art.PEN, x, top + 6 * row);
                }
            }
            soil.show(x, top, 7, 6 * name.length + 1);
        }

        public void press(int key) {
            started = true;
        }
    }

    class Play implements Scene {
        private static final int FRAMES_OF_SPIN = 30;

        final Score score = new Score();
        Garden garden;
        private int spin;

        /** Lays out the next level. */
        Scene begin() {
            garden = new Garden(soil, score);
            garden.draw();
            score.draw(garden.mole.plugs());
            Sounds.play(Sounds.START);
            return new Message("Garden " + score.level, "Get ready", 25) {
                Scene after() {
                    soil.showAll();
                    return Play.this;
                }

                public void press(int key) {
                    steer(key);
                }
            };
        }

        public Scene advance() {
            if (!garden.mole.caught) {
                garden.play();
            } else if (spin++ == 0) {
                Sounds.play(Sounds.CAUGHT);
            } else if (spin == FRAMES_OF_SPIN) {
                spin = 0;
                if (--score.lives == 0) {
                    return end();
                }
                garden.restart();
            }
            garden.draw();
            score.draw(garden.mole.plugs());
            return garden.isCleared() && !garden.mole.caught ? reward() : this;
        }

        private Scene reward() {
            int bonus = 50 * (score.level + garden.mole.plugs());
            score.add(bonus);
            score.level++;
            BestScore.offer(score.points); // in case the player leaves before the end
            Sounds.play(Sounds.CLEARED);
            return new Message("Not a worm left!", "Bonus " + bonus, 40) {
                Scene after() {
                    return begin();
                }
            };
        }

        private Scene end() {
            BestScore.offer(score.points);
            int best = BestScore.read();
            boolean record = score.points > 0 && score.points == best;
            return new Message("Game over", record ? "The best score yet!" : "Best " + best, 70) {
                Scene after() {
                    return new Title();
                }
            };
        }

        public void press(int key) {
            if (key == KEY_HARD4 && !garden.mole.caught) {
                garden.mole.plug();
            } else {
                steer(key);
            }
        }

        void steer(int key) {
            Mole mole = garden.mole;
            switch (key) {
            case KEY_HARD2:
                mole.wanted = Grid.LEFT;
                break;
            case KEY_HARD3:
                mole.wanted = Grid.RIGHT;
                break;
            case PAGEUP:
                mole.wanted = Grid.UP;
                break;
            case PAGEDOWN:
                mole.wanted = Grid.DOWN;
                break;
            case KEY_HARD1:
                mole.wanted = Grid.NOWHERE;
                break;
            }
        }
    }

    /** Two lines over whatever is on the screen, for some frames. */
    abstract static class Message implements Scene {
        private int framesLeft;

        Message(String first, String second, int frames) {
            framesLeft = frames;
            panel(32, 80, 30);
            centre(first, 84);
            centre(second, 95);
        }

        abstract Scene after();

        public Scene advance() {
            return --framesLeft > 0 ? this : after();
        }

        public void press(int key) {
        }
    }
}
