"""Runs a Python program, and writes its state before each line. docs/recording.md has the format.

Usage: python3 recorder.py FILE [ARGUMENT...]

Reading a variable must never run the program's own code. So this script asks for a value's real
type, and calls only the methods of Python's built-in types.
"""

from __future__ import annotations

import ast
import builtins
import io
import itertools
import json
import marshal
import os
import sys
import threading
import traceback
import types
from collections import deque
from importlib.machinery import SourceFileLoader
from typing import Any, NoReturn

# No board needs more entries than this, or more levels.
MOST_ENTRIES = 20
MOST_LEVELS = 2
LONGEST_TEXT = 80
# A value that takes more bytes than this is quicker to compare by the part that is shown.
LONGEST_FINGERPRINT = 4096
MOST_DEPTH = 500
LINES_PER_FILE = 1_000_000

UNCHANGING = {int, float, bool, str, type(None)}
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, deque, bytearray)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NEVER_SEEN = object()
# The names of the modules that the student has written.
OWN_MODULES = {"__main__"}


def plain(value: Any, levels: int = MOST_LEVELS) -> Any:
    """`value` as numbers, strings and lists."""
    kind = type(value)
    if kind is bool or value is None or (kind is int and abs(value) < 2**63):
        return value
    if kind is float:
        return int(value) if value.is_integer() and abs(value) < 2**63 else repr(value)
    if kind is str:
        return value[:LONGEST_TEXT].encode("utf-8", "replace").decode()
    if kind.__module__ == "numpy" and hasattr(kind, "tolist"):
        corner = value[(slice(MOST_ENTRIES),) * value.ndim] if value.ndim > 0 else value
        return plain(corner.tolist(), levels)
    if levels == 0:
        return "…"
    entries = entries_of(value)
    if entries is None:
        return f"<{kind.__name__}>"
    return [plain(entry, levels - 1) for entry in itertools.islice(entries, MOST_ENTRIES)]


def entries_of(value: Any) -> Any:
    kind = type(value)
    for container in CONTAINERS:
        if issubclass(kind, container):
            return container.__iter__(value)
    if issubclass(kind, dict):
        return dict.items(value)
    return fields_of(value).values() if is_own_object(value) else None


def is_data(kind: type) -> bool:
    """Functions, modules, files and the like are not shown."""
    if kind.__module__ in OWN_MODULES or kind.__module__ == "numpy":
        return not issubclass(kind, type)
    return issubclass(kind, (*CONTAINERS, dict))


def is_own_object(value: Any) -> bool:
    kind = type(value)
    return kind.__module__ in OWN_MODULES and not issubclass(kind, (*CONTAINERS, dict, type))


def fields_of(value: Any) -> dict[str, Any]:
    """An object's own fields, and those that it gets from its classes."""
    fields: dict[str, Any] = {}
    for kind in reversed(type(value).__mro__):
        if kind.__module__ not in OWN_MODULES:
            continue
        for name, member in vars(kind).items():
            if type(member) is types.MemberDescriptorType:
                try:
                    fields[name] = member.__get__(value)
                except AttributeError:
                    pass
            elif type(member) in CONTAINERS + (int, dict) and not name.startswith("__"):
                fields[name] = member
    if type(value).__dictoffset__ != 0:
        fields.update(object.__getattribute__(value, "__dict__"))
    return fields


def fingerprint(value: Any, old: Any) -> Any:
    """Something that changes whenever the shown part of `value` does."""
    is_small = type(old) is not list and (type(old) is not bytes or len(old) < LONGEST_FINGERPRINT)
    if is_small and type(value) in (list, tuple, set, dict):
        try:
            # This is many times faster than copying a grid.
            return marshal.dumps(value[:MOST_ENTRIES] if type(value) is list else value, 2)
        except ValueError:
            pass
    return [plain(value)]


