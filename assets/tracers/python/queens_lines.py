"""What the source of a Python program says about its lines."""

from __future__ import annotations

import ast

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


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
