import java.io.*;
import java.util.*;

public class ExceptionsAndInput {
    static void p(Object it) { System.out.println(it); }
    static class IllegalMove extends Exception { final int disk; IllegalMove(String message, int disk) { super(message); this.disk = disk; } }
    static class Door implements AutoCloseable { String name; Door(String name) { this.name = name; p("open " + name); } public void close() { p("close " + name); } }
    static int tricky() { int i = 1; try { return i; } finally { i = 2; p("finally"); } }
    static void move(int n) throws IllegalMove { if (n == 0) throw new IllegalMove("no disk", n); try { move(n - 1); } finally { p("unwinding " + n); } }
    public static void main(String[] args) throws IOException {
        p(tricky());
        try (Door a = new Door("a"); Door b = new Door("b")) { move(2); } catch (IllegalMove | RuntimeException e) { p(e + " " + e.getMessage()); } finally { p("done"); }
        for (int i = 0; i < 3; i++) try { if (i == 0) continue; if (i == 2) break; } finally { p("round " + i); }
        int[] none = {}; Object text = "s"; String nothing = null;
        List<Runnable> faults = List.of(() -> p(none[0]), () -> p(1 / none.length), () -> p(new int[-1]), () -> Integer.parseInt("1.5"), () -> "abc".charAt(3), () -> "abc".substring(2, 1),
            () -> new ArrayList<Integer>().get(0), () -> new Stack<Integer>().pop(), () -> new LinkedList<Integer>().removeFirst(), () -> String.format("%d", 1.5), () -> String.format("%d %s", 1),
            () -> String.format("100%"), () -> Math.addExact(Integer.MAX_VALUE, 1), () -> { throw new RuntimeException(new IllegalStateException("inner")); }, () -> new StringTokenizer("").nextToken());
        for (Runnable fault : faults) try { fault.run(); } catch (RuntimeException e) { p(e); }
        try { p((Integer) text); } catch (ClassCastException e) { p("cast"); }
        try { nothing.length(); } catch (NullPointerException e) { p("null"); }
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(); p(n + "[" + in.nextLine() + "][" + in.nextLine() + "]");
        try { in.nextInt(); } catch (InputMismatchException e) { p(e + in.next()); }
        p(in.hasNextInt() + " " + in.nextDouble() + in.nextLong() + in.next().charAt(0) + in.hasNext() + "[" + in.nextLine() + "]");
        while (in.hasNextInt()) p(in.nextInt());
        in.nextLine();
        try { in.nextLine(); } catch (NoSuchElementException e) { p(e); }
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write("first, but buffered"); out.newLine(); out.write(65); out.append('x').append("y"); p("second"); out.flush();
        PrintWriter lost = new PrintWriter(System.out);
        for (int i = 0; i < 2400; i++) lost.println("원판" + i % 10 + (i % 400 == 0 ? 1.5 : 1));
    }
}
