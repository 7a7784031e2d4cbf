// deque, list, queue, set and map. Each item is a node in a vector, so that it keeps its address
// while others come and go.

template <class T> struct __node : __first {
    T value;
};

template <class T> struct __nodes : __list<__node<T>>, __sequence<__node<T>> {
    long __place_of(T *) = place_of_node;
    T *__value_at(long at) { return at < 0 || at >= size() ? nullptr : &begin()[at].value; }
};

// Its place is only a hint, since the nodes before it may change.
template <class T> struct __cursor : __hidden {
    __nodes<T> *__all = 0;
    T *__value = 0;
    long __hint = 0;
    __cursor() = default;
    __cursor(__nodes<T> *all, long at) : __all(all), __value(all->__value_at(at)), __hint(at) {}
    long __place() {
        if (!__value) return __all->size();
        return __hint = __all->__value_at(__hint) == __value ? __hint : __all->__place_of(__value);
    }
    T &operator*() {
        if (!__value) __empty();
        return *__value;
    }
    __cursor &operator+=(long by) {
        __hint = __place() + by;
        __value = __all->__value_at(__hint);
        return *this;
    }
    long operator-(const __cursor &other) { return __place() - other.__place(); }
    bool operator==(const __cursor &other) { return __value == other.__value; }
    __JUMPING(__cursor)
};

template <class T> struct __linked : __first {
    typedef T value_type;
    typedef __cursor<T> iterator;
    __nodes<T> __all;
    size_t size() { return __all.size(); }
    bool empty() { return __all.empty(); }
    void clear() { __all.clear(); }
    iterator __at(long place) { return iterator(&__all, place); }
    iterator end() { return __at(size()); }
    iterator erase(iterator at) { return *at, erase(at, at + 1); }
    iterator erase(iterator first, iterator last) {
        long place = first.__place();
        __all.__erase(place, last.__place());
        return __at(place);
    }
};

template <class T> struct __line : __linked<T> {
    iterator begin() { return __at(0); }
    __RANGE
    T &front() { return __all.front().value; }
    T &back() { return __all.back().value; }
    void push_back(T value) { __all.push_back({value}); }
    void push_front(T value) { __all.__insert(0, 1, {value}); }
    void emplace_back(T value) { push_back(value); }
    void emplace_front(T value) { push_front(value); }
    void pop_back() { __all.pop_back(); }
    void pop_front() { front(); __all.__erase(0, 1); }
    void resize(size_t count, T value = T()) { __all.resize(count, {value}); }
    void assign(size_t count, T value) { __all.assign(count, {value}); }
    iterator insert(iterator at, T value) {
        long place = at.__place();
        __all.__insert(place, 1, {value});
        return __at(place);
    }
};

#define __LINE_CONSTRUCTORS(Self) \
    Self() = default; \
    Self(initializer_list<T> all) { for (T &it : all) push_back(it); } \
    explicit Self(size_t count, T value = T()) { resize(count, value); } \
    template <class It> Self(It first, It last) { for (; first != last; ++first) push_back(*first); } \
    void swap(Self &) = swap;

template <class T> struct deque : __line<T> {
    __LINE_CONSTRUCTORS(deque)
    T &operator[](size_t index) { return __all[index].value; }
    T &at(size_t index) {
        if (index >= size()) __out_of_range("deque::_M_range_check: __n (which is %zu)>= this->size() (which is %zu)", index, size());
        return __all[index].value;
    }
};

template <class T> struct list : __line<T> {
    __LINE_CONSTRUCTORS(list)
    void remove(T value) {
        for (iterator at = begin(); at != end();) at = *at == value ? erase(at) : at + 1;
    }
};

template <class T, class Container = void> struct queue : __first {
    __nodes<T> __all;
    queue() = default;
    size_t size() { return __all.size(); }
    bool empty() { return __all.empty(); }
    T &front() { return __all.front().value; }
    T &back() { return __all.back().value; }
    void push(T value) { __all.push_back({value}); }
    void emplace(T value) { push(value); }
    void pop() { front(); __all.__erase(0, 1); }
    void swap(queue &) = swap;
};

// The key of an item, which is a set's item itself.
template <class K> K &__key(K *, K &item) { return item; }
template <class K, class V> K &__key(K *, pair<K, V> &item) { return item.first; }

