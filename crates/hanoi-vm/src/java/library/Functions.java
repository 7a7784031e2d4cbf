@Open interface Function<T, R> {
    R apply(T it);
    static <U> Function<U, U> identity() { return it -> it; }
    default <V> Function<T, V> andThen(Function<R, V> next) { return it -> next.apply(apply(it)); }
    default <V> Function<V, R> compose(Function<V, T> first) { return it -> apply(first.apply(it)); }
}

@Open interface Predicate<T> {
    boolean test(T it);
    default Predicate<T> negate() { return it -> !test(it); }
    default Predicate<T> and(Predicate<T> other) { return it -> test(it) && other.test(it); }
    default Predicate<T> or(Predicate<T> other) { return it -> test(it) || other.test(it); }
}

@Open interface Supplier<T> { T get(); }
@Open interface BooleanSupplier { boolean getAsBoolean(); }
@Open interface IntSupplier { int getAsInt(); }
@Open interface BiConsumer<T, U> { void accept(T a, U b); }
@Open interface BiFunction<T, U, R> { R apply(T a, U b); }
@Open interface BiPredicate<T, U> { boolean test(T a, U b); }
@Open interface UnaryOperator<T> extends Function<T, T> {}
@Open interface BinaryOperator<T> extends BiFunction<T, T, T> {}
@Open interface Consumer<T> { void accept(T it); }
@Open interface ToDoubleFunction<T> { double applyAsDouble(T it); }
@Open interface IntToLongFunction { long applyAsLong(int it); }
@Open interface LongToIntFunction { int applyAsInt(long it); }
@Open interface DoubleUnaryOperator { double applyAsDouble(double it); }
@Open interface DoubleBinaryOperator { double applyAsDouble(double a, double b); }
@Open interface IntFunction<R> { R apply(int it); }
@Open interface IntConsumer { void accept(int it); }
@Open interface IntPredicate { boolean test(int it); }
@Open interface IntUnaryOperator { int applyAsInt(int it); }
@Open interface IntBinaryOperator { int applyAsInt(int a, int b); }
@Open interface ToIntFunction<T> { int applyAsInt(T it); }
@Open interface LongFunction<R> { R apply(long it); }
@Open interface LongConsumer { void accept(long it); }
@Open interface LongPredicate { boolean test(long it); }
@Open interface LongUnaryOperator { long applyAsLong(long it); }
@Open interface LongBinaryOperator { long applyAsLong(long a, long b); }
@Open interface ToLongFunction<T> { long applyAsLong(T it); }
