/* 하노이의 탑.
   The tests also spoil this file as blogs and Windows do. */
#include <stdio.h>
#include <string.h>

#define 출력(시작, 끝) \
    printf("%c 에서 %c 로\n", 시작, 끝)

int 횟수 = 0; // 옮긴 횟수

void 하노이(int n, char 시작, char 보조, char 끝) {
    if (n == 0) return;
    하노이(n - 1, 시작, 끝, 보조);
    출력(시작, 끝);
    횟수++;
    하노이(n - 1, 보조, 시작, 끝);
}

int main(void) {
    int n;
    char 이름[32];
    printf("원판의 개수: ");
    scanf("%d", &n);
    scanf("%s", 이름);
    하노이(n, 'A', 'B', 'C');
    printf("[%10s] %zu 바이트, %d번\n", 이름, strlen(이름), 횟수);
    for (char *at = 이름; *at; at++) putchar(*at);
    printf(" %d\n", 이름[0]);
}
