// What the rest of C++'s library stands on. A base that starts with __ and is not defined here
// tells the checker how a class is held and shown.

template <class F> using function = F *;

void __empty() = empty;
template <class T> void swap(T &, T &) = swap;
template <class T> T &move(T &it) { return it; }

#define __OF_FLOAT(name) explicit float name(float x) { return name##f(x); }
__MATHS(__OF_FLOAT)
explicit float pow(float x, float y) { return powf(x, y); }
long abs(long x) { return labs(x); }
double abs(double) = fabs;
explicit float abs(float) = fabs;

template <class T> struct initializer_list : __list<T> {
    size_t size() = size;
    T *begin() = begin;
    T *end() = end;
};

// The other four comparisons, from == and <.
#define __COMPARED(head, type) \
    head bool operator!=(const type &a, const type &b) { return !(a == b); } \
    head bool operator>(const type &a, const type &b) { return b < a; } \
    head bool operator<=(const type &a, const type &b) { return !(b < a); } \
    head bool operator>=(const type &a, const type &b) { return !(a < b); }

template <class A, class B> struct pair : __tuple {
    typedef A first_type;
    typedef B second_type;
    A first;
    B second;
    pair() : first(), second() {}
    pair(const A &a, const B &b) : first(a), second(b) {}
    template <class C, class D> pair(const pair<C, D> &other) : first(other.first), second(other.second) {}
};

template <class A, class B> pair<A, B> make_pair(const A &a, const B &b) { return pair<A, B>(a, b); }
template <class A, class B> bool operator==(const pair<A, B> &a, const pair<A, B> &b) { return a.first == b.first && a.second == b.second; }
template <class A, class B> bool operator<(const pair<A, B> &a, const pair<A, B> &b) {
    return a.first < b.first || !(b.first < a.first) && a.second < b.second;
}
#define __OF_TWO template <class A, class B>
#define __PAIR pair<A, B>
__COMPARED(__OF_TWO, __PAIR)

#define __FUNCTOR(name, sign) template <class T = void> struct name : __hidden { \
    template <class A, class B> auto operator()(const A &a, const B &b) { return __as((T *)0, a) sign __as((T *)0, b); } \
};
template <class A> const A &__as(void *, const A &it) { return it; }
template <class T, class A> T __as(T *, const A &it) { return it; }
__FUNCTOR(less, <)
__FUNCTOR(greater, >)
__FUNCTOR(less_equal, <=)
__FUNCTOR(greater_equal, >=)
__FUNCTOR(equal_to, ==)
__FUNCTOR(plus, +)
__FUNCTOR(minus, -)
__FUNCTOR(multiplies, *)

struct __less : __hidden {
    template <class A, class B> bool operator()(const A &a, const B &b) { return a < b; }
};

template <class T> struct numeric_limits {
    static bool __is_real() { return (T)0.5 != 0; }
    static T max() {
        if (__is_real()) return sizeof(T) == 4 ? FLT_MAX : DBL_MAX;
        return (T)-1 > 0 ? (T)-1 : (T)((1ul << (8 * sizeof(T) - 1)) - 1);
    }
    static T lowest() { return __is_real() ? -max() : (T)-1 > 0 ? 0 : -max() - 1; }
    static T min() {
        if (__is_real()) return sizeof(T) == 4 ? FLT_MIN : DBL_MIN;
        return lowest();
    }
    static T infinity() { return __is_real() ? HUGE_VAL : 0; }
    static T epsilon() { return !__is_real() ? 0 : sizeof(T) == 4 ? FLT_EPSILON : DBL_EPSILON; }
};

// An iterator that can jump, from its +=, - and ==.
#define __JUMPING(Self) \
    Self &operator-=(long by) { return *this += -by; } \
    Self &operator++() { return *this += 1; } \
    Self &operator--() { return *this += -1; } \
    Self operator++(int) { Self old = *this; *this += 1; return old; } \
    Self operator--(int) { Self old = *this; *this += -1; return old; } \
    Self operator+(long by) { Self other = *this; return other += by; } \
    Self operator-(long by) { Self other = *this; return other += -by; } \
    auto &operator[](long at) { return *(*this + at); } \
    auto *operator->() { return &**this; } \
    bool operator!=(const Self &other) { return !(*this == other); } \
    bool operator<(const Self &other) { return *this - other < 0; } \
    bool operator>(const Self &other) { return *this - other > 0; } \
    bool operator<=(const Self &other) { return *this - other <= 0; } \
    bool operator>=(const Self &other) { return *this - other >= 0; }

