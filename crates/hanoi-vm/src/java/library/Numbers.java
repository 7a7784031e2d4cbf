@Open abstract class Number {
    abstract int intValue();
    abstract long longValue();
    abstract double doubleValue();
    abstract float floatValue();
    short shortValue() { return (short) intValue(); }
    byte byteValue() { return (byte) intValue(); }
}

private abstract class Whole extends Number {
    int intValue() { return (int) longValue(); }
    double doubleValue() { return longValue(); }
    float floatValue() { return longValue(); }
    int hashCode() { return intValue(); }
    String toString() { return "" + longValue(); }
}

@First final class Boolean implements Comparable<Boolean> {
    static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);
    private boolean value;
    Boolean(boolean value) { this.value = value; }
    static Boolean valueOf(boolean it) { return it ? TRUE : FALSE; }
    static Boolean valueOf(String text) { return parseBoolean(text); }
    static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
    static int compare(boolean a, boolean b) { return a == b ? 0 : a ? 1 : -1; }
    static String toString(boolean it) { return "" + it; }
    boolean booleanValue() { return value; }
    int compareTo(Boolean other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Boolean it && it.value == value; }
    int hashCode() { return value ? 1231 : 1237; }
    String toString() { return "" + value; }
}

@First final class Byte extends Whole implements Comparable<Byte> {
    static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    static final int SIZE = 8, BYTES = 1;
    private static Byte[] cache = new Byte[256];
    private byte value;
    Byte(byte value) { this.value = value; }
    static Byte valueOf(byte it) { return cache[it + 128] != null ? cache[it + 128] : (cache[it + 128] = new Byte(it)); }
    static byte parseByte(String text) { return (byte) Long.parseWhole(text, 10, MAX_VALUE); }
    long longValue() { return value; }
    int compareTo(Byte other) { return value - other.value; }
    boolean equals(Object other) { return other instanceof Byte it && it.value == value; }
}

@First final class Short extends Whole implements Comparable<Short> {
    static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    static final int SIZE = 16, BYTES = 2;
    private static Short[] cache = new Short[256];
    private short value;
    Short(short value) { this.value = value; }
    static Short valueOf(short it) {
        if (it != (byte) it) return new Short(it);
        return cache[it + 128] != null ? cache[it + 128] : (cache[it + 128] = new Short(it));
    }
    static short parseShort(String text) { return (short) Long.parseWhole(text, 10, MAX_VALUE); }
    long longValue() { return value; }
    int compareTo(Short other) { return value - other.value; }
    boolean equals(Object other) { return other instanceof Short it && it.value == value; }
}

@First final class Integer extends Whole implements Comparable<Integer> {
    static final int MIN_VALUE = 1 << 31, MAX_VALUE = ~MIN_VALUE, SIZE = 32, BYTES = 4;
    private static Integer[] cache = new Integer[256];
    private int value;
    Integer(int value) { this.value = value; }
    static Integer valueOf(int it) {
        if (it != (byte) it) return new Integer(it);
        return cache[it + 128] != null ? cache[it + 128] : (cache[it + 128] = new Integer(it));
    }
    static Integer valueOf(String text) { return parseInt(text); }
    static Integer valueOf(String text, int radix) { return parseInt(text, radix); }
    static int parseInt(String text) { return (int) Long.parseWhole(text, 10, MAX_VALUE); }
    static int parseInt(String text, int radix) { return (int) Long.parseWhole(text, radix, MAX_VALUE); }
    static String toString(int it) { return "" + it; }
    static String toString(int it, int radix) { return Long.toString(it, radix); }
    static String toBinaryString(int it) { return Long.toBinaryString(toUnsignedLong(it)); }
    static String toOctalString(int it) { return Long.toOctalString(toUnsignedLong(it)); }
    static String toHexString(int it) { return Long.toHexString(toUnsignedLong(it)); }
    static long toUnsignedLong(int it) { return it & 0xffffffffL; }
    static int compare(int a, int b) { return a < b ? -1 : a > b ? 1 : 0; }
    static int signum(int it) { return compare(it, 0); }
    static int hashCode(int it) { return it; }
    static int sum(int a, int b) { return a + b; }
    static int max(int a, int b) { return Math.max(a, b); }
    static int min(int a, int b) { return Math.min(a, b); }
    static int bitCount(int it) { return Long.bitCount(toUnsignedLong(it)); }
    static int lowestOneBit(int it) { return it & -it; }
    static int highestOneBit(int it) { return (int) Long.highestOneBit(toUnsignedLong(it)); }
    static int numberOfTrailingZeros(int it) { return bitCount(~it & it - 1); }
    static int numberOfLeadingZeros(int it) { return Long.numberOfLeadingZeros(toUnsignedLong(it)) - 32; }
    long longValue() { return value; }
    int hashCode() { return value; }
    int compareTo(Integer other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Integer it && it.value == value; }
}

