import com.sun.kjava.*;

public class Waits extends Spotlet {
    static int taps;
    public void penDown(int x, int y) { taps++; }
    public static void main(String[] args) {
        new Waits().register(NO_EVENT_OPTIONS);
        long until = System.currentTimeMillis() + 200;
        while (System.currentTimeMillis() < until) {}
        System.out.println("polled");
        while (taps < 1) Thread.yield();
        System.out.println("yielded");
        while (taps < 2) {}
        System.out.println("spun");
        for (int i = 0; i < 5000; i++) {}
        System.out.println("delayed");
    }
}
