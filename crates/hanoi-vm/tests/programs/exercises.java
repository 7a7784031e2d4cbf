// A first course's recursion, with the collections that it uses.
package course.week3;

import java.math.BigInteger;
import java.util.*;

public class Exercises {
    private static final Map<Integer, Long> KNOWN = new HashMap<>();

    static long fibonacci(int n) {
        if (n < 2) return n;
        if (!KNOWN.containsKey(n)) KNOWN.put(n, fibonacci(n - 1) + fibonacci(n - 2));
        return KNOWN.get(n);
    }

    static BigInteger factorial(int n) {
        return n == 0 ? BigInteger.ONE : factorial(n - 1).multiply(BigInteger.valueOf(n));
    }

    static void subsets(int[] all, int at, List<Integer> chosen, List<List<Integer>> found) {
        if (at == all.length) {
            found.add(new ArrayList<>(chosen));
            return;
        }
        chosen.add(all[at]);
        subsets(all, at + 1, chosen, found);
        chosen.remove(chosen.size() - 1);
        subsets(all, at + 1, chosen, found);
    }

    static void permute(String done, String rest, Set<String> found) {
        if (rest.isEmpty()) found.add(done);
        for (int i = 0; i < rest.length(); i++)
            permute(done + rest.charAt(i), rest.substring(0, i) + rest.substring(i + 1), found);
    }

    static void stars(char[][] page, int y, int x, int size) {
        if (size == 1) page[y][x] = '*';
        for (int i = 0; size > 1 && i < 9; i++)
            if (i != 4) stars(page, y + i / 3 * size / 3, x + i % 3 * size / 3, size / 3);
    }

    static void collections() {
        Stack<Integer> stack = new Stack<>();
        Queue<int[]> queue = new LinkedList<>();
        Deque<Character> deque = new ArrayDeque<>();
        PriorityQueue<Integer> heap = new PriorityQueue<>(Collections.reverseOrder());
        for (int it : new int[] {3, 9, 4, 7}) {
            stack.push(it);
            queue.offer(new int[] {it, it * it});
            deque.push((char) ('a' + it));
            heap.add(it);
        }
        System.out.println(stack.pop() + stack.peek() + " " + stack + queue.poll()[1] + deque + heap + heap.poll());
        // A HashMap's order follows from its keys' hashes.
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "the larger disk never lies on the smaller disk in any of all three towers here".split(" "))
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        System.out.println(counts + " " + new TreeMap<>(counts).firstKey() + counts.get("peg"));
        for (Map.Entry<String, Integer> it : counts.entrySet()) if (it.getValue() > 1) System.out.print(it);
        System.out.println(new HashSet<>(Arrays.asList(100, -1, 17, 1, 33)));
        Collections.sort(stack);
        Collections.reverse(stack);
        System.out.println(stack + " " + Collections.max(stack) + stack.indexOf(3));
    }

    public static void main(String[] args) {
        long start = System.currentTimeMillis(), fine = System.nanoTime();
        System.out.println(fibonacci(80) + " " + factorial(25) + " " + new BigInteger("2").pow(100).subtract(BigInteger.ONE));
        System.out.println(factorial(22).mod(BigInteger.TEN.pow(9)).intValue() + " " + BigInteger.ONE.shiftLeft(70).toString(16));
        var found = new ArrayList<List<Integer>>();
        subsets(new int[] {1, 2, 3}, 0, new ArrayList<>(), found);
        Set<String> words = new TreeSet<>();
        permute("", "aab", words);
        System.out.println(found + " " + words + new StringBuilder("hanoi").reverse().insert(0, "-".repeat(2)));
        char[][] page = new char[9][9];
        for (char[] row : page) Arrays.fill(row, ' ');
        stars(page, 0, 0, 9);
        for (char[] row : page) System.out.println(row);
        collections();
        System.out.println(System.currentTimeMillis() >= start && System.nanoTime() >= fine);
    }
}
