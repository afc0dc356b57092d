public class Arithmetic {
    static int min = Integer.MIN_VALUE, zero = 0, minusOne = -1, seven = 7;
    static long longMin = 0x8000000000000000L;

    static void show(long value) { System.out.println(value); }

    public static void main(String[] args) {
        show(min - 1);                    // expect: 2147483647
        show(min / minusOne);             // expect: -2147483648
        show(min % minusOne);             // expect: 0
        show(-min);                       // expect: -2147483648
        show(-seven / 2);                 // expect: -3
        show(-seven % 4);                 // expect: -3
        show(min / 7);                    // expect: -306783378
        show((min - 1) % 2147483647);     // expect: 0
        show(seven - Integer.MIN_VALUE);  // expect: -2147483641
        show(seven * 1000000000);         // expect: -1589934592
        show(seven << 33);                // expect: 14
        show(minusOne >>> 28);            // expect: 15
        show(minusOne >>> zero);          // expect: -1
        show(min >> minusOne);            // expect: -1
        show((byte) (seven * 30));        // expect: -46
        show((char) minusOne);            // expect: 65535
        show((short) (seven * 10000));    // expect: 4464
        show(longMin / minusOne);         // expect: -9223372036854775808
        show(longMin % minusOne);         // expect: 0
        show(longMin >>> 63);             // expect: 1
        show(longMin >> 127);             // expect: -1
        show((long) seven << 65);         // expect: 14
        show((int) (longMin + seven));    // expect: 7
        show(longMin - 1 & 0xFFFFFFFFL);  // expect: 4294967295
        System.out.println(longMin < min); // expect: true
        try {
            show(seven / zero);
        } catch (ArithmeticException e) {
            System.out.println(e);        // expect: java.lang.ArithmeticException: / by zero
        }
        try {
            show(longMin % zero);
        } catch (ArithmeticException e) {
            System.out.println("long");   // expect: long
        }
    }
}
