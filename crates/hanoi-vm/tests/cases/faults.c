int all[3];
void fill(int i) {
    all[i] = i; //! Index: all[i] | 3 | 3 @ fill fill fill fill
    fill(i + 1);
}
int main() { fill(0); }
////
int main() {
    int grid[2][2] = {0}, x = -1;
    return grid[1][x]; //! Index: grid[1][x] | -1 | 2
}
////
#include <stdlib.h>
int main() {
    int *all = malloc(4);
    all[1] = 0; //! Index: all[1] | 1 | 1
}
////
#include <string.h>
void name(char *to) {
    strcpy(to, "left"); //! Index @ name
}
int main() { char peg[4]; name(peg); }
////
struct Node { struct Node *next; };
int length(struct Node *at) {
    return 1 + length(at->next); //! Null @ length length
}
int main() { struct Node only = {0}; return length(&only); }
////
#include <stdlib.h>
int first(int *all) {
    return *all; //! Freed: *all @ first
}
int main() {
    int *all = calloc(1, sizeof(int));
    free(all);
    int *other = calloc(1, sizeof(int));
    return first(all);
}
////
int *made(void) { int n = 1, *at = &n; return at; }
int main() {
    int *at = made();
    return *at; //! Dangling: *at
}
////
#include <stdlib.h>
int main() {
    int *all = malloc(8);
    free(all);
    free(all); //! BadFree
}
////
#include <stdlib.h>
int main() {
    int n;
    free(&n); //! BadFree
}
////
int sum(int n) {
    int total;
    return total + n; //! Unset: total @ sum
}
int main() { return sum(1); }
////
int main() {
    for (int i = 0; i < 2; i++) {
        int kept;
        if (i == 0) kept = 1;
        if (kept) continue; //! Unset: kept
    }
}
////
#include <stdio.h>
int main() {
    int all[2];
    all[0] = 1;
    printf("%d", all[1]); //! Unset: all[1]
}
////
int main() {
    char *peg = "A";
    peg[0] = 'B'; //! ReadOnly: peg[0]
}
////
int share(int n) {
    return 6 % n + share(n - 1); //! DivideByZero: 6 % n @ share share
}
int main() { return share(1); }
////
int moves(int n) {
    if (n == 0) return 0;
    moves(n - 1);
}
int main() {
    return moves(2) + 1; //! NoResult: moves(2) + 1 | moves
}
////
#include <math.h>
#include <stdio.h>
int main() {
    printf("%d", pow(2, 3) - 1); //! Format: printf("%d", pow(2, 3) - 1) | %d | double
}
////
#include <stdio.h>
int main() {
    printf("%d %d", 1); //! Format: printf("%d %d", 1) | %d
}
////
#include <stdio.h>
int main() {
    printf("%s", 'A'); //! Format
}
////
#include <assert.h>
void hanoi(int n) {
    assert(n > 0); //! Assertion @ hanoi hanoi
    hanoi(n - 1);
}
int main() { hanoi(1); }
////
#include <stdio.h>
int main() {
    int n = 0;
    while (n < 1) scanf("%d", &n); //! EndOfInput
}
////
#include <stdio.h>
int main() {
    int n = 0;
    sscanf("3", "%d", n); //! NeedsAddress
}
