#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void hanoi(int, int, int, int);
long count;

int main(int argc, char *argv[]) {
    int n = argc > 1 ? atoi(argv[1]) : 0;
    clock_t start = clock();
    scanf("%d", &n);
    assert(n > 0 && argv[argc] == NULL);
    printf("%d %.0f\n", (int)pow(2, n) - 1, pow(2, 70) - 1);
    hanoi(n, 1, 2, 3);
    printf("%ld %d\n", count, (double)(clock() - start) / CLOCKS_PER_SEC >= 0);
    exit(0);
}

void hanoi(int n, int from, int via, int to) {
    if (n > 1) hanoi(n - 1, from, to, via);
    printf("%d %d\n", from, to), count++;
    if (n > 1) hanoi(n - 1, via, from, to);
}
