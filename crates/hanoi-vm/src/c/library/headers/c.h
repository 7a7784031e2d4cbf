// C's library, as glibc has it. C++ has all of this too.

#define NULL 0
#define EOF (-1)
#define __GNUC__ 12
#define __linux__ 1
#define __STDC__ 1

typedef unsigned long size_t, uint64_t, uint_fast64_t, uintmax_t;
typedef long ssize_t, ptrdiff_t, int64_t, int_fast64_t, intmax_t, clock_t, time_t;
typedef char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t, ushort;
typedef int int32_t;
typedef unsigned uint32_t, uint;
typedef unsigned long ulong;

const int CHAR_BIT = 8, CHAR_MIN = -128, CHAR_MAX = 127, UCHAR_MAX = 255;
const int SHRT_MIN = -32768, SHRT_MAX = 32767, USHRT_MAX = 65535;
const int INT_MIN = -2147483647 - 1, INT_MAX = 2147483647, RAND_MAX = 2147483647;
const int INT32_MIN = INT_MIN, INT32_MAX = INT_MAX, INT16_MIN = -32768, INT16_MAX = 32767;
const unsigned UINT_MAX = 4294967295u, UINT32_MAX = UINT_MAX;
const long LONG_MAX = 9223372036854775807, LONG_MIN = -LONG_MAX - 1;
const long LLONG_MAX = LONG_MAX, LLONG_MIN = LONG_MIN, INT64_MAX = LONG_MAX, INT64_MIN = LONG_MIN;
const unsigned long ULONG_MAX = -1, ULLONG_MAX = -1, UINT64_MAX = -1, SIZE_MAX = -1;
const int EXIT_SUCCESS = 0, EXIT_FAILURE = 1, BUFSIZ = 8192, _IOFBF = 0, _IOLBF = 1, _IONBF = 2;
const long CLOCKS_PER_SEC = 1000000;
const double M_PI = 3.141592653589793, M_E = 2.718281828459045, M_SQRT2 = 1.4142135623730951;
const double DBL_MAX = 1.7976931348623157e308, DBL_MIN = 2.2250738585072014e-308;
const double DBL_EPSILON = 2.220446049250313e-16, HUGE_VAL = 1.0 / 0;
const float FLT_MAX = 3.4028235e38f, FLT_MIN = 1.17549435e-38f, FLT_EPSILON = 1.1920929e-7f;
const float INFINITY = 1.0f / 0;
#define PRId64 "ld"
#define PRIu64 "lu"
#define SCNd64 "ld"
#define SCNu64 "lu"

const int __argc = 1;
char __program[] = "main";
char *__argv[] = {__program, 0};

void __refuse(int is_order, const char *name) = refuse;
void __assert(int holds) = assert;
void exit(int) = exit;
void abort(void) { __assert(0); }

// stdio.h

typedef int FILE;
FILE __files[] = {0, 1, 2};
FILE *stdin = __files, *stdout = __files + 1, *stderr = __files + 2;

int printf(const char *, ...) = printf;
int printf_s(const char *, ...) = printf;
int fprintf(FILE *, const char *, ...) = fprintf;
int sprintf(char *, const char *, ...) = sprintf;
int snprintf(char *, size_t, const char *, ...) = snprintf;
int scanf(const char *, ...) = scanf;
int scanf_s(const char *, ...) = scanf;
int fscanf(FILE *, const char *, ...) = fscanf;
int sscanf(const char *, const char *, ...) = sscanf;
int putchar(int) = putchar;
int putchar_unlocked(int) = putchar;
int getchar(void) = getchar;
int getchar_unlocked(void) = getchar;
int getc(FILE *) = getchar;
int fgetc(FILE *) = getchar;
int ungetc(int, FILE *) = unget;
int puts(const char *text) { return printf("%s\n", text); }
int fputs(const char *text, FILE *file) { fprintf(file, "%s", text); return 1; }
int fputc(int c, FILE *file) { fprintf(file, "%c", c); return c & 255; }
int putc(int c, FILE *file) { return fputc(c, file); }
void perror(const char *text) {}
int fflush(FILE *file) { return 0; }
void setbuf(FILE *file, char *buffer) {}
int setvbuf(FILE *file, char *buffer, int mode, size_t size) { return 0; }

size_t fwrite(const void *from, size_t size, size_t count, FILE *file) {
    for (size_t i = 0; i < size * count; i++) fputc(((char *)from)[i], file);
    return count;
}

char *fgets(char *line, int size, FILE *file) {
    int length = 0, c = 0;
    while (length < size - 1 && c != '\n' && (c = getchar()) != EOF) line[length++] = c;
    if (length == 0 && c == EOF) return 0;
    line[length] = 0;
    return line;
}

char *gets(char *line) {
    int length = 0, c;
    while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
    if (length == 0 && c == EOF) return 0;
    line[length] = 0;
    return line;
}

// ctype.h. glibc gives bits of a table, but gcc works isdigit out itself.

