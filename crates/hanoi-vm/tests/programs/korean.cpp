/* 하노이의 탑.
   The tests also spoil this file as blogs and Windows do. */
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int 횟수 = 0; // 옮긴 횟수

void 하노이(int n, string 시작, string 보조, string 끝) {
    if (n == 0) return;
    하노이(n - 1, 시작, 끝, 보조);
    cout << n << "번 원판: " << 시작 << " → " << 끝 << '\n';
    횟수++;
    하노이(n - 1, 보조, 시작, 끝);
}

int main() {
    int n;
    string 나머지, 이름;
    cin >> n;
    getline(cin, 나머지);
    cin >> 이름;
    하노이(n, "왼쪽", "가운데", "오른쪽");
    cout << 나머지.size() << setw(10) << 이름 << ' ' << 이름.size() << 이름.substr(3) << 횟수 << endl;
}
