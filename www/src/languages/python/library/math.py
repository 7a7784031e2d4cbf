def prod(numbers: Iterable, start: int = 1) -> int:
    for number in numbers:
        start *= number
    return start


def perm(n: int, k: int | None = None) -> int:
    k = n if k is None else k
    if n < 0 or k < 0:
        raise ValueError(("n" if n < 0 else "k") + " must be a non-negative integer")
    return prod(n - less for less in range(k)) if k <= n else 0


def comb(n: int, k: int) -> int:
    k = min(k, n - k) if 0 <= k <= n else k
    return perm(n, k) // perm(k)


def gcd(*numbers: int) -> int:
    common = 0
    for number in numbers:
        while number:
            common, number = number, common % number
    return abs(common)


def lcm(*numbers: int) -> int:
    common = 1
    for number in numbers:
        common = abs(common * number) // (gcd(common, number) or 1)
    return common


def isqrt(n: int) -> int:
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root, better = n, (n + 1) // 2
    while better < root:
        root, better = better, (better + n // better) // 2
    return root


def hypot(*sides: float) -> float:
    return sum(side * side for side in sides) ** 0.5