def changes(variables: Any, known: dict[str, Any], owner: str = "") -> dict[str, Any]:
    """The variables that differ from `known`, which is brought up to date."""
    changed: dict[str, Any] = {}
    for name, value in variables.items():
        if owner:
            name = owner + name
        old = known.get(name, NEVER_SEEN)
        if old is value:
            continue
        kind = type(value)
        if kind in UNCHANGING and not name.startswith("__"):
            known[name] = value
            changed[name] = plain(value)
        elif kind is not list and (name.startswith("__") or not is_data(kind)):
            known[name] = value
        elif kind is not list and not owner and is_own_object(value):
            changed.update(changes(fields_of(value), known, f"{name}."))
        else:
            new = fingerprint(value, old)
            if type(new) is not type(old) or new != old:
                known[name] = new
                changed[name] = plain(value)
    return changed


def keep_empty_bodies(tree: ast.Module) -> None:
    """Before 3.10, Python leaves out `pass` and `...`, so a true `if` would seem to be false."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.If, ast.For, ast.While)):
            first = node.body[0]
            is_constant = isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant)
            if is_constant or isinstance(first, ast.Pass):
                harmless_read = ast.Expr(ast.Name("__name__", ast.Load()))
                node.body[0] = ast.copy_location(harmless_read, first)
    ast.fix_missing_locations(tree)


def comprehension_lines(tree: ast.AST) -> dict[int, int]:
    """For each line that is part of a comprehension, the line on which that starts."""
    starts: dict[int, int] = {}
    for node in ast.walk(tree):
        if isinstance(node, COMPREHENSIONS):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                starts.setdefault(line, node.lineno)
    return starts


class Call:
    """A frame, with what has been written of it."""

    def __init__(self, frame: types.FrameType) -> None:
        self.frame = frame
        self.locals: dict[str, Any] = {}
        self.comprehension: int | None = None


class Tracer:
    def __init__(self, path: str) -> None:
        self.path = path
        # What the stream adds to the numbers of each file's lines.
        self.offsets: dict[str, int] = {}
        # A small buffer lets the app show a slow program as it goes.
        stream = os.environ["QUEENS_STREAM"]
        self.stream = open(stream, "w", buffering=4096, encoding="ascii", newline="")
        self.lines_left = int(os.environ["QUEENS_LINES"])
        self.bytes_left = int(os.environ["QUEENS_BYTES"])
        self.encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
        self.comprehensions: dict[int, int] = {}
        # The program may close its own stdin. This shares its position, until it has been read.
        self.unread_input: int | None = os.dup(0)
        self.depth = 0
        # The call that was last written at each depth.
        self.calls: dict[int, Call] = {}
        self.globals: dict[str, Any] = {}

    def end(self, how: str, line: int | None = None) -> NoReturn:
        self.stream.write(self.encode({"end": how, "line": line}) + "\n")
        self.stream.flush()
        os._exit(0)

    def on_call(self, frame: types.FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename not in self.offsets:
            return None
        if code.co_name.startswith("<") and code.co_name != "<module>":
            return self.on_unseen_event
        self.depth += 1
        if self.depth > MOST_DEPTH:
            self.end("cut", self.line_of(frame.f_back) if frame.f_back else None)
        return self.on_event

    def line_of(self, frame: types.FrameType) -> int:
        return self.offsets.get(frame.f_code.co_filename, 0) + (frame.f_lineno or 1)

    def on_unseen_event(self, _frame: types.FrameType, event: str, _argument: Any) -> Any:
        """A comprehension or a lambda is part of one line. It only counts towards the limit."""
        if event == "line":
            self.count_line()
        return self.on_unseen_event

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            call, start = self.calls.get(self.depth), self.comprehensions.get(self.line_of(frame))
            # From Python 3.12 a comprehension runs in its function's frame, and its variable hides
            # the function's own.
            if start is not None and call and call.frame is frame and call.comprehension == start:
                self.on_unseen_event(frame, event, argument)
            else:
                self.write_state(frame).comprehension = start
        elif event == "return":
            # What the last line of all has changed would otherwise be lost.
            if self.depth == 1:
                self.write_state(frame)
            self.depth -= 1
        return self.on_event

    def count_line(self) -> None:
        self.lines_left -= 1
        if self.lines_left < 0:
            self.end("cut")

    def write_state(self, frame: types.FrameType) -> Call:
        self.count_line()
        printed = os.lseek(1, 0, os.SEEK_CUR)
        text = f'{{"line":{self.line_of(frame)},"depth":{self.depth},"printed":{printed}'
        if self.unread_input is not None and os.lseek(self.unread_input, 0, os.SEEK_CUR) > 0:
            self.unread_input = None
            text += ',"read":true'
        call = self.calls.get(self.depth)
        if call is None or call.frame is not frame:
            call = self.calls[self.depth] = Call(frame)
            text += f',"call":{self.encode(frame.f_code.co_name)}'
        # A generator may come back to a frame whose callers have changed.
        self.calls.pop(self.depth + 1, None)
        is_module = frame.f_code.co_name == "<module>"
        if not is_module and (changed := changes(frame.f_locals, call.locals)):
            text += f',"locals":{self.encode(changed)}'
        if changed := changes(frame.f_globals, self.globals):
            text += f',"globals":{self.encode(changed)}'
        self.bytes_left -= len(text) + 2
        if self.bytes_left < 0:
            self.end("cut")
        self.stream.write(text + "}\n")
        return call

    def keep_writes_in_workspace(self) -> None:
        """A module or a full path could lead this copy to a file that the original is writing."""
        workspace = os.path.realpath(os.path.dirname(self.stream.name)) + os.sep
        real_open = io.open

        def guarded_open(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
            if not isinstance(file, int) and set(mode) & set("wax+") and file != os.devnull:
                if not os.fsdecode(os.path.realpath(file)).startswith(workspace):
                    self.end("cut")
            return real_open(file, mode, *more, **named)

        builtins.open = io.open = guarded_open

    def compile_file(self, path: str, index: int) -> types.CodeType:
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        keep_empty_bodies(tree)
        offset = self.offsets[path] = index * LINES_PER_FILE
        for line, start in comprehension_lines(tree).items():
            self.comprehensions[offset + line] = start
        return compile(tree, path, "exec", dont_inherit=True)

    def trace_helpers(self) -> None:
        """Each is compiled here, when the program imports it."""
        helpers = os.environ.get("QUEENS_HELPERS", "").splitlines()
        real_get_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> types.CodeType | None:
            for index, helper in enumerate(helpers, 1):
                if os.path.samefile(helper, loader.path):
                    OWN_MODULES.add(name)
                    return self.compile_file(loader.path, index)
            return real_get_code(loader, name)

        setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010

    def run(self) -> NoReturn:
        """Runs the program as `python3 FILE` would."""
        code = self.compile_file(self.path, 0)
        self.trace_helpers()
        module = types.ModuleType("__main__")
        module.__file__ = self.path
        sys.modules["__main__"] = module
        sys.path[0] = os.path.dirname(self.path)
        self.keep_writes_in_workspace()
        # The lines of two threads or two processes have no one order.
        threading.settrace(lambda *_: self.end("cut"))
        if sys.platform != "win32":
            os.register_at_fork(before=lambda: self.end("cut"))
        try:
            sys.settrace(self.on_call)
            exec(code, vars(module))
        except SystemExit:
            pass
        except BaseException as error:
            sys.settrace(None)
            lines = []
            for frame, line in traceback.walk_tb(error.__traceback__):
                if frame.f_code.co_filename in self.offsets:
                    lines.append(self.offsets[frame.f_code.co_filename] + line)
            self.end("crashed", lines[-1] if lines else None)
        sys.settrace(None)
        sys.stdout.flush()
        self.end("finished" if threading.active_count() == 1 else "cut")


def main() -> None:
    # Holding this script's module keeps its globals alive once the program has taken its name.
    sys.modules["queens_tracer"] = sys.modules["__main__"]
    sys.argv = sys.argv[1:]
    Tracer(sys.argv[0]).run()


if __name__ == "__main__":
    main()
