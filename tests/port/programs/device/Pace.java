package device;

/** Prints how many milliseconds each kind of work takes. */
public class Pace {
    static int[] cells = new int[400];
    int x, y, dx = 3, dy = 2;

    static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

    void move() {
        x += dx;
        y += dy;
        if (x < 0 || x > 159) dx = -dx;
        if (y < 0 || y > 159) dy = -dy;
    }

    static void work(int kind) {
        int sum = 0;
        Pace ball = new Pace();
        switch (kind) {
            case 0:
                for (int i = 0; i < 20000; i++) {}
                break;
            case 1:
                for (int turn = 0; turn < 20; turn++)
                    for (int i = 1; i < cells.length; i++) cells[i] = (cells[i - 1] * 3 + i) & 7;
                break;
            case 2:
                for (int i = 0; i < 3000; i++) ball.move();
                break;
            case 3:
                fibonacci(18);
                break;
            case 4:
                for (int i = 0; i < 6000; i++) {
                    if (cells[i % 400] != 5) continue;
                    sum += i * i / 7 + (sum >> 3) - ball.x * ball.y;
                    sum ^= sum << 5 | ball.dx;
                }
                break;
            default:
                for (int i = 0; i < 2000; i++) sum += ("Score: " + i).length();
        }
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 6; kind++) {
            long start = System.currentTimeMillis();
            work(kind);
            System.out.println(System.currentTimeMillis() - start);
        }
    }
}
