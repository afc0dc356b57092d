import java.util.Enumeration;
import java.util.Hashtable;

public class Text {
    static final String CONSTANT = "caf\u00e9\u0000\u20ac";
    int key;

    Text(int key) { this.key = key; }
    public int hashCode() { return key % 2; }
    public boolean equals(Object other) { return other instanceof Text && ((Text) other).key == key; }
    public String toString() { return "T" + key; }

    public static void main(String[] args) {
        String same = "abc";
        System.out.println((same == "abc") + " " + (new String(same) == same)); // expect: true false
        System.out.println(same.trim() == same);                    // expect: true
        System.out.println(CONSTANT.length() + " " + (int) CONSTANT.charAt(5)); // expect: 6 8364
        StringBuffer buffer = new StringBuffer();
        System.out.println(buffer.append('x').append(1L << 40) == buffer); // expect: true
        String nothing = null;
        System.out.println(nothing + buffer + new Text(3) + true);  // expect: nullx1099511627776T3true
        System.out.println(same.equals(buffer) + " " + same.hashCode()); // expect: false 96354

        Hashtable table = new Hashtable();
        table.put(new Text(1), same);
        table.put(new Text(3), buffer);
        table.put("ab" + same.substring(2), new int[3]);
        System.out.println(table.get(new Text(1)) == same);         // expect: true
        System.out.println(((int[]) table.get(same)).length);       // expect: 3
        for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
            System.out.print(keys.nextElement());
        }
        System.out.println();                                       // expect: T1T3abc
        char[] letters = same.toCharArray();
        System.arraycopy(letters, 0, letters, 1, 2);
        System.out.println(letters);                                // expect: aab
    }
}
