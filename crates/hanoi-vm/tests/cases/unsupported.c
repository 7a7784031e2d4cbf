union Either { int whole; float real; }; //! Named: union
int main() {}
////
#include <stdio.h>
int main() {
    fopen("moves.txt", "r"); //! Named: fopen
}
////
int main() {
    __asm__("nop"); //! Named
}
////
#include <stdio.h>
int main() {
    int n;
    printf("%p", &n); //! Addresses
}
////
int main() {
    int n;
    return (long)&n % 7; //! Addresses
}
////
int main() {
    float real = 1;
    return *(int *)&real; //! Reinterpreting
}
////
int main() {
    int n = 258;
    return *(char *)&n; //! Reinterpreting
}
////
#include <unistd.h>
int main() {
    return getpagesize(); //! FromHeader: getpagesize | <unistd.h>
}
