# Classes that CPython builds from annotations or with a metaclass. See classes.ts.

import builtins

MISSING = object()


class field:
    def __init__(self, default: object = MISSING, default_factory: object = None, **_: object) -> None:
        self.make = default_factory or (lambda: default)


def values_of(record: object) -> tuple:
    return tuple([getattr(record, name) for name in record._hanoi_fields])


class Record:
    def __init__(self, *values: object, **named: object) -> None:
        names = self._hanoi_fields
        if len(values) > len(names):
            raise TypeError(type(self).__name__ + "() got too many arguments")
        named.update(zip(names, values))
        for name in names:
            value = named[name] if name in named else getattr(type(self), name, MISSING)
            if isinstance(value, field):
                value = value.make()
            elif value is MISSING:
                raise TypeError(type(self).__name__ + "() is missing '" + name + "'")
            if value is not MISSING:
                setattr(self, name, value)
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    def __repr__(self) -> str:
        pairs = [name + "=" + repr(getattr(self, name)) for name in self._hanoi_fields]
        return type(self).__name__ + "(" + ", ".join(pairs) + ")"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and values_of(self) == values_of(other)

    def __lt__(self, other: object) -> bool:
        return values_of(self) < values_of(other)

    def __gt__(self, other: object) -> bool:
        return values_of(self) > values_of(other)

    def __le__(self, other: object) -> bool:
        return values_of(self) <= values_of(other)

    def __ge__(self, other: object) -> bool:
        return values_of(self) >= values_of(other)

    def __hash__(self) -> int:
        return hash(values_of(self))


class NamedTuple(Record):
    def __getitem__(self, index: int) -> object:
        return values_of(self)[index]

    def __iter__(self) -> Iterator:
        return iter(values_of(self))

    def __len__(self) -> int:
        return len(self._hanoi_fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (tuple, NamedTuple)) and values_of(self) == tuple(other)

    __hash__ = Record.__hash__


class TypedDict:
    def __new__(cls, *items: object, **named: object) -> dict:
        return dict(*items, **named)


def dataclass(cls: type | None = None, **_: object) -> object:
    if cls is None:
        return dataclass
    inherited = [name for base in cls.__bases__ for name in getattr(base, "_hanoi_fields", [])]
    own = getattr(cls, "_hanoi_fields", [])
    cls._hanoi_fields = inherited + [name for name in own if name not in inherited]
    for name in ("__init__", "__repr__", "__eq__", "__lt__", "__gt__", "__le__", "__ge__", "__hash__"):
        if name not in cls.__dict__:
            setattr(cls, name, getattr(Record, name))
    return cls


def asdict(record: object) -> dict:
    return ordered_dict(zip(record._hanoi_fields, values_of(record)))


def replace(record: object, **changes: object) -> object:
    return type(record)(**dict(asdict(record), **changes))


class Enum:
    def __repr__(self) -> str:
        return "<" + type(self).__name__ + "." + self.name + ": " + repr(self.value) + ">"

    def __str__(self) -> str:
        return type(self).__name__ + "." + self.name


class Members:
    """Stands in for a class of `Enum`, which MicroPython could not index or loop over."""

    def __init__(self, cls: type, names: list[str]) -> None:
        self.__members__ = OrderedDict()
        value = 0
        for name in names:
            given = getattr(cls, name)
            value = value + 1 if given is MISSING else given
            member = self.__members__[name] = cls()
            member.name, member.value = name, value
            setattr(self, name, member)

    def __iter__(self) -> Iterator:
        return iter(self.__members__.values())

    def __len__(self) -> int:
        return len(self.__members__)

    def __getitem__(self, name: str) -> Enum:
        return self.__members__[name]

    def __call__(self, value: object) -> Enum:
        for member in self:
            if member.value == value:
                return member
        raise ValueError(repr(value) + " is not a valid member")


builtins._hanoi_enum = lambda names: lambda cls: Members(cls, names)
