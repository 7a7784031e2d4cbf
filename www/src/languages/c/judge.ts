// The one example that is in the main script, since the editor opens on it.

export const judge = `#include <stdio.h>

void hanoi(int n, int src, int via, int dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  printf("%d %d\\n", src, dst);
  hanoi(n - 1, via, src, dst);
}

int main(void) {
  int n;
  scanf("%d", &n);
  printf("%d\\n", (1 << n) - 1);
  hanoi(n, 1, 2, 3);
}
`;
