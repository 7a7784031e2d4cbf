from random import randrange as _below


def shuffle(items: list) -> None:
    for at in range(1, len(items)):
        other = _below(at + 1)
        items[at], items[other] = items[other], items[at]


def sample(population: Iterable, k: int) -> list:
    left = list(population)
    if not 0 <= k <= len(left):
        raise ValueError("Sample larger than population or is negative")
    return [left.pop(_below(len(left))) for _ in range(k)]
