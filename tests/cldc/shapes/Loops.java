import com.sun.kjava.*;

public class Loops extends Spotlet {
    int y = 80;
    Loops() throws InterruptedException {
        register(NO_EVENT_OPTIONS);
        while (true) {
            Graphics.clearScreen();
            Graphics.drawRectangle(0, y, 4, 20, Graphics.PLAIN, 0);
            Thread.sleep(50);
        }
    }
    public void keyDown(int key) { y += key == PAGEUP ? -10 : 10; }
    public static void main(String[] args) throws InterruptedException { new Loops(); }
}
