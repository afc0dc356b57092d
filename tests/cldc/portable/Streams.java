import java.io.*;

/** java.io's classes, and a program's own subclasses of them, under random calls. */
public class Streams extends Probe {
    /** Has only the one method that it must, and fails now and then. */
    static class Counting extends InputStream {
        int next;
        public int read() throws IOException {
            if (++next % 23 == 0) throw new InterruptedIOException();
            return next % 31 == 0 ? -1 : next & 0xFF;
        }
    }

    static class Doubling extends OutputStream {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
        public void write(int value) { bytes.write(value); bytes.write(value); }
    }

    static class Window extends ByteArrayInputStream {
        Window(byte[] bytes) { super(bytes, 1, 40); }
        String fields() { buf[0]++; return pos + " " + mark + " " + count + " " + buf[0]; }
    }

    static class Letters extends Reader {
        char next = 'a';
        public int read(char[] to, int offset, int length) { to[offset] = next++; return 1; }
        public void close() {}
        boolean locksItself() { return lock == this; }
    }

    static class Collecting extends Writer {
        StringBuffer text = new StringBuffer();
        public void write(char[] from, int offset, int length) { text.append(from, offset, length); }
        public void flush() {}
        public void close() {}
    }

    ByteArrayOutputStream written = new ByteArrayOutputStream(1);
    DataOutputStream out = new DataOutputStream(written);
    Window window = new Window(new byte[3]);
    DataInputStream in = new DataInputStream(window);
    InputStream counting = new Counting();
    byte[] buffer = new byte[5];

    static int index() { return between(-1, 5); }
    static String text() { return "a\0\u00e9\u07ff\u20acz".substring(between(0, 6)); }

    Object step(int which) throws Exception {
        switch (which) {
        case 0: out.writeBoolean(true); out.writeByte(random.nextInt()); out.writeShort(random.nextInt()); return null;
        case 1: out.writeInt(random.nextInt()); out.writeLong(random.nextLong()); out.writeChar(random.nextInt()); return null;
        case 2: out.writeUTF(text()); out.writeChars(text()); out.write(buffer); return "" + written.size();
        case 3: out.write(buffer, index(), index()); out.flush(); return list(written.toByteArray());
        case 4: out.write(1); in = new DataInputStream(window = new Window(written.toByteArray())); written.reset(); return null;
        case 5: return in.readBoolean() + " " + in.readByte() + " " + in.readUnsignedByte() + " " + in.read();
        case 6: return in.readShort() + " " + in.readUnsignedShort() + " " + in.readChar();
        case 7: return in.readInt() + " " + in.readLong();
        case 8: return in.read(buffer, index(), between(1, 5)) + " " + list(buffer) + in.available();
        case 9: in.readFully(buffer); return list(buffer) + in.skipBytes(index()) + in.skip(index());
        case 10: if (between(0, 1) == 0) in.mark(9); else in.reset(); return in.markSupported() + window.fields();
        case 11: {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new DataOutputStream(bytes).writeUTF(text());
            byte[] spoilt = bytes.toByteArray();
            if (between(0, 1) == 0) spoilt[between(1, spoilt.length - 1)] = (byte) random.nextInt();
            return DataInputStream.readUTF(new DataInputStream(new ByteArrayInputStream(spoilt)));
        }
        case 12: return counting.read(buffer, index(), index()) + " " + list(buffer) + counting.available();
        case 13: counting.mark(1); if (!counting.markSupported()) counting.reset(); return null;
        case 14: {
            Doubling doubling = new Doubling();
            PrintStream printer = new PrintStream(doubling);
            printer.print(text()); printer.println(index()); printer.print(new char[] {'x'}); printer.print((Object) null);
            boolean before = printer.checkError();
            printer.close();
            printer.print(1L);
            return list(doubling.bytes.toByteArray()) + before + printer.checkError();
        }
        case 15: {
            String encoding = new String[] {"UTF-8", "ISO8859_1", "ASCII", "none"}[between(0, 3)];
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Writer writer = new OutputStreamWriter(bytes, encoding);
            writer.write(text()); writer.write('!'); writer.write("abcdef", between(0, 4), between(0, 4));
            writer.close();
            Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), encoding);
            char[] to = new char[4];
            return list(bytes.toByteArray()) + reader.ready() + reader.read() + reader.skip(between(-1, 2)) + reader.read(to) + new String(to);
        }
        case 16: { Letters letters = new Letters(); return letters.skip(index()) + " " + letters.read() + letters.read(new char[2]) + letters.ready() + letters.locksItself(); }
        default: { Collecting writer = new Collecting(); writer.write(65); writer.write(text()); writer.write("abc".toCharArray()); writer.write("abcdef", index(), between(0, 4)); return writer.text; }
        }
    }

    public static void main(String[] args) { new Streams().run(18, 2000); }
}
