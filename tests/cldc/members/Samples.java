import com.sun.kjava.*;
import java.io.*;
import java.util.*;
import javax.microedition.io.*;

/**
 * Makes each of the calls that members_test.cpp writes, first with ordinary arguments and then with
 * nulls and extreme numbers. Any exception will do, but for those that show a fault in a binding.
 */
public class Samples {
    static final int[] EXTREMES = {0, 1, -1, 3, 40000, Integer.MIN_VALUE};
    static Random random = new Random(1);
    static int round;

    static int number() { return round == 0 ? 1 : EXTREMES[(random.nextInt() >>> 1) % EXTREMES.length]; }
    static boolean isNull() { return round > 0 && (random.nextInt() >>> 1) % 3 == 0; }

    /** For the classes whose first constructor will not do. */
    static Object of(String name) {
        if (name.equals("String")) return "12";
        if (name.equals("StringBuffer")) return new StringBuffer("12");
        if (name.equals("Class")) return "".getClass();
        if (name.equals("Runtime")) return Runtime.getRuntime();
        if (name.equals("Runnable")) return new Thread();
        if (name.equals("Calendar")) return Calendar.getInstance();
        if (name.equals("TimeZone")) return TimeZone.getDefault();
        if (name.equals("Enumeration")) return new Vector().elements();
        if (name.equals("InputStream") || name.equals("DataInput")) {
            return new DataInputStream(new ByteArrayInputStream(new byte[40]));
        }
        if (name.equals("OutputStream") || name.equals("DataOutput")) {
            return new DataOutputStream(new ByteArrayOutputStream());
        }
        if (name.equals("Reader")) return new InputStreamReader((InputStream) of("InputStream"));
        if (name.equals("Writer")) return new OutputStreamWriter((OutputStream) of("OutputStream"));
        if (name.equals("ScrollOwner")) return new ScrollTextBox("a\nb\nc", 0, 0, 50, 20);
        if (name.equals("Caret")) {
            Caret caret = new Caret(10, 0, 0);
            caret.stop = true;
            return caret;
        }
        if (name.equals("TextField") || name.equals("ScrollTextArea")) {
            return withCaret(name);
        }
        return null;
    }

    static ScrollTextArea area = new ScrollTextArea("a b", 0, 0, 50, 20);
    static TextField field = new TextField("a", 0, 0, 50, 20);

    /** Each has a thread, so there is only one of each. */
    static Object withCaret(String name) { return name.equals("TextField") ? (Object) field : area; }

    public static void main(String[] args) {
        for (round = 0; round < 8; round++) {
            for (int n = 0; n < Calls.COUNT; n++) {
                try {
                    Calls.call(n);
                } catch (ClassCastException e) {
                    System.out.println("fault in call " + n + ": " + e);
                } catch (Exception e) {
                } catch (OutOfMemoryError e) {
                } catch (Throwable e) {
                    System.out.println("fault in call " + n + ": " + e);
                }
            }
        }
        System.out.println(Calls.COUNT + " members");
        Runtime.getRuntime().exit(0);
    }
}
