"""Refuses what would work on the builder's machine and then fail in a browser."""

import ast

from gripbook.engine.rulebook import HOUSE
from gripbook.publish.house.files import HouseFile

# The browser's Python is trimmed, and has no files, network or threads. A test uses each of these there.
LIBRARY = (
    *("__future__", "bisect", "collections", "collections.abc", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "operator", "re", "statistics", "string", "textwrap"),
    "typing",
)
_HOST_ONLY = ("open", "input", "__file__", "__import__")


def check_portable(file: HouseFile) -> None:
    for name, line in file.imports.items():
        if name in ("random", "secrets"):
            raise file.fault(line, "a rule can't roll its own dice, or its odds would be wrong. Use table.roll")
        if name not in (HOUSE, *LIBRARY) and not name.startswith("gripbook.engine."):
            allowed = f"A house rule is one file, which may import {HOUSE} and these: {', '.join(LIBRARY[1:])}"
            raise file.fault(line, f"{name} can't be imported in the browser. {allowed}")
    nodes = list(ast.walk(file.tree))
    own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in _HOST_ONLY and node.id not in own:
            raise file.fault(node.lineno, f"{node.id} won't work in the browser. Put all that the rule needs in it")
