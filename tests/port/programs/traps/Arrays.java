package traps;

import java.util.Vector;

/** Ragged and covariant arrays, and arrays and Strings as Objects. */
public class Arrays {
    static class Animal { public String toString() { return "animal"; } }
    static class Cat extends Animal { public String toString() { return "cat"; } }
    static class Dog extends Animal {}

    static final int[][] SHAPES = {
        {1},       // one
        {2, 3},
        {},
        null
    };

    static void say(String text) { System.out.println(text); }
    static String list(Object[] all) {
        String text = "";
        for (int i = 0; i < all.length; i++) text += all[i] + " ";
        return text;
    }

    public static void main(String[] args) {
        int[][] ragged = new int[3][];
        ragged[1] = SHAPES[1];
        ragged[1][0]++;
        say(SHAPES[1][0] + " " + SHAPES[2].length + (ragged[0] == null) + (SHAPES[3] == null) + new int[][] {{7}}[0][0]);
        Cat[] cats = {new Cat(), null};
        Animal[] animals = cats;
        animals[1] = new Cat();
        try { animals[0] = new Dog(); } catch (ArrayStoreException e) { say("no dogs"); }
        say(list(animals) + list(new String[] {"a", null}) + ((Cat[]) animals == cats));
        Object any = cats;
        say((any instanceof Animal[]) + " " + (any instanceof Dog[]) + (any == cats) + ((Object[]) any).length);
        Animal[] mixed = new Animal[3];
        mixed[2] = new Dog();
        System.arraycopy(cats, 0, mixed, 0, 2);
        Vector names = new Vector();
        names.addElement("Ada");
        String[] copied = new String[1];
        names.copyInto(copied);
        any = copied[0];
        say(list(mixed) + any + (any == copied[0]) + (any instanceof String) + ((String) any).length());
        try { say("" + ((int[]) any).length); } catch (ClassCastException e) { say("no array"); }
    }
}
