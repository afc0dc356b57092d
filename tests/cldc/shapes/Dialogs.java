import com.sun.kjava.*;

public class Dialogs extends Spotlet implements DialogOwner {
    public void penDown(int x, int y) { new Dialog(this, "About", "A game.", "OK").showDialog(); }
    public void dialogDismissed(String title) {
        register(NO_EVENT_OPTIONS);
        System.out.println("back from " + title);
    }
    public static void main(String[] args) { new Dialogs().register(NO_EVENT_OPTIONS); }
}
