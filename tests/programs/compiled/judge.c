#include <math.h>
#include <stdio.h>

void hanoi(int n, int from, int by, int to);

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\n", (int)pow(2, n) - 1);
  hanoi(n, 1, 2, 3);
  return 0;
}

void hanoi(int n, int from, int by, int to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, by);
  printf("%d %d\n", from, to);
  hanoi(n - 1, by, from, to);
}
