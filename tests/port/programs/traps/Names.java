package traps;

/** Names that C++, its macros or the API have already. */
public class Names {
    static class List { int size = 2; int size() { return size + 1; } }
    static class Random { int next() { return 4; } }
    static class Ref { int union, signed = 1; }
    static class Oops extends Exception { int what() { return 9; } }
    static class Base { int x = 1; static int who() { return 1; } }
    static class Heir extends Base {
        int x = 2;
        static int who() { return 2; }
        int both() { return x * 10 + super.x + Base.who() * 100; }
    }

    static final int EOF = -1, NULL = 0, WNOHANG = 1, EDEADLOCK = 2, LC_PAPER = 3;
    static int errno, template = 3, a$b = 4, a_b = 5;
    int lock = 6, visit, delete = 7, delete_ = 8;
    Names Names;

    static int make(int operator) { return operator + template; }
    static int divide(int a, int b) { return a / b; }
    int width() { return 8; }
    void delete() { synchronized (this) { int width = width(); visit = width + lock; } }

    public static void main(String[] args) {
        Names auto = new Names();
        auto.delete();
        List List = new List();
        int spend = 0, cast = new Ref().signed;
        for (int and = 0; and < 3; and++) spend += and;
        Object any = new Heir();
        System.out.println(List.size() + " " + List.size + new Random().next() + make(EOF) + NULL + errno);
        System.out.println(divide(a$b * a_b, 2) + " " + auto.visit + spend + cast + ((Heir) any).both() + ((Base) any).x);
        System.out.println(new java.util.Random(1).nextInt()); // ends in a backslash \
        System.out.println("??! " + WNOHANG + EDEADLOCK + LC_PAPER + auto.delete + auto.delete_ + new Oops().what());
        System.out.println("still here");
    }
}
