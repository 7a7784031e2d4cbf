interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K, V> Comparator<Entry<K, V>> comparingByKey() { return comparingByKey(null); }
        static <K, V> Comparator<Entry<K, V>> comparingByValue() { return comparingByValue(null); }
        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<K> order) { return (a, b) -> Arrays.compareBy(order, a.getKey(), b.getKey()); }
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<V> order) { return (a, b) -> Arrays.compareBy(order, a.getValue(), b.getValue()); }
    }
    static <K, V> Entry<K, V> entry(K key, V value) { return new Node<>(key, value); }
    static <K, V> Map<K, V> of() { return HashMap.frozen(); }
    static <K, V> Map<K, V> of(K a, V b) { return HashMap.frozen(a, b); }
    static <K, V> Map<K, V> of(K a, V b, K c, V d) { return HashMap.frozen(a, b, c, d); }
    static <K, V> Map<K, V> of(K a, V b, K c, V d, K e, V f) { return HashMap.frozen(a, b, c, d, e, f); }
    static <K, V> Map<K, V> of(K a, V b, K c, V d, K e, V f, K g, V h) { return HashMap.frozen(a, b, c, d, e, f, g, h); }
    int size();
    void clear();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V getOrDefault(Object key, V otherwise);
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<K, V> other);
    V compute(K key, BiFunction<K, V, V> change);
    V computeIfAbsent(K key, Function<K, V> make);
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    default boolean isEmpty() { return size() == 0; }
    default V get(Object key) { return getOrDefault(key, null); }
    default V putIfAbsent(K key, V value) { return get(key) == null ? put(key, value) : get(key); }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default V computeIfPresent(K key, BiFunction<K, V, V> change) { return get(key) == null ? null : compute(key, change); }
    default V merge(K key, V value, BiFunction<V, V, V> join) { return compute(key, (same, old) -> old == null ? value : join.apply(old, value)); }
    default void forEach(BiConsumer<K, V> action) { for (Entry<K, V> it : entrySet()) action.accept(it.getKey(), it.getValue()); }
}

interface Set<E> extends Collection<E> {
    static <T> Set<T> of(T... all) {
        HashSet<T> set = new HashSet<>();
        for (T it : all) if (!set.add(it)) throw new IllegalArgumentException("duplicate element: " + it);
        ((HashMap) set.table).freeze();
        return set;
    }
}

@Entry private class Node<K, V> implements Map.Entry<K, V> {
    private K key;
    private V value;
    private int hash, place;
    private Node<K, V> next;
    Node(K key, V value) { this.key = key; this.value = value; }
    K getKey() { return key; }
    V getValue() { return value; }
    V setValue(V given) { V old = value; value = given; return old; }
    boolean equals(Object other) { return other instanceof Node it && Objects.equals(key, it.key) && Objects.equals(value, it.value); }
    int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    String toString() { return key + "=" + value; }
}

@First private final class KeyNode<K, V> extends Node<K, V> { KeyNode(K key) { super(key, null); } }

@Set private abstract class Table<K, V> extends Store<Node<K, V>> implements Map<K, V> {
    private boolean isSet, isFrozen;
    private abstract Node<K, V> find(Object key);
    // Of a key that it lacks.
    private abstract void attach(Node<K, V> node, boolean isComputed);
    private abstract void detach(Node<K, V> node);
    private void prepareToCompute() {}
    private Node<K, V>[] ordered() {
        Node<K, V>[] all = new Node[count()];
        for (int at = 0; at < all.length; at++) all[at] = at(at);
        return all;
    }
    private void checkWritable() { if (isFrozen) throw new UnsupportedOperationException(); }
    int size() { return count(); }
    void clear() { checkWritable(); removeItems(); }
    boolean containsKey(Object key) { return find(key) != null; }
    boolean containsValue(Object value) {
        for (int at = 0; at < count(); at++) if (Objects.equals(value, at(at).value)) return true;
        return false;
    }
    V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(key);
        return node == null ? otherwise : node.value;
    }
    V put(K key, V value) {
        checkWritable();
        Node<K, V> node = find(key);
        if (node != null) return node.setValue(value);
        attach(isSet ? new KeyNode<>(key) : new Node<>(key, value), false);
        return null;
    }
    V remove(Object key) {
        checkWritable();
        Node<K, V> node = find(key);
        if (node == null) return null;
        detach(node);
        return node.value;
    }
    void putAll(Map<K, V> other) { other.forEach(this::put); }
    V compute(K key, BiFunction<K, V, V> change) {
        checkWritable();
        prepareToCompute();
        Node<K, V> node = find(key);
        int seen = changes;
        V value = change.apply(key, node == null ? null : node.value);
        checkVersion(seen);
        if (node != null && value == null) detach(node);
        else if (node != null) node.value = value;
        else if (value != null) attach(new Node<>(key, value), true);
        return value;
    }
    V computeIfAbsent(K key, Function<K, V> make) {
        prepareToCompute();
        V known = get(key);
        return known != null ? known : compute(key, (same, old) -> make.apply(key));
    }
    Set<K> keySet() { return new KeyView<>(this); }
    Collection<V> values() { return new Values<>(this); }
    Set<Entry<K, V>> entrySet() { return new Entries<>(this); }
    boolean equals(Object other) { return other instanceof Table<K, V> it && entrySet().equals(it.entrySet()); }
    int hashCode() { return entrySet().hashCode(); }
    String toString() {
        StringJoiner all = new StringJoiner(", ", "{", "}");
        for (Node<K, V> it : ordered()) all.add(it.toString());
        return all.toString();
    }
}

