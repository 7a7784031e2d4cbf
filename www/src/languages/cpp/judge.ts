// The one example that is in the main script, since the editor opens on it.

export const judge = `#include <iostream>
using namespace std;

void hanoi(int n, int src, int via, int dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  cout << src << ' ' << dst << '\\n';
  hanoi(n - 1, via, src, dst);
}

int main() {
  int n;
  cin >> n;
  cout << (1 << n) - 1 << '\\n';
  hanoi(n, 1, 2, 3);
}
`;
