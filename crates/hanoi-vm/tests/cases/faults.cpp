#include <vector>
int sum(const std::vector<int> &all, int i) {
    int here = all[i]; //! Index: all[i] | 2 | 2 @ sum sum sum
    return here + sum(all, i + 1);
}
int main() { return sum({1, 2}, 0); }
////
#include <string>
int main() {
    std::string text = "ab";
    return text[3]; //! Index: text[3] | 3 | 2
}
////
#include <stack>
int take(std::stack<int> &peg) {
    return peg.top(); //! Empty: peg.top() @ take
}
int main() { std::stack<int> peg; return take(peg); }
////
#include <vector>
int main() {
    std::vector<int> all;
    all.pop_back(); //! Empty: all.pop_back()
}
////
struct Node { int value; };
int main() {
    Node *at = nullptr;
    return at->value; //! Null
}
////
struct Node { int value; };
int main() {
    Node *at = new Node{1};
    delete at;
    return at->value; //! Freed
}
////
int main() {
    int *at = new int(1);
    delete at;
    delete at; //! BadFree
}
////
int &made() { int n = 1, &alias = n; return alias; }
int main() {
    int &n = made();
    return n + 1; //! Dangling
}
////
struct Counter { int count; };
void bump(Counter &it) {
    it.count++; //! Unset @ bump
}
int main() { Counter it; bump(it); }
////
void descend(int n) {
    if (n == 0) throw 7; //! Thrown @ descend descend
    descend(n - 1);
}
int main() { descend(1); }
