import type { Examples } from "../language";
import { judge } from "./judge";

const starters: Examples["starters"] = {
  judge,
  list: `#include <stdio.h>
#include <stdlib.h>

typedef struct { int src, dst; } Move;
Move *moves;
int count;

void hanoi(int n, int src, int via, int dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  moves[count++] = (Move){src, dst};
  hanoi(n - 1, via, src, dst);
}

Move *solution(int n) {
  moves = malloc(sizeof(Move) << n);
  hanoi(n, 1, 2, 3);
  return moves;
}

int main(void) {
  int n;
  scanf("%d", &n);
  Move *all = solution(n);
  for (int i = 0; i < count; i++)
    printf("%d %d\\n", all[i].src, all[i].dst);
  free(all);
}
`,
  mistake: `#include <stdio.h>

void hanoi(int n, char src, char via, char dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  printf("%c -> %c\\n", src, dst);
  hanoi(n - 1, via, dst, src);
}

int main(void) {
  int n;
  scanf("%d", &n);
  hanoi(n, 'A', 'B', 'C');
}
`,
  empty: `#include <stdio.h>

void hanoi(int n, char src, char via, char dst) {
}

int main(void) {
  int n;
  scanf("%d", &n);
  hanoi(n, 'A', 'B', 'C');
}
`,
};

const gallery: Examples["gallery"] = {
  factorial: {
    input: "5",
    source: `#include <stdio.h>

long long factorial(int n) {
  if (n == 0) return 1;
  return n * factorial(n - 1);
}

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%lld\\n", factorial(n));
}
`,
  },
  fibonacci: {
    input: "5",
    source: `#include <stdio.h>

int fib(int n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\\n", fib(n));
}
`,
  },
  gcd: {
    input: "252 105",
    source: `#include <stdio.h>

int gcd(int a, int b) {
  if (b == 0) return a;
  return gcd(b, a % b);
}

int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  printf("%d\\n", gcd(a, b));
}
`,
  },
  power: {
    input: "3 13",
    source: `#include <stdio.h>

long long power(int x, int n) {
  if (n == 0) return 1;
  long long half = power(x, n / 2);
  if (n % 2 == 0) return half * half;
  return half * half * x;
}

int main(void) {
  int x, n;
  scanf("%d %d", &x, &n);
  printf("%lld\\n", power(x, n));
}
`,
  },
  search: {
    input: "2 5 8 12 16 23 38 56 72 91\n38",
    source: `#include <stdio.h>
#include <stdlib.h>

int *items, goal;

int search(int low, int high) {
  if (low > high) return -1;
  int mid = (low + high) / 2;
  if (items[mid] < goal)
    return search(mid + 1, high);
  if (items[mid] > goal)
    return search(low, mid - 1);
  return mid;
}

int main(void) {
  int item, count = 0;
  while (scanf("%d", &item) == 1) {
    int size = ++count * sizeof(int);
    items = realloc(items, size);
    items[count - 1] = item;
  }
  goal = items[count - 1];
  printf("%d\\n", search(0, count - 2));
}
`,
  },
  sort: {
    input: "5 2 6 1 4 3",
    source: `#include <stdio.h>
#include <stdlib.h>

int *items;

void sort(int low, int high) {
  if (high - low < 2) return;
  int mid = (low + high) / 2;
  sort(low, mid);
  sort(mid, high);
  int merged[high - low];
  int l = low, r = mid;
  for (int i = 0; i < high - low; i++) {
    if (r == high ||
        (l < mid && items[l] <= items[r]))
      merged[i] = items[l++];
    else merged[i] = items[r++];
  }
  for (int i = low; i < high; i++)
    items[i] = merged[i - low];
}

int main(void) {
  int item, count = 0;
  while (scanf("%d", &item) == 1) {
    int size = ++count * sizeof(int);
    items = realloc(items, size);
    items[count - 1] = item;
  }
  sort(0, count);
  for (int i = 0; i < count; i++)
    printf(i ? " %d" : "%d", items[i]);
  printf("\\n");
}
`,
  },
  permutations: {
    input: "3",
    source: `#include <stdio.h>
#include <stdlib.h>

int n, *chosen, *used;

void arrange(int count) {
  if (count == n) {
    for (int i = 0; i < n; i++)
      printf(i ? " %d" : "%d", chosen[i]);
    printf("\\n");
    return;
  }
  for (int item = 1; item <= n; item++) {
    if (used[item - 1]) continue;
    chosen[count] = item;
    used[item - 1] = 1;
    arrange(count + 1);
    chosen[count] = used[item - 1] = 0;
  }
}

int main(void) {
  scanf("%d", &n);
  chosen = calloc(n, sizeof(int));
  used = calloc(n, sizeof(int));
  arrange(0);
}
`,
  },
  queens: {
    input: "4",
    source: `#include <stdio.h>
#include <stdlib.h>

int n, *queens, **board;

int place(int row) {
  if (row == n) return 1;
  int ways = 0;
  for (int col = 0; col < n; col++) {
    int safe = 1;
    for (int r = 0; r < row; r++) {
      int gap = abs(col - queens[r]);
      if (gap == 0 || gap == row - r)
        safe = 0;
    }
    if (!safe) continue;
    queens[row] = col;
    board[row][col] = 1;
    ways += place(row + 1);
    board[row][col] = 0;
  }
  return ways;
}

int main(void) {
  scanf("%d", &n);
  queens = calloc(n, sizeof(int));
  board = malloc(n * sizeof(int *));
  for (int row = 0; row < n; row++)
    board[row] = calloc(n, sizeof(int));
  printf("%d\\n", place(0));
}
`,
  },
};

export const examples = { starters, gallery };
