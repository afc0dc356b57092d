import com.sun.kjava.*;

/** Prints each event, and does what some keys tell it to. */
public class Echo extends Spotlet {
    private static final int TYPE = 0x44415441, CREATOR = 0x4563686F;

    public static void main(String[] arguments) {
        new Echo().register(WANT_SYSTEM_KEYS);
        Graphics.clearScreen();
        System.out.println("ready");
    }

    public void penDown(int x, int y) { System.out.println("down " + x + " " + y); }
    public void penUp(int x, int y) { System.out.println("up " + x + " " + y); }

    public void keyDown(int key) {
        System.out.println("key " + key);
        if (key == 'c') {
            for (int x = 0; x < 160; x += 2) {
                Graphics.drawLine(x, 0, x, 79, Graphics.PLAIN);
                Graphics.drawLine(0, 80 + x / 4 * 2, 159, 80 + x / 4 * 2, Graphics.PLAIN);
            }
        } else if (key == 'h') {
            for (;;) {}
        } else if (key == 's') {
            Graphics.playSound(Graphics.SOUND_STARTUP);
        } else if (key == 't') {
            throw new RuntimeException("<img src=x onerror=alert(1)>");
        } else if (key == 'r' || key == 'w') {
            if (key == 'w') {
                Database.create(0, "Echo", CREATOR, TYPE, false);
            }
            Database notes = new Database(TYPE, CREATOR, Database.READWRITE);
            if (key == 'w') {
                notes.addRecord(new byte[] {1});
            }
            System.out.println("records " + (notes.isOpen() ? notes.getNumberOfRecords() : 0));
            notes.close();
        }
    }
}
