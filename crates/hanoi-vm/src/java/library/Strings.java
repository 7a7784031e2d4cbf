interface CharSequence {
    int length();
    char charAt(int index);
    default boolean isEmpty() { return length() == 0; }
    default IntStream chars() { return IntStream.range(0, length()).map(at -> charAt(at)); }
}

private abstract class Text implements CharSequence {
    final native int length();
    final native char charAt(int index);
    private final native String part(int from, int to);
    private final native int search(String part, int from, boolean isBackwards);
    int indexOf(String part) { return search(part, 0, false); }
    int indexOf(String part, int from) { return search(part, from, false); }
    int lastIndexOf(String part) { return search(part, length(), true); }
    int lastIndexOf(String part, int from) { return search(part, from, true); }
    String substring(int from) { return substring(from, length()); }
    String substring(int from, int to) {
        checkRange(from, to);
        return this instanceof String whole && to - from == length() ? whole : from == to ? "" : part(from, to);
    }
    CharSequence subSequence(int from, int to) { return substring(from, to); }
    private void checkRange(int from, int to) {
        if (from >= 0 && from <= to && to <= length()) return;
        String first = this instanceof String ? "begin " : "start ";
        throw new StringIndexOutOfBoundsException(first + from + ", end " + to + ", length " + length());
    }
}

@Text final class String extends Text implements Comparable<String> {
    private static String make() { return "".part(0, 0); }
    private static String make(CharSequence it) { return "" + it.toString(); }
    private static String make(char[] letters) { return make(letters, 0, letters.length); }
    private static String make(char[] letters, int from, int count) {
        StringBuilder all = new StringBuilder();
        for (int at = from; at < from + count; at++) all.append(letters[at]);
        return all.toString();
    }
    private static String written(Object it) { return it == null ? null : it.toString(); }
    static native String valueOf(Printable it);
    static String valueOf(String text) { return text == null ? "null" : text; }
    static String valueOf(char[] letters) { return make(letters); }
    static String valueOf(char[] letters, int from, int count) { return make(letters, from, count); }
    static String copyValueOf(char[] letters) { return make(letters); }
    static String join(CharSequence between, CharSequence... parts) { return join(between, Arrays.asList(parts)); }
    static String join(CharSequence between, Iterable<CharSequence> parts) {
        StringJoiner all = new StringJoiner(between);
        for (CharSequence it : parts) all.add(it);
        return all.toString();
    }
    private static Object[] formattable(Object[] values) {
        if (values == null) return new Object[1];
        Object[] all = values;
        for (int at = 0; at < all.length; at++) {
            Object it = all[at];
            if (it instanceof Whole || it instanceof String || it instanceof Character || it instanceof Real || it instanceof Boolean) continue;
            if (all == values) all = Arrays.copyOf(values, values.length);
            if (!(it instanceof BigInteger)) all[at] = written(it);
        }
        return all;
    }
    private native String formatAll(Object[] values);
    static String format(String pattern, Object... values) { return pattern.formatAll(formattable(values)); }
    static String format(Locale locale, String pattern, Object... values) { return format(pattern, values); }
    String formatted(Object... values) { return format(this, values); }
    native boolean equals(Object other);
    native int hashCode();
    native int compareTo(String other);
    native boolean startsWith(String start);
    native boolean startsWith(String start, int from);
    String toString() { return this; }
    boolean endsWith(String end) { return startsWith(end, length() - end.length()); }
    boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    int compareToIgnoreCase(String other) { return toLowerCase().compareTo(other.toLowerCase()); }
    int indexOf(int letter) { return indexOf(Character.toString(letter)); }
    int indexOf(int letter, int from) { return indexOf(Character.toString(letter), from); }
    int lastIndexOf(int letter) { return lastIndexOf(Character.toString(letter)); }
    int lastIndexOf(int letter, int from) { return lastIndexOf(Character.toString(letter), from); }
    String concat(String other) { return other.isEmpty() ? this : this + other; }
    char[] toCharArray() {
        char[] letters = new char[length()];
        for (int at = 0; at < letters.length; at++) letters[at] = charAt(at);
        return letters;
    }
    private String orSame(Object changed) { return equals(changed.toString()) ? this : changed.toString(); }
    private String cased(boolean isUpper) {
        StringBuilder all = new StringBuilder();
        for (char it : toCharArray()) all.append(isUpper ? Character.toUpperCase(it) : Character.toLowerCase(it));
        return orSame(all);
    }
    String toUpperCase() { return cased(true); }
    String toLowerCase() { return cased(false); }
    String toUpperCase(Locale locale) { return cased(true); }
    String toLowerCase(Locale locale) { return cased(false); }
    String trim() {
        int from = 0, to = length();
        while (from < to && charAt(from) <= ' ') from++;
        while (from < to && charAt(to - 1) <= ' ') to--;
        return substring(from, to);
    }
    // Passes the letters that are among those, or that are not.
    private native int span(int from, String letters, boolean areAmong);
    private int skip(int at, boolean isSpace) {
        while (at < length() && Character.isWhitespace(charAt(at)) == isSpace) at++;
        return at;
    }
    String stripLeading() { return substring(skip(0, true)); }
    String stripTrailing() {
        int to = length();
        while (to > 0 && Character.isWhitespace(charAt(to - 1))) to--;
        return substring(0, to);
    }
    String strip() { return stripLeading().stripTrailing(); }
    boolean isBlank() { return skip(0, true) == length(); }
    String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count < 2) return count == 0 ? "" : this;
        String half = repeat(count / 2);
        return half + half + (count % 2 == 0 ? "" : this);
    }
    String replace(char old, char letter) { return replace("" + old, "" + letter); }
    String replace(CharSequence old, CharSequence text) {
        String part = old.toString();
        if (part.isEmpty()) return replaceAll("", text.toString());
        StringBuilder all = new StringBuilder();
        int from = 0;
        for (int at; (at = indexOf(part, from)) >= 0; from = at + part.length()) all.append(part(from, at)).append(text);
        return orSame(all.append(substring(from)));
    }
    // The start is in the high half and the end in the low one. It is -1 if there is no match.
    private native long findMatch(String pattern, int from, boolean isWhole);
    private long matchAfter(String pattern, long last) { return findMatch(pattern, (int) last + (last >> 32 == (int) last ? 1 : 0), false); }
    boolean matches(String pattern) { return findMatch(pattern, 0, true) >= 0; }
    String replaceAll(String pattern, String text) { return replaceMatches(pattern, text, true); }
    String replaceFirst(String pattern, String text) { return replaceMatches(pattern, text, false); }
    private String replaceMatches(String pattern, String text, boolean isAll) {
        if (text.contains("$") || text.contains("\\")) Native.refuse('"' + text + '"');
        StringBuilder all = new StringBuilder();
        int from = 0;
        for (long it = findMatch(pattern, 0, false); it >= 0; it = isAll ? matchAfter(pattern, it) : -1) {
            all.append(part(from, (int) (it >> 32))).append(text);
            from = (int) it;
        }
        return orSame(all.append(substring(from)));
    }
    String[] split(String pattern) { return split(pattern, 0); }
    String[] split(String pattern, int limit) {
        Store<String> parts = new Store<>();
        int from = 0;
        for (long it = findMatch(pattern, 0, false); it >= 0 && parts.count() + 1 != limit; it = matchAfter(pattern, it)) {
            if (it > 0) parts.append(substring(from, (int) (it >> 32)));
            from = (int) it;
        }
        parts.append(substring(from));
        int count = parts.count();
        while (limit == 0 && from > 0 && count > 0 && parts.at(count - 1).isEmpty()) count--;
        String[] all = new String[count];
        for (int at = 0; at < count; at++) all[at] = parts.at(at);
        return all;
    }
}

