import java.util.Random;

public class Seeding {
    static class Counter extends Random {
        long count;
        Counter(long seed) { super(seed); }
        public void setSeed(long seed) { count = seed; }
        protected int next(int bits) { return (int) count++; }
    }
    static class Shifted extends Random {
        int seedings;
        Shifted() {}
        Shifted(long seed) { super(seed); }
        public void setSeed(long seed) { seedings++; super.setSeed(seed + 1); }
    }

    public static void main(String[] args) {
        System.out.println(new Counter(7).nextInt());      // expect: 7
        Shifted shifted = new Shifted(7);
        System.out.println(shifted.nextInt());             // expect: -1158562568
        shifted.setSeed(7);
        System.out.println(shifted.nextInt());             // expect: -1158562568
        System.out.println(shifted.seedings);              // expect: 2
        System.out.println(new Shifted().seedings);        // expect: 1
    }
}
