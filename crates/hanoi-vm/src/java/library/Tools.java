final class Objects {
    static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    static int hashCode(Object it) { return it == null ? 0 : it.hashCode(); }
    static int hash(Object... all) { return Arrays.hashCode(all); }
    static String toString(Object it) { return "" + it; }
    static boolean isNull(Object it) { return it == null; }
    static boolean nonNull(Object it) { return it != null; }
    static <T> T requireNonNull(T it) { return requireNonNull(it, null); }
    static <T> T requireNonNull(T it, String message) {
        if (it == null) throw new NullPointerException(message);
        return it;
    }
}

// These all write numbers alike.
final class Locale {
    static final Locale US = new Locale(), ENGLISH = US, ROOT = US, KOREA = US;
    private Locale() {}
}

final class Scanner implements Closeable {
    private Reader source;
    // What has been fetched, and how far it has been read.
    private String text = "";
    private int at;
    private boolean isClosed;
    Scanner(InputStream source) { this(new InputStreamReader(source)); }
    Scanner(Reader source) { this.source = source; }
    Scanner(String text) { this.text = text; }
    Scanner useLocale(Locale locale) { return this; }
    private boolean fetch() {
        String line = source == null || InputStream.isClosed ? null : source.rest();
        if (line == null) return false;
        text = text.substring(at) + line;
        at = 0;
        return true;
    }
    private void checkOpen() { if (isClosed) throw new IllegalStateException("Scanner closed"); }
    private void runOut(String message) {
        if (source == null || InputStream.isClosed) throw new NoSuchElementException(message);
        Native.endOfInput(message);
    }
    private String peek() {
        checkOpen();
        int start;
        while ((start = text.skip(at, true)) == text.length()) if (!fetch()) return null;
        return text.part(start, text.skip(start, false));
    }
    // It passes the spaces, and leaves the token.
    private String reach() {
        String token = peek();
        at = text.skip(at, true);
        if (token == null) runOut(null);
        return token;
    }
    private static String ungrouped(String token) {
        if (token == null || !token.contains(",")) return token;
        int end = token.contains(".") ? token.indexOf('.') : token.length();
        for (; token.startsWith(",", end - 4); end -= 4) token = token.part(0, end - 4) + token.substring(end - 3);
        return token.part(0, end).matches("[-+]?[1-9]\\d?\\d?") ? token : "";
    }
    private static boolean isWhole(String token) { return token != null && token.matches("[-+]?\\d+"); }
    private static boolean fits(String token, int bits) { return isWhole(token) && (token.length() * 4 < bits + 4 || new BigInteger(token).bitLength() < bits); }
    private static boolean isReal(String token) { return token != null && token.matches("[-+]?\\d+\\.?\\d*|[-+]?\\.\\d+|[-+]?\\d+\\.?\\d*[eE][-+]?\\d+|NaN|[-+]?Infinity"); }
    private String accept(String token, boolean isRight) {
        if (!isRight) throw new InputMismatchException(isWhole(token) ? "For input string: \"" + token + '"' : null);
        at = text.skip(at, false);
        return token;
    }
    private String whole(int bits) {
        String token = ungrouped(reach());
        return accept(token, fits(token, bits));
    }
    private String real() {
        String token = ungrouped(reach());
        return accept(token, isReal(token));
    }
    boolean hasNext() { return peek() != null; }
    boolean hasNextInt() { return fits(ungrouped(peek()), 32); }
    boolean hasNextLong() { return fits(ungrouped(peek()), 64); }
    boolean hasNextDouble() { return isReal(ungrouped(peek())); }
    boolean hasNextLine() { checkOpen(); return at < text.length() || fetch(); }
    String next() { return accept(reach(), true); }
    byte nextByte() { return Byte.parseByte(whole(8)); }
    short nextShort() { return Short.parseShort(whole(16)); }
    int nextInt() { return Integer.parseInt(whole(32)); }
    long nextLong() { return Long.parseLong(whole(64)); }
    BigInteger nextBigInteger() { return new BigInteger(whole(1 << 28)); }
    float nextFloat() { return Float.parseFloat(real()); }
    double nextDouble() { return Double.parseDouble(real()); }
    boolean nextBoolean() { return Boolean.parseBoolean(accept(reach(), reach().toLowerCase().matches("true|false"))); }
    String nextLine() {
        if (!hasNextLine()) runOut("No line found");
        int start = at, end = text.indexOf("\n", at);
        at = end < 0 ? text.length() : end + 1;
        return BufferedReader.chomped(text.part(start, at));
    }
    void close() {
        isClosed = true;
        if (source != null) source.close();
    }
}

final class StringTokenizer {
    private String text, separators;
    private boolean givesSeparators;
    private int at;
    StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    StringTokenizer(String text, String separators) { this(text, separators, false); }
    StringTokenizer(String text, String separators, boolean givesSeparators) {
        Native.need(text);
        this.text = text;
        this.separators = separators;
        this.givesSeparators = givesSeparators;
    }
    private int start(int from) { return givesSeparators ? from : text.span(from, separators, true); }
    private int end(int start) { return Math.max(text.span(start, separators, false), start + 1); }
    boolean hasMoreTokens() { return start(at) < text.length(); }
    boolean hasMoreElements() { return hasMoreTokens(); }
    Object nextElement() { return nextToken(); }
    String nextToken(String separators) { this.separators = separators; return nextToken(); }
    String nextToken() {
        int start = start(at);
        if (start >= text.length()) throw new NoSuchElementException();
        return text.part(start, at = end(start));
    }
    int countTokens() {
        int count = 0;
        for (int from = start(at); from < text.length(); from = start(end(from))) count++;
        return count;
    }
}

