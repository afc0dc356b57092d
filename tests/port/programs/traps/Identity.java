package traps;

import java.util.Hashtable;
import java.util.Vector;

/** Which equal Strings are one object. */
public class Identity {
    static final int TWO = 2;
    static final String AB = "ab", JOINED = "a" + 'b', VERSION = "v" + TWO;
    static final boolean FOLDED = "a" + "b" == AB;

    public String toString() { return "ab"; }
    static String same(String text) { return text; }

    /** Prints, for each, the first that it is the same object as. */
    static void group(String[] all) {
        StringBuffer line = new StringBuffer();
        for (int i = 0; i < all.length; i++) {
            int first = 0;
            while (all[first] != all[i]) first++;
            line.append(first).append(' ');
        }
        System.out.println(line.toString());
    }

    public static void main(String[] args) {
        final String local = "a";
        String a = "a", none = null, made = a + "b", longer = made + "c", grown = made;
        boolean yes = made.length() == 2;
        grown += "";
        group(new String[] {"ab", AB, JOINED, local + "b", (String) "ab", same("ab"), yes ? "ab" : "no",
                            String.valueOf(new Identity()), "ab".trim(), "ab".substring(0)});
        group(new String[] {"v2", VERSION, "v" + TWO, "v" + made.length(), "a\0b", "a\0b", "a\0" + "b",
                            "\u00e9", "\u00e9", "", "", new String(), new String(), none, none});
        group(new String[] {"ab", made, a + "b", made + "", "" + made, grown, new String(made),
                            new String("ab"), longer.substring(0, 2), longer.substring(0, 2),
                            " ab ".trim(), a.concat("b"), "".concat(made), "AB".toLowerCase(),
                            "ax".replace('x', 'b'), new StringBuffer(made).toString(),
                            new String(made.toCharArray()), "" + new Identity()});
        group(new String[] {made, same(made), made.toString(), made.trim(), made.substring(0),
                            made.substring(0, 2), made.concat(""), made.toLowerCase(),
                            made.replace('x', 'y'), String.valueOf(made), new Exception(made).getMessage()});
        group(new String[] {"7", String.valueOf(7), String.valueOf(7), Integer.toString(7), "" + 7,
                            Integer.toHexString(7), new Integer(7).toString(), String.valueOf('7'),
                            "true", String.valueOf(yes), new Boolean(yes).toString(), "" + yes,
                            "null", String.valueOf(none), "" + none});

        Vector list = new Vector();
        list.addElement(made);
        list.addElement("ab");
        Hashtable table = new Hashtable();
        table.put(made, longer);
        Object held = made;
        System.out.println((list.elementAt(0) == made) + " " + (list.elementAt(0) == "ab") + " "
                           + (list.elementAt(1) == AB) + " " + (list.elementAt(0) == list.elementAt(1)) + " "
                           + (table.get("ab") == longer) + " " + (table.keys().nextElement() == held) + " "
                           + list.indexOf(AB) + " " + FOLDED + " " + (none == "ab") + " " + ("ab" != null));
    }
}
