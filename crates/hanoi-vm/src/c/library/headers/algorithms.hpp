// A template parameter whose name starts with It is never a number.
// Sorting and heaps take libstdc++'s steps, since those decide the order of items that tie.

template <class T> const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class F> const T &min(const T &a, const T &b, F less) { return less(b, a) ? b : a; }
template <class T, class F> const T &max(const T &a, const T &b, F less) { return less(a, b) ? b : a; }
template <class T> const T &clamp(const T &x, const T &low, const T &high) { return min(max(x, low), high); }
template <class T> pair<T, T> minmax(const T &a, const T &b) { return {min(a, b), b < a ? a : b}; }
template <class It, class It2> void iter_swap(It a, It2 b) { swap(*a, *b); }

template <class T> T __gcd(T a, T b) {
    while (b != 0) {
        T rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
template <class A, class B> auto gcd(A a, B b) { return __gcd<decltype(a + b)>(a < 0 ? -a : a, b < 0 ? -b : b); }
template <class A, class B> auto lcm(A a, B b) { return a && b ? (a < 0 ? -a : a) / gcd(a, b) * (b < 0 ? -b : b) : 0; }

// The form of a function that takes no comparison.
#define __BY_LESS(name) template <class It> auto name(It first, It last) { return name(first, last, __less()); }
#define __SEARCH_BY_LESS(name) \
    template <class It, class T> auto name(It first, It last, const T &value) { return name(first, last, value, __less()); }

template <class It, class F> It min_element(It first, It last, F less) {
    It best = first;
    if (first != last)
        while (++first != last)
            if (less(*first, *best)) best = first;
    return best;
}
template <class It, class F> It max_element(It first, It last, F less) {
    It best = first;
    if (first != last)
        while (++first != last)
            if (less(*best, *first)) best = first;
    return best;
}
__BY_LESS(min_element)
__BY_LESS(max_element)
template <class T> T min(initializer_list<T> all) { return *min_element(all.begin(), all.end()); }
template <class T> T max(initializer_list<T> all) { return *max_element(all.begin(), all.end()); }

template <class It, class T> It find(It first, It last, const T &value) {
    while (first != last && !(*first == value)) ++first;
    return first;
}
template <class It, class F> It find_if(It first, It last, F holds) {
    while (first != last && !holds(*first)) ++first;
    return first;
}
template <class It, class F> It find_if_not(It first, It last, F holds) {
    while (first != last && holds(*first)) ++first;
    return first;
}
template <class It, class F> bool all_of(It first, It last, F holds) { return find_if_not(first, last, holds) == last; }
template <class It, class F> bool any_of(It first, It last, F holds) { return find_if(first, last, holds) != last; }
template <class It, class F> bool none_of(It first, It last, F holds) { return find_if(first, last, holds) == last; }

template <class It, class T> long count(It first, It last, const T &value) {
    long found = 0;
    for (; first != last; ++first) found += *first == value;
    return found;
}
template <class It, class F> long count_if(It first, It last, F holds) {
    long found = 0;
    for (; first != last; ++first) found += !!holds(*first);
    return found;
}
template <class It, class F> F for_each(It first, It last, F action) {
    for (; first != last; ++first) action(*first);
    return action;
}
template <class It, class T> void fill(It first, It last, const T &value) {
    for (; first != last; ++first) *first = value;
}
template <class It, class T> It fill_n(It first, long count, const T &value) {
    for (; count > 0; count--, ++first) *first = value;
    return first;
}
template <class It, class F> void generate(It first, It last, F next) {
    for (; first != last; ++first) *first = next();
}
template <class It, class T> void iota(It first, It last, T value) {
    for (; first != last; ++first, ++value) *first = value;
}
template <class It, class T> void replace(It first, It last, const T &old, const T &value) {
    for (; first != last; ++first)
        if (*first == old) *first = value;
}
template <class It, class It2> It2 copy(It first, It last, It2 to) {
    for (; first != last; ++first, ++to) *to = *first;
    return to;
}
template <class It, class It2> It2 move(It first, It last, It2 to) { return copy(first, last, to); }
template <class It, class It2> It2 copy_n(It first, long count, It2 to) { return copy(first, first + count, to); }
template <class It, class It2, class F> It2 copy_if(It first, It last, It2 to, F holds) {
    for (; first != last; ++first)
        if (holds(*first)) *to = *first, ++to;
    return to;
}
template <class It, class It2, class F> It2 transform(It first, It last, It2 to, F change) {
    for (; first != last; ++first, ++to) *to = change(*first);
    return to;
}
template <class It, class T> T accumulate(It first, It last, T sum) {
    for (; first != last; ++first) sum = sum + *first;
    return sum;
}
template <class It, class T, class F> T accumulate(It first, It last, T sum, F add) {
    for (; first != last; ++first) sum = add(sum, *first);
    return sum;
}
template <class It, class It2> bool equal(It first, It last, It2 other) {
    for (; first != last; ++first, ++other)
        if (!(*first == *other)) return false;
    return true;
}
template <class It, class It2> bool lexicographical_compare(It a, It a_end, It2 b, It2 b_end) {
    for (; a != a_end && b != b_end; ++a, ++b) {
        if (*a < *b) return true;
        if (*b < *a) return false;
    }
    return b != b_end;
}
template <class It> void reverse(It first, It last) {
    while (first != last && first != --last) swap(*first, *last), ++first;
}
template <class It> It rotate(It first, It middle, It last) {
    reverse(first, middle);
    reverse(middle, last);
    reverse(first, last);
    return first + (last - middle);
}
template <class It, class F> It remove_if(It first, It last, F holds) {
    It to = first;
    for (; first != last; ++first)
        if (!holds(*first)) *to = *first, ++to;
    return to;
}
template <class It, class T> It remove(It first, It last, const T &value) {
    It to = first;
    for (; first != last; ++first)
        if (!(*first == value)) *to = *first, ++to;
    return to;
}
template <class It> It unique(It first, It last) {
    if (first == last) return last;
    It kept = first;
    while (++first != last)
        if (!(*kept == *first)) *++kept = *first;
    return ++kept;
}

template <class It, class T, class F> It lower_bound(It first, It last, const T &value, F less) {
    for (long length = last - first; length > 0;) {
        long half = length / 2;
        if (less(first[half], value)) first += half + 1, length -= half + 1;
        else length = half;
    }
    return first;
}
template <class It, class T, class F> It upper_bound(It first, It last, const T &value, F less) {
    for (long length = last - first; length > 0;) {
        long half = length / 2;
        if (less(value, first[half])) length = half;
        else first += half + 1, length -= half + 1;
    }
    return first;
}
template <class It, class T, class F> bool binary_search(It first, It last, const T &value, F less) {
    first = lower_bound(first, last, value, less);
    return first != last && !less(value, *first);
}
__SEARCH_BY_LESS(lower_bound)
__SEARCH_BY_LESS(upper_bound)
__SEARCH_BY_LESS(binary_search)

template <class It, class F> bool is_sorted(It first, It last, F less) {
    for (long i = 1; i < last - first; i++)
        if (less(first[i], first[i - 1])) return false;
    return true;
}
template <class It, class F> bool next_permutation(It first, It last, F less) {
    long rise = last - first - 1, larger = rise;
    while (rise > 0 && !less(first[rise - 1], first[rise])) rise--;
    if (rise > 0) {
        while (!less(first[rise - 1], first[larger])) larger--;
        swap(first[rise - 1], first[larger]);
    }
    reverse(first + (rise > 0 ? rise : 0), last);
    return rise > 0;
}
template <class It> bool prev_permutation(It first, It last) { return next_permutation(first, last, greater<>()); }
__BY_LESS(is_sorted)
__BY_LESS(next_permutation)

template <class It, class It2, class It3, class F> It3 merge(It a, It a_end, It2 b, It2 b_end, It3 to, F less) {
    for (; a != a_end && b != b_end; ++to)
        if (less(*b, *a)) *to = *b, ++b;
        else *to = *a, ++a;
    return copy(b, b_end, copy(a, a_end, to));
}
template <class It, class It2, class It3> It3 merge(It a, It a_end, It2 b, It2 b_end, It3 to) {
    return merge(a, a_end, b, b_end, to, __less());
}

template <class It, class T, class F> void __rise(It heap, long hole, long top, T &value, F &less) {
    for (; hole > top && less(heap[(hole - 1) / 2], value); hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = value;
}
// The hole sinks all the way, and the value rises from there.
template <class It, class T, class F> void __sink(It heap, long top, long length, T value, F &less) {
    long hole = top;
    for (long child; (child = 2 * hole + 1) < length; hole = child) {
        if (child + 1 < length && !less(heap[child + 1], heap[child])) child++;
        heap[hole] = heap[child];
    }
    __rise(heap, hole, top, value, less);
}
template <class It, class F> void push_heap(It first, It last, F less) {
    auto value = *(last - 1);
    __rise(first, last - first - 1, 0, value, less);
}
template <class It, class F> void pop_heap(It first, It last, F less) {
    if (last - first < 2) return;
    swap(*first, *--last);
    __sink(first, 0, last - first, *first, less);
}
template <class It, class F> void make_heap(It first, It last, F less) {
    for (long top = (last - first) / 2; top-- > 0;) __sink(first, top, last - first, first[top], less);
}
template <class It, class F> void sort_heap(It first, It last, F less) {
    for (; last - first > 1; --last) pop_heap(first, last, less);
}
__BY_LESS(push_heap)
__BY_LESS(pop_heap)
__BY_LESS(make_heap)
__BY_LESS(sort_heap)

template <class It, class F> void __quick_sort(It all, long low, long high, int depth, F &less) {
    while (high - low > 16) {
        if (depth-- == 0) {
            make_heap(all + low, all + high, less);
            return sort_heap(all + low, all + high, less);
        }
        long a = low + 1, b = low + (high - low) / 2, c = high - 1;
        long median = less(all[a], all[b]) ? (less(all[b], all[c]) ? b : less(all[a], all[c]) ? c : a)
                                           : (less(all[a], all[c]) ? a : less(all[b], all[c]) ? c : b);
        swap(all[low], all[median]);
        auto &pivot = all[low];
        for (;; a++, c--) {
            while (less(all[a], pivot)) a++;
            while (less(pivot, all[c])) c--;
            if (a >= c) break;
            swap(all[a], all[c]);
        }
        __quick_sort(all, a, high, depth, less);
        high = a;
    }
}
template <class It, class F> void sort(It first, It last, F less) {
    long length = last - first;
    __quick_sort(first, 0, length, 2 * (63 - __builtin_clzll(length)), less);
    for (long i = 1; i < length; i++) {
        bool is_least = i < 16 && less(first[i], *first);
        for (long at = i; is_least ? at > 0 : less(first[at], first[at - 1]); at--) swap(first[at], first[at - 1]);
    }
}
__BY_LESS(sort)
