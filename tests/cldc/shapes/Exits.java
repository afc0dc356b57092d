public class Exits extends Thread {
    public void run() {
        try { sleep(300); System.exit(0); } catch (Throwable e) { System.out.println("caught"); }
    }
    public static void main(String[] args) throws InterruptedException {
        new Exits().start();
        while (true) sleep(50);
    }
}
