@Open interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<E> action) { while (hasNext()) action.accept(next()); }
}

interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    default int previousIndex() { return nextIndex() - 1; }
    void set(E it);
    void add(E it);
}

interface Collection<E> extends Iterable<E> {
    int size();
    default boolean add(E it) { throw new UnsupportedOperationException(); }
    default boolean isEmpty() { return size() == 0; }
    default void clear() { removeIf(it -> true); }
    default boolean contains(Object wanted) {
        for (E it : this) if (Objects.equals(wanted, it)) return true;
        return false;
    }
    default boolean remove(Object wanted) {
        for (Iterator<E> all = iterator(); all.hasNext(); ) if (Objects.equals(wanted, all.next())) { all.remove(); return true; }
        return false;
    }
    default boolean removeIf(Predicate<E> test) {
        int size = size();
        for (Iterator<E> all = iterator(); all.hasNext(); ) if (test.test(all.next())) all.remove();
        return size() != size;
    }
    default boolean containsAll(Collection<?> others) {
        for (Object it : others) if (!contains(it)) return false;
        return true;
    }
    default boolean addAll(Collection<E> others) { return Collections.addAll(this, others.toArray()); }
    default boolean removeAll(Collection<?> others) { return removeIf(others::contains); }
    default boolean retainAll(Collection<?> others) { return removeIf(it -> !others.contains(it)); }
    default Object[] toArray() { return toArray(new Object[size()]); }
    default <T> T[] toArray(IntFunction<T[]> maker) { return toArray(maker.apply(0)); }
    default <T> T[] toArray(T[] array) {
        if (array.length < size()) array = Arrays.copyOf(array, size());
        int at = 0;
        for (E it : this) array[at++] = it;
        if (at < array.length) array[at] = null;
        return array;
    }
    default Stream<E> stream() {
        Iterator<E> all = iterator();
        return new Stream<>(() -> all.hasNext() ? all.next() : Stream.END);
    }
}

interface List<E> extends Collection<E> {
    E get(int at);
    E set(int at, E it);
    E remove(int at);
    void add(int at, E it);
    static <T> List<T> of(T... all) {
        for (T it : all) Native.need(it);
        return new FixedList<>(all.clone(), false);
    }
    static <T> List<T> copyOf(Collection<T> all) { return of(all.toArray()); }
    default boolean addAll(int at, Collection<E> others) {
        for (Object it : others.toArray()) add(at++, it);
        return !others.isEmpty();
    }
    default int indexOf(Object wanted) {
        for (int at = 0; at < size(); at++) if (Objects.equals(wanted, get(at))) return at;
        return -1;
    }
    default int lastIndexOf(Object wanted) {
        int at = size() - 1;
        while (at >= 0 && !Objects.equals(wanted, get(at))) at--;
        return at;
    }
    default void replaceAll(UnaryOperator<E> change) { for (int at = 0; at < size(); at++) set(at, change.apply(get(at))); }
    default void sort(Comparator<E> order) {
        Object[] all = toArray();
        Arrays.sort(all, order);
        for (int at = 0; at < all.length; at++) set(at, all[at]);
    }
    default ListIterator<E> listIterator() { return listIterator(0); }
    default ListIterator<E> listIterator(int at) { return new ListCursor<>(this, at); }
    default List<E> subList(int from, int to) {
        if (from < 0 || to > size()) throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new SubList<>(this, from, to - from, false);
    }
}

interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E it) { return add(it); }
    default E remove() { element(); return poll(); }
    default E element() {
        if (isEmpty()) throw new NoSuchElementException();
        return peek();
    }
}

interface Deque<E> extends Queue<E> {
    void addFirst(E it);
    E pollLast();
    E peekLast();
    Iterator<E> descendingIterator();
    default void addLast(E it) { add(it); }
    default void push(E it) { addFirst(it); }
    default boolean offerFirst(E it) { addFirst(it); return true; }
    default boolean offerLast(E it) { return add(it); }
    default E pop() { return remove(); }
    default E pollFirst() { return poll(); }
    default E peekFirst() { return peek(); }
    default E getFirst() { return element(); }
    default E getLast() { element(); return peekLast(); }
    default E removeFirst() { return remove(); }
    default E removeLast() { element(); return pollLast(); }
}

