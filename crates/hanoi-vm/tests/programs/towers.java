// Objects, inner classes, generics and exceptions.
import java.util.*;

class Pile<T extends Comparable<T>> {
    private class Node {
        final T item;
        final Node below = top;

        Node(T item) { this.item = item; }
    }

    private Node top;

    void push(T item) throws IllegalMove {
        if (top != null && top.item.compareTo(item) < 0) throw new IllegalMove(item + " on " + top.item);
        top = new Node(item);
    }

    T pop() {
        if (top == null) throw new IllegalStateException("empty");
        T item = top.item;
        top = top.below;
        return item;
    }
}

class IllegalMove extends Exception {
    IllegalMove(String message) { super(message); }
}

public class Towers {
    enum Peg { LEFT, MIDDLE, RIGHT }

    static class Disk implements Comparable<Disk> {
        static int made;
        int size;

        Disk() { this(++made); }
        Disk(int size) { this.size = size; }
        @Override public int compareTo(Disk other) { return Integer.compare(size, other.size); }
        @Override public String toString() { return "disk " + size; }
    }

    private final List<Pile<Disk>> piles = new ArrayList<>();
    private int moves;

    Towers(int n) throws IllegalMove {
        for (Peg peg : Peg.values()) piles.add(new Pile<>());
        while (n > 0) piles.get(0).push(new Disk(n--));
    }

    void move(int n, Peg from, Peg to, Peg via) throws IllegalMove {
        if (n == 0) return;
        move(n - 1, from, via, to);
        Disk disk = piles.get(from.ordinal()).pop();
        piles.get(to.ordinal()).push(disk);
        System.out.printf("%2d. %s: %-6s -> %s%n", ++this.moves, disk, from, to);
        move(n - 1, via, to, from);
    }

    static <T> T last(List<T> all) { return all.get(all.size() - 1); }

    static int descend(int n) {
        try {
            return 6 / n + descend(n - 1);
        } finally {
            System.out.print(n + " ");
        }
    }

    public static void main(String[] args) throws IllegalMove {
        Towers towers = new Towers(3);
        towers.move(2, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
        for (int i = 0; i < 7; i++) {
            try {
                if (i == 0) towers.move(1, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
                if (i == 1) last(towers.piles.subList(0, 2)).pop();
                if (i == 2) descend(2);
                if (i == 3) System.out.println(args[i]);
                if (i == 4) Integer.parseInt("3 ");
                if (i == 5) new Stack<Disk>().pop();
                System.out.println(new Disk() + " " + new Disk());
            } catch (IllegalMove | IllegalStateException e) {
                System.out.println(e.getMessage());
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
