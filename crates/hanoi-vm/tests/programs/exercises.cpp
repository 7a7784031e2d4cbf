// A first course's recursion, with the containers that it uses.
#include <algorithm>
#include <chrono>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <vector>
using std::cout;
using std::string;
using std::vector;

std::map<int, long long> known;
long long fibonacci(int n) {
    if (n < 2) return n;
    auto found = known.find(n);
    if (found != known.end()) return found->second;
    return known[n] = fibonacci(n - 1) + fibonacci(n - 2);
}

int table[20][20];
int choose(int n, int k) {
    int &result = table[n][k];
    if (~result) return result;
    return result = k == 0 || k == n ? 1 : choose(n - 1, k - 1) + choose(n - 1, k);
}

void permute(string text, size_t at, std::set<string> &found) {
    if (at == text.size()) found.insert(text);
    for (size_t i = at; i < text.length(); i++) {
        std::swap(text[at], text[i]);
        permute(text, at + 1, found);
    }
}

vector<int> sorted(const vector<int> &all) {
    if (all.size() < 2) return all;
    auto middle = all.begin() + all.size() / 2;
    vector<int> left = sorted(vector<int>(all.begin(), middle)), right = sorted({middle, all.end()});
    vector<int> merged;
    size_t i = 0, j = 0;
    while (i < left.size() && j < right.size()) merged.push_back(left[i] < right[j] ? left[i++] : right[j++]);
    merged.insert(merged.end(), left.begin() + i, left.end());
    merged.insert(merged.end(), right.begin() + j, right.end());
    return merged;
}

std::stack<int> pegs[3];
void hanoi(int n, std::stack<int> &from, std::stack<int> &to, std::stack<int> &via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    to.push(from.top());
    from.pop();
    hanoi(n - 1, via, to, from);
}

void containers() {
    std::queue<std::pair<int, string>> waiting;
    waiting.push(std::make_pair(1, "a"));
    for (; waiting.front().first < 4; waiting.pop()) {
        auto [n, path] = waiting.front();
        waiting.push({n + 1, path + char('a' + n)});
    }
    cout << waiting.back().second << waiting.size() << '\n';
    std::priority_queue<int, vector<int>, std::greater<int>> least;
    for (int it : {5, 1, 4}) least.push(it);
    for (; !least.empty(); least.pop()) cout << least.top();
    std::map<string, int> counts{{"b", 2}};
    counts["c"]++;
    counts.insert({"b", 9});
    if (counts["a"] == 0) counts.erase("c");
    for (const auto &[word, count] : counts) cout << ' ' << word << count;
    vector<int> all(5);
    std::iota(all.begin(), all.end(), 1);
    std::next_permutation(all.begin(), all.end());
    std::reverse(all.begin(), all.begin() + 2);
    all.erase(all.begin() + 2);
    for (vector<int>::reverse_iterator it = all.rbegin(); it != all.rend(); ++it) cout << ' ' << *it;
    cout << ' ' << std::accumulate(all.begin(), all.end(), 0) << *std::max_element(all.begin(), all.end());
    int plain[] = {3, 9, 1};
    std::sort(plain, plain + 3, std::greater<int>());
    cout << plain[0] << std::min({4, 2, 8}) << '\n';
}

int main() {
    auto start = std::chrono::high_resolution_clock::now();
    memset(table, -1, sizeof(table));
    cout << fibonacci(80) << ' ' << known.size() << ' ' << choose(19, 9) << '\n';
    std::set<string> found;
    permute("aabc", 0, found);
    cout << found.size() << *found.begin() << *found.rbegin() << *found.lower_bound("b") << found.count("x") << '\n';
    for (int it : sorted({5, 2, 8, 2, 9, 1, 7})) cout << it;
    for (int disk = 4; disk; disk--) pegs[0].push(disk);
    hanoi(4, pegs[0], pegs[2], pegs[1]);
    cout << ' ' << pegs[0].empty() << pegs[2].size() << pegs[2].top() << '\n';
    std::function<int(int, int)> gcd = [&](int a, int b) { return b ? gcd(b, a % b) : a; };
    cout << gcd(84, 36) << '\n';
    containers();
    auto taken = std::chrono::high_resolution_clock::now() - start;
    cout << (std::chrono::duration_cast<std::chrono::milliseconds>(taken).count() >= 0) << std::endl;
}
