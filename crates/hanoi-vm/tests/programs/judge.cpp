#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define FAST ios::sync_with_stdio(false); cin.tie(NULL); cout.tie(0)
#define all(v) (v).begin(), (v).end()
#define rep(i, n) for (int i = 0; i < (n); ++i)
using namespace std;
using pii = pair<int, int>;
typedef vector<pii> moves;

moves made;

void hanoi(int n, int from, int to) {
    if (!n) return;
    hanoi(n - 1, from, 6 - from - to);
    made.emplace_back(from, to);
    hanoi(n - 1, 6 - from - to, to);
}

signed main() {
    FAST;
    int n;
    cin >> n;
    hanoi(n, 1, 3);
    cout << (1LL << n) - 1 << ' ' << (int)pow(2, n) - 1 << ' ' << sizeof(int) << endl;
    for (auto [from, to] : made) cout << from << ' ' << to << endl;
    cout << count(all(made), pii(1, 3)) << endl;
    // The count for 100 disks, as judges' solutions get it.
    string digits = to_string(pow(2, 100));
    digits = digits.substr(0, digits.find('.'));
    digits[digits.length() - 1] -= 1;
    cout << digits << endl;
    rep(i, 4) cout << pow(2, 18 + i) - 1 << " \n"[i == 3];
}
