import com.sun.kjava.Graphics;

/** playSoundHz returns only when its note is over, so tunes are played by a thread of their own. */
final class Sounds extends Thread {
    // Pairs of a pitch in hertz and a length in milliseconds.
    static final short[] WORM = {880, 30, 1319, 40};
    static final short[] THUD = {131, 50};
    static final short[] REFUSED = {196, 20};
    static final short[] WEASEL = {2093, 20, 2349, 20, 2093, 20};
    static final short[] CRUSHED = {523, 40, 784, 40, 1047, 80};
    static final short[] CAUGHT = {659, 100, 523, 100, 415, 100, 311, 250};
    static final short[] START = {392, 100, 523, 100, 587, 100, 659, 200};
    static final short[] CLEARED = {523, 90, 659, 90, 784, 90, 659, 90, 1047, 250};

    private static final int VOLUME = 48;
    private static final Sounds player = new Sounds();

    static {
        player.start();
    }

    private short[] waiting;

    /** Returns at once. The tune follows the one that is playing, in place of any that waits. */
    static void play(short[] tune) {
        synchronized (player) {
            player.waiting = tune;
            player.notify();
        }
    }

    private synchronized short[] nextTune() throws InterruptedException {
        while (waiting == null) {
            wait();
        }
        short[] tune = waiting;
        waiting = null;
        return tune;
    }

    public void run() {
        try {
            while (true) {
                short[] tune = nextTune();
                for (int i = 0; i < tune.length; i += 2) {
                    Graphics.playSoundHz(tune[i], tune[i + 1], VOLUME);
                }
            }
        } catch (InterruptedException e) {
            // The game goes on in silence.
        }
    }
}
