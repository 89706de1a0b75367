"""What a build is given, and what its page sources and directives work with."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from gripbook.folders import CONTENT
from gripbook.publish.documents import Document
from gripbook.publish.errors import BuildError

Shared = TypeVar("Shared")


@dataclass(frozen=True)
class Settings:
    base_url: str | None = None
    bestiaries: tuple[Path, ...] = ()
    draft: bool = False
    content: Path = CONTENT
    relays: tuple[str, ...] | None = None  # in place of those in the site's settings

    def __post_init__(self) -> None:
        if self.base_url and not re.fullmatch(r"(https?://[^/?#\s\"<>]+)?(/[^?#\s\"<>]*)?", self.base_url):
            raise BuildError(f"--base-url: write it like https://example.github.io/gripbook/, not {self.base_url}")

    @property
    def home(self) -> str:
        """The site's full address, with its closing slash."""
        return (self.base_url or "").rstrip("/") + "/"


@dataclass(frozen=True)
class Page:
    """`address` is like "rules/core/". `tool` names its script in js/tools/, and `styles` its sheets in css/."""

    address: str
    title: str
    summary: str
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    tool: str | None = None
    styles: tuple[str, ...] = ()
    source: Path | None = None

    @property
    def path(self) -> str:
        return self.address if self.address.endswith(".html") else f"{self.address}index.html"

    @property
    def section(self) -> str:
        return self.address.partition("/")[0]


@dataclass(frozen=True)
class File:
    """Anything but a page, such as an index in JSON."""

    path: str
    data: bytes


@dataclass
class Site:
    """One build. `assets` is the folder, named by a hash, that holds this version's scripts and styles."""

    settings: Settings
    documents: list[Document]
    assets: str
    warnings: list[str] = field(default_factory=list)
    _shared: dict[object, Any] = field(default_factory=dict)

    def shared(self, work: "Callable[[Site], Shared]") -> Shared:
        """`work(site)`, done once a build however many pages ask."""
        if work not in self._shared:
            self._shared[work] = work(self)
        result: Shared = self._shared[work]
        return result

    def documents_in(self, folder: str) -> list[Document]:
        """The pages directly under an address such as "rules/", in reading order."""
        return [document for document in self.documents if document.parent == folder]
