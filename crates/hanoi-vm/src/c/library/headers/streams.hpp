// streams.rs knows the order of the fields of ios, and the values of its flags.

typedef long streamsize;
void __unsync() = unsync;

struct ios : __hidden {
    typedef int fmtflags;
    static const int boolalpha = 1, dec = 2, fixed = 4, hex = 8, internal = 16, left = 32, oct = 64, right = 128;
    static const int scientific = 256, showbase = 512, showpoint = 1024, showpos = 2048, skipws = 4096, uppercase = 16384;
    static const int adjustfield = left | right | internal, basefield = dec | oct | hex, floatfield = fixed | scientific;
    static const int goodbit = 0, eofbit = 2, failbit = 4;
    string __buffer;
    // In memory, the console, or nowhere.
    int __device = 0;
    int __flags = dec | skipws;
    long __width = 0, __precision = 6;
    char __fill = ' ';
    int __state = 0;
    long __read_at = 0, __write_at = 0;

    static bool sync_with_stdio(bool is_synced = true) {
        if (!is_synced) __unsync();
        return true;
    }
    ios *tie(void *other = 0) { return this; }
    template <class T> static T __replaced(T &field, T value) { return swap(field, value), value; }
    int flags() { return __flags; }
    int flags(int all) { return __replaced(__flags, all); }
    int setf(int set, int mask = 0) { return flags(mask ? __flags & ~mask | set & mask : __flags | set); }
    void unsetf(int mask) { __flags &= ~mask; }
    long width() { return __width; }
    long width(long width) { return __replaced(__width, width); }
    long precision() { return __precision; }
    long precision(long precision) { return __replaced(__precision, precision); }
    char fill() { return __fill; }
    char fill(char fill) { return __replaced(__fill, fill); }
    bool good() { return !__state; }
    bool eof() { return __state & eofbit; }
    bool fail() { return __state & failbit; }
    bool bad() { return false; }
    void clear() { __state = 0; }
    explicit operator bool() { return !fail(); }
};
typedef ios ios_base;

struct ostream : ios {
    ostream() = default;
    explicit ostream(int device) : __device(device) {}
    ostream &put(char) = write_raw;
    ostream &flush() { return *this; }
    ostream &write(const char *text, long count) {
        for (long i = 0; i < count; i++) put(text[i]);
        return *this;
    }
};

struct istream : ios {
    istream() = default;
    explicit istream(int device) : __device(device) {}
    int __next(bool moves_on) = next_byte;
    int peek() { return __next(false); }
    int sync() { return 0; }
    int get() {
        int c = __next(true);
        if (c == EOF) __state |= failbit;
        return c;
    }
    istream &get(char &to) {
        int c = get();
        if (c != EOF) to = c;
        return *this;
    }
    istream &ignore(long count = 1, int last = EOF) {
        for (int c = 0; count > 0 && (c = __next(true)) != EOF && c != last;) count--;
        return *this;
    }
    istream &getline(char *line, long size, char end = '\n') {
        long length = 0;
        int c;
        while ((c = peek()) != EOF && (char)c != end && length < size - 1) line[length++] = get();
        line[length] = 0;
        if (c != EOF && (char)c == end) get();
        else if (c != EOF || length == 0) __state |= failbit;
        return *this;
    }
};

istream &getline(istream &in, string &line, char end = '\n') {
    if (in.good()) line.clear();
    int c = in.get();
    while (c != EOF && (char)c != end) {
        line.__insert(line.size(), 1, c);
        c = in.__next(true);
    }
    return in;
}

#define __IN_MEMORY(Self) \
    Self() = default; \
    explicit Self(const string &text) : __buffer(text) {} \
    string str() { return __buffer; } \
    void str(const string &text) { __buffer = text; __read_at = __write_at = 0; }
struct stringstream : istream, ostream { __IN_MEMORY(stringstream) };
struct istringstream : istream { __IN_MEMORY(istringstream) };
struct ostringstream : ostream { __IN_MEMORY(ostringstream) };

