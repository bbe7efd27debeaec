"""What LeetCode gives a Python program, and the printing of what that returns."""

from __future__ import annotations

import builtins
import importlib
from typing import Any, Iterable

MODULES = "typing string re collections heapq bisect copy math random itertools functools operator"
HEADING = "\nThe function has returned:"


def queens_print_boards(returned: Iterable[Any]) -> None:
    boards = list(returned)
    print(HEADING)
    for board in boards:
        print(*board, sep="\n", end="\n\n")
    print(f"Total: {len(boards)}")


def queens_print_total(total: int) -> None:
    print(HEADING, f"Total: {total:d}", sep="\n")


def supply_names() -> None:
    """A built-in name needs no import, and is not shown among the program's variables."""
    names: dict[str, Any] = {"sys": importlib.import_module("sys")}
    for module_name in MODULES.split():
        module = importlib.import_module(module_name)
        for name in getattr(module, "__all__", dir(module)):
            names[name] = getattr(module, name)
        # `copy` is the module, so that `copy.deepcopy` works.
        names[module_name] = module
    names.update(queens_print_boards=queens_print_boards, queens_print_total=queens_print_total)
    for name, value in names.items():
        vars(builtins).setdefault(name, value)
