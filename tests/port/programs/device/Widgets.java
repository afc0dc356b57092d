package device;

import com.sun.kjava.*;
import java.util.Random;

/** A Spotlet with a subclass, widgets extended, a Database, and a Graphics that is set late. */
public class Widgets extends Spotlet implements DialogOwner {
    static final int TYPE = 0x44415441, CREATOR = 0x506F7274;
    static Bitmap dot = new Bitmap((short) 1, new byte[] {-1, (byte) 0x81, 0x7E});

    Graphics g;
    Random random = new Random();
    Button buttons[] = {new Button("About", 10, 10), new Button(dot, 60, 140)};
    Note note;

    class Note extends TextBox {
        Note(String text) { super(text, 5, 40, 100, 30); }
        int width() { return width; }
        public void paint() {
            super.paint();
            new Runnable() { public void run() { Graphics.drawString(text + width(), xPos, 80); } }.run();
        }
    }

    Widgets() {
        if (g == null) g = Graphics.getGraphics();
        register(WANT_SYSTEM_KEYS);
        paint();
    }

    void paint() {
        g.clearScreen();
        for (int i = 0; i < buttons.length; i++) buttons[i].paint();
        if (note != null) note.paint();
    }

    public void penDown(int x, int y) {
        if (buttons[0].pressed(x, y)) new Dialog(this, "About", "A test.", "OK").showDialog();
        g.drawBitmap((random.nextInt() >>> 1) % 160, (random.nextInt() >>> 1) % 160, dot);
    }

    public void dialogDismissed(String title) {
        Database scores = new Database(TYPE, CREATOR, Database.READWRITE);
        if (!scores.isOpen()) {
            Database.create(0, "Ported", CREATOR, TYPE, false);
            scores = new Database(TYPE, CREATOR, Database.READWRITE);
        }
        scores.addRecord(title.getBytes());
        note = new Note(new String(scores.getRecord(0)));
        scores.close();
        register(NO_EVENT_OPTIONS);
        paint();
    }

    public static void main(String[] args) {
        new Widgets() {
            void paint() {
                super.paint();
                g.drawBorder(2, 2, 156, 156, g.PLAIN, g.SIMPLE);
            }
        };
    }
}
