#include <ctime>
#include <iostream>
#include <string>
using namespace std;

void hanoi(string src, string dest, string tmp, int n) {
  if (n == 1) {
    cout << "move " << src << " -> " << dest << endl;
    return;
  }
  hanoi(src, tmp, dest, n - 1);
  cout << "move " << src << " -> " << dest << endl;
  hanoi(tmp, dest, src, n - 1);
}

int main() {
  clock_t start = clock();
  hanoi("a", "c", "b", 5);
  clock_t end = clock();
  cout << "실행 시간: " << (double)(end - start) / CLOCKS_PER_SEC << "초" << endl;

  start = clock();
  hanoi("a", "c", "b", 8);
  end = clock();
  cout << "실행 시간: " << (double)(end - start) / CLOCKS_PER_SEC << "초" << endl;
  return 0;
}
