from collections import namedtuple as _namedtuple

_CacheInfo = _namedtuple("CacheInfo", "hits misses maxsize currsize")


def wraps(wrapped: Callable) -> Callable:
    def dress(wrapper: Callable) -> Callable:
        holder(wrapper).__name__ = holder(wrapped).__name__
        holder(wrapper).__wrapped__ = wrapped
        return wrapper

    return dress


def _cached(function: Callable, most: int | None) -> Callable:
    # With a limit, the least recently used comes first.
    results: dict[tuple, object] = {} if most is None else OrderedDict()
    counts = [0, 0]

    def cached(*values: object, **named: object) -> object:
        key = (values, tuple(named.items())) if named else values
        hash(key)
        is_new = key not in results
        counts[is_new] += 1
        result = results[key] = function(*values, **named) if is_new else results.pop(key)
        if most is not None and len(results) > most:
            del results[next(iter(results))]
        return result

    def clear() -> None:
        results.clear()
        counts[:] = [0, 0]

    holder(cached).cache_info = lambda: _CacheInfo(counts[0], counts[1], most, len(results))
    holder(cached).cache_clear = clear
    return wraps(function)(cached)


def cache(function: Callable) -> Callable:
    return _cached(function, None)


def lru_cache(maxsize: object = 128, typed: bool = False) -> Callable:
    if callable(maxsize):
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def cmp_to_key(compare: Callable[[object, object], int]) -> type:
    class Key:
        def __init__(self, value: object) -> None:
            self.value = value

        def __eq__(self, other: Key) -> bool:
            return compare(self.value, other.value) == 0

        def __lt__(self, other: Key) -> bool:
            return compare(self.value, other.value) < 0

        def __gt__(self, other: Key) -> bool:
            return compare(self.value, other.value) > 0

    return Key
