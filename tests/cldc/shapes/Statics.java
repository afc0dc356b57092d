import com.sun.kjava.*;
import java.util.Random;

class Art {
    static Bitmap dot = new Bitmap(new short[] {2, 1, 2, 0, 0, 0, 0, 0, (short) 0xC000});
    static Random random = new Random(42);
    static int left = (160 - Graphics.getWidth("Game over")) / 2;
}

public class Statics {
    public static void main(String[] args) {
        Graphics.drawBitmap(Art.left, 0, Art.dot);
        System.out.println(Art.random.nextInt());
    }
}
