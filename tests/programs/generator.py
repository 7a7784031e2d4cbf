def hanoi(n, a="A", b="B", c="C"):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield a, c
        yield from hanoi(n - 1, b, a, c)

for move in hanoi(int(open(0).read())):
    print(*move, sep=" -> ", flush=True)
