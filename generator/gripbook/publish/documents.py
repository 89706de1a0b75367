"""Collects the Markdown files under content/."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gripbook.engine.errors import InputError
from gripbook.publish.errors import BuildError
from gripbook.statblocks.decoding import from_bytes

_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)
_KEYS = {"title": str, "summary": str, "order": int, "template": str, "tool": str, "styles": list, "keywords": list}


@dataclass(frozen=True)
class Document:
    """One file. `first_line` is where `body` starts in it."""

    source: Path
    address: str
    body: str
    first_line: int
    title: str
    summary: str = ""
    order: int = 1000
    template: str = "document"
    tool: str | None = None
    styles: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()

    @property
    def parent(self) -> str | None:
        return re.sub(r"[^/]+/$", "", self.address) if self.address else None


def collect(content: Path) -> list[Document]:
    """Every page, in reading order. A file whose name starts with an underscore is a part of another page."""
    documents = [
        _document(source, source.relative_to(content))
        for source in sorted(content.rglob("*.md"))
        if not source.name.startswith(("_", ".")) and source.stem != "LICENSE" and source != content / "house/README.md"
    ]
    return sorted(documents, key=lambda document: (document.order, document.title))


def read_text(source: Path) -> str:
    """The file's text, however an editor saved it."""
    try:
        return re.sub(r"\r\n?", "\n", from_bytes(source.read_bytes()))
    except InputError:
        raise BuildError(f"{source}:1: this isn't a text file") from None


def _document(source: Path, relative: Path) -> Document:
    text = read_text(source)
    front = _FRONT_MATTER.match(text)
    if not front:
        raise BuildError(f'{source}:1: a page starts with three lines: +++, title = "Its title", and +++')
    folder = relative.parent if relative.stem == "index" else relative.with_suffix("")
    address = "".join(f"{'-'.join(part.lower().split())}/" for part in folder.parts)
    if not re.fullmatch(r"[\w./-]*", address):
        raise BuildError(f"{source}:1: its name becomes its address, so use only letters, digits and hyphens")
    return Document(source, address, text[front.end() :], front[0].count("\n") + 1, **_settings(source, front[1]))


def _settings(source: Path, front_matter: str) -> dict[str, Any]:
    try:
        # The blank line stands for the opening +++, so that TOML's line numbers are the file's.
        settings = tomllib.loads("\n" + front_matter.replace("\xa0", " "))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise BuildError(f"{source}:{line[1] if line else 1}: the front matter isn't TOML: {error}") from None
    for key, value in settings.items():
        line_number = front_matter[: front_matter.find(key)].count("\n") + 2
        if key not in _KEYS:
            raise BuildError(f"{source}:{line_number}: front matter has no {key}; it has {', '.join(_KEYS)}")
        if not isinstance(value, _KEYS[key]):
            kind = {str: "text in quotes", int: "a whole number", list: "a list in brackets"}[_KEYS[key]]
            raise BuildError(f"{source}:{line_number}: {key} must be {kind}")
    if "title" not in settings:
        raise BuildError(f"{source}:1: the front matter needs a title")
    return {key: tuple(value) if isinstance(value, list) else value for key, value in settings.items()}
