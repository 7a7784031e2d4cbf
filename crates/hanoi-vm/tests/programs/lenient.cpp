// A function with no return passes at -O0, as long as nobody uses its value.
#include <iostream>

int hanoi(int n, char from, char to, char via) {
    if (n == 0) return 0;
    hanoi(n - 1, from, via, to);
    std::cout << from << to << ' ';
    hanoi(n - 1, via, to, from);
}

int main() {
    char *literal = "not const";
    hanoi(3, 'A', 'C', 'B');
    printf("%s %d\n", literal, abs(-2));
    std::cout << sizeof 'a' << std::max(1, 2) << std::string("only iostream") << std::endl;
}
