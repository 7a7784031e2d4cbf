template <typename... T> int count(T... all) { return sizeof...(all); } //! Templates
int main() { return count(); }
////
struct Shape {};
struct Disk : Shape {}; //! Inheritance
int main() {}
////
struct Peg { int *disks = new int[3]; ~Peg() { delete[] disks; } };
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
