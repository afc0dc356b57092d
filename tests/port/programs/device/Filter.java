package device;

import com.sun.kjava.*;
import java.io.*;

/** Sees each event before its handler does, and keeps the pen's lifting from it. */
public class Filter extends Spotlet {
    public void dispatch(int event, DataInput in) throws IOException {
        if (event == 2) System.out.println("kept " + in.readInt() + " " + in.readInt());
        else super.dispatch(event, in);
    }
    public void penDown(int x, int y) { System.out.println("down " + x + " " + y); }
    public void penUp(int x, int y) { System.out.println("up"); }
    public void keyDown(int key) { System.out.println("key " + key); }

    public static void main(String[] args) {
        new Filter() {
            public void dispatch(int event, DataInput in) throws IOException {
                System.out.print(event + ": ");
                super.dispatch(event, in);
            }
        }.register(NO_EVENT_OPTIONS);
    }
}
