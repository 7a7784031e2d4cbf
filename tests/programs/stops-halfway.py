def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print(a, c)
    if n < int(size):
        hanoi(n - 1, b, a, c)

size = input()
hanoi(int(size), 1, 2, 3)
