public class Control {
    static String dense(int n) {
        switch (n) {
        case -1: return "minus";
        case 0:
        case 1: return "small";
        case 3: n++;
        case 4: return "four" + n;
        default: return "other";
        }
    }

    static int sparse(int n) {
        switch (n) {
        case Integer.MIN_VALUE: return 1;
        case 1000: return 2;
        case Integer.MAX_VALUE: return 3;
        }
        return 0;
    }

    static int overridden() {
        int n = 1;
        try {
            try {
                return n;
            } finally {
                n = 2;
            }
        } finally {
            System.out.println("finally " + n);
        }
    }

    static String escapes() {
        String trail = "";
        for (int i = 0; i < 4; i++) {
            try {
                try {
                    if (i == 0) continue;
                    if (i == 1) throw new RuntimeException("r");
                    if (i == 3) return trail + "lost";
                } finally {
                    trail += i;
                    if (i == 3) break;
                }
                trail += "n";
            } catch (RuntimeException e) {
                trail += e.getMessage();
            } finally {
                try {
                    trail += ",";
                } finally {
                    trail += ".";
                }
            }
        }
        return trail;
    }

    public static void main(String[] args) {
        System.out.println(dense(-1) + dense(1) + dense(2) + dense(3)); // expect: minussmallotherfour4
        System.out.println(dense(Integer.MIN_VALUE) + dense(5));        // expect: otherother
        System.out.println("" + sparse(Integer.MIN_VALUE) + sparse(1000) + sparse(0)
                           + sparse(Integer.MAX_VALUE));                // expect: 1203
        int n = overridden();                                           // expect: finally 2
        System.out.println(n);                                          // expect: 1
        System.out.println(escapes());                                  // expect: 0,.1r,.2n,.3,.
        outer:
        for (int i = 0; ; i += 300) {
            for (int j = 0; j < 3; j++) {
                if (i > 1000) break outer;
                if (j == 1) continue outer;
                n += i;
            }
        }
        System.out.println(n);                                          // expect: 1801
    }
}
