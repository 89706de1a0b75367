"""Every module that the browser could be sent: ours, the fragments, our libraries and Pyodide's standard library."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from jinja2 import TemplateSyntaxError

from gripbook.app.kit import fragments
from gripbook.folders import PACKAGE, TEMPLATES
from gripbook.publish.errors import BuildError
from gripbook.publish.house.loading import house_files
from gripbook.publish.runtime import npm
from gripbook.publish.runtime.cache import remembered

BROWSER_LAYERS = ("app", "statblocks", "engine", "house")
LIBRARIES = ("jinja2", "markupsafe", "yaml")
_DATA_SUFFIXES = (".json", ".txt", ".csv")
# Jinja works out filters of constants as it compiles, so a compiled fragment depends on these too.
_FILTER_SOURCES = ("app/kit/fragments.py", "app/kit/formats.py", "engine/notation.py")


@dataclass(frozen=True)
class Source:
    """A module's text, and its path from the top of the import path."""

    path: str
    text: bytes = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    @property
    def package(self) -> str:
        return self.path.rpartition("/")[0].replace("/", ".")

    @property
    def is_ours(self) -> bool:
        return self.name.partition(".")[0] in ("gripbook", fragments.COMPILED, "sitecustomize")


def browser_sources() -> dict[str, Source]:
    """By module name."""
    found = [*_standard_library(), *_ours(), *_fragments()]
    for library in LIBRARIES:
        folder = Path(str(files(library)))
        found += _read(folder.parent, folder)
    return {source.name: source for source in found}


def data_files(source: Source) -> dict[str, bytes]:
    """The data in a package of ours, which travels with its __init__.py."""
    if not (source.name.startswith("gripbook.") and source.name == source.package):
        return {}
    folder = source.path.removesuffix("__init__.py")
    beside = sorted((PACKAGE.parent / folder).iterdir())
    return {folder + file.name: file.read_bytes() for file in beside if file.suffix in _DATA_SUFFIXES}


def _standard_library() -> Iterator[Source]:
    with ZipFile(BytesIO(npm.read("pyodide/python_stdlib.zip"))) as library:
        yield from (Source(path, library.read(path)) for path in library.namelist() if path.endswith(".py"))


def _ours() -> Iterator[Source]:
    yield Source("sitecustomize.py", Path(__file__).with_name("startup.py").read_bytes())
    yield from (Source(f"gripbook/{name}", (PACKAGE / name).read_bytes()) for name in ("__init__.py", "discovery.py"))
    for layer in BROWSER_LAYERS:
        yield from _read(PACKAGE.parent, PACKAGE / layer)
    yield from (Source(f"{file.module.replace('.', '/')}.py", file.shipped) for file in house_files())


def _read(top: Path, folder: Path) -> list[Source]:
    return [Source(file.relative_to(top).as_posix(), file.read_bytes()) for file in sorted(folder.rglob("*.py"))]


def _fragments() -> Iterator[Source]:
    yield Source(f"{fragments.COMPILED}/__init__.py", b"")
    filters = [(PACKAGE / path).read_bytes() for path in _FILTER_SOURCES]
    for file in sorted((TEMPLATES / "fragments").rglob("*.*")):
        template = file.relative_to(TEMPLATES).as_posix()
        path = fragments.module_name(template).replace(".", "/") + ".py"
        yield Source(path, _as_python(template, file.read_text(encoding="utf-8"), filters))


def _as_python(template: str, text: str, filters: list[bytes]) -> bytes:
    def translate() -> bytes:
        try:
            return fragments.environment().compile(text, template, raw=True, defer_init=True).encode()
        except TemplateSyntaxError as error:
            raise BuildError(f"templates/{template}:{error.lineno}: {error.message}") from error

    return remembered("fragments", [template, text, *filters], translate)
