/* The buffered recursive program that a careful student submits. */
#include <stdio.h>
#include <stdlib.h>

static char buffer[1 << 16];
static size_t filled;

static void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    if (filled == sizeof buffer) {
        fwrite(buffer, 1, filled, stdout);
        filled = 0;
    }
    char *line = buffer + filled;
    line[0] = from;
    line[1] = ' ';
    line[2] = to;
    line[3] = '\n';
    filled += 4;
    hanoi(n - 1, via, from, to);
}

int main(int argc, char **argv) {
    hanoi(argc > 1 ? atoi(argv[1]) : 0, '1', '2', '3');
    fwrite(buffer, 1, filled, stdout);
}
