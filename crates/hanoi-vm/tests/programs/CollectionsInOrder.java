import java.util.*;
import java.util.stream.*;

public class CollectionsInOrder {
    static void p(Object it) { System.out.println(it); }
    record Person(String name, int age) {}
    static Map<Integer, Long> memo = new HashMap<>();
    static long fib(int n) { return n < 2 ? n : memo.computeIfAbsent(n, k -> fib(k - 1) + fib(k - 2)); }
    static void subsets(int[] all, int at, List<Integer> taken, List<List<Integer>> out) {
        if (at == all.length) { out.add(new ArrayList<>(taken)); return; }
        taken.add(all[at]); subsets(all, at + 1, taken, out); taken.remove(taken.size() - 1); subsets(all, at + 1, taken, out);
    }
    public static void main(String[] args) {
        Random r = new Random(7);
        for (int round = 0; round < 6; round++) {
            Map<String, Integer> map = round % 2 == 0 ? new HashMap<>() : new HashMap<>(round);
            for (int i = 0; i < 10 + round * 15; i++) {
                String key = "k" + r.nextInt(90);
                switch (r.nextInt(5)) {
                    case 0 -> map.remove(key);
                    case 1 -> map.merge(key, 1, Integer::sum);
                    case 2 -> map.computeIfAbsent(key, String::length);
                    default -> map.put(key, map.getOrDefault(key, 0) + i);
                }
            }
            p(map); p(new HashMap<>(map).keySet()); p(new HashSet<>(map.values())); p(new TreeMap<>(map).firstEntry());
            map.entrySet().removeIf(e -> e.getValue() % 2 == 0); p(map.size());
        }
        List<Integer> list = new ArrayList<>(List.of(5, 3, 9, 1));
        list.remove(1); list.remove(Integer.valueOf(9)); list.add(0, 7); Collections.sort(list, Collections.reverseOrder());
        p(list + " " + list.indexOf(1) + list.subList(1, 3) + Collections.max(list) + list.equals(Arrays.asList(7, 5, 1)) + list.hashCode());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] != b[0] ? a[0] - b[0] : b[1] - a[1]);
        PriorityQueue<int[]> other = new PriorityQueue<>(Comparator.comparingInt(a -> a[1]));
        PriorityQueue<Integer> plain = new PriorityQueue<>(Collections.reverseOrder());
        for (int i = 0; i < 12; i++) { heap.add(new int[] {r.nextInt(4), i}); plain.offer(r.nextInt(50)); }
        other.addAll(heap); plain.remove(plain.toArray()[3]); p(plain + " " + other.peek()[1]);
        while (!heap.isEmpty()) System.out.print(Arrays.toString(heap.poll()));
        Deque<Character> deque = new ArrayDeque<>(); deque.push('a'); deque.offer('b'); deque.addFirst('c'); p(deque + "" + deque.pollLast() + deque.peek());
        Queue<Integer> queue = new LinkedList<>(); Deque<Integer> pile = new ArrayDeque<>();
        for (int i = 1; i <= 20000; i++) { queue.add(i); pile.push(i); }
        while (queue.size() > 1) { queue.poll(); queue.add(queue.poll()); pile.pop(); }
        p(queue + "" + pile);
        @SuppressWarnings("unchecked") Stack<Integer>[] pegs = new Stack[3];
        for (int i = 0; i < 3; i++) pegs[i] = new Stack<>();
        pegs[0].push(2); pegs[0].push(1); pegs[2].push(pegs[0].pop()); p(Arrays.toString(pegs) + (pegs[0].peek() > pegs[2].peek()) + pegs[1].empty());
        List<Person> people = new ArrayList<>();
        for (int i = 0; i < 40; i++) people.add(new Person("p" + r.nextInt(9), r.nextInt(5)));
        people.sort(Comparator.comparing(Person::age).reversed().thenComparing(Person::name)); p(people.subList(0, 5));
        people.sort(Comparator.comparingInt((Person it) -> it.name().charAt(1)).thenComparing(it -> -it.age())); p(people.get(3));
        p(people.stream().filter(it -> it.age() > 2).map(Person::name).distinct().sorted().collect(Collectors.joining(", ", "<", ">")));
        p(people.stream().collect(Collectors.groupingBy(Person::name, Collectors.counting())));
        p(people.stream().mapToInt(Person::age).average().orElse(0) + " " + IntStream.rangeClosed(1, 5).map(it -> it * it).sum() + IntStream.range(0, 3).boxed().collect(Collectors.toList()).get(2).intValue());
        int[] numbers = Arrays.stream("3 1 2".split(" ")).mapToInt(Integer::parseInt).toArray(); Arrays.sort(numbers);
        p(Arrays.toString(Arrays.copyOf(numbers, 4)) + Arrays.stream(numbers).max().getAsInt() + Arrays.binarySearch(numbers, 5) + Arrays.asList(numbers).size() + LongStream.rangeClosed(1, 20).reduce(1, (a, b) -> a * b));
        List<List<Integer>> out = new ArrayList<>(); subsets(numbers, 0, new ArrayList<>(), out); p(out);
        p(Arrays.deepToString(out.stream().map(it -> it.stream().mapToInt(i -> i).toArray()).toArray(int[][]::new)));
        int[][] moves = List.of(new int[] {1, 3}, new int[] {1, 2}).toArray(new int[0][]); Arrays.sort(moves, (a, b) -> a[1] - b[1]); p(Arrays.deepToString(moves));
        long[][] table = new long[2][2]; for (long[] row : table) Arrays.fill(row, -1); double[] reals = {2, -1, 0}; Arrays.sort(reals); char[] stars = new char[3]; Arrays.fill(stars, '*');
        p(Arrays.deepToString(table) + Arrays.toString(reals) + new String(stars) + String.valueOf(stars) + Arrays.equals(numbers, numbers.clone()));
        TreeSet<String> words = new TreeSet<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder())); Collections.addAll(words, "ccc", "a", "bb", "aa");
        p(words + words.first() + words.ceiling("ab") + words.lower("a"));
        Map<Character, List<Integer>> linked = new LinkedHashMap<>();
        for (char c : "hanoi tower".toCharArray()) linked.computeIfAbsent(c, k -> new ArrayList<>()).add(c - 'a');
        linked.remove('n'); for (Map.Entry<Character, List<Integer>> e : linked.entrySet()) System.out.print(e.getKey() + "" + e.getValue().get(0) + e);
        List<Map.Entry<Character, List<Integer>>> entries = new ArrayList<>(linked.entrySet()); entries.sort(Map.Entry.comparingByKey()); p(entries);
        try { for (int it : list) if (it == 7) list.remove(0); } catch (ConcurrentModificationException e) { p(e); }
        try { p(fib(30)); } catch (ConcurrentModificationException e) { p("memo " + e.getMessage()); }
        try { List.of(1).add(2); } catch (UnsupportedOperationException e) { p(e); }
        for (Iterator<Integer> it = list.iterator(); it.hasNext(); ) if (it.next() == 5) it.remove();
        Map<Object, String> byIdentity = new HashMap<>(); byIdentity.put(r, "r"); byIdentity.put(heap, "h"); p(list + byIdentity.get(r));
        Collections.shuffle(out, new Random(1)); p(out); Stream.of(1, 2).map(String::valueOf).forEach(System.out::println);
    }
}
