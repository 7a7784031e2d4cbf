// vector, string, array, stack and priority_queue: those whose items lie side by side.

template <class T> struct __sequence {
    typedef T value_type;
    typedef T *iterator;
    size_t size() = size;
    bool empty() = is_empty;
    T *begin() = begin;
    T *end() = end;
    T *data() = begin;
    T &operator[](size_t) = item;
    T &back() = back;
    T &front() { back(); return *begin(); }
    void push_back(T) = push;
    void pop_back() = pop;
    T *__insert(long at, size_t count, T) = insert;
    T *__erase(long first, long end) = erase;
    __RANGE
    void clear() { __erase(0, size()); }
    void reserve(size_t count) {}
    void shrink_to_fit() {}
    void resize(size_t count, T value = T()) {
        if (count < size()) __erase(count, size());
        else __insert(size(), count - size(), value);
    }
    void assign(size_t count, T value) { clear(); __insert(0, count, value); }
    template <class It> void assign(It first, It last) {
        long old = size();
        insert(end(), first, last);
        __erase(0, old);
    }
    T *insert(T *at, T value) { return __insert(at - begin(), 1, value); }
    T *insert(T *at, size_t count, T value) { return __insert(at - begin(), count, value); }
    T *insert(T *at, initializer_list<T> all) { return insert(at, all.begin(), all.end()); }
    template <class It> T *insert(T *at, It first, It last) {
        long old = size();
        for (long count = last - first; count != 0; count--, ++first) __insert(size(), 1, *first);
        if (at - begin() != old) rotate(at, begin() + old, end());
        return at;
    }
    T *erase(T *at) { return erase(at, at + 1); }
    T *erase(T *first, T *last) { return __erase(first - begin(), last - begin()); }
};

template <class T> struct vector : __list<T>, __sequence<T> {
    vector() = default;
    vector(initializer_list<T>) = take;
    explicit vector(size_t count, T value = T()) { __insert(0, count, value); }
    template <class It> vector(It first, It last) { insert(end(), first, last); }
    void emplace_back(T) = push;
    void swap(vector &) = swap;
    T &at(size_t index) {
        if (index >= size())
            __out_of_range("vector::_M_range_check: __n (which is %zu) >= this->size() (which is %zu)", index, size());
        return begin()[index];
    }
};

#define __OF_ONE_TYPE template <class T>
#define __RANGES_COMPARED(head, type) \
    head bool operator==(const type &a, const type &b) { return a.size() == b.size() && equal(a.begin(), a.end(), b.begin()); } \
    head bool operator<(const type &a, const type &b) { return lexicographical_compare(a.begin(), a.end(), b.begin(), b.end()); } \
    head bool operator!=(const type &a, const type &b) { return !(a == b); } \
    head bool operator>(const type &a, const type &b) { return b < a; } \
    head bool operator<=(const type &a, const type &b) { return !(b < a); } \
    head bool operator>=(const type &a, const type &b) { return !(a < b); }
__RANGES_COMPARED(__OF_ONE_TYPE, vector<T>)

template <class T> vector<T> __vector_of(T *) { return {}; }

template <class It, class F> void stable_sort(It first, It last, F less) {
    if (last - first < 2) return;
    It middle = first + (last - first) / 2;
    stable_sort(first, middle, less);
    stable_sort(middle, last, less);
    auto left = __vector_of(&*first);
    left.assign(first, middle);
    merge(left.begin(), left.end(), middle, last, first, less);
}
__BY_LESS(stable_sort)

template <class T, int N> struct array : __first {
    typedef T value_type;
    typedef T *iterator;
    T __items[N];
    size_t size() { return N; }
    bool empty() { return N == 0; }
    T *begin() { return __items; }
    T *end() { return __items + N; }
    T *data() { return __items; }
    T &operator[](size_t index) { return __items[index]; }
    T &front() { return __items[0]; }
    T &back() { return __items[N - 1]; }
    T &at(size_t index) {
        if (index >= N) __out_of_range("array::at: __n (which is %zu) >= _Nm (which is %zu)", index, N);
        return __items[index];
    }
    void fill(const T &value) { fill_n(begin(), N, value); }
    __RANGE
};
#define __OF_TYPE_AND_LENGTH template <class T, int N>
#define __ARRAY array<T, N>
__RANGES_COMPARED(__OF_TYPE_AND_LENGTH, __ARRAY)

