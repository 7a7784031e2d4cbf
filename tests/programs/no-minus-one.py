def f(n, x, y):
    if n > 0:
        f(n - 1, x, 6 - x - y)
        print(x, y)
        f(n - 1, 6 - x - y, y)

N = int(input())
print(2 ** N)
f(N, 1, 3)
