#include <stdio.h>
int main() {
    int n = 3;
    if (n = 0) return 1; //! AssignedInTest: n = 0
    if (n == 1); { n++; } //! EmptyBody
    printf("%d", 2 ^ n - 1); //! NoPower
    printf("%d/n", n); //! SlashN
    printf(“done”); //! Typeset: “
    printf("%d", (1LL << 40) - 1); //! Halved
}
////
int main() {
    int n = 3;
    for (int i = 0; i < n; i++); //! EmptyBody
    {
        n = n – 1; //! Typeset: –
    }
}
////
#include <stdio.h>
int main() {
    int n = 3, 수 = 0;
    char c;
    if ((n = 2)) n++;
    if (n == 1); else n++;
    for (c = 0; c < 3; c++);
    do n--; while (n > 0); { n = 1 ^ 2 ^ n; n = 2 ^ 3; }
    // if (n = 0); { 2 ^ n “
    printf("2 ^ n “quoted” – again? y/n");
    printf("%d %d %u %lld %c", 7LL, -1L, -1, 1LL << 40, 65LL);
    { for (; n < 5; n++); }
}
