import com.sun.kjava.*;

public class Names extends Spotlet {
    public Names() { System.out.println("made"); }
    public void penDown(int x, int y) { System.out.println("tapped"); }
    public static void main(String[] args) throws Exception {
        Spotlet game = (Spotlet) Class.forName("Names").newInstance();
        new HelpDisplay("Tap to play.", "Names", NO_EVENT_OPTIONS).register(NO_EVENT_OPTIONS);
    }
}