// Each of these takes a string, a C string and a char alike.
#define __PIECES(X) X(const string &) X(const char *) X(char)
#define __STRING_METHODS(Piece) \
    string &operator+=(Piece) = append; \
    string &__splice(size_t at, size_t count, Piece) = splice; \
    size_t find(Piece, size_t from = 0) = find; \
    size_t rfind(Piece, size_t from = npos) = find_last; \
    size_t find_first_of(Piece any, size_t from = 0) { return __scan(string() + any, from, 1, true); } \
    size_t find_first_not_of(Piece any, size_t from = 0) { return __scan(string() + any, from, 1, false); } \
    size_t find_last_of(Piece any, size_t from = npos) { return __scan(string() + any, min(from, size() - 1), -1, true); } \
    size_t find_last_not_of(Piece any, size_t from = npos) { return __scan(string() + any, min(from, size() - 1), -1, false); }

struct string : __text, __sequence<char> {
    static const size_t npos = -1;
    string() = default;
    string(const char *text) { __splice(0, strlen(text), text); }
    string(const char *text, size_t count) { insert(end(), text, text + count); }
    string(const string &text, size_t from, size_t count = npos) { __splice(0, 0, text.substr(from, count)); }
    string(size_t count, char letter) { __insert(0, count, letter); }
    string(initializer_list<char> all) { insert(end(), all); }
    template <class It> string(It first, It last) { insert(end(), first, last); }
    string &operator=(char letter) { return __splice(0, npos, letter); }
    size_t length() = size;
    const char *c_str() = begin;
    void swap(string &) = swap;
    __PIECES(__STRING_METHODS)
    size_t __scan(const string &any, size_t at, long step, bool is_wanted) {
        for (; at < size(); at += step)
            if ((any.find(begin()[at]) != npos) == is_wanted) return at;
        return npos;
    }
    size_t __checked(size_t at) {
        if (at > size()) __out_of_range("basic_string::substr: __pos (which is %zu) > this->size() (which is %zu)", at, size());
        return at;
    }
    char &at(size_t index) {
        if (index >= size()) __out_of_range("basic_string::at: __n (which is %zu) >= this->size() (which is %zu)", index, size());
        return begin()[index];
    }
    string __part(size_t from, size_t count) = substring;
    string substr(size_t from = 0, size_t count = npos) { return __part(__checked(from), count); }
    int compare(const string &) = compare;
    int compare(size_t from, size_t count, const string &other) { return substr(from, count).compare(other); }
    string &append(const string &) = append;
    string &append(size_t count, char letter) { return append(string(count, letter)); }
    string &append(const string &text, size_t from, size_t count) { return append(text.substr(from, count)); }
    string &assign(const string &text) { return __splice(0, npos, text); }
    string &insert(size_t at, const string &text) { return __splice(__checked(at), 0, text); }
    string &insert(size_t at, size_t count, char letter) { return insert(at, string(count, letter)); }
    string &erase(size_t at = 0, size_t count = npos) { return __splice(__checked(at), count, ""); }
    string &replace(size_t at, size_t count, const string &text) { return __splice(__checked(at), count, text); }
    string &replace(size_t at, size_t count, size_t times, char letter) { return replace(at, count, string(times, letter)); }
};

#define __STRING_OPERATORS(A, B) \
    string operator+(A, B) = join; \
    int __order(A, B) = compare; \
    bool operator==(A a, B b) { return __order(a, b) == 0; } \
    bool operator!=(A a, B b) { return __order(a, b) != 0; } \
    bool operator<(A a, B b) { return __order(a, b) < 0; } \
    bool operator>(A a, B b) { return __order(a, b) > 0; } \
    bool operator<=(A a, B b) { return __order(a, b) <= 0; } \
    bool operator>=(A a, B b) { return __order(a, b) >= 0; }
