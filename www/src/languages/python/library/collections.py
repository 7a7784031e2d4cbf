class deque(list):
    _hanoi_brackets = "s\x1fdeque([\x1f])"

    def __init__(self, items: Iterable = (), maxlen: int | None = None) -> None:
        super().__init__()
        self.maxlen = maxlen
        self.extend(items)

    def append(self, item: object) -> None:
        super().append(item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop(0)

    def appendleft(self, item: object) -> None:
        self.insert(0, item)
        if self.maxlen is not None and len(self) > self.maxlen:
            self.pop()

    def extend(self, items: Iterable) -> None:
        for item in list(items):
            self.append(item)

    def extendleft(self, items: Iterable) -> None:
        for item in list(items):
            self.appendleft(item)

    def popleft(self) -> object:
        return self.pop(0)

    def rotate(self, steps: int = 1) -> None:
        for _ in range(steps % len(self) if self else 0):
            self.insert(0, self.pop())

    def __repr__(self) -> str:
        return "deque(" + repr(list(self)) + ")"

    __str__ = __repr__


def _defaulting(base: type) -> type:
    class defaultdict(base):
        _hanoi_brackets = "c\x1f{\x1f}"

        def __init__(self, default_factory: Callable | None = None, *items: object) -> None:
            super().__init__(*items)
            self.default_factory = default_factory

        def __getitem__(self, key: object) -> object:
            if key not in self:
                if self.default_factory is None:
                    raise KeyError(key)
                self[key] = self.default_factory()
                if id(self) in known:
                    describe([self], True)
            return self.get(key)

        def __eq__(self, other: object) -> bool:
            return isinstance(other, dict) and dict(self.items()) == dict(other.items())

        def __repr__(self) -> str:
            return "defaultdict(%r, %r)" % (self.default_factory, ordered_dict(self.items()))

        __str__ = __repr__

    return defaultdict


defaultdict = _defaulting(OrderedDict)
defaultdict._hanoi_hashed = _defaulting(dict)


class Counter(OrderedDict):
    _hanoi_brackets = "c\x1fCounter({\x1f})"

    def __init__(self, items: Iterable = (), **named: int) -> None:
        super().__init__()
        self.update(items, **named)

    def __getitem__(self, key: object) -> int:
        return self.get(key, 0)

    def _count(self, items: Iterable, named: dict, sign: int) -> None:
        pairs = items.items() if isinstance(items, dict) else [(item, 1) for item in items]
        for key, count in list(pairs) + list(named.items()):
            self[key] = self[key] + sign * count

    def update(self, items: Iterable = (), **named: int) -> None:
        self._count(items, named, 1)

    def subtract(self, items: Iterable = (), **named: int) -> None:
        self._count(items, named, -1)

    def most_common(self, most: int | None = None) -> list[tuple[object, int]]:
        return sorted(self.items(), key=lambda pair: pair[1], reverse=True)[:most]

    def elements(self) -> Iterator:
        return (key for key, count in self.items() for _ in range(count))

    def total(self) -> int:
        return sum(self.values())

    def copy(self) -> Counter:
        return Counter(self)

    def _merged(self, other: Counter, merge: Callable[[int, int], int]) -> Counter:
        pairs = [(key, merge(self[key], other[key])) for key in list(self) + list(other)]
        return Counter(ordered_dict(pair for pair in pairs if pair[1] > 0))

    def __add__(self, other: Counter) -> Counter:
        return self._merged(other, lambda a, b: a + b)

    def __sub__(self, other: Counter) -> Counter:
        return self._merged(other, lambda a, b: a - b)

    def __or__(self, other: Counter) -> Counter:
        return self._merged(other, max)

    def __and__(self, other: Counter) -> Counter:
        return self._merged(other, min)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return dict(self.items()) == other
        return all(self[key] == other[key] for key in list(self) + list(other))

    def __repr__(self) -> str:
        return "Counter(%r)" % (ordered_dict(self.most_common()),) if self else "Counter()"

    __str__ = __repr__
