import java.util.Hashtable;
import java.util.Random;
import java.util.Vector;

/** Game-like work in the Java of 2000. Each gives a checksum, which every machine must agree on. */
public class Workloads {
    /** The words of a 160x160 Bitmap. */
    static final short[] picture = new short[8 + 10 * 160];

    public static void main(String[] args) {
        new com.sun.kjava.Bitmap(picture);
        System.out.println(run(args[0]));
    }

    static int run(String name) {
        if (name.equals("array loops")) return arrayLoops();
        if (name.equals("recursion")) return fibonacci(29) + takeuchi(20, 13, 6);
        if (name.equals("word copying into a Bitmap")) return copyWords();
        if (name.equals("virtual and interface calls")) return calls();
        if (name.equals("allocation with rings")) return rings();
        if (name.equals("strings with a Hashtable")) return strings();
        if (name.equals("sprites in fields")) return sprites();
        if (name.equals("a Vector and Random")) return vectors();
        if (name.equals("a switch and longs")) return switches();
        if (name.equals("flood fill of a static grid")) return floods();
        if (name.equals("locks and exceptions")) return locks();
        throw new IllegalArgumentException(name);
    }

    static int arrayLoops() {
        boolean[] composite = new boolean[8000];
        int[] values = new int[300];
        int sum = 0;
        for (int round = 0; round < 60; round++) {
            for (int i = 0; i < composite.length; i++) composite[i] = false;
            for (int i = 2; i < composite.length; i++) {
                if (!composite[i]) {
                    sum++;
                    for (int j = i + i; j < composite.length; j += i) composite[j] = true;
                }
            }
            for (int i = 0; i < values.length; i++) values[i] = (i * 7919 + round) % 1000;
            for (int i = 1; i < values.length; i++) {
                int value = values[i], j = i;
                for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
                values[j] = value;
            }
            for (int i = 0; i < values.length; i++) sum += values[i] * i;
        }
        return sum;
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int takeuchi(int x, int y, int z) {
        if (y >= x) return z;
        return takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
    }

    static int copyWords() {
        short[] tiles = new short[16 * 16];
        for (int i = 0; i < tiles.length; i++) tiles[i] = (short) (i * 40503);
        short[] words = picture;
        int sum = 0;
        for (int frame = 0; frame < 1000; frame++) {
            for (int cell = 0; cell < 100; cell++) {
                int from = (cell + frame & 15) * 16, to = 8 + cell / 10 * 160 + cell % 10;
                for (int row = 0; row < 16; row++) words[to + row * 10] = tiles[from + row];
            }
            for (int row = 0, to = 8 + frame % 1000; row < 64; row++, to += 9) {
                words[to] = (short) (words[to] & ~tiles[row] | tiles[row + 64]);
            }
            sum += words[8 + frame];
        }
        return sum;
    }

    interface Mover { int move(int step); }

    static abstract class Thing implements Mover {
        int x;
        abstract int width();
        int left() { return x; }
        public int move(int step) { return x += step; }
    }
    static class Ball extends Thing { int width() { return 4; } }
    static class Bat extends Thing {
        int width() { return 20; }
        public int move(int step) { return x -= step; }
    }
    static class Wall extends Thing {
        int width() { return 160; }
        public int move(int step) { return x; }
    }

    static int calls() {
        Thing[] things = {new Ball(), new Bat(), new Ball(), new Wall(), new Bat(), new Ball()};
        Mover[] movers = things;
        int sum = 0;
        for (int round = 0; round < 100000; round++) {
            for (int i = 0; i < things.length; i++) {
                sum += things[i].left() + things[i].width() + movers[i].move(round & 3);
            }
        }
        return sum;
    }

    static class Node {
        Node next;
        int value;
        Node(Node next, int value) { this.next = next; this.value = value; }
    }

    static int rings() {
        Node[] kept = new Node[64];
        int sum = 0;
        for (int round = 0; round < 100000; round++) {
            Node first = new Node(null, round), last = first;
            for (int i = 0; i < 7; i++) last = new Node(last, i);
            first.next = last;
            kept[round & 63] = first;
            sum += first.next.next.value;
        }
        return sum;
    }

    static int strings() {
        Hashtable scores = new Hashtable();
        int sum = 0;
        for (int i = 0; i < 30000; i++) {
            String name = "player" + i % 200;
            Integer score = (Integer) scores.get(name);
            scores.put(name, new Integer(score == null ? 1 : score.intValue() + 1));
            sum += name.length() + name.charAt(6) + name.substring(2).indexOf('1');
        }
        return sum + ((Integer) scores.get("player7")).intValue();
    }

    // The machine was not designed around the rest.

    static class Sprite {
        int x, y, dx = 3, dy = 2;
        int[] frames = {0, 1, 2, 1};
        int frame;

        void step() {
            x += dx;
            y += dy;
            if (x < 0 || x > 150) dx = -dx;
            if (y < 0 || y > 150) dy = -dy;
            frame = (frame + 1) % frames.length;
        }

        boolean hits(Sprite other) {
            return Math.abs(x - other.x) < 8 && Math.abs(y - other.y) < 8;
        }
    }

    static int sprites() {
        Sprite[] all = new Sprite[12];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Sprite();
            all[i].x = 11 * i;
            all[i].y = 140 - 7 * i;
        }
        int sum = 0;
        for (int tick = 0; tick < 8000; tick++) {
            for (int i = 0; i < all.length; i++) {
                all[i].step();
                for (int j = 0; j < i; j++) if (all[i].hits(all[j])) sum += all[i].frames[all[i].frame];
            }
        }
        return sum;
    }

