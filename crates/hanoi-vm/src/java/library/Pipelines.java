// Each stage pulls from the one before it, so that a stream is as lazy as Java's.
final class Stream<T> {
    private static final Object END = new Object();
    private Supplier<Object> source;
    private Stream(Supplier<Object> source) { this.source = source; }
    private Supplier<T> open() {
        if (source == null) throw new IllegalStateException("stream has already been operated upon or closed");
        Supplier<T> taken = source;
        source = null;
        return taken;
    }
    // Its list is made only once something is pulled.
    private static <U> Stream<U> deferred(Supplier<Collection<U>> make) { return of(make).flatMap(it -> it.get().stream()); }
    static <U> Stream<U> of(U... all) { return Arrays.stream(all); }
    static <U> Stream<U> empty() { return of(); }
    static <U> Stream<U> concat(Stream<U> a, Stream<U> b) { return of(a, b).flatMap(it -> it); }
    static <U> Stream<U> generate(Supplier<U> make) { return new Stream<>(make); }
    static <U> Stream<U> iterate(U first, UnaryOperator<U> next) {
        Object[] last = {END};
        return new Stream<>(() -> last[0] = last[0] == END ? first : next.apply(last[0]));
    }
    static <U> Stream<U> iterate(U first, Predicate<U> test, UnaryOperator<U> next) { return iterate(first, next).takeWhile(test); }
    <R> Stream<R> map(Function<T, R> change) {
        Supplier<T> all = open();
        return new Stream<>(() -> {
            T it = all.get();
            return it == END ? END : change.apply(it);
        });
    }
    Stream<T> filter(Predicate<T> test) {
        Supplier<T> all = open();
        return new Stream<>(() -> {
            T it = all.get();
            while (it != END && !test.test(it)) it = all.get();
            return it;
        });
    }
    <R> Stream<R> flatMap(Function<T, Stream<R>> change) {
        Supplier<Stream<R>> all = map(change).open();
        Supplier<Object>[] inner = new Supplier[] {() -> END};
        return new Stream<>(() -> {
            Object it;
            while ((it = inner[0].get()) == END) {
                Stream<R> next = all.get();
                if (next == END) break;
                inner[0] = next.open();
            }
            return it;
        });
    }
    Stream<T> limit(long most) {
        Supplier<T> all = open();
        long[] left = {most};
        return new Stream<>(() -> left[0]-- > 0 ? all.get() : END);
    }
    Stream<T> skip(long count) {
        long[] left = {count};
        return filter(it -> left[0]-- <= 0);
    }
    Stream<T> takeWhile(Predicate<T> test) { return map(it -> test.test(it) ? it : END); }
    Stream<T> distinct() { return filter(new HashSet<T>()::add); }
    Stream<T> sorted() { return sorted(null); }
    Stream<T> sorted(Comparator<T> order) {
        return deferred(() -> {
            List<T> all = list();
            all.sort(order);
            return all;
        });
    }
    IntStream mapToInt(ToIntFunction<T> change) { return new IntStream(map(change::applyAsInt)); }
    LongStream mapToLong(ToLongFunction<T> change) { return new LongStream(map(change::applyAsLong)); }
    void forEach(Consumer<T> action) {
        Supplier<T> all = open();
        for (T it = all.get(); it != END; it = all.get()) action.accept(it);
    }
    void forEachOrdered(Consumer<T> action) { forEach(action); }
    private List<T> list() {
        List<T> all = new ArrayList<>();
        forEach(all::add);
        return all;
    }
    List<T> toList() { return new FixedList<>(toArray(), false); }
    Object[] toArray() { return list().toArray(); }
    <A> A[] toArray(IntFunction<A[]> maker) { return list().toArray(maker); }
    <A, R> R collect(Collector<T, A, R> collector) { return collector.finish.apply(this); }
    T reduce(T first, BinaryOperator<T> join) {
        Supplier<T> all = open();
        for (T it = all.get(); it != END; it = all.get()) first = join.apply(first, it);
        return first;
    }
    Optional<T> reduce(BinaryOperator<T> join) { return Optional.ofNullable(reduce(null, (all, it) -> all == null ? it : join.apply(all, it))); }
    Optional<T> max(Comparator<T> order) { return reduce((a, b) -> order.compare(a, b) >= 0 ? a : b); }
    Optional<T> min(Comparator<T> order) { return reduce((a, b) -> order.compare(a, b) <= 0 ? a : b); }
    Optional<T> findFirst() { return limit(1).reduce((a, b) -> a); }
    Optional<T> findAny() { return findFirst(); }
    long count() { return mapToLong(it -> 1).sum(); }
    boolean anyMatch(Predicate<T> test) { return filter(test).open().get() != END; }
    boolean allMatch(Predicate<T> test) { return !anyMatch(test.negate()); }
    boolean noneMatch(Predicate<T> test) { return !anyMatch(test); }
}