int isdigit(int c) { return c >= '0' && c <= '9'; }
int isupper(int c) { return (c >= 'A' && c <= 'Z') << 8; }
int islower(int c) { return (c >= 'a' && c <= 'z') << 9; }
int isalpha(int c) { return (isupper(c) || islower(c)) << 10; }
int isalnum(int c) { return (isalpha(c) || isdigit(c)) << 3; }
int isxdigit(int c) { return (isdigit(c) || (c | 32) >= 'a' && (c | 32) <= 'f') << 12; }
int isspace(int c) { return (c == ' ' || c >= 9 && c <= 13) << 13; }
int isprint(int c) { return (c >= 32 && c < 127) << 14; }
int ispunct(int c) { return (c > 32 && c < 127 && !isalnum(c)) << 2; }
int toupper(int c) { return islower(c) ? c - 32 : c < -1 ? c & 255 : c; }
int tolower(int c) { return isupper(c) ? c + 32 : c < -1 ? c & 255 : c; }

// string.h

size_t strlen(const char *) = strlen;
void *memset(void *, int, size_t) = memset;
void *memcpy(void *, const void *, size_t) = memmove;
void *memmove(void *, const void *, size_t) = memmove;

char *strcpy(char *to, const char *from) {
    for (long i = 0; (to[i] = from[i]); i++) {}
    return to;
}

char *strncpy(char *to, const char *from, size_t count) {
    for (size_t i = 0; i < count; i++) to[i] = *from ? *from++ : 0;
    return to;
}

char *strcat(char *to, const char *from) {
    strcpy(to + strlen(to), from);
    return to;
}

char *strncat(char *to, const char *from, size_t count) {
    char *end = to + strlen(to);
    while (count-- && *from) *end++ = *from++;
    *end = 0;
    return to;
}

int strncmp(const char *a, const char *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i] != b[i] || !a[i]) return (a[i] & 255) - (b[i] & 255);
    return 0;
}

int strcmp(const char *a, const char *b) { return strncmp(a, b, -1); }

char *strchr(const char *text, int c) {
    for (; *text != (char)c; text++)
        if (!*text) return 0;
    return text;
}

char *strrchr(const char *text, int c) {
    for (long i = strlen(text); i >= 0; i--)
        if (text[i] == (char)c) return text + i;
    return 0;
}

char *strstr(const char *text, const char *wanted) {
    for (size_t length = strlen(wanted); strncmp(text, wanted, length); text++)
        if (!*text) return 0;
    return text;
}

size_t strspn(const char *text, const char *any) {
    size_t length = 0;
    while (text[length] && strchr(any, text[length])) length++;
    return length;
}

size_t strcspn(const char *text, const char *any) {
    size_t length = 0;
    while (!strchr(any, text[length])) length++;
    return length;
}

char *__after_token;

char *strtok(char *text, const char *separators) {
    if (!text) text = __after_token;
    text += strspn(text, separators);
    __after_token = text + strcspn(text, separators);
    if (!*text) return 0;
    if (*__after_token) *__after_token++ = 0;
    return text;
}

// stdlib.h

void *__allocate(size_t bytes, int is_zeroed) = malloc;
void *malloc(size_t bytes) { return __allocate(bytes, 0); }
void *calloc(size_t count, size_t size) { return __allocate(count * size, 1); }
void *realloc(void *, size_t) = realloc;
void free(void *) = free;
char *strdup(const char *text) { return strcpy((char *)malloc(strlen(text) + 1), text); }

long __whole(const char *, char **end, int base, int is_signed) = strtol;
double strtod(const char *, char **end) = strtod;
long strtol(const char *text, char **end, int base) { return __whole(text, end, base, 1); }
long strtoll(const char *text, char **end, int base) { return __whole(text, end, base, 1); }
unsigned long strtoul(const char *text, char **end, int base) { return __whole(text, end, base, 0); }
unsigned long strtoull(const char *text, char **end, int base) { return __whole(text, end, base, 0); }
int atoi(const char *text) { return strtol(text, 0, 10); }
long atol(const char *text) { return strtol(text, 0, 10); }
long atoll(const char *text) { return strtol(text, 0, 10); }
double atof(const char *text) { return strtod(text, 0); }
int abs(int x) { return x < 0 ? -x : x; }
long labs(long x) { return x < 0 ? -x : x; }
long llabs(long x) { return x < 0 ? -x : x; }

// On Linux these two print nothing, and many a program from Windows ends with one.
int system(const char *command) {
    if (strcmp(command, "pause") && strcmp(command, "PAUSE") && strcmp(command, "cls")) __refuse(0, "system");
    return 32512;
}

int getch(void) { return '\n'; }
int _getch(void) { return '\n'; }

// glibc's generator: each number is the sum of those 3 and 31 before it.
unsigned __randoms[31];
int __random_at = -1;

int __next_random(void) {
    __random_at = (__random_at + 1) % 31;
    return (__randoms[(__random_at + 3) % 31] += __randoms[__random_at]) >> 1;
}

