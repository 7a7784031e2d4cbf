def hanoi(n, start, end):
    if n >= 1:
        hanoi(n - 1, start, 2)
        print(start, end)
        hanoi(n - 1, 2, end)

hanoi(int(input()), 1, 3)