template <class It> struct __reversed : __hidden {
    It __after;
    __reversed() = default;
    explicit __reversed(It after) : __after(after) {}
    It base() { return __after; }
    auto &operator*() { return *(__after - 1); }
    __reversed &operator+=(long by) { __after -= by; return *this; }
    long operator-(const __reversed &other) { return other.__after - __after; }
    bool operator==(const __reversed &other) { return __after == other.__after; }
    __JUMPING(__reversed)
};

// What every container has, once it has `iterator`, `begin` and `end`.
#define __RANGE \
    typedef iterator const_iterator; \
    typedef __reversed<iterator> reverse_iterator, const_reverse_iterator; \
    typedef size_t size_type; \
    iterator cbegin() { return begin(); } \
    iterator cend() { return end(); } \
    reverse_iterator rbegin() { return reverse_iterator(end()); } \
    reverse_iterator rend() { return reverse_iterator(begin()); } \
    reverse_iterator crbegin() { return rbegin(); } \
    reverse_iterator crend() { return rend(); }

template <class T, int N> T *begin(T (&all)[N]) { return all; }
template <class T, int N> T *end(T (&all)[N]) { return all + N; }
template <class T, int N> size_t size(T (&all)[N]) { return N; }
template <class C> auto begin(C &all) { return all.begin(); }
template <class C> auto end(C &all) { return all.end(); }
template <class C> size_t size(const C &all) { return all.size(); }
template <class It> It next(It at, long by = 1) { return at + by; }
template <class It> It prev(It at, long by = 1) { return at - by; }
template <class It> void advance(It &at, long by) { at += by; }
template <class It> long distance(It first, It last) { return last - first; }

template <class C> struct __back_inserter : __hidden {
    C *__to;
    __back_inserter &operator*() { return *this; }
    __back_inserter &operator++() { return *this; }
    template <class T> void operator=(const T &item) { __to->push_back(item); }
};
template <class C> __back_inserter<C> back_inserter(C &to) { return {&to}; }

// chrono

template <long N, long D = 1> struct ratio {
    static const long num = N, den = D;
};
typedef ratio<1, 1000000000> nano;
typedef ratio<1, 1000000> micro;
typedef ratio<1, 1000> milli;

template <class T, class Unit = ratio<1>> struct duration : __first {
    typedef T rep;
    typedef Unit period;
    T __count = 0;
    duration() = default;
    explicit duration(T count) : __count(count) {}
    template <class U, class Other> duration(const duration<U, Other> &other) {
        long up = Other::num * Unit::den, down = Other::den * Unit::num;
        __count = up >= down ? (other.__count + (T)0) * (up / down) : (other.__count + (T)0) / (down / up);
    }
    T count() { return __count; }
    duration operator+(const duration &other) { return duration(__count + other.__count); }
    duration operator-(const duration &other) { return duration(__count - other.__count); }
    duration &operator+=(const duration &other) { __count += other.__count; return *this; }
};
typedef duration<long, nano> nanoseconds;
typedef duration<long, micro> microseconds;
typedef duration<long, milli> milliseconds;
typedef duration<long> seconds;
typedef duration<long, ratio<60>> minutes;
template <class To, class From> To duration_cast(const From &from) { return To(from); }
template <class T> void sleep_for(const T &time) {}

template <class Clock, class Duration = nanoseconds> struct time_point : __first {
    long __at = 0;
    nanoseconds time_since_epoch() { return nanoseconds(__at); }
    nanoseconds operator-(const time_point &start) { return nanoseconds(__at - start.__at); }
};
template <class Clock> using __time_point = time_point<Clock>;

struct steady_clock {
    typedef __time_point<steady_clock> time_point;
    typedef nanoseconds duration;
    static time_point now() { return {__epoch() * 1000000000 + __nanoseconds()}; }
};
typedef steady_clock system_clock, high_resolution_clock;
