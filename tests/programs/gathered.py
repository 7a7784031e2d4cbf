from sys import stdin, stdout
print = stdout.write
moves = []

def go(k, a, b):
    if not k: return
    go(k-1, a, 6-a-b); moves.append((a, b)); go(k-1, 6-a-b, b)

go(int(stdin.read()), 1, 3)
print(str(len(moves)) + '\n')
print(''.join('%d %d\n' % move for move in moves))
