@Open interface Comparator<T> {
    int compare(T a, T b);
    static <T> Comparator<T> naturalOrder() { return (a, b) -> ((Comparable) a).compareTo(b); }
    static <T> Comparator<T> reverseOrder() { return (a, b) -> ((Comparable) b).compareTo(a); }
    static <T, U> Comparator<T> comparing(Function<T, U> key) { return comparing(key, null); }
    static <T, U> Comparator<T> comparing(Function<T, U> key, Comparator<U> order) { return (a, b) -> Arrays.compareBy(order, key.apply(a), key.apply(b)); }
    static <T> Comparator<T> comparingInt(ToIntFunction<T> key) { return (a, b) -> Integer.compare(key.applyAsInt(a), key.applyAsInt(b)); }
    static <T> Comparator<T> comparingLong(ToLongFunction<T> key) { return (a, b) -> Long.compare(key.applyAsLong(a), key.applyAsLong(b)); }
    static <T> Comparator<T> comparingDouble(ToDoubleFunction<T> key) { return (a, b) -> Double.compare(key.applyAsDouble(a), key.applyAsDouble(b)); }
    default Comparator<T> reversed() { return (a, b) -> compare(b, a); }
    default Comparator<T> thenComparing(Comparator<T> next) {
        return (a, b) -> {
            int sign = compare(a, b);
            return sign != 0 ? sign : next.compare(a, b);
        };
    }
    default <U> Comparator<T> thenComparing(Function<T, U> key) { return thenComparing(comparing(key)); }
    default <U> Comparator<T> thenComparing(Function<T, U> key, Comparator<U> order) { return thenComparing(comparing(key, order)); }
    default Comparator<T> thenComparingInt(ToIntFunction<T> key) { return thenComparing(comparingInt(key)); }
    default Comparator<T> thenComparingLong(ToLongFunction<T> key) { return thenComparing(comparingLong(key)); }
    default Comparator<T> thenComparingDouble(ToDoubleFunction<T> key) { return thenComparing(comparingDouble(key)); }
}

