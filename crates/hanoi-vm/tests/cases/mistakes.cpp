#include <iostream>
int main() {
    cout << 1; //! NeedsStd: cout
}
////
int main() {
    hanoi(3); //! Undeclared: hanoi
}
void hanoi(int n) {}
////
struct Peg {
    int top;
} //! Missing: ; | }
int main() {}
////
class Peg { int top; };
int main() {
    Peg peg;
    peg.top = 1; //! Private: top
}
////
struct Peg { int size() { return 1; } };
int main() {
    return Peg::size(); //! NeedsObject: size
}
////
void f(int) {}
void f(int, int) {}
int main() {
    f("text"); //! NoOverload
}
////
void hanoi(int n, char from = 'A') {}
int main() {
    hanoi(3, 'A', 'C'); //! ArgumentCount
}
////
int main() {
    char peg = "A"; //! Mismatch
}
////
void bump(int &n) { n++; }
int main() {
    const int n = 1;
    bump(n); //! Mismatch
}
////
int main() {
    const char *text = "a" + "b"; //! BadOperands
}
////
#include <iostream>
int main() {
    int n;
    std::cin << n; //! BadOperands
}
////
#include <vector>
int main() {
    std::vector<int> all;
    all.push(1); //! NoMember
}
////
void f(const int &n) {
    n = 2; //! NotAssignable: n
}
int main() {}
////
void f(int n) {
    int n = 2; //! Redeclared: n
}
int main() {}
////
int main() {
    int *all = new 3; //! ExpectedType: 3
}
////
void lower(int &n) { n--; }
int main() {
    const int disks = 3;
    lower(disks); //! Mismatch: const int | int&
}
////
#include <vector>
int main() {
    std::vector<int> peg;
    peg.push(1); //! NoMember: vector<int> | push
}
////
#include <bits/stdc++.h>
using namespace std;
int count = 0;
void step() { ::count++; }
void own(int count) { count++; }
int main() { count++; } //! Ambiguous: count
