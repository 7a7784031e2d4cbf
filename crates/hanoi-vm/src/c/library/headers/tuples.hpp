// The checker reads tuple<A, B, C> as __tuple3<A, B, C>, and get<0> as its first field.

template <class A, class B> struct tuple;
template <int N, class T> void get(T &);

#define __EACH2(X) X(A, a)
#define __EACH3(X) __EACH2(X) X(B, b)
#define __EACH4(X) __EACH3(X) X(C, c)
#define __EACH5(X) __EACH4(X) X(D, d)
#define __CLASS(T, name) class T,
#define __OTHER_CLASS(T, name) class T##2,
#define __TYPE(T, name) T,
#define __OTHER_TYPE(T, name) T##2,
#define __FIELD(T, name) T name;
#define __POINTER(T, name) T *name;
#define __VIEW(T, name) const T &name,
#define __PLACE(T, name) T &name,
#define __NAME(T, name) name,
#define __ADDRESS(T, name) &name,
#define __ZERO(T, name) name(),
#define __GIVEN(T, name) name(name),
#define __TAKEN(T, name) name(other.name),
#define __READ(T, name) *name,
#define __WRITTEN(T, name) *name = other.name;
#define __SAME(T, name) x.name == y.name &&
#define __BEFORE(T, name) if (x.name < y.name) return true; if (y.name < x.name) return false;

// `EACH` lists all fields but the last, which is Z z.
#define __TUPLE(Self, Tied, EACH) \
    template <EACH(__CLASS) class Z> struct Self : __tuple { \
        EACH(__FIELD) Z z; \
        Self() : EACH(__ZERO) z() {} \
        Self(EACH(__VIEW) const Z &z) : EACH(__GIVEN) z(z) {} \
        template <EACH(__OTHER_CLASS) class Z2> Self(const Self<EACH(__OTHER_TYPE) Z2> &other) : EACH(__TAKEN) z(other.z) {} \
    }; \
    template <EACH(__CLASS) class Z> auto make_tuple(EACH(__VIEW) const Z &z) { return Self<EACH(__TYPE) Z>(EACH(__NAME) z); } \
    template <EACH(__CLASS) class Z> bool operator==(const Self<EACH(__TYPE) Z> &x, const Self<EACH(__TYPE) Z> &y) { \
        return EACH(__SAME) x.z == y.z; \
    } \
    template <EACH(__CLASS) class Z> bool operator<(const Self<EACH(__TYPE) Z> &x, const Self<EACH(__TYPE) Z> &y) { \
        EACH(__BEFORE) return x.z < y.z; \
    } \
    __COMPARED(template <EACH(__CLASS) class Z>, Self<EACH(__TYPE) Z>) \
    template <EACH(__CLASS) class Z> struct Tied : __hidden { \
        EACH(__POINTER) Z *z; \
        auto __values() { return make_tuple(EACH(__READ) *z); } \
        template <class T> void operator=(const T &from) { __assign(__as_tuple(from)); } \
        template <class T> void __assign(T other) { EACH(__WRITTEN) *z = other.z; } \
        bool operator==(const Tied &other) { return __values() == other.__values(); } \
        bool operator<(const Tied &other) { return __values() < other.__values(); } \
        bool operator>(const Tied &other) { return other < *this; } \
    }; \
    template <EACH(__CLASS) class Z> Tied<EACH(__TYPE) Z> tie(EACH(__PLACE) Z &z) { return {EACH(__ADDRESS) &z}; }

__TUPLE(__tuple2, __tied2, __EACH2)
__TUPLE(__tuple3, __tied3, __EACH3)
__TUPLE(__tuple4, __tied4, __EACH4)
__TUPLE(__tuple5, __tied5, __EACH5)

template <class A, class B> auto __as_tuple(const pair<A, B> &it) { return make_tuple(it.first, it.second); }
template <class T> const T &__as_tuple(const T &it) { return it; }

struct __ignored : __hidden {
    template <class T> void operator=(const T &) {}
} ignore;