// Natives know its fields by their places.
@First private class Store<E> {
    private Items items;
    private int vacant, changes;
    private final native int count();
    private final native E at(int at);
    private final native E replaceAt(int at, E it);
    private final native E takeAt(int at);
    private final native void insertAt(int at, E it);
    private final native void append(E it);
    private final native int position(E same);
    private void removeItems() { while (count() > 0) takeAt(count() - 1); }
    private int version() { return changes; }
    private void checkVersion(int seen) { if (version() != seen) throw new ConcurrentModificationException(); }
}

private abstract class Bag<E> extends Store<E> implements Collection<E> {
    String toString() {
        StringJoiner all = new StringJoiner(", ", "[", "]");
        for (E it : this) all.add(it == this ? "(this Collection)" : "" + it);
        return all.toString();
    }
    boolean equals(Object other) {
        if (this instanceof Set) return other instanceof Set<?> set && set.size() == size() && ((Keys) set).isWithin(this);
        return this == other || this instanceof List && other instanceof List<?> list && Arrays.equals(toArray(), list.toArray());
    }
    int hashCode() { return this instanceof List ? Arrays.hashCode(toArray()) : super.hashCode(); }
}

private abstract class Sequence<E> extends Bag<E> {
    int size() { return count(); }
    boolean isEmpty() { return count() == 0; }
    boolean add(E it) { append(it); return true; }
    void clear() { removeItems(); }
    Iterator<E> iterator() { return new Cursor<>(this, false); }
    private void checkCapacity(int it) { if (it < 0) throw new IllegalArgumentException("Illegal Capacity: " + it); }
    private RuntimeException outside(int at, boolean isAdding) { return new IndexOutOfBoundsException("Index: " + at + ", Size: " + size()); }
    private int checked(int at) {
        if (at < 0 || at >= size()) throw outside(at, false);
        return at;
    }
}

private final class Cursor<E> implements Iterator<E> {
    private Sequence<E> all;
    private boolean isBackwards, mayRemove;
    private int passed, seen;
    Cursor(Sequence<E> all, boolean isBackwards) { this.all = all; this.isBackwards = isBackwards; seen = all.changes; }
    boolean hasNext() { return all instanceof LinkedList ? passed < all.count() : passed != all.count(); }
    E next() {
        if (all.changes != seen) {
            if (all instanceof ArrayDeque) Native.refuse("ConcurrentModificationException");
            throw new ConcurrentModificationException();
        }
        if (passed >= all.count()) throw new NoSuchElementException();
        mayRemove = true;
        return all.at(isBackwards ? all.count() - ++passed : passed++);
    }
    void remove() {
        if (!mayRemove) throw new IllegalStateException();
        if (all instanceof PriorityQueue) Native.refuse("PriorityQueue.iterator().remove");
        all.checkVersion(seen);
        int at = isBackwards ? all.count() - passed-- : --passed;
        if (all instanceof List<?> list) list.remove(at); else all.takeAt(at);
        seen = all.changes;
        mayRemove = false;
    }
}

private final class ListCursor<E> implements ListIterator<E> {
    private List<E> all;
    private int at, last = -1, seen;
    ListCursor(List<E> all, int at) { this.all = all; this.at = at; seen = ((Store) all).version(); }
    private int check(boolean isPossible) {
        ((Store) all).checkVersion(seen);
        if (!isPossible) throw new NoSuchElementException();
        return at;
    }
    private int last() {
        if (last < 0) throw new IllegalStateException();
        check(true);
        return last;
    }
    private void changed() { seen = ((Store) all).version(); last = -1; }
    boolean hasNext() { return at != all.size(); }
    boolean hasPrevious() { return at != 0; }
    int nextIndex() { return at; }
    E next() { check(hasNext()); return all.get(last = at++); }
    E previous() { check(hasPrevious()); return all.get(last = --at); }
    void set(E it) { all.set(last(), it); }
    void add(E it) { all.add(check(true), it); at++; changed(); }
    void remove() { all.remove(at = last()); changed(); }
}