private final class TableCursor<E> implements Iterator<E> {
    private Table<Object, Object> table;
    private Function<Node<Object, Object>, E> part;
    private Node<Object, Object>[] all;
    private int at, seen;
    private boolean mayRemove;
    TableCursor(Table<?, ?> table, Function<Node<Object, Object>, E> part) { this.table = table; this.part = part; all = table.ordered(); seen = table.changes; }
    boolean hasNext() { return at < all.length; }
    E next() {
        table.checkVersion(seen);
        if (at == all.length) throw new NoSuchElementException();
        mayRemove = true;
        return part.apply(all[at++]);
    }
    void remove() {
        if (!mayRemove) throw new IllegalStateException();
        table.checkVersion(seen);
        table.remove(all[at - 1].key);
        seen = table.changes;
        mayRemove = false;
    }
}

@Hidden private abstract class View<E> extends Bag<E> {
    private Table<Object, Object> table;
    private abstract E part(Node<Object, Object> node);
    int size() { return table.count(); }
    void clear() { table.clear(); }
    Iterator<E> iterator() { return new TableCursor<>(table, this::part); }
}

private final class Values<V> extends View<V> {
    Values(Table<?, V> table) { this.table = table; }
    private V part(Node<Object, Object> node) { return node.value; }
}

// What needs no order goes through the nodes as they lie.
private abstract class Keys<E> extends View<E> implements Set<E> {
    private E part(Node<Object, Object> node) { return node.key; }
    private boolean isWithin(Collection<?> other) {
        for (int at = 0; at < size(); at++) if (!other.contains(part(table.at(at)))) return false;
        return true;
    }
    private void own(Table<?, ?> given) { table = given; items = given.items; given.isSet = true; }
    boolean contains(Object it) { return table.find(it) != null; }
    boolean add(E it) {
        if (!table.isSet) throw new UnsupportedOperationException();
        int size = size();
        table.put(it, null);
        return size() != size;
    }
    boolean remove(Object it) {
        int size = size();
        table.remove(it);
        return size() != size;
    }
    int hashCode() {
        int sum = 0;
        for (int at = 0; at < size(); at++) sum += Objects.hashCode(part(table.at(at)));
        return sum;
    }
}

private final class KeyView<K> extends Keys<K> { KeyView(Table<K, ?> table) { this.table = table; } }
private final class Entries<E> extends Keys<E> {
    Entries(Table<?, ?> table) { this.table = table; }
    private E part(Node<Object, Object> node) { return node; }
    boolean contains(Object it) { return it instanceof Node node && node.equals(table.find(node.key)); }
    boolean remove(Object it) { return contains(it) && super.remove(((Node) it).key); }
}

