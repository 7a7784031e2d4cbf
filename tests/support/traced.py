"""Runs the program in argv[1] on CPython, and prints what its own tracing saw, as JSON."""

import inspect
import io
import json
import sys

roots, returns, open_calls, frames = [], [], [], []
scope = {"__name__": "__main__"}


def shown(names):
    plain = {name: value for name, value in names.items() if not name.startswith("__")}
    return {name: repr(value) for name, value in plain.items() if not (callable(value) or inspect.ismodule(value))}


def own(frame):
    return shown({name: value for name, value in frame.f_locals.items() if name not in frame.f_code.co_freevars})


def trace(frame, event, value):
    code = frame.f_code
    if code.co_filename != "main.py" or code.co_name.startswith("<") or not code.co_flags & inspect.CO_OPTIMIZED:
        return None
    if event == "call":
        args = [repr(frame.f_locals[name]) for name in code.co_varnames[: code.co_argcount] if name != "self"]
        call = {"name": code.co_name, "args": args, "result": None, "calls": []}
        (open_calls[-1]["calls"] if open_calls else roots).append(call)
        open_calls.append(call)
        frames.append(frame)
    elif event == "return":
        returns.append([shown(scope)] + [own(each) for each in frames])
        open_calls.pop()["result"] = None if value is None else repr(value)
        frames.pop()
    return trace


real, sys.stdout = sys.stdout, io.StringIO()
sys.settrace(trace)
exec(compile(sys.argv[1], "main.py", "exec"), scope)
sys.settrace(None)
json.dump({"output": sys.stdout.getvalue(), "calls": roots, "returns": returns}, real)
