// A local that is on the stack must keep its old value when it changes.
public class Order {
    int n;
    long big;
    static int calls;

    static int next() { return ++calls; }
    static int pair(int a, int b) { return a * 10 + b; }

    public static void main(String[] args) {
        int i = 1;
        System.out.println(i + (i = 5) + i);      // expect: 11
        System.out.println(i++ - i-- + ++i);      // expect: 5
        System.out.println(pair(i, i = 2));       // expect: 62
        int[] a = new int[4];
        i = 0;
        a[i] = i = 3;
        System.out.println(a[0] + " " + a[3]);    // expect: 3 0
        a[next()] += next();
        System.out.println(a[1]);                 // expect: 2
        System.out.println(a[i - 2]++ + a[1]);    // expect: 5
        Order o = new Order();
        System.out.println(a[o.n++] + o.n);       // expect: 4
        long[] b = {5, 6};
        System.out.println(b[o.n]++ + o.big++ + (o.big += b[1])); // expect: 14
        long l = 2;
        System.out.println(l * (l = l + 1) * l);  // expect: 18
        Order p = o;
        p.n = (p = new Order()).n + 9;
        System.out.println(o.n + " " + p.n);      // expect: 9 0
        int x, y;
        x = y = i + 1;
        System.out.println(i > 2 ? x + y : i);    // expect: 8
    }
}
