def _place(items: list, low: int, high: int | None, goes_after: Callable[[object], bool]) -> int:
    high = len(items) if high is None else high
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if goes_after(items[middle]) else (low, middle)
    return low


def bisect_left(a: list, x: object, lo: int = 0, hi: int | None = None) -> int:
    return _place(a, lo, hi, lambda item: item < x)


def bisect_right(a: list, x: object, lo: int = 0, hi: int | None = None) -> int:
    return _place(a, lo, hi, lambda item: not x < item)


def insort(a: list, x: object) -> None:
    a.insert(bisect_right(a, x), x)


bisect = bisect_right
