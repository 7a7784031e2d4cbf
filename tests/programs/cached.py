from functools import lru_cache

@lru_cache(maxsize=None)
def text(n, a, c):
    if n == 0:
        return ""
    b = 6 - a - c
    return text(n - 1, a, b) + f"{a} {c}\n" + text(n - 1, b, c)

n = int(input())
print((1 << n) - 1)
print(text(n, 1, 3), end="")
