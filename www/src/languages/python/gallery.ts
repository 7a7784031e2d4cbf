import type { Examples } from "../language";

export const gallery: Examples["gallery"] = {
  factorial: {
    input: "5",
    source: `def factorial(n):
    if n == 0:
        return 1
    return n * factorial(n - 1)

print(factorial(int(input())))
`,
  },
  fibonacci: {
    input: "5",
    source: `def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

print(fib(int(input())))
`,
  },
  gcd: {
    input: "252 105",
    source: `def gcd(a, b):
    if b == 0:
        return a
    return gcd(b, a % b)

a, b = map(int, input().split())
print(gcd(a, b))
`,
  },
  power: {
    input: "3 13",
    source: `def power(x, n):
    if n == 0:
        return 1
    half = power(x, n // 2)
    if n % 2 == 0:
        return half * half
    return half * half * x

x, n = map(int, input().split())
print(power(x, n))
`,
  },
  search: {
    input: "2 5 8 12 16 23 38 56 72 91\n38",
    source: `def search(low, high):
    if low > high:
        return -1
    mid = (low + high) // 2
    if items[mid] < goal:
        return search(mid + 1, high)
    if items[mid] > goal:
        return search(low, mid - 1)
    return mid

items = list(map(int, input().split()))
goal = int(input())
print(search(0, len(items) - 1))
`,
  },
  sort: {
    input: "5 2 6 1 4 3",
    source: `def sort(items):
    if len(items) < 2:
        return items
    mid = len(items) // 2
    left = sort(items[:mid])
    right = sort(items[mid:])
    merged = []
    while left and right:
        if left[0] <= right[0]:
            merged.append(left.pop(0))
        else:
            merged.append(right.pop(0))
    return merged + left + right

data = list(map(int, input().split()))
print(*sort(data))
`,
  },
  permutations: {
    input: "3",
    source: `def arrange(chosen):
    if len(chosen) == n:
        print(*chosen)
        return
    for item in range(1, n + 1):
        if item not in chosen:
            chosen.append(item)
            arrange(chosen)
            chosen.pop()

n = int(input())
arrange([])
`,
  },
  queens: {
    input: "4",
    source: `def place(queens):
    row = len(queens)
    if row == n:
        return 1
    ways = 0
    for col in range(n):
        if not any(
            abs(col - c) in (0, row - r)
            for r, c in enumerate(queens)
        ):
            board[row][col] = 1
            ways += place(queens + [col])
            board[row][col] = 0
    return ways

n = int(input())
board = [[0] * n for _ in range(n)]
print(place([]))
`,
  },
};
