// The marked lines get a note, and the run goes on as gcc's build does.
#include <limits.h>
#include <stdio.h>

int moves(int n) {
    if (n == 0) return 0;
    int smaller = moves(n - 1);
    return smaller + smaller + 1; //! at 32 disks
}

int factorial(int n) {
    return n < 2 ? 1 : n * factorial(n - 1); //! at 13
}

int main(void) {
    int most = INT_MAX, least = INT_MIN;
    long long wide = LLONG_MAX;
    unsigned natural = UINT_MAX;
    short narrow = SHRT_MAX;
    char letter = 127;
    printf("%d %d %d %d\n", moves(31), moves(32), factorial(13), factorial(20));
    natural++;
    narrow++;
    letter += 1;
    int cut = wide;
    long long sum = (long long)most + most;
    long long late = most * most; //! widened too late
    most++; //! past the top
    least -= 1; //! past the bottom
    wide += 2; //! in 64 bits
    int negated = -most; //! the least has no opposite
    printf("%u %d %d %d %lld %lld\n", natural, narrow, letter, cut, sum, late);
    printf("%d %d %lld %d\n", most, least, wide, negated);
}