// Its buckets grow and fill just as Java's do, since that is the order in which it is walked.
class HashMap<K, V> extends Table<K, V> {
    private Node<K, V>[] buckets;
    private int firstCapacity;
    // It has hashed an address, or Java would have made a tree of a bucket.
    private boolean isOrderUnknown;
    HashMap() {}
    HashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        reserve(capacity);
    }
    HashMap(Map<K, V> other) { putAll(other); }
    private static <K, V> Map<K, V> frozen(Object... pairs) {
        HashMap<Object, Object> map = new HashMap<>();
        for (int at = 0; at < pairs.length; at += 2) {
            if (map.put(pairs[at], pairs[at + 1]) != null) throw new IllegalArgumentException("duplicate key: " + pairs[at]);
        }
        map.freeze();
        return map;
    }
    private void freeze() { isFrozen = isOrderUnknown = true; }
    private void reserve(int capacity) { firstCapacity = Math.max(firstCapacity, capacity <= 1 ? 1 : Integer.highestOneBit(capacity - 1) * 2); }
    private boolean isOver(int size) { return buckets == null || size > buckets.length * 3L / 4; }
    private int hashOf(Object key) {
        if (key == null) return 0;
        boolean wasHashing = Native.isHashing;
        Native.isHashing = true;
        Native.hasUsedIdentity = false;
        int hash = key.hashCode();
        isOrderUnknown |= Native.hasUsedIdentity;
        Native.isHashing = wasHashing;
        return hash ^ hash >>> 16;
    }
    private Node<K, V> find(Object key) {
        if (buckets == null) return null;
        int hash = hashOf(key);
        Node<K, V> it = buckets[hash & buckets.length - 1];
        while (it != null && !(it.hash == hash && (it.key == key || key != null && key.equals(it.key)))) it = it.next;
        return it;
    }
    // Gives the number of nodes that were in its bucket.
    private int link(Node<K, V> node, boolean isFirst) {
        int at = node.hash & buckets.length - 1, count = 0;
        Node<K, V> last = null;
        for (Node<K, V> it = buckets[at]; it != null; it = it.next, count++) last = it;
        node.next = isFirst ? buckets[at] : null;
        if (isFirst || last == null) buckets[at] = node; else last.next = node;
        return count;
    }
    private void grow() {
        Node<K, V>[] old = buckets;
        buckets = new Node[old != null ? old.length * 2 : firstCapacity > 0 ? firstCapacity : 16];
        if (old != null) for (Node<K, V> it : old) for (Node<K, V> next; it != null; it = next) { next = it.next; link(it, false); }
    }
    private void prepareToCompute() { if (isOver(count())) grow(); }
    private void attach(Node<K, V> node, boolean isComputed) {
        if (buckets == null) grow();
        node.hash = hashOf(node.key);
        node.place = count();
        append(node);
        if (link(node, isComputed) >= (isComputed ? 7 : 8)) {
            if (buckets.length < 64) grow(); else isOrderUnknown = true;
        }
        if (!isComputed && isOver(count())) grow();
    }
    private void detach(Node<K, V> node) {
        int at = node.hash & buckets.length - 1;
        if (buckets[at] == node) buckets[at] = node.next;
        for (Node<K, V> it = buckets[at]; it != null; it = it.next) if (it.next == node) it.next = node.next;
        unlist(node);
    }
    private void unlist(Node<K, V> node) {
        Node<K, V> last = takeAt(count() - 1);
        if (last != node) replaceAt(last.place = node.place, last);
    }
    private Node<K, V>[] ordered() {
        if (this instanceof LinkedHashMap || count() < 2) return super.ordered();
        if (isOrderUnknown) Native.refuseOrder(isFrozen ? isSet ? "Set.of" : "Map.of" : isSet ? "HashSet" : "HashMap");
        Node<K, V>[] all = new Node[count()];
        int at = 0;
        for (Node<K, V> it : buckets) for (; it != null; it = it.next) all[at++] = it;
        return all;
    }
    void clear() {
        super.clear();
        if (buckets != null) Arrays.fill(buckets, null);
    }
    void putAll(Map<K, V> other) {
        if (other.isEmpty()) return;
        if (buckets == null) reserve((int) (other.size() / 0.75f + 1));
        else while (isOver(other.size())) grow();
        if (other instanceof HashMap<K, V> map && map.isOrderUnknown && !(this instanceof LinkedHashMap)) {
            isOrderUnknown = true;
            for (int at = 0; at < map.count(); at++) put(map.at(at).key, map.at(at).value);
        } else super.putAll(other);
    }
}

class LinkedHashMap<K, V> extends HashMap<K, V> {
    LinkedHashMap() {}
    LinkedHashMap(int capacity) { super(capacity); }
    LinkedHashMap(Map<K, V> other) { super(other); }
    private void unlist(Node<K, V> node) { takeAt(position(node)); }
}

