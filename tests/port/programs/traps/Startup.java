package traps;

import traps.other.Stock;

/** When classes and objects are initialised, and virtual calls from constructors. */
public class Startup {
    static int say(String text) { System.out.println(text); return text.length(); }

    static class Base { static int a = say("Base"); Base() { say("new Base"); } }
    static class Heir extends Base { static { say("Heir"); } Heir(int x) { say("new Heir"); } }
    static class Counts { static int first = next(), count = 0; static int next() { return ++count; } }
    static class Quiet { static final int N = 5; static int n = say("Quiet"); static void f(int x) {} }
    interface Table { int[] CELLS = {say("Table")}; }
    public static class ByName { static { say("ByName"); } public ByName() { say("new ByName"); } }

    abstract static class Shape {
        int sides = 1;
        Shape(int a, int b) { describe(); }
        Shape() { this(say("left"), say("right")); }
        abstract void describe();
    }
    static class Square extends Shape {
        int size = 4, kept;
        String name = "square";
        void describe() { say(name + size + sides); size = kept = 7; }
    }
    static class Worker extends Thread {
        Worker(Runnable task) { super(task); greet(); }
        void greet() {}
    }
    static class Greeter extends Worker {
        Greeter(Runnable task) { super(task); }
        void greet() { say("hello"); }
    }

    public static void main(String[] args) throws Exception {
        say("start " + Quiet.N + args.length);
        new Heir(say("argument"));
        Quiet.f(say("before Quiet"));
        say(Counts.first + " " + Counts.count);
        say(say("first") + " " + Table.CELLS[0]);
        Stock.left = say("value");
        Stock.left += Stock.take();
        say(Stock.left + " " + Stock.PER_BOX);
        Square square = new Square();
        square.describe();
        say("" + square.kept);
        Thread thread = new Greeter(new Runnable() { public void run() { say("ran"); } });
        thread.start();
        thread.join();
        Class found = Class.forName("traps.Startup$ByName");
        say(found.newInstance().getClass().getName() + (found == ByName.class));
    }

    public static final int BOXES = 2, ITEMS = Stock.PER_BOX * BOXES;
}
