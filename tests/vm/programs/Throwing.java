import java.util.Hashtable;

public class Throwing {
    static class Mine extends RuntimeException {
        int code = 7;
        Mine(String text) { super(text); }
    }
    static class BadKey {
        public int hashCode() { throw new Mine("from a key"); }
    }

    static int depth;
    static void forEver() { depth++; forEver(); }
    static void fail() { throw new Mine("here"); }

    public String toString() { return "" + this; }

    public static void main(String[] args) {
        try {
            fail();
        } catch (Mine e) {
            e.printStackTrace(); // expect: Throwing$Mine: here
        }                        // expect: 	at Throwing.fail(Throwing.java:14)
                                 // expect: 	at Throwing.main(Throwing.java:20)
        try {
            new Hashtable().put(new BadKey(), "");
        } catch (Mine e) {
            System.out.println(e.getMessage() + e.code); // expect: from a key7
        }
        try {
            "abc".charAt(3);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getClass().getName()); // expect: java.lang.StringIndexOutOfBoundsException
        }
        try {
            args[-1] = "";
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage()); // expect: index -1 in an array of length 0
        }
        try {
            int[][] grid = new int[0][-2];
        } catch (NegativeArraySizeException e) {
            System.out.println("negative"); // expect: negative
        }
        try {
            throw null;
        } catch (NullPointerException e) {
            System.out.println("null"); // expect: null
        }
        try {
            forEver();
        } catch (VirtualMachineError e) {
            System.out.println(depth); // expect: 8189
        }
        try {
            new Throwing().toString();
        } catch (VirtualMachineError e) {
            System.out.println(e); // expect: java.lang.StackOverflowError
        }
    }
}
