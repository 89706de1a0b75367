"""The files of house rules, and the place of each rule in its file."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gripbook.engine.house_faults import FILE_NAME
from gripbook.engine.rulebook import HOUSE, Plugin
from gripbook.publish.documents import read_text
from gripbook.publish.errors import BuildError

_DECLARED_ENCODING = re.compile(r"\A((?:.*\n)?[ \t\f]*)#.*coding[:=].*")


@dataclass(frozen=True, eq=False)
class HouseFile:
    """`module` is its full name in Python."""

    path: Path
    module: str
    text: str

    @classmethod
    def read(cls, path: Path, taken: Collection[str]) -> "HouseFile":
        # With the prefix, no file can be named like a keyword, or like something that the package exports.
        name = stem = "_".join([f"{HOUSE}.file", *re.findall(r"[a-z0-9]+", path.stem.lower()[:60])])
        count = 1
        while name in taken:
            count += 1
            name = f"{stem}_{count}"
        try:
            # It is shipped as UTF-8, whatever it says that it was saved as.
            return cls(path, name, _DECLARED_ENCODING.sub(r"\1", read_text(path)))
        except OSError as error:
            raise BuildError(f"{path}: it can't be read: {error.strerror}") from None

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text, self.path)

    @cached_property
    def imports(self) -> dict[str, int]:
        """The line that first names each module."""
        found: dict[str, int] = {}
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                found = dict.fromkeys((alias.name for alias in node.names), node.lineno) | found
            elif isinstance(node, ast.ImportFrom):
                found.setdefault("." * node.level + (node.module or ""), node.lineno)
        return found

    @property
    def shipped(self) -> bytes:
        """With its name for errors, and every import at the top level, so that it never waits for another pack."""
        imports = (f"import {name} as __imported__" for name in sorted(self.imports) if name != "__future__")
        return "\n".join([self.text, f"{FILE_NAME} = {self.path.name!r}", *imports, ""]).encode()

    def fault(self, line: int, reason: str) -> BuildError:
        return BuildError(f"{self.path}:{line}: {reason}")


@dataclass(frozen=True, eq=False)
class Definition:
    """A value at the top of a file, under this `name`."""

    file: HouseFile
    name: str

    def line(self, argument: str = "") -> int:
        """Of that argument if it is given by name, or else of the whole."""
        for node in ast.walk(self.file.tree):
            if isinstance(node, ast.Assign | ast.AnnAssign) and self.name in _assigned(node):
                given = (each for each in ast.walk(node) if isinstance(each, ast.keyword) and each.arg == argument)
                return next(given, node).lineno
        return 1

    def fault(self, reason: str, argument: str = "") -> BuildError:
        return self.file.fault(self.line(argument), reason)


@dataclass(frozen=True, eq=False)
class HouseRule(Definition):
    plugin: Plugin


def house_paths(content: Path, given: Iterable[Path]) -> list[Path]:
    """Those in content/house/, then those given. A file that is named twice counts once."""
    found = _in_folder(content / "house")
    for path in given:
        if not path.exists():
            raise BuildError(f"--house: there is no file or folder at {path}")
        if not (files := _in_folder(path) if path.is_dir() else [path]):
            raise BuildError(f"--house: {path} has no file whose name ends in .py")
        found += files
    return list({path.resolve(): path for path in found}.values())


def _in_folder(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!._]*.[pP][yY]") if not path.is_dir())


def _assigned(node: ast.Assign | ast.AnnAssign) -> Iterator[str]:
    for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
        yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))
