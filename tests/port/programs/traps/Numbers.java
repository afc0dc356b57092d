package traps;

/** Division, shifts, narrowing, literals, overloads and joins. */
public class Numbers {
    static final int WRAPS = 2147483647 + 1, MASK = 0xFF000000, LEAST = -2147483648;
    static final long WIDE = 0x7FFFFFFFFFFFFFFFL * 3, HIGH = 0x8000000000000000L;
    static final int AHEAD = Numbers.BEHIND * 2, BEHIND = 010;
    static final String NAME = "Caf\u00e9" + "!" + BEHIND;
    static final char STAR = '*';

    static String kind(int x) { return "int"; }
    static String kind(long x) { return "long"; }
    static String kind(char x) { return "char"; }
    static String kind(byte x) { return "byte"; }
    static String kind(boolean x) { return "boolean"; }
    static String kind(String x) { return "String"; }
    static String kind(Object x) { return "Object"; }
    static String kind(Numbers x) { return "Numbers"; }
    static void say(String text) { System.out.println(text); }

    public static void main(String[] args) {
        int zero = 0, minusOne = -1, big = 33;
        long wide = Long.MIN_VALUE;
        say(WRAPS + " " + MASK + " " + LEAST / -1 + " " + -LEAST + " " + WIDE + " " + HIGH + " " + AHEAD);
        say(LEAST / minusOne + " " + LEAST % minusOne + " " + wide / minusOne + " " + -7 % 3);
        try { big /= zero; } catch (ArithmeticException e) { say("quotient " + big); }
        try { wide = 5 % zero; } catch (ArithmeticException e) { say("remainder"); }
        say((1 << big) + " " + (1L << big) + " " + (-8 >> big) + " " + (-8 >>> minusOne) + " " + (1 << 35));
        byte b = (byte) 200;
        short s = (short) 0xC000;
        char c = 'a';
        short[] words = {1, -2, (short) 0x8000};
        b >>>= 2; s *= 3; c += 1; words[2] >>>= 1; words[1] /= minusOne; words[0] <<= big; words[0]++;
        big /= 0x100000002L;
        say(b + " " + s + " " + c + (int) c + " " + words[0] + words[1] + words[2] + " " + big);
        say(1 + 2 + "x" + 1 + 2 + 'c' + (char) (c + 1) + (c + 1) + null + true + 3L);
        say(c + "" + (zero == 0 ? 'y' : 'n') + (zero == 0 ? c : 0) + (zero == 0 ? c : zero));
        say((zero == 0 ? "won " : "lost ") + big + (true & zero == 0) + (true ^ true));
        say(kind('a') + kind(b) + kind(s) + kind(5L) + kind(wide + 1) + kind(true | false) + kind("s"));
        say(kind(new int[0]) + kind((Object) "s") + kind(new Numbers()) + kind((String) null) + kind(words[0]));
        say(NAME.length() + " " + (int) NAME.charAt(3) + STAR + " " + "a\0b".length() + "\t\"\\" + '\'');
        say((int) '\u20ac' + " " + "\ud800f".length() + " " + - -big + " " + (~c) + new String().length());
        String none = null;
        none += none;
        say(none + (none == null) + String.valueOf(new char[] {'h', 'i'}) + Integer.toHexString(MASK >> 4));
    }
}
