# Runs the program, and gives it the hooks that instrument.ts makes it call.

import builtins
import io
import json
import sys


def brief(value: object, depth: int = 0) -> str:
    """Looks at only the start of a long value, and runs none of the program's code."""
    if isinstance(value, str):
        return repr(value[:40]) if depth else value[:40]
    if value is None or isinstance(value, (int, float, range)):
        return str(value)
    if not isinstance(value, (list, tuple, set, dict)):
        name = getattr(value, "__dict__", {}).get("name")
        return name if isinstance(name, str) else type(value).__name__
    items: list[str] = []
    for item in value:
        if depth > 2 or len(items) == 8:
            items.append("...")
            break
        after = ": " + brief(value[item], depth + 1) if isinstance(value, dict) else ""
        items.append(brief(item, depth + 1) + after)
    ends = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
    return ends[0] + ", ".join(items) + ends[1]


def show(*values: object) -> None:
    note("v" + json.dumps([brief(value) for value in values]))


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
    if hasattr(result, "__next__") or isinstance(result, deque):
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


def run(code: str, entry: str) -> None:
    # The built-in print is much faster, and enough for most programs.
    if "flush =" in code or "file =" in code or "stdout =" in code:
        builtins.print = full_print
    program_globals.update(_hanoi_note=note, _hanoi_show=show, _hanoi_keep=keep, _hanoi_join=join)
    try:
        compiled = compile(code, "main.py", "exec")
    except Exception as error:
        return report("S", error)
    try:
        exec(compiled, program_globals)
        note("t")
        print_result(eval(entry, program_globals))
    except SystemExit:
        pass
    except BaseException as error:
        report("R", error)
