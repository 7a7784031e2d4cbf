template <typename T> T twice(T it) { return it + it; } //! Templates
int main() { return twice(0); }
////
struct Shape {};
struct Disk : Shape {}; //! Inheritance
int main() {}
////
struct Peg { ~Peg() {} };
int main() {
    Peg first;
    Peg second = first; //! Copying: Peg
}
////
#include <fstream>
int main() {
    std::ofstream out("moves.txt"); //! Named
}
////
#include <iostream>
int main() {
    int n;
    std::cout << &n; //! Addresses
}
////
#include <unordered_set>
int main() {
    std::unordered_set<int> all{1, 2, 3};
    for (int it : all) return it; //! HashOrder
}
////
#include <cstdio>
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    std::cout << "first\n";
    printf("second\n"); //! MixedStreams
}
