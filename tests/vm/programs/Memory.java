import java.util.Hashtable;

public class Memory {
    static Object[] references;
    static short[] words;
    Memory next;
    Hashtable table;
    int[] ballast;
    int number;

    static long free() {
        System.gc();
        return Runtime.getRuntime().freeMemory();
    }

    static int sumWhileCollecting(Memory held, int depth) {
        Memory own = new Memory();
        own.number = depth;
        int[] rubbish = new int[5000];
        return depth == 0 ? held.number : sumWhileCollecting(own, depth - 1) + held.number;
    }

    public static void main(String[] args) {
        System.out.print("");
        long before = free();
        Memory one = new Memory();
        System.out.println(before - free()); // expect: 28
        before = free();
        references = new Object[10];
        words = new short[10];
        System.out.println(before - free()); // expect: 84

        // Rings, some of them through a container that is written in C++.
        Hashtable kept = new Hashtable();
        for (int i = 0; i < 2000; i++) {
            Memory ring = new Memory();
            ring.next = new Memory();
            ring.next.next = ring;
            ring.ballast = new int[500];
            ring.number = i;
            ring.table = new Hashtable();
            ring.table.put("self", ring);
            ring.table.put("table", ring.table);
            if (i % 500 == 7) kept.put(new Integer(i), ring.table);
        }
        Hashtable table = (Hashtable) kept.get(new Integer(507));
        System.out.println(((Memory) table.get("self")).next.next.number); // expect: 507
        System.out.println(sumWhileCollecting(one, 10)); // expect: 55

        Memory chain = null;
        try {
            for (;;) {
                Memory link = new Memory();
                link.next = chain;
                chain = link;
            }
        } catch (OutOfMemoryError e) {
            chain = null;
        }
        System.out.println(free() > 200000); // expect: true
        try {
            long[] huge = new long[Integer.MAX_VALUE];
        } catch (OutOfMemoryError e) {
            System.out.println("too large"); // expect: too large
        }
        try {
            for (StringBuffer text = new StringBuffer("ab"); ; ) text.append(text.toString());
        } catch (OutOfMemoryError e) {
            System.out.println("too long"); // expect: too long
        }
    }
}
