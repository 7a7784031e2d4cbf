// The language leaves these orders open, and students' programs lean on gcc's.
#include <stdio.h>

int at;
int all[4];

int step(void) { return ++at; }
long wide_step(void) { return ++at; }
int digits(int a, int b, int c) { return a * 100 + b * 10 + c; }
int said(int n) {
    printf("[%d]", n);
    return n;
}

void show(void) {
    printf("%d %d %d %d\n", all[0], all[1], all[2], all[3]);
    all[0] = all[1] = all[2] = all[3] = at = 0;
}

int main(void) {
    int i = 1, n = 5;
    printf("%d\n", digits(i++, i++, i));
    i = 1;
    printf("%d\n", digits(i, i++, ++i));
    printf("%d\n", digits(said(1), said(2), said(3)));
    printf("%d\n", said(1) + said(2) * said(3));
    printf("%d\n", digits(at, step(), at));
    show();
    all[at] = step();
    show();
    all[at] = wide_step();
    show();
    all[at] = step() + 1;
    show();
    all[said(1)] = said(2);
    show();
    all[at] += step();
    show();
    sscanf("7", "%d", &n, printf("A prompt in the wrong place: "));
    printf("%d\n", n);
}