final class Arrays {
    private static native boolean isArray(Object it);
    private static native int lengthOf(Object array);
    private static native <A> A like(A array, int length);
    private static native void move(Object from, int start, Object to, int at, int count);
    private static native void sortRange(Object array, int from, int to);
    private static void checkRange(Object array, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > lengthOf(array)) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
    }
    private static <A> A copied(A array, int from, int to) {
        if (from > to && from != 0) throw new IllegalArgumentException(from + " > " + to);
        A copy = like(array, to - from);
        System.arraycopy(array, from, copy, 0, Math.min(to, lengthOf(array)) - from);
        return copy;
    }
    // Of any array, with its items in boxes.
    private static Object[] boxed(Object array) {
        if (array == null || array instanceof Object[]) return (Object[]) array;
        Object[] all = new Object[lengthOf(array)];
        for (int at = 0; at < all.length; at++) {
            if (array instanceof int[] it) all[at] = it[at];
            else if (array instanceof long[] it) all[at] = it[at];
            else if (array instanceof char[] it) all[at] = it[at];
            else if (array instanceof boolean[] it) all[at] = it[at];
            else if (array instanceof double[] it) all[at] = it[at];
            else if (array instanceof float[] it) all[at] = it[at];
            else if (array instanceof short[] it) all[at] = it[at];
            else all[at] = ((byte[]) array)[at];
        }
        return all;
    }
    private static int compareBy(Comparator<Object> order, Object a, Object b) { return order == null ? ((Comparable) a).compareTo(b) : order.compare(a, b); }
    static <T> List<T> asList(T... all) { return new FixedList<>(all, true); }
    static native <P> void fill(P[] array, P value);
    static native void fill(Object[] array, Object value);
    static native <P> void fill(P[] array, int from, int to, P value);
    static native void fill(Object[] array, int from, int to, Object value);
    static <P> P[] copyOf(P[] array, int length) { return copied(array, 0, length); }
    static <T> T[] copyOf(T[] array, int length) { return copied(array, 0, length); }
    static <T> T[] copyOfRange(T[] array, int from, int to) { return copied(array, from, to); }
    static <P> P[] copyOfRange(P[] array, int from, int to) { return copied(array, from, to); }
    static void setAll(int[] array, IntUnaryOperator make) { for (int at = 0; at < array.length; at++) array[at] = make.applyAsInt(at); }
    static <T> void setAll(T[] array, IntFunction<T> make) { for (int at = 0; at < array.length; at++) array[at] = make.apply(at); }
    static <P> String toString(P[] array) { return toString(boxed(array)); }
    static String toString(Object[] array) { return array == null ? "null" : asList(array).toString(); }
    static String deepToString(Object[] array) {
        if (array == null) return "null";
        StringJoiner all = new StringJoiner(", ", "[", "]");
        for (Object it : array) all.add(it != null && isArray(it) ? deepToString(boxed(it)) : "" + it);
        return all.toString();
    }
    static <P> int hashCode(P[] array) { return hashCode(boxed(array)); }
    static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object it : array) hash = hash * 31 + Objects.hashCode(it);
        return hash;
    }
    static <P> boolean equals(P[] a, P[] b) { return areEqual(boxed(a), boxed(b), false); }
    static boolean equals(Object[] a, Object[] b) { return areEqual(a, b, false); }
    static boolean deepEquals(Object[] a, Object[] b) { return areEqual(a, b, true); }
    private static boolean areEqual(Object[] a, Object[] b, boolean isDeep) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int at = 0; at < a.length; at++) {
            boolean areArrays = isDeep && a[at] != null && b[at] != null && isArray(a[at]) && isArray(b[at]);
            if (!(areArrays ? areEqual(boxed(a[at]), boxed(b[at]), true) : Objects.equals(a[at], b[at]))) return false;
        }
        return true;
    }
    // `sign` compares the item at a place with the one that is wanted.
    private static int search(int low, int end, IntUnaryOperator sign) {
        for (int high = end - 1; low <= high; ) {
            int middle = low + high >>> 1, found = sign.applyAsInt(middle);
            if (found == 0) return middle;
            if (found < 0) low = middle + 1; else high = middle - 1;
        }
        return -low - 1;
    }
    static int binarySearch(int[] array, int key) { return binarySearch(array, 0, array.length, key); }
    static int binarySearch(int[] array, int from, int to, int key) { checkRange(array, from, to); return search(from, to, at -> Integer.compare(array[at], key)); }
    static int binarySearch(long[] array, long key) { return search(0, array.length, at -> Long.compare(array[at], key)); }
    static int binarySearch(char[] array, char key) { return search(0, array.length, at -> array[at] - key); }
    static int binarySearch(Object[] array, Object key) { return Collections.binarySearch(asList(array), key); }
    static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    static IntStream stream(int[] array, int from, int to) { return IntStream.range(from, to).map(at -> array[at]); }
    static LongStream stream(long[] array) { return IntStream.range(0, array.length).mapToLong(at -> array[at]); }
    static <T> Stream<T> stream(T[] array) { return asList(array).stream(); }
    static <P> void sort(P[] array) { sortRange(array, 0, array.length); }
    static <P> void sort(P[] array, int from, int to) { checkRange(array, from, to); sortRange(array, from, to); }
    static void sort(Object[] array) { sort(array, null); }
    static void sort(Object[] array, int from, int to) { sort(array, from, to, null); }
    static <T> void sort(T[] array, Comparator<T> order) { sort(array, 0, array.length, order); }
    static <T> void sort(T[] array, int from, int to, Comparator<T> order) {
        checkRange(array, from, to);
        merge(array, from, to, order);
        // Java merges in its own way, which shows only if the comparator contradicts itself.
        for (int at = from + 1; to - from >= 32 && at < to; at++) {
            T a = array[at - 1], b = array[at];
            int sign = Integer.signum(compareBy(order, a, b));
            if ((sign > 0 || sign != -Integer.signum(compareBy(order, b, a))) && !Objects.equals(a, b)) Native.refuse("compare(a, b) != -compare(b, a)");
        }
    }
    private static <T> void merge(T[] array, int from, int to, Comparator<T> order) {
        if (to - from < 32) { insertAll(array, from, to, order); return; }
        int middle = from + to >>> 1;
        merge(array, from, middle, order);
        merge(array, middle, to, order);
        T[] left = copyOfRange(array, from, middle);
        for (int taken = 0; taken < left.length; ) array[from++] = middle < to && compareBy(order, array[middle], left[taken]) < 0 ? array[middle++] : left[taken++];
    }
    // It asks the same questions as Java does, so that a faulty comparator gives the same order.
    private static void insertAll(Object[] array, int from, int to, Comparator<Object> order) {
        if (to - from < 2) return;
        int end = from + 2;
        boolean falls = compareBy(order, array[from + 1], array[from]) < 0;
        while (end < to && compareBy(order, array[end], array[end - 1]) < 0 == falls) end++;
        if (falls) for (int low = from, high = end - 1; low < high; low++, high--) {
            Object it = array[low];
            array[low] = array[high];
            array[high] = it;
        }
        for (; end < to; end++) {
            Object it = array[end];
            int low = from;
            for (int high = end; low < high; ) {
                int middle = low + high >>> 1;
                if (compareBy(order, it, array[middle]) < 0) high = middle; else low = middle + 1;
            }
            move(array, low, array, low + 1, end - low);
            array[low] = it;
        }
    }
}