@First final class Long extends Whole implements Comparable<Long> {
    static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
    static final int SIZE = 64, BYTES = 8;
    private static Long[] cache = new Long[256];
    private long value;
    Long(long value) { this.value = value; }
    static Long valueOf(long it) {
        if (it != (byte) it) return new Long(it);
        int at = (int) it + 128;
        return cache[at] != null ? cache[at] : (cache[at] = new Long(it));
    }
    static Long valueOf(String text) { return parseLong(text); }
    private static native long parseWhole(String text, int radix, long most);
    static long parseLong(String text) { return parseWhole(text, 10, MAX_VALUE); }
    static long parseLong(String text, int radix) { return parseWhole(text, radix, MAX_VALUE); }
    static String toString(long it) { return "" + it; }
    static String toString(long it, int radix) { return BigInteger.valueOf(it).toString(radix); }
    private static String unsigned(long it, int bits) {
        String digit = "" + Character.forDigit((int) it & (1 << bits) - 1, 16);
        return it >>> bits == 0 ? digit : unsigned(it >>> bits, bits) + digit;
    }
    static String toBinaryString(long it) { return unsigned(it, 1); }
    static String toOctalString(long it) { return unsigned(it, 3); }
    static String toHexString(long it) { return unsigned(it, 4); }
    static int compare(long a, long b) { return a < b ? -1 : a > b ? 1 : 0; }
    static int signum(long it) { return compare(it, 0); }
    static int hashCode(long it) { return (int) (it ^ it >>> 32); }
    static long sum(long a, long b) { return a + b; }
    static long max(long a, long b) { return Math.max(a, b); }
    static long min(long a, long b) { return Math.min(a, b); }
    static int bitCount(long it) {
        int count = 0;
        for (; it != 0; it &= it - 1) count++;
        return count;
    }
    static long lowestOneBit(long it) { return it & -it; }
    static long highestOneBit(long it) { return it & MIN_VALUE >>> numberOfLeadingZeros(it); }
    static int numberOfTrailingZeros(long it) { return bitCount(~it & it - 1); }
    static int numberOfLeadingZeros(long it) {
        int count = 64;
        for (; it != 0; it >>>= 1) count--;
        return count;
    }
    long longValue() { return value; }
    int hashCode() { return hashCode(value); }
    int compareTo(Long other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Long it && it.value == value; }
}

private abstract class Real extends Number {
    int intValue() { return (int) doubleValue(); }
    long longValue() { return (long) doubleValue(); }
    float floatValue() { return (float) doubleValue(); }
    boolean isNaN() { return Double.isNaN(doubleValue()); }
    boolean isInfinite() { return Double.isInfinite(doubleValue()); }
}

@First final class Float extends Real implements Comparable<Float> {
    static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f, NaN = 0f / 0;
    static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0;
    static final int SIZE = 32, BYTES = 4;
    private float value;
    Float(float value) { this.value = value; }
    static Float valueOf(float it) { return new Float(it); }
    static Float valueOf(String text) { return parseFloat(text); }
    static float parseFloat(String text) { return (float) Double.parseReal(text, true); }
    static String toString(float it) { return "" + it; }
    static int compare(float a, float b) { return Double.compare(a, b); }
    static boolean isNaN(float it) { return it != it; }
    private static native int floatToRawIntBits(float it);
    static int floatToIntBits(float it) { return it != it ? 0x7fc00000 : floatToRawIntBits(it); }
    double doubleValue() { return value; }
    int hashCode() { return floatToIntBits(value); }
    int compareTo(Float other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Float it && compareTo(it) == 0; }
    String toString() { return "" + value; }
}

