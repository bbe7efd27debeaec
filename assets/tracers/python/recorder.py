"""Runs a Python program, and writes its state before each line. docs/recording.md has the format.

Usage: python3 recorder.py FILE [ARGUMENT...]
"""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
import threading
import traceback
import types
from importlib.machinery import SourceFileLoader
from typing import Any, NoReturn

from queens_lines import comprehension_lines, declared_names, harmless_lines, keep_empty_bodies
from queens_values import OWN_MODULES, Reader, encode, quoted

MOST_DEPTH = 500
LINES_PER_FILE = 1_000_000


class Call:
    """A frame, with what has been written of it."""

    def __init__(self, frame: types.FrameType, offset: int) -> None:
        self.frame = frame
        self.offset = offset
        self.is_module = frame.f_code.co_name == "<module>"
        self.locals: dict[str, Any] = {}
        self.comprehension: int | None = None
        # The names that its current line may change. `None` if that line may change anything.
        self.stores: set[str] | None = None
        # The version at which all its locals were last read.
        self.version = -1


class Tracer:
    def __init__(self, path: str) -> None:
        self.path = path
        # What the stream adds to the numbers of each file's lines.
        self.offsets: dict[str, int] = {}
        # A small buffer lets the app show a slow program as it goes.
        stream = os.environ["QUEENS_STREAM"]
        self.stream = open(stream, "w", buffering=4096, encoding="utf-8", newline="")
        self.lines_left = int(os.environ["QUEENS_LINES"])
        self.bytes_left = int(os.environ["QUEENS_BYTES"])
        self.comprehensions: dict[int, int] = {}
        # The program may close its own stdin. This shares its position, until it has been read.
        self.unread_input: int | None = os.dup(0)
        self.depth = 0
        # The call that was last written at each depth.
        self.calls: dict[int, Call] = {}
        self.globals: dict[str, Any] = {}
        self.harmless_lines: dict[int, set[str]] = {}
        self.global_names: set[str] = set()
        self.reader = Reader()
        # It goes up after each line that is not harmless. Until then, no list needs to be read
        # again, and nothing has been printed.
        self.version = 0
        self.may_have_changed = True
        self.printed = 0
        # The globals of one module, while it is known that they have not changed.
        self.read_globals: Any = None

    def end(self, how: str, line: int | None = None) -> NoReturn:
        self.stream.write(encode({"end": how, "line": line}) + "\n")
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
            self.lines_left -= 1
            if self.lines_left < 0:
                self.end("cut")
        return self.on_unseen_event

    def on_event(self, frame: types.FrameType, event: str, _argument: Any) -> Any:
        if event == "line":
            self.write_state(frame)
        elif event == "return":
            # What the last line of all has changed would otherwise be lost.
            if self.depth == 1:
                self.write_state(frame, is_last=True)
            self.depth -= 1
            # The rest of the caller's line runs now, as the `append` of `found.append(copy())`.
            caller = self.calls.get(self.depth)
            if caller is None or caller.frame is not frame.f_back or caller.stores is None:
                self.may_have_changed = True
            elif caller.stores:
                self.read_globals = None
        return self.on_event

    def write_state(self, frame: types.FrameType, is_last: bool = False) -> None:
        """This runs for every line, and in Python each further call would slow it down."""
        self.lines_left -= 1
        if self.lines_left < 0:
            self.end("cut")
        depth = self.depth
        details = ""
        call = self.calls.get(depth)
        if call is None or call.frame is not frame:
            call = self.calls[depth] = Call(frame, self.offsets[frame.f_code.co_filename])
            details = f',"call":{quoted(frame.f_code.co_name)}'
        line = call.offset + (frame.f_lineno or 1)
        # From Python 3.12 a comprehension runs in its function's frame, and its variable hides the
        # function's own.
        comprehension = self.comprehensions.get(line)
        if comprehension is not None and comprehension == call.comprehension and not is_last:
            return
        call.comprehension = comprehension
        # A generator may come back to a frame whose callers have changed.
        self.calls.pop(depth + 1, None)
        if self.may_have_changed:
            details += self.start_new_version()

        is_stale = call.version != self.version
        if (is_stale or call.stores) and not call.is_module:
            variables = frame.f_locals
            names = variables if is_stale else call.stores
            if changed := self.reader.changes(variables, names, call.locals):
                details += f',"locals":{{{changed[1:]}}}'
            call.version = self.version
        if frame.f_globals is not self.read_globals:
            variables = self.read_globals = frame.f_globals
            if changed := self.reader.changes(variables, variables, self.globals):
                details += f',"globals":{{{changed[1:]}}}'
        call.stores = self.harmless_lines.get(line)
        self.may_have_changed = call.stores is None
        if call.stores and (call.is_module or call.stores & self.global_names):
            self.read_globals = None

        text = f'{{"line":{line},"depth":{depth},"printed":{self.printed}{details}}}\n'
        self.bytes_left -= len(text) if text.isascii() else len(text.encode())
        if self.bytes_left < 0:
            self.end("cut")
        self.stream.write(text)

    def start_new_version(self) -> str:
        """Gives the field that says that the program has read its input, if it just has."""
        self.version += 1
        self.reader.forget()
        self.read_globals = None
        self.printed = os.lseek(1, 0, os.SEEK_CUR)
        if self.unread_input is None or os.lseek(self.unread_input, 0, os.SEEK_CUR) == 0:
            return ""
        self.unread_input = None
        return ',"read":true'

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
        self.global_names |= declared_names(tree, ast.Global)
        for line, names in harmless_lines(tree).items():
            self.harmless_lines[offset + line] = names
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
