import java.util.*;

/** Containers, Random and their subclasses, under random calls. */
public class Util extends Probe {
    static class Cell {
        int value = between(0, 9);
        public boolean equals(Object other) { return other instanceof Cell && ((Cell) other).value == value; }
        public int hashCode() { return value % 3; }
        public String toString() { return "c" + value; }
    }

    static class Pile extends Stack {
        int added;
        public void addElement(Object element) { added++; super.addElement(element); }
        void swapEnds() {
            Object first = elementData[0];
            elementData[0] = elementData[elementCount - 1];
            elementData[elementCount - 1] = first;
        }
        String fields() { capacityIncrement = 3; return elementCount + "/" + elementData.length + " " + added; }
    }

    static class Dice extends Random {
        Dice() { super(6); }
        protected int next(int bits) { return super.next(bits) & 0xFF; }
        int bits(int count) { return super.next(count); }
    }

    Pile pile = new Pile();
    Hashtable table = new Hashtable(1);
    Dice dice = new Dice();

    static Object thing() {
        int kind = between(0, 9);
        return kind < 4 ? new Cell() : kind < 7 ? (Object) ("s" + between(0, 3)) : kind < 9 ? new Integer(between(0, 3)) : null;
    }
    int index() { return between(-1, pile.size() + 1); }

    /** A Hashtable's order is not specified. */
    static int sum(Enumeration all) {
        int sum = 0;
        while (all.hasMoreElements()) sum += String.valueOf(all.nextElement()).hashCode();
        return sum;
    }

    Object step(int which) {
        switch (which) {
        case 0: case 1: return pile.push(thing());
        case 2: return pile.pop();
        case 3: return pile.search(thing()) + " " + pile.empty() + pile.peek();
        case 4: pile.insertElementAt(thing(), index()); return pile;
        case 5: pile.setElementAt(thing(), index()); return pile;
        case 6: pile.removeElementAt(index()); return pile;
        case 7: return pile.removeElement(thing()) + " " + pile.contains(thing()) + pile.lastIndexOf(thing());
        case 8: return pile.indexOf(thing()) + " " + pile.indexOf(thing(), index());
        case 9: return pile.lastIndexOf(thing(), index()) + " " + pile.elementAt(index());
        case 10: return pile.firstElement() + " " + pile.lastElement() + sum(pile.elements());
        case 11: pile.setSize(between(-1, 9)); return pile.fields();
        case 12: pile.trimToSize(); pile.ensureCapacity(index()); return "" + pile.capacity();
        case 13: if (!pile.isEmpty()) pile.swapEnds(); return pile;
        case 14: { Object[] to = between(0, 1) == 0 ? new Object[12] : new String[12]; if (pile.size() <= 12) pile.copyInto(to); return to[1]; }
        case 15: case 16: return table.put(thing(), thing());
        case 17: return table.get(thing()) + " " + table.containsKey(thing()) + table.contains(thing());
        case 18: return table.remove(thing());
        case 19: return table.size() + " " + sum(table.keys()) + " " + sum(table.elements());
        case 20: if (between(0, 9) == 0) { table.clear(); pile.removeAllElements(); } System.gc(); return new Vector(between(-1, 0)).elements().nextElement();
        default: return dice.nextInt() + " " + dice.nextLong() + " " + dice.bits(between(1, 32));
        }
    }

    public static void main(String[] args) { new Util().run(22, 2500); }
}
