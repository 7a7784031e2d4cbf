// Where students' bugs live.
import java.util.*;

public class Main {
    static int counter;

    static int next() { return ++counter; }
    static int say(int n) { System.out.print("<" + n + ">"); return n; }
    static String kind(long it) { return "long"; }
    static String kind(double it) { return "double"; }
    static String kind(Integer it) { return "Integer"; }
    static String kind(Object it) { return "Object"; }
    static int sum(int... all) { return all.length == 0 ? 0 : all[0] + sum(Arrays.copyOfRange(all, 1, all.length)); }

    static void change(int n, int[] all, String text, StringBuilder built, List<Integer> list) {
        n++;
        all[0]++;
        text += "!";
        built.append("!");
        list = new ArrayList<>(list);
        list.add(1);
    }

    static void numbers() {
        int n = 3;
        System.out.println(Math.pow(2, n) - 1);
        System.out.println(Math.pow(2, 24) - 1 + " " + (int) (Math.pow(2, 40) - 1) + " " + ((int) Math.pow(2, 31) - 1));
        System.out.println((long) Math.pow(2, 64) + " " + ((long) Math.pow(2, 60) - 1) + " " + (long) (Math.pow(2, 60) - 1));
        System.out.println((int) Double.NaN + " " + (byte) 300.7 + " " + (short) 1e10 + " " + (int) -2.9);
        System.out.println((1 << 32) + " " + (1L << 32) + " " + (1 << n - 1) + " " + (2 ^ n) + " " + (-8 >>> 28));
        System.out.println(7 / 2 + " " + -7 / 2 + " " + -7 % 2 + " " + Math.floorMod(-7, 2) + " " + 7 / 2.0 + " " + 1 / 0.0);
        System.out.println(0.1 + 0.2 + " " + 0.1f + " " + (double) 0.1f + " " + 1e7 + " " + 1e-4 + " " + 100f / 3);
        System.out.println(Math.round(-2.5) + " " + Math.round(2.5f) + " " + Math.sqrt(2) + " " + Math.ceil(-0.5) + Math.max(1, 2.0));
        System.out.println(Math.log(8) / Math.log(2) + String.format(" %.0f %.1f %,d", 2.5, 0.25, 1L << 40));
        char peg = 'A';
        System.out.println(peg + 1);
        System.out.println(peg + ' ' + peg + " " + peg + 1 + (char) (peg + 1) + (n > 0 ? peg : 0) + (n > 0 ? peg : n));
        peg += 2.9;
        n *= 1.5;
        System.out.println(1 + 2 + "" + 1 + 2 + peg++ + peg + n + new StringBuilder(65).append(peg + 1).append(peg));
        System.out.println(kind(1) + kind('a') + kind(1f) + kind("") + kind(Integer.valueOf(1)) + sum() + sum(1, 2, 3));
    }

    static void order() {
        counter += next();
        int[] all = {say(1), say(2)};
        int i = 0;
        all[i++] = all[i] + i++;
        i = i++;
        all[say(1)] += say(5);
        System.out.println(counter + next() + " " + counter + Arrays.toString(all) + i);
    }

    static void references() {
        int n = 0;
        int[] all = {0}, alias = all, copy = all.clone();
        String text = "a";
        StringBuilder built = new StringBuilder("a");
        List<Integer> list = new ArrayList<>(List.of(5, 1, 0));
        change(n, all, text, built, list);
        list.remove(1);
        list.remove(Integer.valueOf(0));
        System.out.println(n + " " + alias[0] + copy[0] + text + built + list + all.equals(copy));
        Integer small = 127, same = 127, large = 128, other = 128;
        System.out.println((small == same) + " " + (large == other) + large.equals(other) + large.equals(128L));
        String joined = text + "b", none = null;
        joined.toUpperCase();
        System.out.println((joined == "ab") + " " + ("a" + "b" == "ab") + joined.equals("ab") + none + joined.compareTo("b"));
        int[][] grid = new int[2][2], shallow = grid.clone();
        shallow[0][0] = 1;
        System.out.println(Arrays.deepToString(grid));
    }

    static void steering() {
        outer:
        for (int i = 0; ; i++) {
            switch (i) {
                case 0: System.out.print("zero ");
                case 1: System.out.print("one "); break;
                case 2: continue outer;
                default: break outer;
            }
            System.out.print(switch ("" + i) { case "0", "9" -> "first "; default -> { yield "later "; } });
        }
        String[] words = {"pear", "fig", "plum", "kiwi", "yam"};
        Arrays.sort(words, (a, b) -> a.length() - b.length());
        System.out.println(String.join(",", words));
    }

    public static void main(String[] args) {
        numbers();
        order();
        references();
        steering();
    }
}
