// What gcc lets pass, and students lean on.
#include <stdio.h>

int hanoi(int n, char from, char to, char via) {
    if (n == 0) return 0;
    hanoi(n - 1, from, via, to);
    printf("%c%c ", from, to);
    hanoi(n - 1, via, to, from);
}

int bare(int n) {
    if (n == 0) return;
    bare(n - 1);
}

twice(int n) { return 2 * n; }
int tentative;
int tentative = 4;
void empty();

void main() {
    long small = 7;
    int unused;
    fflush(stdin);
    hanoi(2, 'A', 'C', 'B');
    bare(2);
    printf("%i %d %d\n", small, twice(tentative), later(3), "one too many");
    printf("%d %d\n", abs(-3), (int)strlen("no header"));
    empty();;
}

int later(int n) { return n + 1; }
void empty() { printf("%lu %d\n", sizeof 'a', sizeof(int)); };