private abstract class Indexed<E> extends Sequence<E> implements List<E> {
    E get(int at) { return at >= 0 && at < count() ? at(at) : at(checked(at)); }
    E set(int at, E it) { return replaceAt(checked(at), it); }
    E remove(int at) { return takeAt(checked(at)); }
    void add(int at, E it) {
        if (at < 0 || at > count()) throw outside(at, true);
        insertAt(at, it);
    }
}

class ArrayList<E> extends Indexed<E> {
    ArrayList() {}
    ArrayList(int capacity) { checkCapacity(capacity); }
    ArrayList(Collection<E> all) { addAll(all); }
    private RuntimeException outside(int at, boolean isAdding) {
        return isAdding ? super.outside(at, true) : new IndexOutOfBoundsException("Index " + at + " out of bounds for length " + count());
    }
    void ensureCapacity(int capacity) {}
    void trimToSize() {}
    Object clone() { return new ArrayList<>(this); }
}

class Vector<E> extends Indexed<E> {
    Vector() {}
    Vector(int capacity) { checkCapacity(capacity); }
    Vector(Collection<E> all) { addAll(all); }
    private RuntimeException outside(int at, boolean isAdding) {
        RuntimeException problem = new ArrayIndexOutOfBoundsException("Array index out of range: " + at);
        problem.isVague = at < 0 || isAdding;
        return problem;
    }
    private E end(int at) {
        if (isEmpty()) throw new NoSuchElementException();
        return at(at);
    }
    E firstElement() { return end(0); }
    E lastElement() { return end(count() - 1); }
    E elementAt(int at) { return get(at); }
    void addElement(E it) { append(it); }
    void removeAllElements() { removeItems(); }
    Object clone() {
        Vector<E> copy = this instanceof Stack ? new Stack<>() : new Vector<>();
        copy.addAll(this);
        return copy;
    }
}

class Stack<E> extends Vector<E> {
    private int top() {
        if (count() == 0) throw new EmptyStackException();
        return count() - 1;
    }
    E push(E it) { append(it); return it; }
    E pop() { return takeAt(top()); }
    E peek() { return at(top()); }
    boolean empty() { return count() == 0; }
    int search(Object it) { return contains(it) ? count() - lastIndexOf(it) : -1; }
}

class LinkedList<E> extends Indexed<E> implements Deque<E> {
    LinkedList() {}
    LinkedList(Collection<E> all) { addAll(all); }
    void addFirst(E it) { insertAt(0, it); }
    E peek() { return count() == 0 ? null : at(0); }
    E poll() { return count() == 0 ? null : takeAt(0); }
    E peekLast() { return count() == 0 ? null : at(count() - 1); }
    E pollLast() { return count() == 0 ? null : takeAt(count() - 1); }
    Iterator<E> descendingIterator() { return new Cursor<>(this, true); }
    Object clone() { return new LinkedList<>(this); }
}

class ArrayDeque<E> extends Sequence<E> implements Deque<E> {
    ArrayDeque() {}
    ArrayDeque(int capacity) {}
    ArrayDeque(Collection<E> all) { addAll(all); }
    boolean add(E it) { Native.need(it); append(it); return true; }
    void addFirst(E it) { Native.need(it); insertAt(0, it); }
    E peek() { return count() == 0 ? null : at(0); }
    E poll() { return count() == 0 ? null : takeAt(0); }
    E peekLast() { return count() == 0 ? null : at(count() - 1); }
    E pollLast() { return count() == 0 ? null : takeAt(count() - 1); }
    Iterator<E> descendingIterator() { return new Cursor<>(this, true); }
    ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
}

