#include <ctime>
#include <iostream>
#include <string>
using namespace std;

void hanoi(string src, string dest, string spare, int size) {
    if (size == 1) {
        cout << "move " << src << " -> " << dest << endl;
        return;
    }
    hanoi(src, spare, dest, size - 1);
    hanoi(src, dest, spare, 1);
    hanoi(spare, dest, src, size - 1);
}

int main() {
    clock_t start = clock();
    hanoi("A", "C", "B", 5);
    clock_t middle = clock();
    hanoi("A", "C", "B", 8);
    clock_t end = clock();
    double seconds = double(end - start) / CLOCKS_PER_SEC;
    cout << (start <= middle && middle <= end && seconds >= 0) << ' ' << CLOCKS_PER_SEC << endl;
    return 0;
}
