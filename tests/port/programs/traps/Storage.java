package traps;

import java.util.Stack;

/** A Vector's own array, kept in a variable while its methods are called. */
public class Storage extends Stack {
    void show(Object[] array) {
        String line = this + " in";
        for (int i = 0; i < 3; i++) line += " " + array[i];
        System.out.println(line + " " + (array == elementData));
    }

    void run() {
        Object[] saved = elementData;
        addElement("a");
        push("b");
        String seen = saved[0] + " " + saved[1];
        saved[0] = "c";
        seen += " " + firstElement();
        insertElementAt("d", 0);
        saved[2] = "e";
        System.out.println(seen + " " + pop() + " " + saved[1] + " " + saved[2]);
        show(saved);

        ensureCapacity(50); // it has a new array now, and the old one stays as it was
        setElementAt("f", 0);
        saved[1] = "g";
        show(saved);

        Object[] mine = {"h", "i", null};
        elementData = mine;
        addElement("j");
        trimToSize();
        removeElement("h");
        System.gc();
        System.out.println(mine[0] + " " + mine[2]);
        show(mine);
    }

    public static void main(String[] args) { new Storage().run(); }
}