__STRING_OPERATORS(const string &, const string &)
__STRING_OPERATORS(const string &, const char *)
__STRING_OPERATORS(const char *, const string &)
explicit string operator+(const string &, char) = join;
explicit string operator+(char, const string &) = join;

string __formatted(string empty, const char *format, ...) = formatted;
string to_string(int value) { return __formatted(string(), "%d", value); }
string to_string(long value) { return __formatted(string(), "%ld", value); }
string to_string(unsigned value) { return __formatted(string(), "%u", value); }
string to_string(unsigned long value) { return __formatted(string(), "%lu", value); }
string to_string(double value) { return __formatted(string(), "%f", value); }

struct exception {
    string __message = "std::exception";
    const char *what() { return __message.c_str(); }
};
#define __EXCEPTION(name, base) struct name : base { explicit name(const string &message) : __message(message) {} };
struct bad_alloc : exception {};
__EXCEPTION(logic_error, exception)
__EXCEPTION(runtime_error, exception)
__EXCEPTION(invalid_argument, logic_error)
__EXCEPTION(domain_error, logic_error)
__EXCEPTION(length_error, logic_error)
__EXCEPTION(out_of_range, logic_error)
__EXCEPTION(range_error, runtime_error)
__EXCEPTION(overflow_error, runtime_error)
__EXCEPTION(underflow_error, runtime_error)

void __out_of_range(const char *format, size_t index, size_t size) {
    throw out_of_range(__formatted(string(), format, index, size));
}

void __check_parsed(const char *name, const string &text, char *end, size_t *length, bool fits) {
    if (end == text.c_str()) throw invalid_argument(name);
    if (!fits) throw out_of_range(name);
    if (length) *length = end - text.c_str();
}
#define __PARSER(name, T, parse, fits) T name(const string &text, size_t *length = 0, int base = 10) { \
    char *end; \
    auto value = parse; \
    __check_parsed(#name, text, end, length, fits); \
    return value; \
}
#define __WHOLE_PARSER(name, T, is_signed, fits) __PARSER(name, T, __whole(text.c_str(), &end, base, is_signed), fits)
// One that is too large has been clamped, and reads otherwise as an unsigned number.
bool __is_exact(const string &text, long value, int base) {
    unsigned long size = __whole(text.c_str(), 0, base, 0);
    return value != LONG_MAX && value != LONG_MIN || size == value;
}
__WHOLE_PARSER(stoi, int, 1, value == (int)value)
__WHOLE_PARSER(stol, long, 1, __is_exact(text, value, base))
__WHOLE_PARSER(stoll, long, 1, __is_exact(text, value, base))
__WHOLE_PARSER(stoul, unsigned long, 0, value != -1 || base != 10 || text.find("18446744073709551615") != -1 || text.size() < 20)
__WHOLE_PARSER(stoull, unsigned long, 0, value != -1 || base != 10 || text.find("18446744073709551615") != -1 || text.size() < 20)
__PARSER(stod, double, strtod(text.c_str(), &end), true)
__PARSER(stof, float, strtod(text.c_str(), &end), true)

template <class T, class Container = void> struct stack : __list<T> {
    typedef T value_type;
    stack() = default;
    size_t size() = size;
    bool empty() = is_empty;
    T &top() = back;
    void push(T) = push;
    void emplace(T) = push;
    void pop() = pop;
    void swap(stack &) = swap;
};

template <class T, class Container = vector<T>, class Less = less<T>> struct priority_queue : __first {
    vector<T> __heap;
    Less __less_than;
    priority_queue() = default;
    explicit priority_queue(const Less &less) : __less_than(less) {}
    template <class It> priority_queue(It first, It last) : __heap(first, last) { make_heap(__heap.begin(), __heap.end(), __less_than); }
    size_t size() { return __heap.size(); }
    bool empty() { return __heap.empty(); }
    T &top() { return __heap.front(); }
    void push(T value) {
        __heap.push_back(value);
        push_heap(__heap.begin(), __heap.end(), __less_than);
    }
    void emplace(T value) { push(value); }
    void pop() {
        pop_heap(__heap.begin(), __heap.end(), __less_than);
        __heap.pop_back();
    }
};