private abstract class Builder<B> extends Text {
    private static native StringBuilder newBuilder();
    private static native StringBuffer newBuffer();
    private final native B splice(int from, int to, String text);
    private final native B flip();
    final native B append(Printable it);
    B append(char[] letters) { return append(new String(letters)); }
    B append(char[] letters, int from, int count) { return append(new String(letters, from, count)); }
    B append(CharSequence text, int from, int to) { return append(text.toString().substring(from, to)); }
    B insert(int at, char[] letters) { return insert(at, new String(letters)); }
    B insert(int at, char it) { return insert(at, "" + it); }
    B insert(int at, long it) { return insert(at, "" + it); }
    B insert(int at, float it) { return insert(at, "" + it); }
    B insert(int at, double it) { return insert(at, "" + it); }
    B insert(int at, Object it) {
        if (at < 0 || at > length()) throw new StringIndexOutOfBoundsException("offset " + at + ", length " + length());
        return splice(at, at, "" + it);
    }
    B replace(int from, int to, String text) {
        checkRange(from, to = Math.min(to, length()));
        return splice(from, to, text);
    }
    B delete(int from, int to) { return replace(from, to, ""); }
    B deleteCharAt(int at) { charAt(at); return splice(at, at + 1, ""); }
    void setCharAt(int at, char letter) { charAt(at); splice(at, at + 1, "" + letter); }
    void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException("String index out of range: " + length);
        splice(Math.min(length, length()), length(), "\0".repeat(Math.max(length - length(), 0)));
    }
    B reverse() {
        B self = flip();
        for (int at = 1; at < length(); at++) {
            if (charAt(at) >> 10 == 0x36 && charAt(at - 1) >> 10 == 0x37) splice(at - 1, at + 1, "" + charAt(at) + charAt(at++ - 1));
        }
        return self;
    }
    int compareTo(B other) { return toString().compareTo(other.toString()); }
    void ensureCapacity(int capacity) {}
    void trimToSize() {}
    String toString() { return part(0, length()); }
}

