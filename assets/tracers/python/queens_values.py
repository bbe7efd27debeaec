"""Reads the variables of a Python program.

Reading a variable must never run the program's own code. So this module asks for a value's real
type, and calls only the methods of Python's built-in types.
"""

from __future__ import annotations

import functools
import itertools
import json
import marshal
import types
from collections import deque
from typing import Any

# No board needs more entries than this, or more levels.
MOST_ENTRIES = 20
MOST_LEVELS = 2
LONGEST_TEXT = 80
# A value that takes more bytes than this is quicker to compare by the part that is shown.
LONGEST_FINGERPRINT = 1 << 14
# Holding more would keep alive the lists that a program has long dropped.
MOST_CONTAINERS = 256
LARGEST = 2**63

UNCHANGING = {int, float, bool, str, type(None)}
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, deque, bytearray)
NEVER_SEEN = object()
# The names of the modules that the student has written.
OWN_MODULES = {"__main__"}

encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode
quoted = functools.lru_cache(maxsize=None)(encode)


def plain(value: Any, levels: int = MOST_LEVELS) -> Any:
    """`value` as numbers, strings and lists."""
    kind = type(value)
    if kind is bool or value is None or (kind is int and abs(value) < LARGEST):
        return value
    if kind is float:
        return int(value) if value.is_integer() and abs(value) < LARGEST else repr(value)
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


def hides_all_entries(shown: Any) -> bool:
    """Whether this entry of a list has entries, of which all are too deep to be shown."""
    return type(shown) is list and len(shown) > 0 and shown.count("…") == len(shown)


class Container:
    """A list, a set or the like, with its JSON."""

    def __init__(self, value: Any) -> None:
        # While this holds it, no other value can have its id.
        self.value = value
        self.is_too_large = False
        self.read()

    def read(self) -> None:
        shown = plain(self.value)
        self.json = encode(shown)
        # Of a list of boards, only the lengths are shown.
        is_list = type(self.value) is list and len(shown) > 0
        self.is_too_deep = is_list and all(map(hides_all_entries, shown))
        self.last_fingerprint = self.fingerprint()

    def fingerprint(self) -> Any:
        """Changes whenever the JSON does, and is many times faster to make. `None` if unknown."""
        if self.is_too_large or type(self.value) not in (list, tuple, set, dict):
            return None
        start = self.value[:MOST_ENTRIES] if type(self.value) is list else self.value
        try:
            if self.is_too_deep:
                return list(map(list.__len__, start))
            data = marshal.dumps(start, 2)
        except (TypeError, ValueError):
            return None
        self.is_too_large = len(data) > LONGEST_FINGERPRINT
        return data

    def update(self) -> None:
        if self.last_fingerprint is None or self.fingerprint() != self.last_fingerprint:
            self.read()


class Reader:
    """Reads each container and object once, until `forget` says that they may have changed."""

    def __init__(self) -> None:
        # All three are by id.
        self.containers: dict[int, Container] = {}
        self.current_json: dict[int, str] = {}
        self.current_fields: dict[int, tuple[Any, dict[str, Any]]] = {}

    def forget(self) -> None:
        self.current_json.clear()
        self.current_fields.clear()
        if len(self.containers) > MOST_CONTAINERS:
            self.containers.clear()

    def changes(self, variables: Any, names: Any, known: dict[str, Any], owner: str = "") -> str:
        """Those of `names` that differ from `known`, which is brought up to date.

        Each is a member of a JSON object, with a comma before it.
        """
        changed = ""
        for name in names:
            value = variables.get(name, NEVER_SEEN)
            if owner:
                name = owner + name
            old = known.get(name, NEVER_SEEN)
            if old is value:
                continue
            kind = type(value)
            if name[:2] == "__":
                known[name] = value
            elif kind is int and -LARGEST < value < LARGEST:
                known[name] = value
                changed += f",{quoted(name)}:{value}"
            elif kind in UNCHANGING:
                known[name] = value
                changed += f",{quoted(name)}:{encode(plain(value))}"
            elif kind is not list and not is_data(kind):
                known[name] = value
            elif kind is not list and not owner and is_own_object(value):
                if id(value) not in self.current_fields:
                    self.current_fields[id(value)] = (value, fields_of(value))
                _, fields = self.current_fields[id(value)]
                changed += self.changes(fields, fields, known, f"{name}.")
            else:
                text = self.current_json.get(id(value)) or self.read(value)
                if type(old) is not str or old != text:
                    known[name] = text
                    changed += f",{quoted(name)}:{text}"
        return changed

    def read(self, value: Any) -> str:
        container = self.containers.get(id(value))
        if container is None:
            container = self.containers[id(value)] = Container(value)
        else:
            container.update()
        self.current_json[id(value)] = container.json
        return container.json
