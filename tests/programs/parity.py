n = int(input())
pegs = [list(range(1, n + 1))[::-1], [], []]
for step in range(2 ** n - 1):
    a, b = [(0, 2), (0, 1), (1, 2)][step % 3]
    if not pegs[a] or (pegs[b] and pegs[b][-1] < pegs[a][-1]):
        a, b = b, a
    pegs[b].append(pegs[a].pop())
    print(a + 1, b + 1)
