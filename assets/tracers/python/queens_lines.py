"""What the source of a Python program says about its lines."""

from __future__ import annotations

import ast

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# These change no variable, print nothing and read no input.
HARMLESS_FUNCTIONS = set(
    "abs all any bool dict enumerate int len list max min range reversed set sorted str sum tuple "
    "zip".split()
)
HARMLESS_METHODS = {"copy", "count", "index", "join"}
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


def harmless_lines(tree: ast.Module) -> dict[int, set[str]]:
    """The lines that can change only their own local names, each with those names.

    `i = row - 1` is such a line, and so is `if is_safe(row):`, since the lines of `is_safe` are
    recorded by themselves. `board[row] = i` is not, and nor is `print(i)`.
    """
    nodes = list(ast.walk(tree))
    functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    shared: set[str] = set()
    for node in nodes:
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            shared.update(node.names)
    names: dict[int, set[str]] = {}
    others: set[int] = set()
    for statement in nodes:
        if not isinstance(statement, ast.stmt):
            continue
        parts = own_parts(statement)
        last_line = max([statement.lineno] + [getattr(it, "end_lineno", 0) for it in parts])
        lines = range(statement.lineno, last_line + 1)
        stored = {it.id for it in parts if isinstance(it, ast.Name) and is_stored(it)}
        is_harmless = all(is_harmless_part(part, functions) for part in parts)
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


def is_harmless_part(part: ast.AST, functions: set[str]) -> bool:
    if isinstance(part, ast.Attribute):
        return not is_stored(part) and part.attr != "stdin"
    if isinstance(part, ast.Subscript):
        return not is_stored(part)
    if isinstance(part, ast.AugAssign):
        # `queens += [i]` changes a list, which may have other names too.
        return isinstance(part.op, (ast.Add, ast.Sub)) and isinstance(part.value, ast.Constant)
    if not isinstance(part, ast.Call):
        return True
    if isinstance(part.func, ast.Attribute):
        owner = part.func.value
        is_own = isinstance(owner, ast.Name) and owner.id == "self" and part.func.attr in functions
        return is_own or part.func.attr in HARMLESS_METHODS
    return isinstance(part.func, ast.Name) and part.func.id in functions | HARMLESS_FUNCTIONS
