import com.sun.kjava.*;

public class Registers extends Spotlet {
    Graphics g = Graphics.getGraphics();
    public static void main(String[] args) { new Registers().register(NO_EVENT_OPTIONS); }
    public void penDown(int x, int y) { g.drawRectangle(x, y, 2, 2, g.PLAIN, 0); }
}
