// With one thread, these are just counters that a recursion can pass down.
@First final class AtomicInteger extends Number {
    private int value;
    AtomicInteger() {}
    AtomicInteger(int value) { this.value = value; }
    int get() { return value; }
    void set(int it) { value = it; }
    int incrementAndGet() { return ++value; }
    int decrementAndGet() { return --value; }
    int getAndIncrement() { return value++; }
    int addAndGet(int it) { return value += it; }
    int intValue() { return value; }
    long longValue() { return value; }
    float floatValue() { return value; }
    double doubleValue() { return value; }
    String toString() { return "" + value; }
}

@First final class AtomicLong extends Number {
    private long value;
    AtomicLong() {}
    AtomicLong(long value) { this.value = value; }
    long get() { return value; }
    void set(long it) { value = it; }
    long incrementAndGet() { return ++value; }
    long decrementAndGet() { return --value; }
    long getAndIncrement() { return value++; }
    long addAndGet(long it) { return value += it; }
    int intValue() { return (int) value; }
    long longValue() { return value; }
    float floatValue() { return value; }
    double doubleValue() { return value; }
    String toString() { return "" + value; }
}