@First final class StringJoiner {
    private StringBuilder text = new StringBuilder();
    private String between, start, end;
    private boolean isEmpty = true;
    StringJoiner(CharSequence between) { this(between, "", ""); }
    StringJoiner(CharSequence between, CharSequence start, CharSequence end) { this.between = "" + between; this.start = "" + start; this.end = "" + end; }
    StringJoiner add(CharSequence part) {
        text.append(isEmpty ? "" : between).append(part);
        isEmpty = false;
        return this;
    }
    int length() { return toString().length(); }
    String toString() { return start + text + end; }
}

// The generator that Java's documentation lays down.
final class Random {
    private static long unseeded;
    private long state;
    Random() { this((Native.seed() + ++unseeded) * 0x9e3779b97f4a7c15L >>> 16); }
    Random(long seed) { setSeed(seed); }
    void setSeed(long seed) { state = seed ^ 0x5deece66dL; }
    private int next(int bits) { return (int) ((state = state * 0x5deece66dL + 11 & (1L << 48) - 1) >>> 48 - bits); }
    int nextInt() { return next(32); }
    long nextLong() { return ((long) next(32) << 32) + next(32); }
    boolean nextBoolean() { return next(1) != 0; }
    float nextFloat() { return next(24) / (float) (1 << 24); }
    double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }
    int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        int bits = next(31);
        if ((bound & bound - 1) == 0) return (int) ((long) bound * bits >> 31);
        while (bits - bits % bound + bound - 1 < 0) bits = next(31);
        return bits % bound;
    }
    int nextInt(int from, int to) {
        if (from >= to) throw new IllegalArgumentException("bound must be greater than origin");
        int count = to - from;
        if (count < 0) Native.refuse("Random.nextInt");
        return from + ((count & count - 1) == 0 ? next(32) & count - 1 : nextInt(count));
    }
}

@First private abstract class Maybe<T> {
    private T value;
    boolean isPresent() { return value != null; }
    boolean isEmpty() { return value == null; }
    private T present() {
        if (value == null) throw new NoSuchElementException("No value present");
        return value;
    }
    boolean equals(Object other) { return other instanceof Maybe it && Objects.equals(value, it.value); }
    String toString() { return getClass().getSimpleName() + (value == null ? ".empty" : "[" + value + "]"); }
}

final class Optional<T> extends Maybe<T> {
    private Optional(T value) { this.value = value; }
    static <U> Optional<U> empty() { return new Optional<>(null); }
    static <U> Optional<U> of(U it) { return new Optional<>(Objects.requireNonNull(it)); }
    static <U> Optional<U> ofNullable(U it) { return new Optional<>(it); }
    T get() { return present(); }
    T orElseThrow() { return present(); }
    T orElse(T otherwise) { return value == null ? otherwise : value; }
    T orElseGet(Supplier<T> otherwise) { return value == null ? otherwise.get() : value; }
    void ifPresent(Consumer<T> action) { if (value != null) action.accept(value); }
    <U> Optional<U> map(Function<T, U> change) { return new Optional<>(value == null ? null : change.apply(value)); }
    Optional<T> filter(Predicate<T> test) { return value == null || test.test(value) ? this : empty(); }
}

final class OptionalInt extends Maybe<Integer> {
    private OptionalInt(Integer value) { this.value = value; }
    int getAsInt() { return present(); }
    int orElseThrow() { return present(); }
    int orElse(int otherwise) { return value == null ? otherwise : value; }
}

final class OptionalLong extends Maybe<Long> {
    private OptionalLong(Long value) { this.value = value; }
    long getAsLong() { return present(); }
    long orElseThrow() { return present(); }
    long orElse(long otherwise) { return value == null ? otherwise : value; }
}

final class OptionalDouble extends Maybe<Double> {
    private OptionalDouble(Double value) { this.value = value; }
    double getAsDouble() { return present(); }
    double orElseThrow() { return present(); }
    double orElse(double otherwise) { return value == null ? otherwise : value; }
}

class NoSuchElementException extends RuntimeException {
    NoSuchElementException() {}
    NoSuchElementException(String message) { super(message); }
}
class InputMismatchException extends NoSuchElementException {
    InputMismatchException() {}
    InputMismatchException(String message) { super(message); }
}
class ConcurrentModificationException extends RuntimeException {
    ConcurrentModificationException() {}
    ConcurrentModificationException(String message) { super(message); }
}
class EmptyStackException extends RuntimeException {}
class IllegalFormatException extends IllegalArgumentException {}
class IllegalFormatConversionException extends IllegalFormatException {}
class MissingFormatArgumentException extends IllegalFormatException {}
class UnknownFormatConversionException extends IllegalFormatException {}