void srand(unsigned seed) {
    long word = (int)(seed ? seed : 1);
    for (int i = 0; i < 31; i++) {
        __randoms[i] = word;
        word = 16807 * (word % 127773) - 2836 * (word / 127773);
        if (word < 0) word += 2147483647;
    }
    __random_at = 30;
    for (int i = 0; i < 310; i++) __next_random();
}

int rand(void) {
    if (__random_at < 0) srand(1);
    return __next_random();
}

void *__item(const void *first, long index) = item_at;
void __swap_items(void *, void *) = swap;

// glibc merges, so items that tie keep their order. This sorts their places.
void __merge_places(void *items, long *places, long *spare, long count, int (*order)(const void *, const void *)) {
    if (count < 2) return;
    long half = count / 2, i = 0, j = half, done = 0;
    __merge_places(items, places, spare, half, order);
    __merge_places(items, places + half, spare, count - half, order);
    while (i < half)
        spare[done++] = j == count || order(__item(items, places[i]), __item(items, places[j])) <= 0 ? places[i++] : places[j++];
    while (done--) places[done] = spare[done];
}

void qsort(void *items, size_t count, size_t size, int (*order)(const void *, const void *)) {
    long places[count], spare[count];
    for (long i = 0; i < count; i++) places[i] = i;
    __merge_places(items, places, spare, count, order);
    for (long i = 0; i < count; i++) {
        long at = i;
        while (places[at] != i) {
            long next = places[at];
            __swap_items(__item(items, at), __item(items, next));
            places[at] = at;
            at = next;
        }
        places[at] = at;
    }
}

void *bsearch(const void *key, const void *items, size_t count, size_t size, int (*order)(const void *, const void *)) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = (low + high) / 2;
        int side = order(key, __item(items, middle));
        if (side == 0) return __item(items, middle);
        if (side < 0) high = middle;
        else low = middle + 1;
    }
    return 0;
}

// math.h

#define __OF_ONE(name) double name(double) = name; float name##f(float x) { return name((double)x); }
#define __MATHS(X) X(sqrt) X(cbrt) X(exp) X(exp2) X(log) X(log2) X(log10) X(sin) X(cos) X(tan) \
    X(asin) X(acos) X(atan) X(floor) X(ceil) X(round) X(trunc) X(rint) X(fabs)
__MATHS(__OF_ONE)
double pow(double, double) = pow;
double atan2(double, double) = atan2;
double hypot(double, double) = hypot;
double fmod(double, double) = fmod;
double ldexp(double, int) = ldexp;
float powf(float x, float y) { return pow((double)x, (double)y); }
double fmax(double a, double b) { return a > b || b != b ? a : b; }
double fmin(double a, double b) { return a < b || b != b ? a : b; }
long lround(double x) { return round(x); }
long llround(double x) { return round(x); }
int isnan(double x) { return x != x; }

int __builtin_popcountll(unsigned long x) { return x ? (x & 1) + __builtin_popcountll(x >> 1) : 0; }
int __builtin_ctzll(unsigned long x) { return __builtin_popcountll(~x & (x - 1)); }
int __builtin_clzll(unsigned long x) { return x ? __builtin_clzll(x >> 1) - 1 : 64; }
int __builtin_popcount(unsigned x) { return __builtin_popcountll(x); }
int __builtin_ctz(unsigned x) { return __builtin_ctzll(x); }
int __builtin_clz(unsigned x) { return __builtin_clzll(x) - 32; }

// time.h and unistd.h. Nothing waits.

long __nanoseconds(void) = nanoseconds;
long __epoch(void) = epoch;
clock_t clock(void) { return __nanoseconds() / 1000; }
double difftime(time_t end, time_t start) { return end - start; }
unsigned sleep(unsigned seconds) { return 0; }
int usleep(unsigned microseconds) { return 0; }
void Sleep(unsigned milliseconds) {}

time_t time(time_t *to) {
    time_t now = __epoch() + __nanoseconds() / 1000000000;
    if (to) *to = now;
    return now;
}

struct timespec { time_t tv_sec; long tv_nsec; };
struct timeval { time_t tv_sec; long tv_usec; };
const int CLOCK_REALTIME = 0, CLOCK_MONOTONIC = 1, CLOCK_PROCESS_CPUTIME_ID = 2;

int clock_gettime(int which, struct timespec *to) {
    long now = __nanoseconds();
    to->tv_sec = __epoch() + now / 1000000000;
    to->tv_nsec = now % 1000000000;
    return 0;
}

int gettimeofday(struct timeval *to, void *zone) {
    struct timespec now;
    clock_gettime(0, &now);
    to->tv_sec = now.tv_sec;
    to->tv_usec = now.tv_nsec / 1000;
    return 0;
}

const int LC_CTYPE = 0, LC_ALL = 6;
char *setlocale(int category, const char *name) { return 0; }
