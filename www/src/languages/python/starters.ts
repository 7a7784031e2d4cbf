export const starters = {
  judge: `def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, dst)
    hanoi(n - 1, via, src, dst)

n = int(input())
print(2 ** n - 1)
hanoi(n, 1, 2, 3)
`,
  list: `def hanoi(n, src, via, dst, moves):
    if n > 0:
        hanoi(n - 1, src, dst, via, moves)
        moves.append([src, dst])
        hanoi(n - 1, via, src, dst, moves)

def solution(n):
    moves = []
    hanoi(n, 1, 2, 3, moves)
    return moves
`,
  mistake: `def hanoi(n, src, via, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, via)
    print(src, "->", dst)
    hanoi(n - 1, via, dst, src)

hanoi(int(input()), "A", "B", "C")
`,
  empty: `def hanoi(n, src, via, dst):
    pass

hanoi(int(input()), "A", "B", "C")
`,
};
