package traps;

import java.util.*;

/** Inner, local and anonymous classes, interfaces, and the library's classes extended. */
public class Nesting {
    interface Sized { int LIMIT = 3; int size(); }
    interface Named { String name(); String toString(); }
    interface Both extends Sized, Named {}
    static class Plain { public int size() { return 4; } void put(int x) { say("int"); } }
    static class Joined extends Plain implements Both, Sized {
        public String name() { return "joined"; }
        public String toString() { return name() + LIMIT; }
        void put(String x) { say("String"); }
    }
    static class Deck extends Vector implements Sized {
        Deck() { super(2); }
        int top() { return ((Integer) lastElement()).intValue() + elementCount; }
    }

    interface Task extends Runnable {}
    static class Job extends Thread implements Task { public void run() { say("job"); } }

    private int count = 10;
    static void say(String text) { System.out.println(text); }
    private int twice() { return count * 2; }

    class Inner {
        int own = count++;
        Inner() { this(1); }
        Inner(int more) { own += more; }
        class Deeper { int sum() { return own + twice() + Nesting.this.count; } }
    }
    class Heir extends Inner { Heir() { super(5); } }

    Enumeration upTo(final int end) {
        final int step = 2;
        final String[] label = {"#"};
        class Counter implements Enumeration {
            int at;
            public boolean hasMoreElements() { return at < end; }
            public Object nextElement() {
                at += step;
                return new Object() { public String toString() { return label[0] + at + count; } };
            }
        }
        return new Counter() { { at = 1; } };
    }

    public static void main(String[] args) {
        Nesting nest = new Nesting();
        Inner.Deeper deeper = nest.new Heir().new Deeper();
        say(deeper.sum() + " " + nest.new Inner().own + nest.new Inner(2) { int more() { return own; } }.more());
        for (Enumeration e = nest.upTo(5); e.hasMoreElements();) say("" + e.nextElement());
        Both both = new Joined();
        say(both.size() + both.name() + both + Sized.LIMIT + (both instanceof Plain));
        ((Joined) both).put(1);
        ((Joined) both).put("");
        Runnable job = new Job();
        job.run();
        Deck deck = new Deck();
        deck.addElement(new Integer(5));
        Vector same = deck;
        same.addElement(new Integer(7));
        say(deck.top() + " " + ((Sized) deck).size() + same + (same == deck) + ((Deck) same).top());
        Hashtable table = new Hashtable();
        table.put("key", deck);
        Vector[] lists = new Vector[2];
        Random dice;
        say((table.get("key") == deck) + " " + (lists[1] == null) + "key".equals(table.keys().nextElement()));
    }
}
