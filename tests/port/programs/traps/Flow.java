package traps;

/** Labels, fall-through, finally, locks, and exceptions that are kept. */
public class Flow {
    static class Oops extends RuntimeException {
        int code;
        Oops(int code) { super("oops " + code); this.code = code; }
        public String getMessage() { return "[" + super.getMessage() + "]"; }
    }
    static class Worse extends Oops {
        Worse() { super(9); }
    }

    static Exception last;
    static final int[] gate = new int[0];
    static int turn;

    static void say(String text) { System.out.println(text); }

    static String kept() {
        String text = "kept";
        try { return text; } finally { text = "changed"; }
    }
    static int overruled() {
        try { throw new Oops(1); } finally { return 2; }
    }
    static int nested(int n) {
        outer:
        for (int i = 0; i < 4; i++) {
            try {
                try {
                    if (i == 0) continue;
                    if (i == n) break outer;
                    if (i == 2) return i * 10;
                } finally {
                    say("inner " + i);
                }
            } finally {
                say("outer " + i);
            }
        }
        return -1;
    }
    static void replaced() {
        try { throw new Oops(2); } finally { throw new Worse(); }
    }
    static synchronized void locked() { turn += 100; }

    public static void main(String[] args) throws InterruptedException {
        rows:
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                if (x > y) continue rows;
                if (y == 3) break rows;
                say(y + ":" + x);
            }
            String late = "never";
            say(late);
        }
        block: { if (turn == 0) break block; say("skipped"); }
        for (int i = 0, a[] = {5}; i < 4; i++) {
            switch (i) {
                case 0: int shared = a[0]; String own = "zero"; say(own + shared);
                case 1: shared = 2; say("one" + shared); break;
                default: say("other");
                case 2:
            }
        }
        say(kept() + overruled() + nested(1) + nested(3));
        try { replaced(); } catch (Oops e) { last = e; say(e.getMessage() + (e instanceof Worse)); }
        say(last.getMessage() + ((Oops) last).code + (last instanceof Worse) + " " + last);
        try { throw last; } catch (Worse e) { say("still worse " + (e == last)); } catch (Exception e) {}
        Object any = new Oops(3);
        try {
            try { throw (RuntimeException) any; } catch (RuntimeException e) { throw e; }
        } catch (Oops e) {
            say(e.getClass().getName() + e.code);
        }

        Thread other = new Thread() {
            public void run() { synchronized (gate) { turn = 1; gate.notify(); } }
        };
        synchronized (gate) {
            other.start();
            while (turn == 0) gate.wait();
        }
        locked();
        say("turn " + turn);
    }
}
