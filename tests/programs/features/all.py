from __future__ import annotations
import sys, math, time, copy, heapq, json
import collections as co
from collections import deque, defaultdict, namedtuple
from functools import cache, reduce
from typing import *
from typing import Optional, Tuple

Move = Tuple[int, int]
Moves = list[tuple[int, int]]
n: Optional[int] = int(sys.stdin.buffer.readline())
w, name = 6, "탑"

print(f"{n=} {n + 1 = :>3} {name!r} {n:{w}d}|{2**20:,} {{x}} {':'.join('ab')} {n != 2} {n > 2}")
print(f'{n}' '{n}' "%", 'a' 'b', rf"\n{n}", f"""{n}
{[1, 2][0]:02d} {n / 7:.3f} {None} {(1, 'a')} {str(n).zfill(2)}""")
print(math.pow(2, n) - 1, math.pow(2, 54) - 1, 2**100 - 1, 1., .5, 1e3, 0b11, 1_000, 7 // 2, 2**-1)
print("ab".ljust(4, ".") + "ab".rjust(4) + "-7".zfill(4), "move a".title(), "aB".capitalize())
print("ab".center(5, "-"), "a b c".split(maxsplit=1), b"1 2".split())
print("12".isnumeric(), "a1".isalnum(), "peg a".removeprefix("peg "), (8).bit_length(), format(5, "03b"))
print("abc"[::-1], (1, 2, 3)[::2], [1, 2, 3][::-1], list(range(5)[::-1]), name[0], len(name))
print([*range(n), 9], (*"ab", 1), list({**{"z": 1}, "a": 2}), sum([[1]], start=[]))

first, *rest = [1, 2, 3]
[a, *b] = rest
(c, *d), e = rest, 1
for x, *y in [(1, 2)]: print(first, rest, a, b, c, d, e, x, y)
items = [0, 1, 2]
items[::1] = [2]
pegs = {"C": [3], "A": [], "B": [], "from": 1}
pegs["D"] = []
print(items, list({k: 0 for k in "ABC"}), list(pegs), isinstance(pegs, dict), len(pegs), "A" in pegs, [*pegs.values()])
print(list(copy.deepcopy(pegs)), len(dict(pegs)), "{A}{B}".format(**pegs), json.dumps(pegs))
pairs = [(1, "b"), (0, "c"), (1, "a"), (0, "a")]
print(sorted(pairs, key=lambda p: p[0]), sorted(pairs, key=lambda p: p[0], reverse=True))
pairs.sort(key=lambda p: p[0])

queue = deque([1, 2], maxlen=3)
queue.append(3); queue.append(4); queue.rotate(1); queue.appendleft(0)
print(pairs, list(queue), queue.popleft(), queue[-1], len(queue), bool(deque()), co.deque("ab"))
groups = defaultdict(list)
groups[1].append(2)
print(list(groups.items()), namedtuple("Move", "a b")(1, 2), reduce(lambda p, q: p * q, [2, 3]))


@cache
def count(k, /):
    return 2 * count(k - 1) + 1 if k else 0


def counter():
    total = 0

    def add(*, by=1):
        """Adds."""
        nonlocal total
        total += by
        return total, *[1]
    return add


def pause():
    yield
    got = yield 1
    return got


class Base:
    def __init__(self): self.size = 1

class Peg(Base):
    kind = "peg"
    def __init__(self):
        super().__init__()
    @property
    def title(self): return self.kind
    @staticmethod
    def sort(): return "own"
    def __str__(self): return f"<{self.title}>"


while (n := n - 1) > 0:
    if n == 5: continue
    elif n == 1: break
else:
    print("never")
total = 1 + \
    2
time.sleep(0.001)
print("hidden", file=sys.stderr)
sys.stdout.writelines(["a", "b\n"])
sys.stdout.flush()
print(count(100), counter()(by=2), list(pause()), Peg(), Peg.sort(), n, total, time.perf_counter() > 0)
sys.exit(0)
print("never")

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, List, NamedTuple, Optional, Protocol, TypedDict, TypeVar
T = TypeVar("T")
Pegs = Optional[List[int]]
class Pile(Generic[T], ABC):
    def __init__(self): self.items: List[T] = []
    @abstractmethod
    def top(self): ...
class Rod(Pile[int]):
    def top(self): return self.items
class Shown(Protocol):
    name: str
class Step(NamedTuple):
    src: str
    dst: str = "C"
class Row(TypedDict):
    disk: int
@dataclass
class Post:
    name: str
    disks: List[int] = field(default_factory=list)
class Side(Enum):
    LEFT = auto()
    RIGHT = auto()
class Box(Generic[T]):
    pass
here, there = Step("A")
print(Rod().top(), Step("A", dst="B"), here, there, Step("A") == ("A", "C"), Row(disk=1), type(Box[int]()).__name__)
print(Post("A"), Post("A", [1]) == Post("A"), Side.RIGHT, [side.name for side in Side], Side(1).value)
