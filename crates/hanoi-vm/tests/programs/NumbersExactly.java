import java.math.BigInteger;
import java.util.*;

public class NumbersExactly {
    static void p(Object it) { System.out.println(it); }
    public static void main(String[] args) {
        for (int n = 0; n <= 70; n++) p((Math.pow(2, n) - 1) + " " + (int) (Math.pow(2, n) - 1) + " " + (long) Math.pow(2, n) + " " + (float) Math.pow(2, n) + " " + Math.pow(2, -n));
        p(2.0E-3 + " " + 2e23 + " " + 1e23 + " " + 1e7 + " " + 9999999.0 + " " + 0.001 + " " + 1e-4 + " " + Double.MIN_VALUE + " " + Float.MIN_VALUE + " " + Double.MAX_VALUE + " " + -0.0 + " " + 100.0f / 3 + " " + (0.1 + 0.2));
        byte b = (byte) 200; b += 100; b >>>= 1; short s = 1; s *= 1.5; char c = 'a'; c += 1; c++; int i = 5; i /= 0.3; long l = 1 << 33; l <<= 35;
        p(b + " " + s + " " + c + " " + i + " " + l + " " + (c + 1) + (char) (c + 1) + (int) c + ('a' + 'b') + "" + 'a' + 'b');
        p((true ? 'a' : 0) + " " + (true ? 'a' : i) + " " + (true ? 1 : 2.0) + " " + (false ? null : 3) + " " + (true ? b : 'c') + " " + (true ? (Object) 1 : "s") + (true ? b : s));
        p((int) 1e20 + " " + (int) Double.NaN + " " + (char) -1.5 + 0 + " " + (byte) 300.7 + " " + (long) -1e30 + " " + -7 / 2 + " " + -7 % 3 + " " + -7.5 % 2 + " " + Integer.MIN_VALUE / -1 + " " + (-8 >>> 28) + (-8L >>> 60) + ~5);
        i = 1; i = i++ + ++i; int[] a = {0, 1, 2, 3}; int j = 0; a[j++] = a[j++] + j; a[j] += j = 1; p(i + Arrays.toString(a));
        Integer x = 127, y = 127, big = 128, other = 128; Long w = 5L; Character ch = 'x'; x++; ch++; w *= 2; Double d = 1.5; d += 1;
        p((y == Integer.valueOf(127)) + " " + (big == other) + big.equals(other) + (big == 128) + x + ch + w + w.equals(10) + d);
        final String h = "ha"; String n = "noi", t = "hanoi"; String u = null; u += 1; u += 'c'; u += 1.0f;
        p((t == h + "noi") + " " + (t == h + n) + (t == new String(t)) + u + 1 + 2 + (1 + 2));
        p(0x7fffffff + 1 + " " + 0xFFFFFFFF + " " + 017 + 0b101 + 1_000L + " " + -2147483648 + " " + 1e3f + .5 + 5d + '\u0041' + "\101\477\s");
        p(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994) + Math.round(2.5f) + " " + Math.floorMod(-7, 3) + Math.floorDiv(-7, 2) + Math.abs(Integer.MIN_VALUE) + Math.max(-0.0, 0.0) + Math.min(1, Double.NaN) + Math.max(1, 2L) + Math.ceil(-0.5) + Math.sqrt(2));
        p(Integer.toBinaryString(-5) + Integer.toHexString(255) + Long.toString(-255, 16) + Integer.parseInt("-11", 2) + Integer.bitCount(255) + Integer.numberOfTrailingZeros(0) + Integer.highestOneBit(100) + Long.numberOfLeadingZeros(1) + Double.hashCode(1.5) + Long.valueOf(-1).hashCode());
        System.out.printf("%5d|%-5d|%05d|%,d|%+d|%(d|%x|%X|%#o|%c|%b|%s|%10.3s|%S|%%|%n", 42, 42, -42, 1234567890123L, 5, -5, -1, 255L, 8, 'A', null, 1.0f, "hanoi", "up");
        System.out.printf("%.0f %.1f %.2f %8.3f|%-8.2f|%08.2f %,.2f %e %.2E %f %.20f %.3f %5.1f %2$s %<s%n", 0.5, 0.25, 1.005, Math.PI, 2.0, -3.14159, 1234567.891, 12345.678, 0.00012, 0.1f, 0.1, 0.0004, 99.96);
        System.out.printf("%.0f %d %,d %s %5s%n", Math.pow(2, 64), BigInteger.TEN.pow(20), BigInteger.TEN.pow(7), List.of(1), true);
        BigInteger two = new BigInteger("2"), m = two.pow(100).subtract(BigInteger.ONE);
        p(m + " " + m.bitLength() + " " + m.mod(BigInteger.valueOf(1000)) + " " + m.negate().shiftRight(90) + " " + m.gcd(two.pow(60).subtract(BigInteger.ONE)) + " " + m.sqrt() + " " + m.hashCode() + " " + m.doubleValue() + m.longValue() + two.modPow(m, BigInteger.valueOf(1007)) + m.negate().xor(two) + m.toString(16) + m.bitCount());
        Random r = new Random(42);
        p(r.nextInt() + " " + r.nextInt(10) + " " + r.nextInt(16) + " " + r.nextLong() + " " + r.nextDouble() + r.nextBoolean() + r.nextFloat() + " " + r.nextInt(5, 15) + " " + r.nextInt(4, 12));
        String text = " Tower, of  Hanoi,,";
        p(Arrays.toString(text.split(",")) + Arrays.toString(text.split("\\s+")) + Arrays.toString("abc".split("")) + Arrays.toString(text.split("[ ,]", 3)) + "".split(",").length + ",".split(",").length + Arrays.toString(text.split(",", -1)));
        p(text.replaceAll("[^a-z]", "") + text.replaceAll("o*", "-") + text.trim().replace("o", "00") + text.indexOf('o', 3) + text.lastIndexOf("o") + "b".compareTo("abc") + text.hashCode() + "12".matches("\\d{1,2}") + "-".repeat(5));
        StringBuilder sb = new StringBuilder("abc");
        sb.append(1).append('c').append(2.5f).append(new char[] {'x'}).append((Object) null).insert(0, 7).insert(1, true).reverse().deleteCharAt(0).setCharAt(0, 'Z');
        sb.setLength(sb.length() - 1); p(sb.replace(1, 3, "___").delete(5, 99) + " " + sb.indexOf("_") + sb.equals(new StringBuilder(sb)));
        System.out.println(new char[] {'h', 'i'}); System.out.println('a' + 1); System.out.println(1f / 3); System.out.println("😀".length() + "😀");
    }
}