final class IntStream {
    private Stream<Integer> boxes;
    private IntStream(Stream<Integer> boxes) { this.boxes = boxes; }
    static IntStream of(int... all) { return Arrays.stream(all); }
    static IntStream iterate(int first, IntUnaryOperator next) { return new IntStream(Stream.iterate(first, it -> next.applyAsInt(it))); }
    static IntStream range(int from, int to) { return new IntStream(iterate(from, it -> it + 1).boxes.takeWhile(it -> it < to)); }
    static IntStream rangeClosed(int from, int to) { return iterate(from, it -> it + 1).limit((long) to - from + 1); }
    Stream<Integer> boxed() { return boxes; }
    IntStream map(IntUnaryOperator change) { return boxes.mapToInt(change::applyAsInt); }
    <R> Stream<R> mapToObj(IntFunction<R> change) { return boxes.map(change::apply); }
    IntStream filter(IntPredicate test) { return new IntStream(boxes.filter(test::test)); }
    IntStream limit(long most) { return new IntStream(boxes.limit(most)); }
    IntStream skip(long count) { return new IntStream(boxes.skip(count)); }
    IntStream distinct() { return new IntStream(boxes.distinct()); }
    IntStream sorted() { return new IntStream(boxes.sorted()); }
    void forEach(IntConsumer action) { boxes.forEach(action::accept); }
    int reduce(int first, IntBinaryOperator join) { return boxes.reduce(first, join::applyAsInt); }
    OptionalInt reduce(IntBinaryOperator join) { return new OptionalInt(boxes.reduce(join::applyAsInt).value); }
    OptionalInt max() { return reduce(Math::max); }
    OptionalInt min() { return reduce(Math::min); }
    OptionalInt findFirst() { return limit(1).max(); }
    int sum() { return reduce(0, (a, b) -> a + b); }
    long count() { return boxes.count(); }
    boolean anyMatch(IntPredicate test) { return boxes.anyMatch(test::test); }
    boolean allMatch(IntPredicate test) { return boxes.allMatch(test::test); }
    boolean noneMatch(IntPredicate test) { return !anyMatch(test); }
    int[] toArray() {
        List<Integer> all = boxes.list();
        int[] array = new int[all.size()];
        for (int at = 0; at < array.length; at++) array[at] = all.get(at);
        return array;
    }
    LongStream mapToLong(IntToLongFunction change) { return boxes.mapToLong(change::applyAsLong); }
    LongStream asLongStream() { return mapToLong(it -> it); }
    OptionalDouble average() { return asLongStream().average(); }
}

final class LongStream {
    private Stream<Long> boxes;
    private LongStream(Stream<Long> boxes) { this.boxes = boxes; }
    static LongStream of(long... all) { return Arrays.stream(all); }
    static LongStream iterate(long first, LongUnaryOperator next) { return new LongStream(Stream.iterate(first, it -> next.applyAsLong(it))); }
    static LongStream range(long from, long to) { return new LongStream(iterate(from, it -> it + 1).boxes.takeWhile(it -> it < to)); }
    static LongStream rangeClosed(long from, long to) { return iterate(from, it -> it + 1).limit((long) to - from + 1); }
    Stream<Long> boxed() { return boxes; }
    LongStream map(LongUnaryOperator change) { return boxes.mapToLong(change::applyAsLong); }
    <R> Stream<R> mapToObj(LongFunction<R> change) { return boxes.map(change::apply); }
    LongStream filter(LongPredicate test) { return new LongStream(boxes.filter(test::test)); }
    LongStream limit(long most) { return new LongStream(boxes.limit(most)); }
    LongStream skip(long count) { return new LongStream(boxes.skip(count)); }
    LongStream distinct() { return new LongStream(boxes.distinct()); }
    LongStream sorted() { return new LongStream(boxes.sorted()); }
    void forEach(LongConsumer action) { boxes.forEach(action::accept); }
    long reduce(long first, LongBinaryOperator join) { return boxes.reduce(first, join::applyAsLong); }
    OptionalLong reduce(LongBinaryOperator join) { return new OptionalLong(boxes.reduce(join::applyAsLong).value); }
    OptionalLong max() { return reduce(Math::max); }
    OptionalLong min() { return reduce(Math::min); }
    OptionalLong findFirst() { return limit(1).max(); }
    long sum() { return reduce(0, (a, b) -> a + b); }
    long count() { return boxes.count(); }
    boolean anyMatch(LongPredicate test) { return boxes.anyMatch(test::test); }
    boolean allMatch(LongPredicate test) { return boxes.allMatch(test::test); }
    boolean noneMatch(LongPredicate test) { return !anyMatch(test); }
    long[] toArray() {
        List<Long> all = boxes.list();
        long[] array = new long[all.size()];
        for (int at = 0; at < array.length; at++) array[at] = all.get(at);
        return array;
    }
    IntStream mapToInt(LongToIntFunction change) { return boxes.mapToInt(change::applyAsInt); }
    OptionalDouble average() {
        long[] all = toArray();
        return new OptionalDouble(all.length == 0 ? null : (double) of(all).sum() / all.length);
    }
}

final class Collector<T, A, R> {
    private Function<Stream<T>, R> finish;
    private Collector(Function<Stream<T>, R> finish) { this.finish = finish; }
}

final class Collectors {
    static <T> Collector<T, ?, List<T>> toList() { return new Collector<>(Stream::list); }
    static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }
    static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> make) {
        return new Collector<T, Object, C>(all -> {
            C made = make.get();
            all.forEach(made::add);
            return made;
        });
    }
    static <T> Collector<T, ?, Long> counting() { return new Collector<>(Stream::count); }
    static Collector<CharSequence, ?, String> joining() { return joining(""); }
    static Collector<CharSequence, ?, String> joining(CharSequence between) { return joining(between, "", ""); }
    static Collector<CharSequence, ?, String> joining(CharSequence between, CharSequence start, CharSequence end) {
        return new Collector<>(all -> "" + start + String.join(between, all.list()) + end);
    }
    static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key) { return groupingBy(key, toList()); }
    static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key, Collector<T, ?, D> inner) {
        return new Collector<>(all -> {
            HashMap<K, Object> groups = new HashMap<>();
            all.forEach(it -> ((List<T>) groups.computeIfAbsent(key.apply(it), same -> new ArrayList<T>())).add(it));
            for (int at = 0; at < groups.count(); at++) groups.at(at).value = ((List<T>) groups.at(at).value).stream().collect(inner);
            return groups;
        });
    }
}
