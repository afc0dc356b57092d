import com.sun.kjava.*;

/** The programs of device_test.cpp, chosen by the first argument. */
public class Timed extends Spotlet implements Runnable {
    static boolean done;
    static int turns;
    static java.util.Vector names = new java.util.Vector();
    short[] words = {16, 1, 2, 0, 0, 0, 0, 0, 0};
    Bitmap bitmap = new Bitmap(words);

    public void keyDown(int key) {
        String label = "key " + key;
        words[8] = (short) key;
        Graphics.drawBitmap(0, 0, bitmap);
        if (key == 'x') throw new IllegalArgumentException(label);
    }

    public void run() {
        try {
            Thread.sleep(50);
        } catch (InterruptedException e) {
        }
        done = true;
    }

    static boolean isDone() { return done; }

    static void nap(long millis, int[] counts) throws Exception {
        Thread.sleep(millis);
    }

    static void never() {}

    public static void main(String[] args) throws Exception {
        char which = args[0].charAt(0);
        if (which == 'c') {
            int count = Integer.parseInt(args[1]);
            for (int i = 0; i < count; i++) {
                if (i % 2 == 0) turns++;
            }
        } else if (which == 'f') {
            for (;;) {}
        } else if (which == 'k') {
            new Timed().register(NO_EVENT_OPTIONS);
        } else if (which == 'n') {
            names.addElement("Ada");
            nap(5000, new int[] {4, 5});
        } else {
            new Thread(new Timed()).start();
            if (which == 'w') while (!done) {}
            while (!isDone()) turns++;
            System.out.println(turns + " " + Runtime.getRuntime().freeMemory());
        }
    }
}
