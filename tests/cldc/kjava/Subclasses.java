import com.sun.kjava.*;
import java.io.*;
import javax.microedition.io.*;

/** The library calls a Java subclass's overrides, and shares its protected fields. */
public class Subclasses implements DialogOwner, ScrollOwner {
    static void say(String text) { System.out.println(text); }

    static class Notes extends ScrollTextBox {
        Notes() { super("one\ntwo\nthree", 4, 6, 100, 22); }
        public void paint() {
            say("paint " + xPos + " " + width + " " + text.substring(lineStarts.valueAt(1), lineEnds.valueAt(1)));
            super.paint();
            g.drawLine(xPos, yPos, xPos, yPos + heightM, g.PLAIN);
        }
        void move() { xPos = 9; text = text.toUpperCase(); }
    }

    static class Notice extends Dialog {
        Notice(DialogOwner owner) {
            super(owner, "Title", "Text", "OK");
            button = new Button("Mine", 0, 0) {
                public void paint() { say("button"); }
                public boolean pressed(int x, int y) { return true; }
            };
            say(title + " " + tb.getNumLines() + " " + haveScroll + " " + (this.owner == owner));
        }
    }

    public void dialogDismissed(String title) { say("dismissed " + (title == "Title")); }
    public void setScrollValue(int value) { say("scrolled to " + value); }

    public static void main(String[] args) throws Exception {
        Notes notes = new Notes();
        notes.handleKeyDown(Spotlet.PAGEDOWN); // expect: paint 4 92 two
        notes.move();
        notes.handleKeyDown(Spotlet.PAGEUP); // expect: paint 9 92 TWO

        Notice notice = new Notice(new Subclasses()); // expect: Title 1 false true
        System.gc();
        notice.showDialog(); // expect: button
        notice.penDown(1, 1); // expect: dismissed true

        VerticalScrollBar bar = new VerticalScrollBar(new Subclasses(), 0, 0, 50, 0, 5, 2);
        System.gc();
        bar.handleKeyDown(Spotlet.PAGEDOWN); // expect: scrolled to 3

        RadioGroup group = new RadioGroup(1);
        group.add(new RadioButton(0, 0, "Tea") {
            public void paint() { say(getText() + " " + isSelected()); }
        });
        System.gc();
        group.buttonAt(0).handlePenDown(0, 0); // expect: Tea true

        Caret caret = new Caret(50, 0, 0) {
            public void drawCaret(int mode) { say("caret " + mode); stop = true; }
        };
        caret.blinking = true;
        caret.start();
        caret.join(); // expect: caret 1

        // Rings through the library's containers and widgets are collected.
        for (int i = 0; i < 200; i++) {
            List list = new List();
            list.append(new Object[] {list, new byte[10000], new Notes()});
        }

        java.util.Vector itself = new java.util.Vector();
        itself.addElement(itself);
        try {
            itself.toString();
        } catch (Error e) {
            say(e.getClass().getName()); // expect: java.lang.StackOverflowError
        }

        InputConnection connection = (InputConnection) Connector.open("resource:/data.bin");
        say("" + connection.openDataInputStream().readShort()); // expect: 258
        connection.close();
        say("" + notes.getClass().getResourceAsStream("data.bin").read()); // expect: 1
        say("" + notes.getClass().getResourceAsStream("none")); // expect: null
        try {
            Connector.openInputStream("comm:0");
        } catch (ConnectionNotFoundException e) {
            say("no such scheme"); // expect: no such scheme
        }
    }
}
