import java.util.*;

public class ArrayStores {
    interface Shape {}
    static class Disk implements Shape {}
    static class Ring extends Disk {}
    enum Peg { A, B }

    static void store(Object[] all, Object it) {
        try {
            all[0] = it;
            System.out.print("+");
        } catch (ArrayStoreException e) {
            System.out.print("-");
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Runnable nothing = () -> {};
        Comparator<String> order = (a, b) -> 0;
        Object[] values = {
            null, "text", 1, 2L, new Disk(), new Ring(), new Shape() {}, Peg.A, nothing, order, new int[1],
            new ArrayList<Integer>(), new Stack<Integer>(), new LinkedList<Integer>(), List.of(1),
            new HashMap<>(Map.of(1, 2)).entrySet().iterator().next(), new StringBuilder(), new String[1],
        };
        Object[][] arrays = {
            new Object[1], new String[1], new Integer[1], new Number[1], new Comparable[1], new Shape[1],
            new Disk[1], new Ring[1], new Peg[1], new Runnable[1], new Comparator[1], new int[1][],
            new List[1], new Stack[1], new Queue[1], new Map.Entry[1], new CharSequence[1],
        };
        for (Object[] all : arrays) {
            for (Object it : values) store(all, it);
            System.out.println();
        }
    }
}
