package traps.other;

import traps.Startup;

public class Stock {
    public static final int PER_BOX = Startup.BOXES + 4;
    public static int left = 9;
    static { System.out.println("Stock " + left); }

    public static int take() { return left--; }
}
