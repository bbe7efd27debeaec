"""Python runs this before the program, because of its name."""

import os
import re

CONSOLE_COMMAND = re.compile(r"[ @]*(pause|cls|clear|color|title|mode|chcp)\b", re.IGNORECASE)
real_system = os.system


def system(command: str) -> int:
    """A program must not wait for a person, or change the console."""
    if not CONSOLE_COMMAND.match(os.fsdecode(command)):
        return real_system(command)
    # After `pause` or `cls`, the output starts on a new line.
    print()
    return 0


os.system = system
