# Runs the program, and gives it the hooks that instrument.ts makes it call.

import builtins
import io
import json
import sys


calls = 0


def enter(function: int, *values: object) -> tuple[int, int]:
    global calls
    calls += 1
    for value in values:
        note("v%s" % shown(value))
    note("c%d" % function)
    return function, calls


def leave(function: int, result: object) -> None:
    note("r%d %s" % (function, "" if result is None else shown(result)))


def throw(error: BaseException) -> None:
    says = error.args[0] if error.args and type(error.args[0]) is str else ""
    note("x" + type(error).__name__ + (says and ": " + says[:MOST_LETTERS]))


def got(site: int, value: object) -> object:
    note("g%d %s" % (site, shown(value)))
    return value


def assigned(variable: int, value: object) -> object:
    """A function is no variable to show."""
    note("s%d %s" % (variable, "" if callable(value) else shown(value)))
    return value


def pause(value: object) -> object:
    note("p%s" % shown(value))
    return value


def resume(call: tuple[int, int], sent: object = None) -> object:
    note("u%d %d" % call)
    return sent


def through(call: tuple[int, int], inner: Iterable) -> Iterator:
    """`yield from`, with the outer generator pausing each time too."""
    inner, sent = iter(inner), None
    while True:
        try:
            value = next(inner) if sent is None else inner.send(sent)
        except StopIteration as end:
            return end.value
        sent = resume(call, (yield pause(value)))


def keep(value: object) -> object:
    # A number is a count or a disk, even as text.
    is_digits = isinstance(value, str) and not value.strip().strip("0123456789.-")
    if not is_digits and not isinstance(value, (int, float)):
        note("k")
    return value


def join(value: object) -> object:
    if isinstance(value, (str, list, tuple)):
        note("j")
    return value


def print_list(items: list) -> None:
    """In parts, because `json.dumps` takes time with the square of its length."""
    print("[", end="")
    for start in range(0, len(items), 64):
        part = items[start : start + 64]
        if isinstance(part[0], NamedTuple):
            part = [list(item) for item in part]
        print("," if start else "", json.dumps(part, separators=(",", ":"))[1:-1], sep="", end="")
    print("]")


def print_result(result: object) -> None:
    if hasattr(result, "__next__") or hasattr(result, "popleft"):
        result = list(result)
    is_list = isinstance(result, (list, tuple))
    note("e+" if is_list and result else "e")
    if is_list:
        print_list(result)
    elif result is not None:
        print(result)


def report(letter: str, error: BaseException) -> None:
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    note(letter + traceback.getvalue())


HOOKS = "note enter leave throw got assigned pause resume through keep join touch after taken"


def run(code: str, entry: str) -> None:
    # The built-in print is much faster, and enough for most programs.
    if any(word in code.replace(" ", "") for word in ("flush=", "file=", "stdout=")):
        builtins.print = full_print
    for name in HOOKS.split():
        program_globals["_hanoi_" + name] = globals()[name]
    program_globals["_hanoi_mark"] = lambda: len(touched)
    try:
        compiled = compile(code, "main.py", "exec")
    except Exception as error:
        return report("S", error)
    try:
        note("n")
        exec(compiled, program_globals)
        note("t")
        print_result(eval(entry, program_globals))
    except SystemExit:
        pass
    except BaseException as error:
        report("R", error)