// The real unordered ones have an order that is the library's own affair, so they are not gone through.
template <class K, class T, class Less, int IsOrdered> struct __sorted : __set, __linked<T> {
    typedef K key_type;
    Less __less_than;
    K &__key_at(long place) { return __key((K *)0, __all[place].value); }
    long __bound(const K &key, bool is_upper) {
        long low = 0, high = __all.size();
        while (low < high) {
            long middle = (low + high) / 2;
            if (is_upper ? !__less_than(key, __key_at(middle)) : __less_than(__key_at(middle), key)) low = middle + 1;
            else high = middle;
        }
        return low;
    }
    bool __has(long place, const K &key) { return place < __all.size() && !__less_than(key, __key_at(place)); }
    iterator begin() {
        if (!IsOrdered && size() > 1) __refuse(1, "unordered_map, unordered_set");
        return __at(0);
    }
    __RANGE
    void reserve(size_t count) {}
    iterator lower_bound(const K &key) { return __at(__bound(key, false)); }
    iterator upper_bound(const K &key) { return __at(__bound(key, true)); }
    pair<iterator, iterator> equal_range(const K &key) { return {lower_bound(key), upper_bound(key)}; }
    iterator find(const K &key) {
        long place = __bound(key, false);
        return __has(place, key) ? __at(place) : end();
    }
    size_t count(const K &key) {
        long first = __bound(key, false), last = first;
        while (__has(last, key)) last++;
        return last - first;
    }
    size_t erase(const K &key) {
        long first = __bound(key, false), last = __bound(key, true);
        __all.__erase(first, last);
        return last - first;
    }
    pair<iterator, bool> __add_one(T &item) {
        long place = __bound(__key((K *)0, item), false);
        bool is_new = !__has(place, __key((K *)0, item));
        if (is_new) __all.__insert(place, 1, {item});
        return {__at(place), is_new};
    }
    iterator __add_another(T &item) {
        long place = __bound(__key((K *)0, item), true);
        __all.__insert(place, 1, {item});
        return __at(place);
    }
};

#define __SORTED(Self, add) \
    Self() = default; \
    Self(initializer_list<value_type> all) { insert(all.begin(), all.end()); } \
    template <class It> Self(It first, It last) { insert(first, last); } \
    auto insert(value_type item) { return add(item); } \
    auto emplace(value_type item) { return add(item); } \
    void insert(initializer_list<value_type> all) { insert(all.begin(), all.end()); } \
    template <class It> void insert(It first, It last) { for (; first != last; ++first) insert(*first); } \
    void swap(Self &) = swap;
#define __BY_COMPARISON(Self) explicit Self(const Less &less) : __less_than(less) {}
#define __MAPPED \
    typedef V mapped_type; \
    V &operator[](const K &key) { \
        long place = __bound(key, false); \
        if (!__has(place, key)) __all.__insert(place, 1, {value_type(key, V())}); \
        return __all[place].value.second; \
    } \
    V &at(const K &key) { \
        if (!count(key)) throw out_of_range(__missing()); \
        return (*this)[key]; \
    }

template <class K, class Less = less<K>> struct set : __sorted<K, K, Less, 1> {
    __SORTED(set, __add_one)
    __BY_COMPARISON(set)
};
template <class K, class Less = less<K>> struct multiset : __sorted<K, K, Less, 1> {
    __SORTED(multiset, __add_another)
    __BY_COMPARISON(multiset)
};
template <class K> struct unordered_set : __sorted<K, K, __less, 0> {
    __SORTED(unordered_set, __add_one)
};
template <class K, class V, class Less = less<K>> struct map : __sorted<K, pair<K, V>, Less, 1> {
    __SORTED(map, __add_one)
    __BY_COMPARISON(map)
    __MAPPED
    const char *__missing() { return "map::at"; }
};
template <class K, class V, class Less = less<K>> struct multimap : __sorted<K, pair<K, V>, Less, 1> {
    __SORTED(multimap, __add_another)
    __BY_COMPARISON(multimap)
};
template <class K, class V> struct unordered_map : __sorted<K, pair<K, V>, __less, 0> {
    __SORTED(unordered_map, __add_one)
    __MAPPED
    const char *__missing() { return "unordered_map::at"; }
};

template <class T> bool operator==(const __node<T> &a, const __node<T> &b) { return a.value == b.value; }
template <class T> bool operator<(const __node<T> &a, const __node<T> &b) { return a.value < b.value; }
__RANGES_COMPARED(__OF_ONE_TYPE, __nodes<T>)
template <class T> bool operator==(const __linked<T> &a, const __linked<T> &b) { return a.__all == b.__all; }
template <class T> bool operator<(const __linked<T> &a, const __linked<T> &b) { return a.__all < b.__all; }
__COMPARED(__OF_ONE_TYPE, __linked<T>)
