# Values as text, in the form that hanoi-trace reads. None of the program's own code is run.

MOST_ITEMS = 64
MOST_LETTERS = 200
SMALL_INT, CHUNK, LARGEST_INT = 10**9, 10**60, 10**4000
# So many objects are described at one sight.
MOST_OBJECTS = 500
# Of the objects that are remembered, counting each and its items. Remembering one keeps it alive.
MOST_WEIGHT = 500_000

SIMPLE = (float, bool, type(None), range, complex)
BRACKETS = {
    list: "s\x1f[\x1f]",
    tuple: "s\x1f(\x1f)",
    dict: "c\x1f{\x1f}",
    OrderedDict: "c\x1f{\x1f}",
    set: "c\x1f{\x1f}",
    frozenset: "c\x1ffrozenset({\x1f})",
}

# By address: the object, and its length, first items and their texts when it was described.
known: dict[int, tuple[object, int, list, list[str]]] = {}
UNKNOWN = (None, -1, [], [])
weight = 0
touched: list[object] = []


def brackets_of(kind: type) -> str | None:
    """None for what is only named, such as a function."""
    if kind not in BRACKETS:
        is_own = getattr(kind, "__module__", "") == "__main__" or kind is Holder
        is_tuple = issubclass(kind, tuple) and not is_own
        own = "i\x1f" + kind.__name__ + "(\x1f)" if is_own else None
        BRACKETS[kind] = BRACKETS[tuple] if is_tuple else getattr(kind, "_hanoi_brackets", own)
    return BRACKETS[kind]


def digits_of(number: int) -> str:
    """`str` divides the whole number once for each digit, which takes seconds over `factorial(1000)`."""
    rest, chunks = abs(number), []
    while rest >= CHUNK:
        rest, last = divmod(rest, CHUNK)
        chunks.append(str(CHUNK + last)[1:])
    return "-" * (number < 0) + str(rest) + "".join(reversed(chunks))


def text_of(value: object, found: list) -> str:
    kind = type(value)
    if kind is int:
        if -CHUNK < value < CHUNK:
            return str(value)
        return digits_of(value) if -LARGEST_INT < value < LARGEST_INT else "…"
    if kind is str or kind is bytes:
        start = value[: MOST_LETTERS + 1]
        return repr(start) if len(start) <= MOST_LETTERS else repr(start)[:-1] + "…"
    if kind in SIMPLE:
        return repr(value)
    if not brackets_of(kind):
        name = getattr(value, "__name__", "") if callable(value) else ""
        return "<" + (name or kind.__name__) + ">"
    found.append(value)
    return "\x01" + str(id(value)) + "\x02"


def texts_of(items: list, old: list, old_texts: list[str], found: list) -> list[str]:
    """A change leaves most of a list as it was, and this runs after each one."""
    if list(map(id, items)) == list(map(id, old)):
        return old_texts
    if set(map(type, items)) == {int} and -CHUNK < min(items) and max(items) < CHUNK:
        return list(map(str, items))
    kept = [text if new is was else text_of(new, found) for new, was, text in zip(items, old, old_texts)]
    return kept + [text_of(item, found) for item in items[len(kept) :]]


def items_of(value: object, brackets: str, found: list) -> list[str]:
    if brackets[0] == "i":
        fields = value.__dict__
        names = sorted(fields, key=lambda name: FIELDS.find(" " + name + " "))
        return [name + "=" + text_of(fields[name], found) for name in names]
    items: list[str] = []
    is_dict = isinstance(value, dict)
    for item in value.items() if is_dict else value:
        if len(items) == MOST_ITEMS:
            return items + ["…"]
        if is_dict:
            items.append(text_of(item[0], found) + ": " + text_of(item[1], found))
        else:
            items.append(text_of(item, found))
    return items


def describe(found: list, is_touched: bool) -> None:
    """An object that is known is passed over, since each change to it has been reported."""
    global weight
    described = 0
    for value in found:
        brackets = brackets_of(type(value))
        length = 0 if brackets[0] == "i" else len(value)
        _, old_length, old, old_texts = known.get(id(value), UNKNOWN)
        if length == old_length and not is_touched:
            continue
        described += 1
        first = value[:MOST_ITEMS] if type(value) in (list, tuple) else []
        if described > MOST_OBJECTS:
            texts = ["…"]
        elif first:
            texts = texts_of(first, old, old_texts, found)
        else:
            texts = items_of(value, brackets, found)
        if length == 0 and type(value) is set:
            brackets = "c\x1fset(\x1f)"
        elif length == 1 and type(value) is tuple:
            brackets = "s\x1f(\x1f,)"
        letter = "m" if old_length >= 0 or is_touched else "d"
        more = ["…"] if 0 < len(first) < length and described <= MOST_OBJECTS else []
        note(letter + str(id(value)) + " " + "\x1f".join([brackets] + texts + more))
        is_touched = False
        if described <= MOST_OBJECTS:
            weight += 0 if old_length >= 0 else 16 + length
            known[id(value)] = (value, length, first, texts)
    if weight > MOST_WEIGHT:
        known.clear()
        weight = 0


def shown(value: object) -> str | int:
    """A small number is left for its note to write, which saves making a string."""
    if type(value) is int and -SMALL_INT < value < SMALL_INT:
        return value
    found: list[object] = []
    text = text_of(value, found)
    if found:
        describe(found, False)
    return text


def touch(value: object) -> object:
    touched.append(value)
    return value


def after(mark: int, result: object = None) -> object:
    """Reports what has been touched since `touched` was this long."""
    while len(touched) > mark:
        value = touched.pop()
        if brackets_of(type(value)):
            describe([value], True)
    return result


def taken(value: object, name: str) -> object:
    """A method that is kept under a name of its own."""
    bound = getattr(value, name)
    if type(value) not in (list, dict, set):
        return bound
    return lambda *values, **named: after(len(touched), getattr(touch(value), name)(*values, **named))