    static int vectors() {
        Vector shots = new Vector();
        Random random = new Random(2000);
        int sum = 0;
        for (int tick = 0; tick < 15000; tick++) {
            shots.addElement(new Node(null, (random.nextInt() >>> 1) % 30));
            for (int i = shots.size() - 1; i >= 0; i--) {
                Node shot = (Node) shots.elementAt(i);
                if (--shot.value < 0) shots.removeElementAt(i);
                sum += shot.value;
            }
        }
        return sum;
    }

    static int switches() {
        byte[] script = {0, 1, 2, 3, 1, 4, 0, 5, 2, 3};
        long state = 1;
        for (int i = 0; i < 1500000; i++) {
            switch (script[i % 10]) {
            case 0: state = state * 0x5DEECE66DL + 11; break;
            case 1: state ^= state >>> 17; break;
            case 2: state += i; break;
            case 3: state = (state << 8) / 255; break;
            case 4: state &= (1L << 48) - 1; break;
            default: state--;
            }
        }
        return (int) state;
    }

    static byte[][] grid = new byte[20][20];
    static int filled;

    static void flood(int x, int y) {
        if (x < 0 || y < 0 || x >= 20 || y >= 20 || grid[y][x] != 0) return;
        grid[y][x] = 2;
        filled++;
        flood(x + 1, y);
        flood(x - 1, y);
        flood(x, y + 1);
        flood(x, y - 1);
    }

    static int floods() {
        filled = 0;
        for (int round = 0; round < 600; round++) {
            for (int y = 0; y < 20; y++) {
                for (int x = 0; x < 20; x++) grid[y][x] = (byte) ((x * y + round) % 7 == 6 ? 1 : 0);
            }
            flood(round % 20, 0);
        }
        return filled;
    }

    static synchronized int cell(int[] row, int at) {
        try {
            return row[at];
        } catch (ArrayIndexOutOfBoundsException e) {
            return -1;
        }
    }

    static int locks() {
        int[] row = new int[40];
        int sum = 0;
        for (int i = 0; i < 300000; i++) sum += cell(row, i % 41);
        return sum;
    }
}