@Text final class StringBuilder extends Builder<StringBuilder> implements Comparable<StringBuilder> {
    private static StringBuilder make() { return newBuilder(); }
    private static StringBuilder make(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException("" + capacity);
        return newBuilder();
    }
    private static StringBuilder make(CharSequence text) { return newBuilder().append(text.toString()); }
}

@Text final class StringBuffer extends Builder<StringBuffer> implements Comparable<StringBuffer> {
    private static StringBuffer make() { return newBuffer(); }
    private static StringBuffer make(int capacity) { StringBuilder.make(capacity); return newBuffer(); }
    private static StringBuffer make(CharSequence text) { return newBuffer().append(text.toString()); }
}

@First final class Character implements Comparable<Character> {
    static final char MIN_VALUE = 0, MAX_VALUE = 65535;
    static final int SIZE = 16, BYTES = 2;
    private static Character[] cache = new Character[128];
    private char value;
    Character(char value) { this.value = value; }
    static Character valueOf(char it) {
        if (it > 127) return new Character(it);
        return cache[it] != null ? cache[it] : (cache[it] = new Character(it));
    }
    // Hangul and Han.
    private static boolean isCaseless(int it) { return it >= 0xac00 && it <= 0xd7a3 || it >= 0x3131 && it <= 0x318e || it >= 0x4e00 && it <= 0x9fa5; }
    // Unicode's tables are too large to carry, so only these, dashes, arrows and boxes are known.
    private static int known(int it) {
        boolean isSign = it >= 0x2010 && it <= 0x2027 || it >= 0x2190 && it <= 0x23ff || it >= 0x2500 && it <= 0x2767;
        if (it > 127 && !isSign && !isCaseless(it)) Native.refuse("Character: U+" + Integer.toHexString(it));
        return it;
    }
    static boolean isDigit(int it) { return it >= '0' && known(it) <= '9'; }
    static boolean isUpperCase(int it) { return it >= 'A' && known(it) <= 'Z'; }
    static boolean isLowerCase(int it) { return it >= 'a' && known(it) <= 'z'; }
    static boolean isLetter(int it) { return isLowerCase(it) || isUpperCase(it) || isCaseless(it); }
    static boolean isAlphabetic(int it) { return isLetter(it); }
    static boolean isLetterOrDigit(int it) { return isLetter(it) || isDigit(it); }
    static boolean isSpaceChar(int it) { return known(it) == ' '; }
    static boolean isWhitespace(int it) {
        if (it < 0x1680) return it <= 32 && (it >= 28 || it >= 9 && it <= 13);
        return it == 0x1680 || it >= 0x2000 && it <= 0x200a && it != 0x2007 || it == 0x2028 || it == 0x2029 || it == 0x205f || it == 0x3000;
    }
    static int toUpperCase(int it) { return isLowerCase(it) ? it - 32 : it; }
    static int toLowerCase(int it) { return isUpperCase(it) ? it + 32 : it; }
    static char toUpperCase(char it) { return (char) toUpperCase((int) it); }
    static char toLowerCase(char it) { return (char) toLowerCase((int) it); }
    static int digit(int it, int radix) {
        int value = isDigit(it) ? it - '0' : isLetter(it) ? toLowerCase(it) - 'a' + 10 : -1;
        return value < radix && radix >= 2 && radix <= 36 ? value : -1;
    }
    static int getNumericValue(int it) {
        if (it > 127) Native.refuse("Character.getNumericValue");
        return digit(it, 36);
    }
    static char forDigit(int it, int radix) { return (char) (it < 0 || it >= radix ? 0 : it < 10 ? '0' + it : 'a' + it - 10); }
    static String toString(int it) { return it < 65536 ? "" + (char) it : "" + (char) (0xd7c0 + (it >> 10)) + (char) (0xdc00 + it % 1024); }
    static int compare(char a, char b) { return a - b; }
    char charValue() { return value; }
    int hashCode() { return value; }
    int compareTo(Character other) { return value - other.value; }
    boolean equals(Object other) { return other instanceof Character it && it.value == value; }
    String toString() { return "" + value; }
}
