"""Reads the variables of a Python program.

Reading a variable must never run the program's own code. So this module asks for a value's real
type, and calls only the methods of Python's built-in types.
"""

from __future__ import annotations

import itertools
import marshal
import types
from collections import deque
from typing import Any

# No board needs more entries than this, or more levels.
MOST_ENTRIES = 20
MOST_LEVELS = 2
LONGEST_TEXT = 80
# A value that takes more bytes than this is quicker to compare by the part that is shown.
LONGEST_FINGERPRINT = 4096

UNCHANGING = {int, float, bool, str, type(None)}
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, deque, bytearray)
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
