/** Strings, StringBuffers and the wrappers, under random calls. */
public class Lang extends Probe {
    static String[] words = {"", "a", "ab", "Banana", " nan ", "-128", "128", "7fffffff", "-", "zz",
                             "2147483648", "-9223372036854775808", "\u20ac\0x", "\t1\n"};
    StringBuffer buffer = new StringBuffer();

    static String word() { return words[between(0, words.length - 1)]; }
    static int index() { return between(-1, 6); }
    static char letter() { return "aAnz09 _".charAt(between(0, 7)); }
    static int radix() { return new int[] {1, 2, 10, 10, 16, 36, 37}[between(0, 6)]; }

    Object step(int which) throws Exception {
        String s = word();
        switch (which) {
        case 0: return "" + s.charAt(index());
        case 1: return s.compareTo(word()) + " " + s.equals(word()) + " " + s.hashCode();
        case 2: return s.concat(word()).trim() + "|" + s.toUpperCase() + s.toLowerCase();
        case 3: return s.endsWith(word()) + " " + s.startsWith(word()) + " " + s.startsWith(word(), index());
        case 4: return s.indexOf(letter()) + " " + s.indexOf(letter(), index()) + " " + s.indexOf(0x10061);
        case 5: return s.indexOf(word()) + " " + s.indexOf(word(), index());
        case 6: return s.lastIndexOf(letter()) + " " + s.lastIndexOf(letter(), index());
        case 7: return "" + s.regionMatches(between(0, 1) == 0, index(), word().toUpperCase(), index(), index());
        case 8: return s.replace(letter(), letter()) + s.substring(index());
        case 9: return s.substring(index(), index());
        case 10: return new String(s.toCharArray(), index(), index());
        case 11: return list(s.getBytes()) + list(s.getBytes("UTF-8")) + list(s.getBytes("US-ASCII"));
        case 12: return new String(new byte[] {65, -128, -23, 0, 66}, index(), index());
        case 13: return new String(s.getBytes("UTF8"), between(0, 3) == 0 ? "none" : "UTF8");
        case 14: { char[] to = "......".toCharArray(); s.getChars(index(), index(), to, index()); return new String(to); }
        case 15: return buffer.append(s).append(letter()).append(index()).append(s.length() > 2);
        case 16: return buffer.insert(index(), s).insert(index(), random.nextLong() >> 60);
        case 17: return buffer.delete(index(), between(0, 90));
        case 18: return buffer.deleteCharAt(index()).reverse();
        case 19: buffer.setLength(index()); return new String(buffer) + buffer.length();
        case 20: buffer.setCharAt(index(), letter()); return "" + buffer.charAt(index());
        case 21: return buffer.append(s.toCharArray(), index(), index()).append((Object) null);
        case 22: return Integer.valueOf(s, radix());
        case 23: return new Long(Long.parseLong(s, radix()));
        case 24: return new Byte(Byte.parseByte(s));
        case 25: return new Short(Short.parseShort(s, radix()));
        case 26: { int n = random.nextInt(); return Integer.toString(n, radix()) + Integer.toHexString(n) + Integer.toOctalString(n) + Integer.toBinaryString(n); }
        case 27: { long n = random.nextLong(); return Long.toString(n, radix()) + " " + new Long(n).hashCode() + " " + Math.abs(n) + Math.min(n, 0) + Math.max((int) n, 0); }
        case 28: { char c = letter(); return Character.digit(c, radix()) + " " + Character.isDigit(c) + Character.isLowerCase(c) + Character.isUpperCase(c) + Character.toLowerCase(c) + Character.toUpperCase(c); }
        default:
            Object[] boxes = {new Boolean(true), new Boolean(false), new Byte((byte) -1), new Short((short) -1),
                              new Integer(-1), new Long(-1), new Character('x'), "-1"};
            Object box = boxes[between(0, 7)];
            return box + " " + box.hashCode() + box.equals(boxes[between(0, 7)]) + box.equals(null) + box.getClass();
        }
    }

    public static void main(String[] args) { new Lang().run(30, 3000); }
}