@Set class HashSet<E> extends Keys<E> {
    HashSet() { this(16); }
    HashSet(int capacity) { own(this instanceof LinkedHashSet ? new LinkedHashMap<>(capacity) : new HashMap<>(capacity)); }
    HashSet(Collection<E> all) { this(Math.max((int) (all.size() / 0.75f) + 1, 16)); addAll(all); }
}

class LinkedHashSet<E> extends HashSet<E> {
    LinkedHashSet() {}
    LinkedHashSet(int capacity) { super(capacity); }
    LinkedHashSet(Collection<E> all) { super(all); }
}

interface SortedMap<K, V> extends Map<K, V> {
    K firstKey();
    K lastKey();
}

// Its nodes lie in order.
class TreeMap<K, V> extends Table<K, V> implements SortedMap<K, V> {
    private Comparator<K> order;
    TreeMap() {}
    TreeMap(Comparator<K> order) { this.order = order; }
    TreeMap(Map<K, V> other) { putAll(other); }
    TreeMap(SortedMap<K, V> other) { order = ((TreeMap<K, V>) other).order; putAll(other); }
    // The place of the first key that is greater, or else equal if that counts.
    private int bound(Object key, boolean takesEqual) {
        if (order == null) Native.need(key);
        int low = 0, high = count();
        while (low < high) {
            int middle = low + high >>> 1, sign = Arrays.compareBy(order, key, at(middle).key);
            if (sign == 0) return takesEqual ? middle : middle + 1;
            if (sign < 0) high = middle; else low = middle + 1;
        }
        return low;
    }
    private Node<K, V> near(int at) { return at >= 0 && at < count() ? at(at) : null; }
    private K keyOf(Entry<K, V> it) { return it == null ? null : it.getKey(); }
    private K end(int at) {
        if (count() == 0) throw new NoSuchElementException();
        return at(at).key;
    }
    private Node<K, V> find(Object key) {
        Node<K, V> it = near(bound(key, true));
        return it != null && Arrays.compareBy(order, key, it.key) == 0 ? it : null;
    }
    private void attach(Node<K, V> node, boolean isComputed) {
        if (count() == 0) Arrays.compareBy(order, node.key, node.key);
        insertAt(bound(node.key, true), node);
    }
    private void detach(Node<K, V> node) { takeAt(bound(node.key, true)); }
    K firstKey() { return end(0); }
    K lastKey() { return end(count() - 1); }
    Entry<K, V> firstEntry() { return near(0); }
    Entry<K, V> lastEntry() { return near(count() - 1); }
    Entry<K, V> pollFirstEntry() { return count() == 0 ? null : takeAt(0); }
    Entry<K, V> pollLastEntry() { return count() == 0 ? null : takeAt(count() - 1); }
    Entry<K, V> ceilingEntry(K key) { return near(bound(key, true)); }
    Entry<K, V> higherEntry(K key) { return near(bound(key, false)); }
    Entry<K, V> floorEntry(K key) { return near(bound(key, false) - 1); }
    Entry<K, V> lowerEntry(K key) { return near(bound(key, true) - 1); }
    K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
    K higherKey(K key) { return keyOf(higherEntry(key)); }
    K floorKey(K key) { return keyOf(floorEntry(key)); }
    K lowerKey(K key) { return keyOf(lowerEntry(key)); }
}

interface SortedSet<E> extends Set<E> {
    E first();
    E last();
    Comparator<E> comparator();
}

@Set class TreeSet<E> extends Keys<E> implements SortedSet<E> {
    private TreeMap<E, Object> map = new TreeMap<>();
    TreeSet() { own(map); }
    TreeSet(Comparator<E> order) { this(); map.order = order; }
    TreeSet(Collection<E> all) { this(); addAll(all); }
    TreeSet(SortedSet<E> all) { this(all.comparator()); addAll(all); }
    Comparator<E> comparator() { return map.order; }
    E first() { return map.firstKey(); }
    E last() { return map.lastKey(); }
    E pollFirst() { return map.keyOf(map.pollFirstEntry()); }
    E pollLast() { return map.keyOf(map.pollLastEntry()); }
    E ceiling(E it) { return map.ceilingKey(it); }
    E higher(E it) { return map.higherKey(it); }
    E floor(E it) { return map.floorKey(it); }
    E lower(E it) { return map.lowerKey(it); }
}
