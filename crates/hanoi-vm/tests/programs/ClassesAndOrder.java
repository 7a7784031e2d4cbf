import java.util.*;
import java.util.function.*;
import static java.lang.Math.*;

public class ClassesAndOrder {
    static int log(String s) { System.out.println(s); return s.length(); }
    static class Base {
        static int a = log("Base static");
        static final int K = 3 * 4;
        int x = log("Base field");
        String name = "base";
        Base() { log("Base ctor"); show(); }
        void show() { log("Base show"); }
        static void hello(int n) { log("hello " + n); }
        @Override public String toString() { return getClass().getSimpleName() + "/" + getClass().getName(); }
    }
    static class Derived extends Base {
        static { log("Derived static"); }
        int y = 5;
        final int z = 7;
        String name = "derived";
        { log("Derived block " + y); }
        Derived() { this(1); log("Derived()"); }
        Derived(int n) { super(); log("Derived(int)"); }
        @Override void show() { log("y=" + y + " z=" + z); super.show(); }
    }
    interface Shape { double area(); default String describe() { return name() + " " + area(); } String name(); static Shape unit() { return new Square(1); } int SIDES = 4; }
    record Square(double side) implements Shape { public double area() { return side * side; } public String name() { return "square"; } }
    record Pair<A, B>(A first, B second) { Pair { Objects.requireNonNull(first); } <C> Pair<A, C> with(C c) { return new Pair<>(first, c); } }
    record Move(int disk, char from, char to) implements Comparable<Move> { public int compareTo(Move o) { return disk - o.disk; } }
    enum Peg { A, B, C; Peg next() { return values()[(ordinal() + 1) % 3]; } }
    enum Op implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        MUL("*") { public int applyAsInt(int a, int b) { return a * b; } };
        private final String sign;
        Op(String sign) { this.sign = sign; }
    }
    static class MyStack<T> implements Iterable<T> {
        private class Node { T item; Node next; Node(T item) { this.item = item; size++; } }
        private Node top; private int size;
        @SuppressWarnings("unchecked") T[] spare = (T[]) new Object[2];
        void push(T it) { Node n = new Node(it); n.next = top; top = n; }
        T pop() { T it = top.item; top = top.next; size--; return it; }
        public Iterator<T> iterator() {
            return new Iterator<>() {
                Node at = top;
                public boolean hasNext() { return at != null; }
                public T next() { T it = at.item; at = at.next; return it; }
            };
        }
    }
    static class Point {
        final int x, y;
        Point(int x, int y) { this.x = x; this.y = y; }
        public boolean equals(Object o) { if (o == null || getClass() != o.getClass()) return false; Point p = (Point) o; return x == p.x && y == p.y; }
        public int hashCode() { return Objects.hash(x, y); }
        public String toString() { return "(" + x + ", " + y + ")"; }
    }
    abstract static class Animal { abstract String sound(); protected Animal self() { return this; } }
    static class Dog extends Animal { String sound() { return "woof"; } protected Dog self() { return this; } }
    static class Cat extends Animal { String sound() { return "meow"; } }
    int count = 1;
    class Inner { int count = 2; int both() { int count = 3; return ClassesAndOrder.this.count * 100 + this.count * 10 + count; } }
    static <T extends Comparable<T>> T biggest(List<? extends T> all) { T best = all.get(0); for (T it : all) if (it.compareTo(best) > 0) best = it; return best; }
    static <T> void swap(T[] a, int i, int j) { T t = a[i]; a[i] = a[j]; a[j] = t; }
    static String f(int a) { return "int"; } static String f(long a) { return "long"; } static String f(Integer a) { return "Integer"; }
    static String f(Object a) { return "Object"; } static String f(double a) { return "double"; } static String f(int... a) { return "many" + a.length; }
    static String describe(Object o) {
        if (!(o instanceof String s)) return o instanceof Integer i && i > 2 ? "big" : "other";
        return s.toUpperCase();
    }
    static int 하노이(int 원판) { return 원판 == 0 ? 0 : 2 * 하노이(원판 - 1) + 1; }
    static Function<Integer, Integer> fact = n -> n == 0 ? 1 : n * ClassesAndOrder.fact.apply(n - 1);

    public static void main(String... args) {
        log("K " + Base.K);
        Base.hello(log("argument"));
        Base b = new Derived();
        log(b.name + ((Derived) b).name + b);
        log(Shape.unit().describe() + Shape.SIDES + Shape.unit());
        var p = new Pair<>("a", 1).with(2.5);
        log(p + " " + p.first().length() + (p.second() + 1) + p.equals(new Pair<>("a", 2.5)) + new Move(1, 'A', 'C').hashCode());
        for (Peg peg : Peg.values()) log(peg + "" + peg.next() + peg.compareTo(Peg.B) + switch (peg) { case A -> 1; case B -> 2.5; case C -> { int t = 4; yield t * 2; } });
        for (Op op : Op.values()) log(op.name() + op.sign + op.applyAsInt(3, 4));
        try { Peg.valueOf("D"); } catch (IllegalArgumentException e) { log(e.getMessage()); }
        MyStack<String> stack = new MyStack<>();
        stack.push("x"); stack.push("yy");
        for (String s : stack) log(s + stack.size);
        log("" + stack.pop().length());
        Set<Point> points = new HashSet<>();
        for (int i = 0; i < 20; i++) points.add(new Point(i % 7, i % 3 - i / 5));
        log(points + "" + points.contains(new Point(0, 0)));
        Animal a = args.length > 0 ? new Dog() : new Cat();
        log(a.sound() + new Dog().self().sound() + (a instanceof Dog));
        log("" + new ClassesAndOrder().new Inner().both());
        log(biggest(List.of(3, 9, 2)) + 1 + biggest(Arrays.asList("a", "c")));
        String[] words = {"p", "q"}; swap(words, 0, 1); log(String.join("-", words));
        log(f(1) + f(1L) + f('c') + f(1f) + f((Integer) 1) + f("s") + f() + f(1, 2) + f((byte) 1) + f(Long.valueOf(1)));
        log(describe("s") + describe(3) + describe(1) + 하노이(5) + fact.apply(5) + max(1, abs(-4)) + PI);
        int base = 10; int[] total = {0};
        class Adder { int add(int n) { return n == 0 ? base : new Adder().add(n - 1) + 1; } }
        Supplier<Supplier<Integer>> nested = () -> () -> base + total[0]++ + new Adder().add(3);
        log(nested.get().get() + " " + total[0]);
        List<Runnable> later = new ArrayList<>();
        for (int i : new int[] {1, 2}) later.add(new Runnable() { public void run() { log("run " + i + base); } });
        later.forEach(Runnable::run);
        BiFunction<Integer, Integer, Point> maker = Point::new;
        IntFunction<int[]> arrays = int[]::new;
        log(maker.apply(1, 2) + "" + arrays.apply(3).length);
        outer:
        for (int i = 0, j = 5; i < j; i++, j--) { for (;;) { if (i == 1) continue outer; if (i == 2) break outer; break; } log(i + ":" + j); }
        for (String s : "a b c d".split(" ")) switch (s) { case "a": log("A"); case "b": log("B"); break; default: log("other"); case "c": log("C"); }
        int k; do { k = base; } while (k < 0);
        log("""
            Tower
              of "Hanoi" \
            here\tend
            """ + k);
    }
}