istream cin(1);
ostream cout(1), cerr(2), clog(2);

ostream &operator<<(ostream &, int) = write_int;
ostream &operator<<(ostream &, const char *) = write_text;
ostream &operator<<(ostream &, char) = write_char;
ostream &operator<<(ostream &, unsigned char) = write_char;
ostream &operator<<(ostream &, const string &) = write_string;
ostream &operator<<(ostream &, bool) = write_bool;
ostream &operator<<(ostream &, short) = write_short;
ostream &operator<<(ostream &, unsigned short) = write_unsigned;
ostream &operator<<(ostream &, unsigned) = write_unsigned;
ostream &operator<<(ostream &, long) = write_long;
ostream &operator<<(ostream &, unsigned long) = write_unsigned;
ostream &operator<<(ostream &, double) = write_real;
ostream &operator<<(ostream &, const void *) = address;

istream &operator>>(istream &, int &) = read_int;
istream &operator>>(istream &, bool &) = read_bool;
istream &operator>>(istream &, char &) = read_char;
istream &operator>>(istream &, short &) = read_short;
istream &operator>>(istream &, unsigned short &) = read_unsigned_short;
istream &operator>>(istream &, unsigned &) = read_unsigned;
istream &operator>>(istream &, long &) = read_long;
istream &operator>>(istream &, unsigned long &) = read_unsigned_long;
istream &operator>>(istream &, float &) = read_float;
istream &operator>>(istream &, double &) = read_double;
istream &operator>>(istream &, string &) = read_word;
istream &operator>>(istream &, char *) = read_word;

struct __line_end : __hidden {} endl;
ostream &operator<<(ostream &, const __line_end &) = write_line_end;

struct __skipping : __hidden {} ws;
istream &operator>>(istream &in, const __skipping &) {
    while (isspace(in.peek())) in.get();
    return in;
}

// Sets flags, or one of three fields.
struct __manipulator : __hidden {
    int set, cleared;
    char field;
    long value;
    void apply(ios &to) {
        to.__flags = to.__flags & ~cleared | set;
        if (field == 'w') to.width(value);
        if (field == 'p') to.precision(value);
        if (field == 'f') to.fill(value);
    }
};
ostream &operator<<(ostream &out, const __manipulator &it) { return it.apply(out), out; }
istream &operator>>(istream &in, const __manipulator &it) { return it.apply(in), in; }

#define __CHOICE(name, field) __manipulator name = {ios::name, ios::field};
#define __SWITCH(name) __manipulator name = {ios::name}, no##name = {0, ios::name};
__CHOICE(left, adjustfield) __CHOICE(right, adjustfield) __CHOICE(internal, adjustfield)
__CHOICE(dec, basefield) __CHOICE(hex, basefield) __CHOICE(oct, basefield)
__CHOICE(fixed, floatfield) __CHOICE(scientific, floatfield)
__SWITCH(boolalpha) __SWITCH(showbase) __SWITCH(showpoint) __SWITCH(showpos) __SWITCH(skipws) __SWITCH(uppercase)
__manipulator defaultfloat = {0, ios::floatfield}, flush = {};
__manipulator setw(int width) { return {0, 0, 'w', width}; }
__manipulator setprecision(int precision) { return {0, 0, 'p', precision}; }
__manipulator setfill(char fill) { return {0, 0, 'f', fill}; }
__manipulator setiosflags(int flags) { return {flags}; }
__manipulator resetiosflags(int flags) { return {0, flags}; }

template <class T> struct ostream_iterator : __hidden {
    ostream *__out;
    const char *__after;
    ostream_iterator(ostream &out, const char *after = "") : __out(&out), __after(after) {}
    ostream_iterator &operator*() { return *this; }
    ostream_iterator &operator++() { return *this; }
    void operator=(const T &item) { *__out << item << __after; }
};
