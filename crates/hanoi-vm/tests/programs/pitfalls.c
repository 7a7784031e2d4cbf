// Where students' bugs live.
#include <limits.h>
#include <math.h>
#include <stdio.h>

int counter;
int next(void) { return ++counter; }
int say(int n) { printf("<%d>", n); return n; }
int three(int a, int b, int c) { return 100 * a + 10 * b + c; }
void by_value(int a, int b) { int t = a; a = b; b = t; }
void by_pointer(int *a, int *b) { int t = *a; *a = *b; *b = t; }
unsigned long decayed(int all[10]) { return sizeof all; }

void order(void) {
    printf("%d\n", three(say(1), say(2), say(3)));
    printf("%d %d %d\n", next(), next(), next());
    printf("%d\n", say(1) + say(2) * say(3));
    printf("%d\n", say(0) && say(1) || say(2) || say(3));
    printf("%d %d\n", counter, next());
    printf("%d %d\n", next(), counter);
    int sum = counter + next();
    printf("%d\n", sum);
    counter += next();
    printf("%d\n", counter);
    int all[3] = {say(4), say(5), say(6)};
    all[say(0)] = say(7);
    all[say(1)] += say(8);
    printf("%d %d\n", all[0], all[1]);
}

void numbers(void) {
    int n = 7, minus = -7;
    unsigned one = 1;
    printf("%d %d %d %d %f %f\n", n / 2, minus / 2, minus % 2, n % -2, (double)(n / 2), n / 2.0);
    printf("%d %d %d\n", minus < one, -1 < sizeof(int), 2 ^ n - 1);
    printf("%d %d %lld\n", 1 << n - 1, (1 << n) - 1, (1LL << 40) - 1);
    printf("%g %f %d %lld\n", pow(2, 20) - 1, pow(2, 3) - 1, (int)pow(10, 2), (long long)pow(2, 62) - 1);
    printf("%.0f %llu\n", pow(2, 64) - 1, (unsigned long long)pow(2, 63));
    float tenth = 0.1f, total = 0;
    for (int i = 0; i < 10; i++) total += tenth;
    printf("%d %d %.9f %.0f %.0f\n", tenth == 0.1, total == 1, total, 0.5, 1.5);
    printf("%d %d %g %g %g\n", (int)-2.9, (int)(0.29 * 100), floor(-2.5), round(2.5), fmod(7, -3));
    double huge = pow(2, n + 33);
    printf("%d\n", (int)huge);
    char peg = 'A' + 'B' + 'C' - 'A' - 'C', wrapped = 'A' + 'B';
    unsigned char byte = 255;
    byte++;
    printf("%c %d %d %d %c\n", peg, wrapped, byte, '7' - '0', 'a' + n);
    printf("%d %ld %u %d\n", INT_MIN, LONG_MAX, -one, 3 > 2 > 1);
    printf("%g %g %g %g\n", sqrt(2), log(8) / log(2), log2(1024), ceil(log10(1001)));
}

void steering(void) {
    int a = 1, b = 2, all[10];
    by_value(a, b);
    printf("%d%d ", a, b);
    by_pointer(&a, &b);
    printf("%d%d %lu %lu\n", a, b, sizeof all, decayed(all));
    if (a = 0) puts("never"); else puts("assigned");
    if (b) if (a) puts("inner"); else puts("dangling");
    for (a = 0; a < 3; a++);
    for (int i = 0; i < 5; i++) switch (i) {
        case 0: printf("zero ");
        case 1: printf("one "); break;
        default: printf("other ");
        case 3: continue;
    }
    do { int a = 9; b += a; } while (0);
    while (a--) if (a == 1) goto done;
done:
    printf("%d %d\n", a, b);
}

int main(void) {
    order();
    numbers();
    steering();
}
