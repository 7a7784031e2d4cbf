count = 0

def hanoi(n, a, b, c):
    global count
    if n:
        hanoi(n - 1, a, c, b)
        count += 1
        if size <= 20:
            lines.append(f"{a} {c}")
        hanoi(n - 1, b, a, c)

size, lines = int(input()), []
hanoi(size, 1, 2, 3)
print(count, *lines, sep="\n")
