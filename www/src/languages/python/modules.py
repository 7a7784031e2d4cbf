# The standard streams, and the parts of the standard library that students reach for.
# worker.ts sets GIVEN, the text of the input, IS_HANOI, and LIBRARY, the files that it may import.

import builtins
import sys
import time

note: Callable[[str], int] = sys.stderr.write
native_import = __import__


class Input:
    def __init__(self, text: str | bytes) -> None:
        self.text = text
        self.newline = "\n" if isinstance(text, str) else b"\n"
        self.lines = [line + self.newline for line in text.split(self.newline)]
        self.lines[-1] = self.lines[-1][:-1]
        self.lines.reverse()

    def readline(self) -> str | bytes:
        line = self.lines.pop() if self.lines else self.text[:0]
        note("i+" if line else "i")
        return line

    def read(self, size: int = -1) -> str | bytes:
        rest = self.text[:0].join(reversed(self.lines))
        size = len(rest) if size < 0 else size
        self.lines = Input(rest[size:]).lines
        note("i+" if rest else "i")
        return rest[:size]

    def readlines(self) -> list:
        return list(self)

    def __iter__(self) -> Input:
        return self

    def __next__(self) -> str | bytes:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __enter__(self) -> Input:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    close = __exit__


class Arguments(list):
    """A Hanoi solution finds its input on the command line too."""

    def __getitem__(self, at: int | slice) -> object:
        if at != 0:
            note("i+")
        return list(self)[at]


class Output:
    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write
        self.buffer = self

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self, **_: object) -> None:
        pass

    close = reconfigure = flush


class Module:
    """A built-in module cannot be changed, so this is a copy of one, with more in it."""

    def __init__(self, copied: str | None, **more: object) -> None:
        native = native_import(copied) if copied else None
        for key in dir(native) if copied else ():
            if not key.startswith("_"):
                setattr(self, key, getattr(native, key))
        for key, value in more.items():
            setattr(self, key, value)


class Anything:
    """Stands for `typing` and for the names in it that only annotate."""

    __all__ = """Any Callable Deque Dict Final Generator Generic Iterable Iterator List Literal
        NamedTuple Optional Protocol Sequence Set Tuple TypedDict TypeVar Union""".split()

    def __getattr__(self, name: str) -> object:
        return {"NamedTuple": NamedTuple, "TypedDict": TypedDict}.get(name, self)

    def __getitem__(self, _: object) -> Anything:
        return self

    def __call__(self, *values: object, **_: object) -> object:
        return values[-1]

    def __or__(self, _: object) -> Anything:
        return self


def ignore(*_: object) -> None:
    pass


standard_input = Input(GIVEN)
standard_input.buffer = Input(GIVEN.encode())

system = Module(
    "sys",
    argv=Arguments(["main.py", GIVEN.strip()]) if IS_HANOI else ["main.py"],
    maxsize=2**63 - 1,
    stdin=standard_input,
    stdout=Output(sys.stdout.write),
    stderr=Output(len),
    setrecursionlimit=ignore,
    set_int_max_str_digits=ignore,
    getrecursionlimit=lambda: 1000,
)

MODULES: dict[str, Callable[[], object]] = {
    "__future__": Anything,
    "abc": Anything,
    "collections.abc": Anything,
    "dataclasses": lambda: Module(None, dataclass=dataclass, field=field, asdict=asdict, astuple=values_of, replace=replace),
    "enum": lambda: Module(None, Enum=Enum, auto=lambda: MISSING),
    "os": lambda: Module("os", name="posix", system=ignore),
    "sys": lambda: system,
    "time": lambda: Module("time", sleep=ignore, perf_counter=time.time, process_time=time.time),
    "typing": Anything,
}


def library_module(name: str) -> Module:
    """MicroPython's own module of this name, if it has one, with what a file of library/ defines."""
    scope = dict(globals())
    exec(LIBRARY[name], scope)
    added = {key: value for key, value in scope.items() if value is not globals().get(key)}
    try:
        return Module(name, **added)
    except ImportError:
        return Module(None, **added)


imported: dict[str, object] = {}


def import_module(name: str, *rest: object) -> object:
    if name in ("js", "jsffi"):
        raise ImportError("no module named '" + name + "'")
    # MicroPython's own library is written for its own modules.
    if (name in MODULES or name in LIBRARY) and rest and rest[0] is program_globals:
        if name not in imported:
            imported[name] = library_module(name) if name in LIBRARY else MODULES[name]()
        return imported[name]
    return native_import(name, *rest)


def read_line(prompt: object = "") -> str:
    # A prompt is no part of a Hanoi solution's answer.
    if not IS_HANOI:
        system.stdout.write(str(prompt))
    line = system.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def open_file(path: int | str, mode: str = "r", *_: object, **__: object) -> Input | Output:
    """Any file that is read holds the input. One that is written is the output if it is named so."""
    if path in (1, 2) or "w" in mode or "a" in mode:
        return Output(sys.stdout.write if path == 1 or "out" in str(path).lower() else len)
    source = standard_input.buffer if "b" in mode else standard_input
    return source if path in (0, "/dev/stdin") else Input(source.text)


def full_print(
    *values: object,
    sep: str | None = None,
    end: str | None = None,
    file: Output | None = None,
    flush: bool = False,
) -> None:
    text = (" " if sep is None else sep).join([str(value) for value in values])
    (system.stdout if file is None else file).write(text + ("\n" if end is None else end))


program_globals: dict[str, object] = {"__name__": "__main__", "__file__": "main.py"}

builtins.__import__ = import_module
builtins.input = read_line
builtins.open = open_file
builtins._hanoi_base = lambda base: type("Base", (), {}) if isinstance(base, Anything) else base
builtins.exit = builtins.quit = sys.exit
