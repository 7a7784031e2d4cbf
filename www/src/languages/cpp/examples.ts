import type { Examples } from "../language";
import { judge } from "./judge";

const starters: Examples["starters"] = {
  judge,
  list: `#include <vector>
using namespace std;

vector<vector<int>> moves;

void hanoi(int n, int src, int via, int dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  moves.push_back({src, dst});
  hanoi(n - 1, via, src, dst);
}

vector<vector<int>> solution(int n) {
  hanoi(n, 1, 2, 3);
  return moves;
}
`,
  mistake: `#include <iostream>
using namespace std;

void hanoi(int n, char src, char via, char dst) {
  if (n == 0) return;
  hanoi(n - 1, src, dst, via);
  cout << src << " -> " << dst << '\\n';
  hanoi(n - 1, via, dst, src);
}

int main() {
  int n;
  cin >> n;
  hanoi(n, 'A', 'B', 'C');
}
`,
  empty: `#include <iostream>
using namespace std;

void hanoi(int n, char src, char via, char dst) {
}

int main() {
  int n;
  cin >> n;
  hanoi(n, 'A', 'B', 'C');
}
`,
};

const gallery: Examples["gallery"] = {
  factorial: {
    input: "5",
    source: `#include <iostream>
using namespace std;

long long factorial(int n) {
  if (n == 0) return 1;
  return n * factorial(n - 1);
}

int main() {
  int n;
  cin >> n;
  cout << factorial(n) << '\\n';
}
`,
  },
  fibonacci: {
    input: "5",
    source: `#include <iostream>
using namespace std;

int fib(int n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}

int main() {
  int n;
  cin >> n;
  cout << fib(n) << '\\n';
}
`,
  },
  gcd: {
    input: "252 105",
    source: `#include <iostream>
using namespace std;

int gcd(int a, int b) {
  if (b == 0) return a;
  return gcd(b, a % b);
}

int main() {
  int a, b;
  cin >> a >> b;
  cout << gcd(a, b) << '\\n';
}
`,
  },
  power: {
    input: "3 13",
    source: `#include <iostream>
using namespace std;

long long power(int x, int n) {
  if (n == 0) return 1;
  long long half = power(x, n / 2);
  if (n % 2 == 0) return half * half;
  return half * half * x;
}

int main() {
  int x, n;
  cin >> x >> n;
  cout << power(x, n) << '\\n';
}
`,
  },
  search: {
    input: "2 5 8 12 16 23 38 56 72 91\n38",
    source: `#include <iostream>
#include <vector>
using namespace std;

vector<int> items;
int goal;

int search(int low, int high) {
  if (low > high) return -1;
  int mid = (low + high) / 2;
  if (items[mid] < goal)
    return search(mid + 1, high);
  if (items[mid] > goal)
    return search(low, mid - 1);
  return mid;
}

int main() {
  for (int item; cin >> item;)
    items.push_back(item);
  goal = items.back();
  items.pop_back();
  cout << search(0, items.size() - 1) << '\\n';
}
`,
  },
  sort: {
    input: "5 2 6 1 4 3",
    source: `#include <iostream>
#include <vector>
using namespace std;

using List = vector<int>;

List sorted(List items) {
  if (items.size() < 2) return items;
  auto mid = items.begin();
  mid += items.size() / 2;
  List a = sorted(List(items.begin(), mid));
  List b = sorted(List(mid, items.end()));
  List merged;
  size_t i = 0, j = 0;
  while (merged.size() < items.size()) {
    if (j == b.size() ||
        (i < a.size() && a[i] <= b[j]))
      merged.push_back(a[i++]);
    else merged.push_back(b[j++]);
  }
  return merged;
}

int main() {
  List items;
  for (int item; cin >> item;)
    items.push_back(item);
  items = sorted(items);
  for (size_t i = 0; i < items.size(); i++)
    cout << (i ? " " : "") << items[i];
  cout << '\\n';
}
`,
  },
  permutations: {
    input: "3",
    source: `#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;

void arrange(vector<int>& chosen) {
  if ((int)chosen.size() == n) {
    for (int i = 0; i < n; i++)
      cout << (i ? " " : "") << chosen[i];
    cout << '\\n';
    return;
  }
  for (int item = 1; item <= n; item++) {
    if (count(chosen.begin(), chosen.end(),
              item))
      continue;
    chosen.push_back(item);
    arrange(chosen);
    chosen.pop_back();
  }
}

int main() {
  cin >> n;
  vector<int> chosen;
  arrange(chosen);
}
`,
  },
  queens: {
    input: "4",
    source: `#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> queens;
vector<vector<int>> board;

int place(int row) {
  if (row == n) return 1;
  int ways = 0;
  for (int col = 0; col < n; col++) {
    bool safe = true;
    for (int r = 0; r < row; r++) {
      int gap = abs(col - queens[r]);
      if (gap == 0 || gap == row - r)
        safe = false;
    }
    if (!safe) continue;
    queens[row] = col;
    board[row][col] = 1;
    ways += place(row + 1);
    board[row][col] = 0;
  }
  return ways;
}

int main() {
  cin >> n;
  queens.resize(n);
  board.assign(n, vector<int>(n));
  cout << place(0) << '\\n';
}
`,
  },
};

export const examples = { starters, gallery };
