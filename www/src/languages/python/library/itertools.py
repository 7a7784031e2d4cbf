def _choices(items: Iterable, length: int | None, rest: Callable) -> Iterator[tuple]:
    """`rest` gives what may still be chosen after the item at a place."""

    def extended(chosen: tuple, pool: list) -> Iterator[tuple]:
        if len(chosen) == length:
            yield chosen
            return
        for at, item in enumerate(pool):
            yield from extended(chosen + (item,), rest(pool, at))

    pool = list(items)
    length = len(pool) if length is None else length
    if length < 0:
        raise ValueError("r must be non-negative")
    return extended((), pool)


def permutations(iterable: Iterable, r: int | None = None) -> Iterator[tuple]:
    return _choices(iterable, r, lambda pool, at: pool[:at] + pool[at + 1 :])


def combinations(iterable: Iterable, r: int) -> Iterator[tuple]:
    pool = list(iterable)
    places = list(range(r))
    while r <= len(pool):
        yield tuple([pool[place] for place in places])
        free = [at for at in range(r) if places[at] < at + len(pool) - r]
        if not free:
            return
        first = places[free[-1]] + 1
        places[free[-1] :] = list(range(first, first + r - free[-1]))


def combinations_with_replacement(iterable: Iterable, r: int) -> Iterator[tuple]:
    return _choices(iterable, r, lambda pool, at: pool[at:])


def product(*iterables: Iterable, repeat: int = 1) -> Iterator[tuple]:
    pools = [list(each) for each in iterables] * repeat

    def extended(chosen: tuple) -> Iterator[tuple]:
        if len(chosen) == len(pools):
            yield chosen
            return
        for item in pools[len(chosen)]:
            yield from extended(chosen + (item,))

    return extended(())


class _Chain:
    def __call__(self, *iterables: Iterable) -> Iterator:
        return self.from_iterable(iterables)

    def from_iterable(self, iterables: Iterable[Iterable]) -> Iterator:
        return (item for each in iterables for item in each)


chain = _Chain()


def zip_longest(*iterables: Iterable, fillvalue: object = None) -> Iterator[tuple]:
    lists = [list(each) for each in iterables]
    longest = max([len(each) for each in lists], default=0)
    return zip(*[each + [fillvalue] * (longest - len(each)) for each in lists])


def groupby(iterable: Iterable, key: Callable | None = None) -> Iterator[tuple[object, Iterator]]:
    shared, group = None, []
    for item in iterable:
        own = key(item) if key else item
        if group and own != shared:
            yield shared, iter(group)
            group = []
        shared = shared if group else own
        group.append(item)
    if group:
        yield shared, iter(group)


def pairwise(iterable: Iterable) -> Iterator[tuple]:
    items = list(iterable)
    return zip(items, items[1:])