// Printing one shows its heap, so every step must be the same as Java's.
class PriorityQueue<E> extends Sequence<E> implements Queue<E> {
    private Comparator<E> order;
    PriorityQueue() {}
    PriorityQueue(int capacity) { this(capacity, null); }
    PriorityQueue(Comparator<E> order) { this.order = order; }
    PriorityQueue(int capacity, Comparator<E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        this.order = order;
    }
    PriorityQueue(Collection<E> all) {
        if (all instanceof PriorityQueue<E> queue) order = queue.order;
        if (all instanceof TreeSet<E> set) order = set.comparator();
        for (E it : all) append(it);
        heapify();
    }
    private void heapify() { for (int at = count() / 2 - 1; at >= 0; at--) sink(at, at(at)); }
    private void rise(int at, E it) {
        for (; at > 0 && Arrays.compareBy(order, it, at((at - 1) / 2)) < 0; at = (at - 1) / 2) replaceAt(at, at((at - 1) / 2));
        replaceAt(at, it);
    }
    private int sink(int at, E it) {
        for (int child, count = count(); (child = 2 * at + 1) < count; at = child) {
            if (child + 1 < count && Arrays.compareBy(order, at(child), at(child + 1)) > 0) child++;
            if (Arrays.compareBy(order, it, at(child)) <= 0) break;
            replaceAt(at, at(child));
        }
        replaceAt(at, it);
        return at;
    }
    private E withdraw(int at) {
        E it = at(at), last = takeAt(count() - 1);
        if (at < count() && sink(at, last) == at) rise(at, last);
        return it;
    }
    boolean add(E it) { Native.need(it); append(it); rise(count() - 1, it); return true; }
    E peek() { return count() == 0 ? null : at(0); }
    E poll() { return count() == 0 ? null : withdraw(0); }
    boolean remove(Object wanted) {
        for (int at = 0; at < count(); at++) if (Objects.equals(wanted, at(at))) { withdraw(at); return true; }
        return false;
    }
    boolean removeIf(Predicate<E> test) {
        int size = count();
        for (int at = 0; at < count(); at++) if (test.test(at(at))) takeAt(at--);
        heapify();
        return count() != size;
    }
}

// Its items are those of an array, which it shares.
private final class FixedList<E> extends Indexed<E> {
    private boolean isWritable;
    FixedList(Object[] all, boolean isWritable) { Native.need(all); items = all; this.isWritable = isWritable; }
    private RuntimeException outside(int at, boolean isAdding) {
        RuntimeException problem = new ArrayIndexOutOfBoundsException("Index " + at + " out of bounds for length " + count());
        problem.isVague = !isWritable;
        return problem;
    }
    E set(int at, E it) { return isWritable ? super.set(at, it) : remove(at); }
    E remove(int at) { throw new UnsupportedOperationException(); }
    boolean add(E it) { throw new UnsupportedOperationException(); }
    void add(int at, E it) { add(it); }
    void clear() { add(null); }
}

@Hidden private final class SubList<E> extends Indexed<E> {
    private List<E> all;
    private int from, length, seen;
    // Such a view is of the whole list, however that changes.
    private boolean isReadOnly;
    SubList(List<E> all, int from, int length, boolean isReadOnly) {
        this.all = all;
        this.from = from;
        this.length = length;
        this.isReadOnly = isReadOnly;
        seen = version();
    }
    private int version() { return ((Store) all).version(); }
    private List<E> writable() {
        if (isReadOnly) throw new UnsupportedOperationException();
        return all;
    }
    private E resized(int by, E result) { length += by; seen = version(); return result; }
    int size() {
        if (isReadOnly) return all.size();
        checkVersion(seen);
        return length;
    }
    boolean isEmpty() { return size() == 0; }
    Iterator<E> iterator() { return listIterator(); }
    E get(int at) { return all.get(isReadOnly ? at : from + checked(at)); }
    E set(int at, E it) { return writable().set(from + checked(at), it); }
    E remove(int at) { return resized(-1, writable().remove(from + checked(at))); }
    void add(int at, E it) { writable().add(from + (at == size() ? at : checked(at)), it); resized(1, it); }
    boolean add(E it) { add(size(), it); return true; }
    void clear() { while (size() > 0) remove(size() - 1); }
}