final class Collections {
    static <T> List<T> emptyList() { return List.of(); }
    static <T> Set<T> emptySet() { return Set.of(); }
    static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    static <T> List<T> singletonList(T it) { return nCopies(1, it); }
    static <T> Set<T> singleton(T it) { return Set.of(it); }
    static <T> List<T> unmodifiableList(List<T> all) { return new SubList<>(all, 0, 0, true); }
    static <T> List<T> nCopies(int count, T it) {
        Object[] all = new Object[count];
        Arrays.fill(all, it);
        return new FixedList<>(all, false);
    }
    static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    static <T> Comparator<T> reverseOrder(Comparator<T> order) { return order.reversed(); }
    static <T extends Comparable> void sort(List<T> all) { all.sort(null); }
    static <T> void sort(List<T> all, Comparator<T> order) { all.sort(order); }
    static <T> void fill(List<T> all, T it) { all.replaceAll(old -> it); }
    static <T> void swap(List<T> all, int a, int b) { all.set(a, all.set(b, all.get(a))); }
    static void reverse(List<?> all) { for (int low = 0, high = all.size() - 1; low < high; ) swap(all, low++, high--); }
    static void shuffle(List<?> all) { shuffle(all, new Random((long) (Math.random() * 1e15))); }
    static void shuffle(List<?> all, Random random) { for (int count = all.size(); count > 1; count--) swap(all, count - 1, random.nextInt(count)); }
    static <T> void rotate(List<T> all, int by) {
        Object[] old = all.toArray();
        for (int at = 0; at < old.length; at++) all.set(Math.floorMod((long) at + by, old.length), old[at]);
    }
    static <T> boolean addAll(Collection<T> all, T... more) {
        boolean hasChanged = false;
        for (T it : more) hasChanged |= all.add(it);
        return hasChanged;
    }
    static int frequency(Collection<?> all, Object wanted) { return (int) all.stream().filter(it -> Objects.equals(wanted, it)).count(); }
    static <T> int binarySearch(List<T> all, T key) { return binarySearch(all, key, null); }
    static <T> int binarySearch(List<T> all, T key, Comparator<T> order) { return Arrays.search(0, all.size(), at -> Arrays.compareBy(order, all.get(at), key)); }
    static <T> T max(Collection<T> all) { return max(all, null); }
    static <T> T min(Collection<T> all) { return min(all, null); }
    static <T> T max(Collection<T> all, Comparator<T> order) { return best(all, order, 1); }
    static <T> T min(Collection<T> all, Comparator<T> order) { return best(all, order, -1); }
    private static <T> T best(Collection<T> all, Comparator<T> order, int sign) {
        Iterator<T> rest = all.iterator();
        T best = rest.next();
        while (rest.hasNext()) {
            T it = rest.next();
            if (Integer.signum(Arrays.compareBy(order, it, best)) == sign) best = it;
        }
        return best;
    }
}
