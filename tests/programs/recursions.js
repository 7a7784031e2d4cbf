// Programs that are no Hanoi solutions, each with its input. Real interpreters say what is right.

export const PYTHON = [
  // Numbers of many digits, with runs of zeros and both signs.
  [`def grow(n, seen):
    return 7 if n == 0 else grow(n - 1, [10 ** (30 * n), 1 - 10 ** 60]) * -(10 ** 59 + n)
print(grow(4, []))`],
  // A row that is changed through another name, deep in the recursion.
  [`def paint(row, at):
    if at < len(row):
        row[at] += at + 1
        paint(row, at + 1)
def each(grid, y):
    if y < len(grid):
        row = grid[y]
        paint(row, 0)
        each(grid, y + 1)
grid = [[0] * 2 for _ in range(2)]
each(grid, 0)
print(grid)`],
  [`def quick(a, low, high):
    if low >= high: return
    pivot, i = a[high], low
    for j in range(low, high):
        if a[j] < pivot:
            a[i], a[j] = a[j], a[i]; i += 1
    a[i], a[high] = a[high], a[i]
    quick(a, low, i - 1); quick(a, i + 1, high)
count = int(input("How many? "))
data = [int(input()) for _ in range(count)]
quick(data, 0, count - 1)
print(*data)`, "4\n3\n1\n4\n2"],
  [`found = []
push = found.append
def subsets(rest, chosen=()):
    global total
    if not rest:
        total += 1
        push(chosen)
        return
    first, *others = rest
    subsets(others, chosen + (first,))
    subsets(others, chosen)
total = 0
subsets("가b")
print(found, total)`],
  [`def depth(tree, seen):
    seen.setdefault("calls", []).append(len(tree))
    deepest = 0
    def note(value):
        nonlocal deepest
        deepest = max(deepest, value)
    for child in tree:
        note(depth(child, seen))
    if (whole := deepest + 1) > 2:
        del child
    return whole
print(depth([[], [[]]], {"z": 0, "a": 1}))`],
  [`def divide(n):
    try:
        return 12 // n + divide(n - 1)
    except ZeroDivisionError:
        if n == 0:
            raise
        return -1
    finally:
        print("left", n)
print(divide(2))`],
  [`import heapq
def ack(m, n):
    return n + 1 if m == 0 else ack(m - 1, 1) if n == 0 else ack(m - 1, ack(m, n - 1))
def fill(heap, out, n):
    if n:
        heapq.heappush(heap, ack(1, n))
        out += [n]
        out.append(fill(heap, out, n - 1))
    return n
print(fill([9], [], 2))`],
];

export const JAVASCRIPT = [
  [`function quick(a, low, high) {
  if (low >= high) return
  let i = low
  for (let j = low; j < high; j++)
    if (a[j] < a[high]) [a[i], a[j]] = [a[j], a[i++]]
  ;[a[i], a[high]] = [a[high], a[i]]
  quick(a, low, i - 1), quick(a, i + 1, high)
  return a
}
const lines = []
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(+line))
  .on("close", () => console.log(quick(lines, 0, lines.length - 1)))`, "3\n1\n4\n2"],
  [`function divide(n) {
  try {
    if (n === 0) throw new RangeError("none")
    return 12 / n + divide(n - 1)
  } catch (error) {
    if (n === 0) throw error
    return -1
  } finally {
    reverse("ab")
  }
}
function reverse(text) { return text ? reverse(text.slice(1)) + text[0] : "" }
console.log(divide(2))`],
  [`function flat(items, out) {
  for (const item of items) Array.isArray(item) ? flat(item, out) : out?.push(item)
  outer: for (var i = 0, j; i < 2; i++) for (j in [1]) continue outer
  switch (out.length) { case 0: return null; default: { let { length } = out; return [length] } }
}
const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout })
rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log(flat([[], a, [b, [3]]], [])); rl.close() }))`, "1\n2"],
];
