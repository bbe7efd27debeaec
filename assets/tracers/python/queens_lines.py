"""What the source of a Python program says about its lines."""

from __future__ import annotations

import ast
from collections import deque

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# These change no variable, print nothing and read no input.
HARMLESS_FUNCTIONS = set(
    "abs all any bool dict enumerate int len list max min range reversed set sorted str sum tuple "
    "zip".split()
)
HARMLESS_METHODS = {"copy", "count", "index", "join"}
# A program may have a `pop` of its own, and call that of a list too.
CONTAINER_METHODS = {*dir(list), *dir(set), *dir(dict), *dir(deque), "fill", "put", "write"}
JUMPS = (ast.Break, ast.Continue, ast.Pass, ast.Return)
PLAIN_STATEMENTS = (ast.Assign, ast.AugAssign, ast.Expr, ast.For, ast.If, ast.While, *JUMPS)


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


def declared_names(tree: ast.Module, kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, kind) for name in node.names}


class HarmlessCalls:
    """Those of the program's own functions, and of a few of Python's."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        members = {it for node in nodes if isinstance(node, ast.ClassDef) for it in node.body}
        own = [it for it in nodes if isinstance(it, (ast.FunctionDef, ast.ClassDef))]
        # A method named `print` does not hide the built-in one.
        self.functions = {it.name for it in own if it not in members} | HARMLESS_FUNCTIONS
        self.methods = {it.name for it in own if it in members} - CONTAINER_METHODS
        self.modules = {it.asname or it.name for it in nodes if isinstance(it, ast.alias)}

    def has(self, callee: ast.expr) -> bool:
        if not isinstance(callee, ast.Attribute):
            return isinstance(callee, ast.Name) and callee.id in self.functions
        if isinstance(callee.value, ast.Name) and callee.value.id in self.modules:
            return callee.value.id == "math"
        return callee.attr in self.methods or callee.attr in HARMLESS_METHODS


def harmless_lines(tree: ast.Module) -> dict[int, set[str]]:
    """The lines that can only give new values to some names, each with those names.

    `i = row - 1` is such a line, and so is `if is_safe(row):`, since the lines of `is_safe` are
    recorded by themselves. `board[row] = i` is not, and nor is `print(i)`.
    """
    nodes = list(ast.walk(tree))
    calls = HarmlessCalls(nodes)
    shared = declared_names(tree, ast.Nonlocal)
    names: dict[int, set[str]] = {}
    others: set[int] = set()
    for statement in nodes:
        if not isinstance(statement, ast.stmt):
            continue
        parts = own_parts(statement)
        last_line = max([statement.lineno] + [getattr(it, "end_lineno", 0) for it in parts])
        lines = range(statement.lineno, last_line + 1)
        stored = {it.id for it in parts if isinstance(it, ast.Name) and is_stored(it)}
        is_harmless = all(is_harmless_part(part, calls) for part in parts)
        if isinstance(statement, PLAIN_STATEMENTS) and is_harmless and not stored & shared:
            for line in lines:
                names.setdefault(line, set()).update(stored)
        else:
            others.update(lines)
    return {line: stored for line, stored in names.items() if line not in others}


def own_parts(statement: ast.stmt) -> list[ast.AST]:
    """Of a branch or a loop, only those of the heading."""
    parts: list[ast.AST] = [] if hasattr(statement, "body") else [statement]
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.expr):
            parts.extend(ast.walk(child))
    return parts


def is_stored(target: ast.Name | ast.Subscript | ast.Attribute) -> bool:
    return not isinstance(target.ctx, ast.Load)


def is_harmless_part(part: ast.AST, calls: HarmlessCalls) -> bool:
    if isinstance(part, ast.Attribute):
        return not is_stored(part) and part.attr != "stdin"
    if isinstance(part, ast.Subscript):
        return not is_stored(part)
    if isinstance(part, ast.AugAssign):
        # `queens += [i]` changes a list, which may have other names too.
        return isinstance(part.op, (ast.Add, ast.Sub)) and isinstance(part.value, ast.Constant)
    return not isinstance(part, ast.Call) or calls.has(part.func)
