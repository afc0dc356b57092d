import com.sun.kjava.*;

public class Wipes {
    public static void main(String[] args) {
        Graphics g = Graphics.getGraphics();
        g.drawRectangle(0, 0, 160, 160, g.PLAIN, 0);
        g.drawLine(0, 159, 159, 159, g.ERASE);
        for (int i = 0; i < 80; i++) {
            g.copyRegion(0, 2, 160, 158, 0, 0, g.OVERWRITE);
            g.drawLine(0, 158, 159, 158, g.ERASE);
        }
    }
}
