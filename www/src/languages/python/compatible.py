# What CPython has built in and MicroPython lacks. worker.ts joins the .py files into one.
# MicroPython never evaluates an annotation, so their names need no import.

import builtins
import uctypes
from collections import OrderedDict

native_sorted, native_sum = sorted, sum


def as_plain(ordered: OrderedDict) -> dict:
    """An object's first word is its type. So this prints and compares as a dict, and keeps its order."""
    uctypes.bytearray_at(id(ordered), 4)[:] = id(dict).to_bytes(4, "little")
    return ordered


def ordered_dict(*parts: Iterable[tuple[object, object]]) -> dict:
    return as_plain(OrderedDict([pair for part in parts for pair in part]))


def ordered_maker(maker: Callable) -> Callable:
    if maker is not dict:
        return maker
    pairs = lambda items: items.items() if isinstance(items, dict) else items
    return lambda *items, **named: as_plain(OrderedDict(*map(pairs, items), **named))


class Holder:
    """The attributes of a function."""

    def __init__(self, function: Callable) -> None:
        self.__name__ = getattr(function, "__name__", "")
        self.__doc__ = None


FUNCTIONS = (type(as_plain), type((lambda free: lambda: free)(0)))
holders: dict[int, tuple[Callable, Holder]] = {}


def holder(value: object) -> object:
    if type(value) not in FUNCTIONS:
        return value
    if id(value) not in holders:
        holders[id(value)] = (value, Holder(value))
    return holders[id(value)][1]


def stepped_slice(
    value: Sequence, start: int | None, stop: int | None, step: int | None
) -> Sequence:
    if isinstance(value, str):
        return "".join(list(value)[start:stop:step])
    if isinstance(value, tuple):
        return tuple(list(value)[start:stop:step])
    return value[start:stop:step]


def stable_sorted(items: Iterable, key: Callable | None = None, reverse: bool = False) -> list:
    if key is None:
        return native_sorted(items, reverse=reverse)
    sign = -1 if reverse else 1
    ranked = [(key(item), sign * place, item) for place, item in enumerate(items)]
    return [item for _, _, item in native_sorted(ranked, reverse=reverse)]


def sort(items: list, key: Callable | None = None, reverse: bool = False) -> None:
    ordered = stable_sorted(items, key, reverse)
    items.clear()
    items.extend(ordered)


def zfill(text: str, width: int) -> str:
    sign = text[:1] if text[:1] in "+-" else ""
    return sign + "0" * (width - len(text)) + text[len(sign) :]


def center(text: str, width: int, fill: str = " ") -> str:
    gap = width - len(text)
    left = gap // 2 + (gap & width & 1)
    return fill * left + text + fill * (gap - left)


def title(text: str) -> str:
    return "".join(b.lower() if a.isalpha() else b.upper() for a, b in zip(" " + text, text))


METHODS: dict[str, Callable] = {
    "bit_count": lambda n: bin(n).count("1"),
    "bit_length": lambda n: len(bin(abs(n))) - 2 if n else 0,
    "capitalize": lambda s: s[:1].upper() + s[1:].lower(),
    "casefold": lambda s: s.lower(),
    "center": center,
    "is_integer": lambda x: x % 1 == 0,
    "isalnum": lambda s: s != "" and all(c.isalpha() or c.isdigit() for c in s),
    "isdecimal": lambda s: s.isdigit(),
    "isnumeric": lambda s: s.isdigit(),
    "ljust": lambda s, width, fill=" ": s + fill * (width - len(s)),
    "removeprefix": lambda s, start: s[len(start) :] if s.startswith(start) else s,
    "removesuffix": lambda s, end: s[: len(s) - len(end)] if s.endswith(end) else s,
    "rjust": lambda s, width, fill=" ": fill * (width - len(s)) + s,
    "sort": sort,
    "split": lambda s, sep=None, maxsplit=-1: s.split(sep, maxsplit),
    "swapcase": lambda s: "".join(c.lower() if c.isupper() else c.upper() for c in s),
    "title": title,
    "zfill": zfill,
}


def method(value: object, name: str) -> Callable:
    if type(value) not in ((list,) if name == "sort" else (str, int, float)):
        return getattr(value, name)
    return lambda *values, **named: METHODS[name](value, *values, **named)


builtins._hanoi_dict = ordered_dict
builtins._hanoi_ordered = ordered_maker
builtins._hanoi_hashed = lambda kind: getattr(kind, "_hanoi_hashed", kind)
builtins._hanoi_holder = holder
builtins._hanoi_slice = stepped_slice
builtins._hanoi_method = method
builtins._hanoi_typed = lambda value, key: value if isinstance(value, type) else value[key]
# Under names that the program will not have reused.
builtins._hanoi_list, builtins._hanoi_tuple, builtins._hanoi_set = list, tuple, set

builtins.sorted = stable_sorted
builtins.sum = lambda items, start=0: native_sum(items, start)
builtins.format = lambda value, spec="": ("{:" + spec + "}").format(value)
builtins.RecursionError = RuntimeError
builtins.IOError = builtins.FileNotFoundError = OSError
builtins.ModuleNotFoundError = ImportError
