public class Threads implements Runnable {
    static boolean go;
    static int total;
    int item = -1;

    static synchronized void add() {
        int before = total;
        Thread.yield();
        total = before + 1;
    }

    synchronized void put(int value) throws InterruptedException {
        while (item >= 0) wait();
        item = value;
        notifyAll();
    }

    synchronized int take() throws InterruptedException {
        while (item < 0) wait();
        int value = item;
        item = -1;
        notifyAll();
        return value;
    }

    synchronized void failInside() { throw new RuntimeException(); }

    public void run() {
        try {
            for (int i = 1; i <= 4; i++) put(i);
        } catch (InterruptedException e) {
        }
    }

    static void keep(Object held) {}

    static class Slow {
        static int value;
        static {
            Thread.yield();
            value = 5;
        }
    }

    public static void main(String[] args) throws Exception {
        Threads box = new Threads();
        new Thread(box).start();
        System.out.println("" + box.take() + box.take() + box.take() + box.take()); // expect: 1234

        new Thread() { public void run() { go = true; } }.start();
        while (!go) {}
        System.out.println("spun"); // expect: spun

        Thread[] adders = new Thread[3];
        for (int i = 0; i < adders.length; i++) {
            adders[i] = new Thread() {
                public void run() {
                    super.run();
                    for (int n = Slow.value; n > 0; n--) add();
                }
            };
            adders[i].start();
        }
        for (int i = 0; i < adders.length; i++) adders[i].join();
        System.out.println(total); // expect: 15

        try {
            box.failInside();
        } catch (RuntimeException e) {
        }
        try {
            box.notify();
        } catch (IllegalMonitorStateException e) {
            System.out.println("unlocked"); // expect: unlocked
        }

        // Another thread collects while this one waits at the head of a loop that begins with a call.
        go = false;
        new Thread() { public void run() { System.gc(); go = true; } }.start();
        Object held = new Object();
        do {
            keep(held);
            total = total * 3 + 1;
        } while (!go);
        System.out.println(Thread.currentThread() == Thread.currentThread()); // expect: true
    }
}
