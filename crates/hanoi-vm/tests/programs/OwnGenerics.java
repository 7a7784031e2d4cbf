import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.*;

public class OwnGenerics {
    static class Chain<T> {
        class Link { T item; Link next; Link(T item) { this.item = item; } }
        class Tagged<U> { U tag; T item; Tagged(U tag, T item) { this.tag = tag; this.item = item; } }
        Link head;
        Chain<T> add(T it) { Link link = new Link(it); link.next = head; head = link; return this; }
        Tagged<String> tagged() { return new Tagged<>("tag", head.item); }
        <R> Chain<R> map(Function<? super T, ? extends R> change) { Chain<R> all = new Chain<>(); for (Link at = head; at != null; at = at.next) all.add(change.apply(at.item)); return all; }
    }
    static class Tree<K extends Comparable<? super K>, V> {
        static class Node<K, V> { K key; V value; Node<K, V> left, right; Node(K k, V v) { key = k; value = v; } }
        Node<K, V> root;
        Node<K, V> put(Node<K, V> at, K k, V v) { if (at == null) return new Node<>(k, v); if (k.compareTo(at.key) < 0) at.left = put(at.left, k, v); else at.right = put(at.right, k, v); return at; }
        void walk(Node<K, V> at, BiConsumer<K, V> visit) { if (at != null) { walk(at.left, visit); visit.accept(at.key, at.value); walk(at.right, visit); } }
    }
    interface Solver<T> { T solve(int n); }
    static abstract class Counting implements Solver<Long> { public String toString() { return "" + solve(3); } }
    static <N extends Number> double sum(Collection<N> all) { double sum = 0; for (N it : all) sum += it.doubleValue(); return sum; }
    static <T> T first(T a, T b) { return a; }
    static <T> List<List<T>> permutations(List<T> all) {
        if (all.isEmpty()) return Collections.singletonList(Collections.emptyList());
        List<List<T>> out = new ArrayList<>();
        for (List<T> rest : permutations(all.subList(1, all.size()))) for (int i = 0; i <= rest.size(); i++) { List<T> copy = new LinkedList<>(rest); copy.add(i, all.get(0)); out.add(copy); }
        return out;
    }
    static void count(int n, AtomicInteger moves) { if (n > 0) { count(n - 1, moves); moves.incrementAndGet(); count(n - 1, moves); } }
    public static void main(String[] args) {
        Chain<String> chain = new Chain<String>().add("a").add("bcd");
        int length = chain.head.next.item.length() + chain.map(String::length).head.item + chain.tagged().item.length() + chain.new Link("xy").item.length();
        Tree<String, Integer> tree = new Tree<>();
        for (String it : "m c x a".split(" ")) tree.root = tree.put(tree.root, it, length++);
        tree.walk(tree.root, (k, v) -> System.out.println(k.toUpperCase() + (v + 1)));
        Solver<Long> solver = new Counting() { public Long solve(int n) { return n == 0 ? 0 : 2 * solve(n - 1) + 1; } };
        System.out.println(solver + " " + (solver.solve(10) + 1) + sum(Arrays.asList(1, 2.5, 3L)) + (first(1, 2) + 1) + first("a", 1) + permutations(List.of('a', 'b', 'c')));
        AtomicInteger moves = new AtomicInteger(); count(4, moves); System.out.println(moves);
        try { Arrays.fill(new int[2][2], -1); } catch (ArrayStoreException e) { System.out.println("no store"); }
        Object mixed = switch (length) { case 0 -> 2.5; default -> 1; };
        System.out.println(mixed + " " + Math.log(27) / Math.log(3) + " " + Math.pow(1.05, 10) + " " + Math.log10(1000) + " " + Math.sin(Math.PI) + " " + Math.exp(1) + " " + Math.cbrt(-27));
    }
}
