def steps(n, a, b, c):
    if n < 1:
        return []
    return steps(n - 1, a, c, b) + [[a, c]] + steps(n - 1, b, a, c)

def solution(n):
    return steps(n, 1, 2, 3)
