package traps;

/** Operands go from left to right. */
public class Order {
    static int n;
    static int[] cells = new int[8];
    static StringBuffer log = new StringBuffer();
    Order next;
    int value;

    static int next() { return ++n; }
    static int note(int x) { log.append(x).append(' '); return x; }
    static void show(int a, int b, int c) { System.out.println(a + " " + b + " " + c); }
    static int swapCells() { cells = new int[8]; return 7; }

    static class Pair {
        Pair(int a, int b) { System.out.println(a + "," + b); }
    }
    static class Later extends Pair {
        Later() { super(next(), next() - next()); }
    }

    public static void main(String[] args) {
        show(next(), next(), n);
        cells[n] = next();
        show(cells[2], cells[3], n);
        n += next();
        n = n++ + n++;
        int i = 1;
        cells[i++] = i;
        cells[i] = i = 5;
        cells[i--] += i-- * i;
        show(cells[1], cells[2], cells[5]);
        int[] before = cells;
        cells[0] = swapCells();
        show(before[0], cells[0], note(1) - note(2) * note(3));
        System.out.println(log + "|" + note(4) + "|" + log);
        for (n = 0; next() - next() < 0 && n < 6; i = next() * n) {
            System.out.println(n > 2 ? next() - n * next() : 0);
        }
        Order first = new Order(), at = first;
        at.next = at = new Order();
        System.out.println((first.next == at) + " " + (at.next == null));
        new Later();
        int[][] grid = new int[next()][next()];
        int[] row = {next(), next(), next() - next()};
        show(grid.length, grid[0].length, row[0] * 100 + row[1] + row[2]);
        try {
            show(cells[99], next(), 0);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println("index before " + n);
        }
        try {
            at.next.take(next());
        } catch (NullPointerException e) {
            System.out.println("null after " + n);
        }
        String text = "a";
        text += (text = "b") + text;
        System.out.println(text);
    }

    void take(int x) { value = x; }
}
