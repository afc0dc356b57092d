import java.io.*;
import java.util.*;

/** Prints results in ASCII, and exceptions by the most exact kind that the specification names. */
abstract class Probe {
    static Random random = new Random(2000);

    static int between(int first, int last) { return first + (random.nextInt() >>> 1) % (last - first + 1); }

    static void show(Object value) {
        String text = String.valueOf(value);
        StringBuffer plain = new StringBuffer();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') plain.append('<').append((int) c).append('>'); else plain.append(c);
        }
        System.out.println(plain);
    }

    static String list(byte[] bytes) {
        String text = "";
        for (int i = 0; i < bytes.length; i++) text += bytes[i] + " ";
        return text;
    }

    /** One call, with random arguments. */
    abstract Object step(int which) throws Exception;

    void run(int kinds, int steps) {
        for (int i = 0; i < steps; i++) {
            int which = between(0, kinds - 1);
            try {
                show(which + ": " + step(which));
            } catch (IndexOutOfBoundsException e) {
                show(which + ": out of bounds");
            } catch (Exception e) {
                show(which + ": " + e.getClass().getName());
            }
        }
    }
}
