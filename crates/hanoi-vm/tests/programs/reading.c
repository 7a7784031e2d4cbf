#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    int a = 0, b = 0, c = 0;
    long long wide;
    double real;
    float small;
    char letter, word[8], line[40];
    printf("%d\n", scanf("%2d%3d%d", &a, &b, &c));
    scanf("%c", &letter);
    printf("%d %d %d %d\n", a, b, c, letter);
    scanf("%lld,%lf %f %c", &wide, &real, &small, &letter);
    printf("%lld %g %.9f %c\n", wide, real, small, letter);
    printf("%d ", scanf("%d", &a));
    scanf("%4s%*s %x %i", word, &b, &c);
    printf("%d %s %d %d\n", a, word, b, c);
    while (getchar() != '\n');
    fgets(line, sizeof line, stdin);
    printf("[%s]", line);
    for (char *at = strtok(line, " \n"); at; at = strtok(NULL, " \n")) putchar(toupper(*at));
    scanf("%[^\n]", line);
    printf("%d ", sscanf(line, "%d -> %d", &a, &b));
    printf("%d %d\n", a, b);
    while (scanf("%d", &a) != EOF) printf("%+04d|%-4d|", a, a);
    printf("%d %d\n", getchar(), fgets(line, 40, stdin) == NULL);
}
