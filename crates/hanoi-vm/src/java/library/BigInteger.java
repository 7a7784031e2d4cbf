@Big final class BigInteger extends Number implements Comparable<BigInteger> {
    static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);
    private static native BigInteger parse(String text, int radix);
    private static BigInteger make(String text) { return parse(text, 10); }
    private static BigInteger make(String text, int radix) { return parse(text, radix); }
    static native BigInteger valueOf(long it);
    native BigInteger add(BigInteger other);
    native BigInteger subtract(BigInteger other);
    native BigInteger multiply(BigInteger other);
    native BigInteger divide(BigInteger other);
    native BigInteger remainder(BigInteger other);
    native BigInteger and(BigInteger other);
    native BigInteger shiftLeft(int count);
    native int compareTo(BigInteger other);
    private native int magnitudeBits();
    private native long word(int at);
    private native String digits(int radix);
    BigInteger[] divideAndRemainder(BigInteger other) { return new BigInteger[] {divide(other), remainder(other)}; }
    BigInteger shiftRight(int count) { return shiftLeft(-count); }
    BigInteger negate() { return ZERO.subtract(this); }
    BigInteger not() { return negate().subtract(ONE); }
    BigInteger or(BigInteger other) { return add(other).subtract(and(other)); }
    BigInteger xor(BigInteger other) { return or(other).subtract(and(other)); }
    BigInteger abs() { return signum() < 0 ? negate() : this; }
    BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    BigInteger setBit(int at) { return or(ONE.shiftLeft(at)); }
    boolean testBit(int at) { return (word(at / 64) >> at & 1) != 0; }
    int signum() { return compareTo(ZERO); }
    int bitLength() { return (signum() < 0 ? not() : this).magnitudeBits(); }
    int bitCount() {
        int count = 0;
        for (int at = bitLength() / 64; at >= 0; at--) count += Long.bitCount(signum() < 0 ? ~word(at) : word(at));
        return count;
    }
    BigInteger mod(BigInteger modulus) {
        if (modulus.signum() <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }
    BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent == 0) return ONE;
        BigInteger half = pow(exponent / 2);
        return half.multiply(half).multiply(exponent % 2 == 0 ? ONE : this);
    }
    BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.signum() < 0) Native.refuse("BigInteger.modInverse");
        BigInteger power = ONE.mod(modulus);
        for (int at = exponent.bitLength() - 1; at >= 0; at--) power = power.multiply(power).multiply(exponent.testBit(at) ? this : ONE).mod(modulus);
        return power;
    }
    BigInteger gcd(BigInteger other) { return other.signum() == 0 ? abs() : other.gcd(remainder(other)); }
    BigInteger sqrt() {
        if (signum() < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0) root = root.add(divide(root)).shiftRight(1);
        return root;
    }
    int intValue() { return (int) word(0); }
    long longValue() { return word(0); }
    private long exact(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return word(0);
    }
    int intValueExact() { return (int) exact(32, "int"); }
    long longValueExact() { return exact(64, "long"); }
    double doubleValue() { return Double.parseDouble(toString()); }
    float floatValue() { return Float.parseFloat(toString()); }
    boolean equals(Object other) { return other instanceof BigInteger it && compareTo(it) == 0; }
    int hashCode() {
        int hash = 0;
        for (int at = magnitudeBits() / 32; at >= 0; at--) hash = hash * 31 + (int) (abs().word(at / 2) >> at % 2 * 32);
        return hash * signum();
    }
    String toString() { return digits(10); }
    String toString(int radix) { return digits(radix); }
}
