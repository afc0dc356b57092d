package device;

import java.io.*;
import java.util.Vector;

/** Makes 40 times the heap in dead rings, and reads a resource and its arguments. */
public class Rings {
    Vector members = new Vector();

    class Member { byte[] load = new byte[10000]; }

    public static void main(String[] args) throws IOException {
        for (int i = 0; i < 1000; i++) {
            Rings ring = new Rings();
            ring.members.addElement(ring.new Member());
        }
        DataInputStream in = new DataInputStream(new Rings().getClass().getResourceAsStream("a $level.txt"));
        byte[] text = new byte[5];
        in.readFully(text);
        System.out.println(new String(text) + " " + args[args.length - 1]);
    }
}
