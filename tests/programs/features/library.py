import bisect, itertools, math, functools, random
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field, asdict, replace
from itertools import permutations, combinations, product

for size in range(5):
    print(list(permutations("abc", size)), list(combinations(range(4), size)))
print(list(permutations([2, 1, 2])), list(product("ab", [1], repeat=2)), list(product()), list(product([], "a")))
print(list(itertools.combinations_with_replacement("abc", 2)), list(itertools.chain.from_iterable([[1], "a"])))
print(list(itertools.zip_longest("ab", [1], fillvalue=0)), list(itertools.accumulate([1, 2])), next(permutations(range(30))))
print([math.comb(n, k) for n in range(5) for k in range(6)], math.comb(100, 50), math.perm(5, 2), math.factorial(20))
print(math.gcd(-12, 18, 8), math.lcm(4, 6), math.isqrt(10**40 - 1), math.prod([2, 3]), math.hypot(3, 4), math.floor(2.5))

letters = Counter("mississippi")
letters["z"] += 2
letters.subtract("zz")
letters.update({"m": 3})
print(letters, letters["q"], "q" in letters, letters.most_common(2), list(letters.elements()), len(letters), dict(letters))
print(Counter("aab") + Counter("bc"), Counter("aab") - Counter("ab"), Counter("ab") == Counter("ba"), Counter(), Counter("aab") & Counter("ab"))
groups = defaultdict(list)
for word in "the quick brown fox jumps".split():
    groups[len(word)].append(word)
print(groups, sorted(groups), dict(groups), deque([1]))

seen = {}
for key in (30, "b", 2, "a", (1, 2)):
    seen[key] = len(seen)
print(seen, seen == {"a": 3, 2: 2, "b": 1, 30: 0, (1, 2): 4}, type(seen) is dict, seen.copy(), dict(zip("zyx", range(3))))


@dataclass(order=True)
class Node:
    value: int
    children: list = field(default_factory=list)
    left: "Node" = None


print(Node(1, [Node(2)]), Node(1) <= Node(2), asdict(Node(3)), replace(Node(1), value=5))


def counted(function):
    @functools.wraps(function)
    def wrapper(*values):
        wrapper.calls += 1
        return function(*values)
    wrapper.calls = 0
    return wrapper


@counted
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def steps(n):
    if not hasattr(steps, "memo"):
        steps.memo = {0: 1}
    if n not in steps.memo:
        steps.memo[n] = n * steps(n - 1)
    return steps.memo[n]


@functools.lru_cache(maxsize=2)
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)


print(fib(10), fib.calls, fib.__name__, steps(5), steps.memo, getattr(steps, "none", 7), ways(12), ways.cache_info())
print(sorted([3, 1, 2], key=functools.cmp_to_key(lambda a, b: b - a)), sorted(random.sample(range(4), 4)))


class Job:
    def __init__(self, cost): self.cost = cost
    def __lt__(self, other): return self.cost < other.cost


print([job.cost for _, job in sorted([(0, Job(2)), (0, Job(1))])], max(Job(1), Job(3)).cost)
print([(bisect.bisect_left([1, 2, 2, 4], x), bisect.bisect([1, 2, 2, 4], x)) for x in range(6)])
print([(k, list(g)) for k, g in itertools.groupby([1, 3, 2, 5], lambda n: n % 2)], list(itertools.pairwise("abc")))
print(f"{1.:.1f} {[a for a, *_ in ['xy']]}")
print = lambda *values: None
print(1)
