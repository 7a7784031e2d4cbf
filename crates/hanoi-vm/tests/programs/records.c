// Arrays, pointers, structs and the preprocessor.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST 4
#define SQUARE(x) x * x
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define SHOW(x) printf(#x " = %d\n", x)
#define JOINED(a, b) a##b
#define SAY(...) printf(__VA_ARGS__)
#if MOST > 3 && defined(SQUARE) && !defined NOTHING
#define MODE "large"
#elif MOST
#error not this one
#else
it's not even C
#endif

typedef enum { LEFT, MIDDLE = 5, RIGHT } Side;
typedef struct { char name; int disks[MOST]; int top; double weight; } Peg;
typedef struct Node { int value; struct Node *left, *right; } Node;

Node *insert(Node *at, int value) {
    if (at == NULL) {
        at = (Node *)malloc(sizeof(Node));
        *at = (Node){value, NULL, NULL};
    } else if (value < at->value) at->left = insert(at->left, value);
    else at->right = insert(at->right, value);
    return at;
}

void drain(Node **at) {
    if (!*at) return;
    drain(&(*at)->left);
    printf("%d ", (*at)->value);
    drain(&(*at)->right);
    free(*at);
    *at = NULL;
}

Peg pushed(Peg peg, int disk) { peg.disks[peg.top++] = disk; return peg; }
int calls(void) { static int count = 10; return count++; }
int by_tens(const void *a, const void *b) { return *(const int *)a / 10 - *(const int *)b / 10; }

int paths(int rows, int columns, int known[rows][columns], int y, int x) {
    if (!y || !x) return 1;
    if (known[y][x] != -1) return known[y][x];
    return known[y][x] = paths(rows, columns, known, y - 1, x) + paths(rows, columns, known, y, x - 1);
}

void reverse(char *first, char *last) {
    if (first >= last) return;
    char kept = *first;
    *first++ = *last;
    *last-- = kept;
    reverse(first, last);
}

int main(void) {
    int JOINED(si, ze) = 5;
    SHOW(SQUARE(1 + 2));
    SHOW(LARGER(calls(), 3));
    SAY("%s %d %d %s\n", MODE, __LINE__, RIGHT, __func__);

    Peg first = {'A', {3}, 1}, second = pushed(first, 2), third = {.top = 2, .name = 'C'};
    third = second;
    third.disks[0] = 9;
    printf("%d %d %d %d %zu %zu\n", first.top, second.top, second.disks[0], first.disks[3], sizeof(Peg), sizeof(Node));

    Node *root = NULL;
    int values[] = {41, 17, 45, 12, 40, 19, 3, 44};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) root = insert(root, values[i]);
    drain(&root);
    qsort(values, 8, sizeof(int), by_tens);
    for (int *at = values; at != values + 8; at++) printf("%d:%ld ", *at, at - values);

    int known[size][size + 1];
    memset(known, -1, sizeof known);
    printf("\n%d %zu\n", paths(size, size + 1, known, 4, 5), sizeof known);
    memset(values, 0x3f, sizeof values);
    int grid[2][3] = {{1, 2}, {4}}, flat[2][2] = {1, 2, 3}, (*row)[3] = grid + 1;
    printf("%d %d %d %d\n", values[7], grid[0][2], flat[1][0], **row);

    int **rows = calloc(2, sizeof *rows);
    rows[1] = calloc(2, sizeof(int));
    rows[1][1] = 6;
    rows[1] = realloc(rows[1], 8 * sizeof(int));
    int (*counted)(void) = calls;
    bool seen = 256;
    printf("%d %d %d %d\n", !rows[0], rows[1][0] + rows[1][1], counted(), seen);

    char word[16] = "tower", copy[16];
    const char *names[] = {"left", "mid" "dle"};
    strcat(strcpy(copy, word), "s");
    reverse(word, word + strlen(word) - 1);
    printf("%s %s %d %s %c\n", word, copy, strcmp(word, copy) < 0, strchr(names[1], 'd'), names[0][1]);
    printf("%d ", snprintf(copy, 4, "%d", atoi("  -1234x")));
    puts(copy);
}
