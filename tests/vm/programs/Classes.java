public class Classes {
    interface Shape { int SIDES = Classes.say("Shape"); int area(); }
    interface Solid extends Shape {}
    static abstract class Base implements Solid {
        static { say("Base"); }
        String seen = name();
        int hidden = 1;
        String name() { return "base"; }
        private int secret() { return 4; }
        int twice() { return 2 * area() + secret(); }
    }
    static class Square extends Base {
        static { say("Square"); }
        String label = "square";
        int hidden = 2;
        String name() { return label + "/" + super.name(); }
        int secret() { return 100; }
        public int area() { return 9; }
    }
    static class Broken {
        static int value = 1 / say(null);
    }
    class Inner {
        int outer() { return field; }
    }

    private int field = 6;

    static int say(String text) {
        if (text != null) System.out.println(text);
        return 0;
    }

    public static void main(String[] args) throws Exception {
        say("main");                                       // expect: main
        Square square = new Square();                      // expect: Base
                                                           // expect: Square
        say(square.seen);                                  // expect: null/base
        Base base = square;
        say(base.twice() + " " + base.hidden + square.hidden); // expect: 22 12
        Shape shape = base;
        int sides = Solid.SIDES;                           // expect: Shape
        say(shape.area() + " " + shape.equals(square));    // expect: 9 true
        say(new Classes().new Inner().outer() + "");       // expect: 6
        Object[] rows = new Square[2][3];
        say((rows instanceof Shape[][]) + " " + (rows[0] instanceof Object[][])); // expect: true false
        say(rows.getClass().getName());                    // expect: [[LClasses$Square;
        say(Shape.class + " " + new int[0].getClass());    // expect: interface Classes$Shape class [I
        say(Class.forName("Classes$Square").newInstance().getClass().getName()); // expect: Classes$Square
        try {
            rows[0] = "text";
        } catch (ArrayStoreException e) {
            say("store");                                  // expect: store
        }
        try {
            shape = (Shape) (Object) "text";
        } catch (ClassCastException e) {
            say(e.getMessage());                           // expect: java.lang.String is not a Classes$Shape
        }
        try {
            Class.forName("Classes$Base").newInstance();
        } catch (InstantiationException e) {
            say("abstract");                               // expect: abstract
        }
        try {
            Class.forName("com.sun.kjava.ScrollTextBox").newInstance();
        } catch (IllegalAccessException e) {
            say("protected");                              // expect: protected
        }
        try {
            Class.forName("Nowhere");
        } catch (ClassNotFoundException e) {
            say(e.getMessage());                           // expect: Nowhere
        }
        for (int i = 0; i < 2; i++) {
            try {
                sides = Broken.value;
            } catch (Error e) {
                say(e.getClass().getName());               // expect: java.lang.ExceptionInInitializerError
            }                                              // expect: java.lang.NoClassDefFoundError
        }
    }
}
