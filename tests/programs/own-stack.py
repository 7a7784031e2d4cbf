from collections import deque

todo = deque([(int(input()), 1, 2, 3)])
while todo:
    n, a, b, c = todo.popleft()
    if n == 1:
        print(a, c)
    elif n > 1:
        todo.extendleft([(n - 1, b, a, c),
                         (1, a, b, c),
                         (n - 1, a, c, b)])
