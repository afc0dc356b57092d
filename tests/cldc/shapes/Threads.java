import com.sun.kjava.*;

class Ball extends Thread {
    Threads court;
    boolean alive = true;
    Ball(Threads court) { this.court = court; }
    public void run() {
        while (alive) { try { sleep(100); } catch (InterruptedException e) {} }
        court.gone++;
    }
}

public class Threads extends Spotlet {
    Ball[] balls = new Ball[30];
    int gone;
    Threads() { for (int i = 0; i < balls.length; i++) { balls[i] = new Ball(this); balls[i].start(); } }
    public void penDown(int x, int y) {
        for (int i = 0; i < balls.length; i++) {
            if (balls[i] != null) { balls[i].alive = false; balls[i] = null; }
        }
        System.out.println(gone + " gone, " + Thread.activeCount() + " threads");
    }
    public static void main(String[] args) { new Threads().register(NO_EVENT_OPTIONS); }
}
