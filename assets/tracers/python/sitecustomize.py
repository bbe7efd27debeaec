"""Python runs this before the program, because of its name."""

from __future__ import annotations

import os
import re
import sys

CONSOLE_COMMAND = re.compile(r"[ @]*(pause|cls|clear|color|title|mode|chcp)\b", re.IGNORECASE)
real_system = os.system


def system(command: str | bytes | os.PathLike[str] | os.PathLike[bytes]) -> int:
    """A program must not wait for a person, or change the console."""
    if not CONSOLE_COMMAND.match(os.fsdecode(command)):
        return real_system(command)
    # After `pause` or `cls`, the output starts on a new line.
    print()
    return 0


os.system = system
if "QUEENS_LEETCODE" in os.environ:
    import queens_leetcode

    queens_leetcode.supply_names()
# The program may be run from a copy, and its own modules are beside the original. They come last,
# so that a classmate's `random.py` cannot take the place of Python's.
sys.path.append(os.environ["QUEENS_MODULES"])
