// Java defines wrapping, so no line gets a note.
public class Main {
    static int factorial(int n) {
        return n < 2 ? 1 : n * factorial(n - 1);
    }

    public static void main(String[] args) {
        int most = Integer.MAX_VALUE, least = Integer.MIN_VALUE, minusOne = -1;
        long late = most * most, wide = Long.MAX_VALUE;
        System.out.println(factorial(13) + " " + factorial(34) + " " + late + " " + (wide + 1));
        System.out.println(++most + " " + -least + " " + Math.abs(least) + " " + least / minusOne);
    }
}