@First final class Double extends Real implements Comparable<Double> {
    static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308, NaN = 0.0 / 0;
    static final double POSITIVE_INFINITY = 1.0 / 0, NEGATIVE_INFINITY = -1.0 / 0;
    static final int SIZE = 64, BYTES = 8;
    private double value;
    Double(double value) { this.value = value; }
    static Double valueOf(double it) { return new Double(it); }
    static Double valueOf(String text) { return parseDouble(text); }
    private static native double parseReal(String text, boolean isFloat);
    static double parseDouble(String text) { return parseReal(text, false); }
    static String toString(double it) { return "" + it; }
    static int compare(double a, double b) { return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b)); }
    static boolean isNaN(double it) { return it != it; }
    static boolean isInfinite(double it) { return Math.abs(it) > MAX_VALUE; }
    static boolean isFinite(double it) { return Math.abs(it) <= MAX_VALUE; }
    static double sum(double a, double b) { return a + b; }
    static double max(double a, double b) { return Math.max(a, b); }
    static double min(double a, double b) { return Math.min(a, b); }
    private static native long doubleToRawLongBits(double it);
    static long doubleToLongBits(double it) { return it != it ? 0x7ff8L << 48 : doubleToRawLongBits(it); }
    static native double longBitsToDouble(long bits);
    static int hashCode(double it) { return Long.hashCode(doubleToLongBits(it)); }
    double doubleValue() { return value; }
    int hashCode() { return hashCode(value); }
    int compareTo(Double other) { return compare(value, other.value); }
    boolean equals(Object other) { return other instanceof Double it && compareTo(it) == 0; }
    String toString() { return "" + value; }
}

final class Math {
    static final double PI = 3.141592653589793, E = 2.718281828459045;
    private static Random random;
    static native int max(int a, int b);
    static native long max(long a, long b);
    static float max(float a, float b) { return (float) max((double) a, b); }
    static double max(double a, double b) { return Double.compare(a, b) > 0 ? a : b; }
    static native int min(int a, int b);
    static native long min(long a, long b);
    static float min(float a, float b) { return (float) min((double) a, b); }
    static double min(double a, double b) { return -max(-a, -b); }
    static int abs(int it) { return it < 0 ? -it : it; }
    static long abs(long it) { return it < 0 ? -it : it; }
    static float abs(float it) { return it <= 0 ? 0 - it : it; }
    static double abs(double it) { return it <= 0 ? 0 - it : it; }
    static float signum(float it) { return it < 0 ? -1 : it > 0 ? 1 : it; }
    static double signum(double it) { return it < 0 ? -1 : it > 0 ? 1 : it; }
    static int round(float it) { return (int) floor(it + 0.5); }
    static long round(double it) { return (long) (it - floor(it) >= 0.5 ? floor(it) + 1 : floor(it)); }
    static native double floor(double it);
    static native double ceil(double it);
    static native double rint(double it);
    static native double sqrt(double it);
    // Any other root would differ from Java's in its last digit, now and then.
    static double cbrt(double it) {
        double root = rint(pow(abs(it), 1.0 / 3)) * signum(it);
        if (root * root * root != it) Native.refuse("Math.cbrt");
        return root;
    }
    static native double pow(double base, double exponent);
    static native double exp(double it);
    static native double log(double it);
    static native double log10(double it);
    static native double sin(double it);
    static native double cos(double it);
    static native double tan(double it);
    static native double asin(double it);
    static native double acos(double it);
    static native double atan(double it);
    static native double atan2(double y, double x);
    static double toRadians(double it) { return it * 0.017453292519943295; }
    static double toDegrees(double it) { return it * 57.29577951308232; }
    static double random() { return (random == null ? random = new Random() : random).nextDouble(); }
    static int floorDiv(int a, int b) { return (int) floorDiv((long) a, (long) b); }
    static long floorDiv(long a, long b) { return a / b - ((a ^ b) < 0 && a % b != 0 ? 1 : 0); }
    static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }
    static long floorMod(long a, long b) { return a - floorDiv(a, b) * b; }
    static int toIntExact(long it) {
        if (it != (int) it) throw new ArithmeticException("integer overflow");
        return (int) it;
    }
    private static long unless(boolean overflows, long it) {
        if (overflows) throw new ArithmeticException("long overflow");
        return it;
    }
    static int addExact(int a, int b) { return toIntExact((long) a + b); }
    static int subtractExact(int a, int b) { return toIntExact((long) a - b); }
    static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }
    static long addExact(long a, long b) { return unless(((a ^ a + b) & (b ^ a + b)) < 0, a + b); }
    static long subtractExact(long a, long b) { return unless(((a ^ b) & (a ^ a - b)) < 0, a - b); }
    static long multiplyExact(long a, long b) { return unless(b != 0 && a * b / b != a || a == Long.MIN_VALUE && b == -1, a * b); }
}
