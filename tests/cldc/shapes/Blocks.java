import com.sun.kjava.*;

public class Blocks extends Spotlet {
    Button ok = new Button("OK", 10, 10);
    public void penDown(int x, int y) { if (ok.pressed(x, y)) System.out.println("pressed"); }
    public void keyDown(int key) { System.out.println("key " + key); }
    public static void main(String[] args) { new Blocks().register(NO_EVENT_OPTIONS); }
}
