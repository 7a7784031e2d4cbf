// Where students' bugs live.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int counter;
int next_one() { return ++counter; }
int say(int n) { cout << '<' << n << '>'; return n; }
int three(int a, int b = 5, int c = 6) { return 100 * a + 10 * b + c; }
void copied(vector<int> all, string text) { all.push_back(1); text += "!"; }
void shared(vector<int> &all, string &text) { all.push_back(1); text += "!"; }
int &at(vector<int> &all, int i) { return all[i]; }
const char *kind(int) { return "int"; }
const char *kind(long long) { return "long long"; }
const char *kind(double) { return "double"; }
const char *kind(char) { return "char"; }
const char *kind(bool) { return "bool"; }
const char *kind(const string &) { return "string"; }

void order() {
    cout << three(say(1), say(2), say(3)) << three(1) << endl;
    cout << next_one() << ' ' << counter << ' ' << next_one() << endl;
    cout << max(say(1), say(2)) << endl;
    vector<int> all{say(3), say(4)};
    all[say(0)] = say(5);
    pair<int, int> made(say(6), say(7)), braced{say(8), say(9)};
    counter += next_one();
    cout << to_string(say(1)) + to_string(say(2)) << counter << endl;
}

void numbers() {
    int n = 20;
    cout << pow(2, n) - 1 << ' ' << pow(2, 3) - 1 << ' ' << (int)pow(2, n) - 1 << ' ' << 1e5 << endl;
    cout << 7 / 2 << ' ' << 7 / 2.0 << ' ' << 1 / 3.0f << ' ' << 1e-5 << ' ' << (2 ^ n) << endl;
    cout << 'A' + 1 << char('A' + 1) << (n ? 'A' : 0) << (n ? 'A' : 'B') << +'A' << true << endl;
    cout << 1 << 3 << (1 << 3) << ' ' << "hanoi" + 2 << ' ' << (n < 30 && n > 1) << endl;
    vector<int> none;
    cout << none.size() - 1 << ' ' << (-1 < none.size()) << ' ' << string("ab").find('c') << endl;
    cout << kind('a') << kind('a' + 1) << kind(1.0f) << kind("text") << kind(short(1)) << kind(1LL) << endl;
    cout << abs(-2.5) << ' ' << static_cast<int>(-2.9) << ' ' << int(2.9) << ' ' << sqrt(n) << endl;
    string text = "7";
    text += 65;
    text += text[0] + 1;
    cout << text << stoi(text) + 1 << (text < "8") << string(3, '-') << to_string(1.5) << to_string('a') << endl;
}

void copies() {
    vector<int> all(3, 7), other = all, two{3, 7};
    string text = "a";
    copied(all, text);
    shared(other, text);
    at(all, 1) = 4;
    for (auto it : all) it++;
    for (auto &it : two) it++;
    auto copy = all[0];
    auto &alias = all[2];
    copy = alias = 0;
    cout << all.size() << other.size() << text << all[0] << all[1] << all[2] << two[1] << endl;
    vector<vector<int>> grid(2, vector<int>(2));
    auto row = grid[0];
    row[0] = grid[1][0] = 5;
    swap(grid[0], grid[1]);
    cout << grid[0][0] << grid[1][0] << (row == grid[0]) << endl;
    int n = 1;
    auto then = [n] { return n; };
    auto now = [&](int by) -> int { return n += by; };
    now(2);
    cout << then() << now(0) << endl;
}

// Past 16 items, sort leaves ties in an order that only its own algorithm gives.
void ties() {
    for (int count : {9, 17, 60}) {
        vector<pair<int, int>> all;
        for (int i = 0; i < count; i++) all.push_back({i * 7 % 5, i});
        auto stable = all;
        auto by_first = [](const pair<int, int> &a, const pair<int, int> &b) { return a.first < b.first; };
        sort(all.begin(), all.end(), by_first);
        stable_sort(stable.begin(), stable.end(), by_first);
        for (int i = 0; i < count; i++) cout << all[i].second << '/' << stable[i].second << ' ';
        cout << '\n';
    }
}

int main() {
    order();
    numbers();
    copies();
    ties();
}
