"""Chooses the modules to ship by following imports, and sorts them into packs that load when first imported."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gripbook.app.kit.fragments import COMPILED
from gripbook.publish.runtime.imports import imports_of
from gripbook.publish.runtime.sources import Source
from gripbook.publish.runtime.startup import FIRST_PACKS, LEFT_OUT

LIBRARY, CORE = FIRST_PACKS
# Library modules that are imported only inside some library function, in case that function is ever called.
SPARE = "spare"
_CORE_FOLDERS = ("characters", "control", "creatures", "games", "systems", "technique")
_TOOLS = "gripbook.app.tools"
# Small calculators that few visits begin with, so that no other first answer waits for them.
_SELDOM = {f"{_TOOLS}.{name}": "seldom" for name in ("attack", "carrying", "casting", "forced_movement", "spell")}
# This takes PyYAML with it, which only an Obsidian note needs.
_SELDOM["gripbook.statblocks.forms.obsidian.loading"] = "yaml"

# Imported by name from C, where no reading of Python finds them.
_STARTUP = (
    "encodings.utf_8",
    "_pyodide._future_helper",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "traceback",
    # Counter.most_common imports this, too often to wait for.
    "heapq",
)
_CODECS = (
    *("ascii", "cp1252", "latin_1", "mac_roman", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)

# Built into the interpreter, so the files would go unread.
_FROZEN = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath"),
    *("site", "stat", "zipimport", "importlib._bootstrap", "importlib._bootstrap_external"),
    *("importlib.machinery", "importlib.util"),
)
# Named by imports that never run in a browser: debugging aids, other systems, and fallbacks for missing C.
_NEVER_IMPORTED = (
    *("_pydatetime", "_pydecimal", "argparse", "ctypes", "doctest", "email", "http", "importlib.metadata", "logging"),
    *("pdb", "pydoc", "socket", "subprocess", "tarfile", "tracemalloc", "unittest", "webbrowser"),
)


class Plan(NamedTuple):
    """The pack that each shipped module is in, and by module name the packs to fetch before importing it."""

    homes: dict[Source, str]
    needs: dict[str, list[str]]


class _Graph:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        barred = tuple(f"{name}." for name in (*LEFT_OUT, *_NEVER_IMPORTED))
        self.sources = {
            name: source
            for name, source in sources.items()
            if name not in _FROZEN and not f"{name}.".startswith(barred)
        }
        self._edges: dict[str, tuple[set[str], set[str]]] = {}

    def edges(self, name: str) -> tuple[set[str], set[str]]:
        if name not in self._edges:
            at_once, later = imports_of(self.sources[name])
            self._edges[name] = (self.sources.keys() & at_once, self.sources.keys() & later)
        return self._edges[name]

    def reach(self, names: Iterable[str]) -> set[str]:
        """These modules, and all that importing them imports."""
        found: set[str] = set()
        waiting = set(names)
        while waiting:
            found |= waiting
            waiting = {other for name in waiting for other in self.edges(name)[0]} - found
        return found

    def later(self, names: Iterable[str]) -> set[str]:
        """All that their functions might import."""
        return self.reach(other for name in names for other in self.edges(name)[1])


def plan(sources: Mapping[str, Source]) -> Plan:
    graph = _Graph(sources)
    homes = _our_homes(graph)
    homes |= _library_homes(graph, homes)
    needs = {
        name: sorted({homes[other] for other in graph.reach([name])} - {CORE, LIBRARY})
        for name, pack in homes.items()
        if pack not in (CORE, LIBRARY)
    }
    return Plan({sources[name]: homes[name] for name in sorted(homes)}, needs)


def _our_homes(graph: _Graph) -> dict[str, str]:
    """A pack for each folder: engine/fight/, app/tools/fight/ and fragments/fight/ make "fight"."""
    homes = {name: _folder(source) for name, source in graph.sources.items() if source.is_ours}
    # A tool that is one module goes with the system that it calculates.
    for name in [name for name in homes if graph.sources[name].package == _TOOLS != name]:
        homes[name] = min({homes.get(other, CORE) for other in graph.reach([name])} - {CORE}, default=CORE)
    homes |= _SELDOM
    packs = set(homes.values())
    for name in homes:
        if name.startswith(f"{COMPILED}."):
            folder, _, stem = name.partition(".")[2].partition("__")
            if folder == "calculators":
                homes[name] = homes[f"{_TOOLS}.{stem}"]
            elif folder in packs:
                homes[name] = folder
            elif folder == "rules":  # Only the build draws these.
                homes[name] = SPARE
    return homes | dict.fromkeys(graph.reach(name for name in homes if homes[name] == CORE) & homes.keys(), CORE)


def _folder(source: Source) -> str:
    match source.package.split("."):
        case ["gripbook", "statblocks", *_]:
            return "statblocks"
        case ["gripbook", _, "kit" | "tools" | "systems", folder, *_] | ["gripbook", "engine", folder, *_]:
            return CORE if folder in _CORE_FOLDERS else folder
    return CORE


def _library_homes(graph: _Graph, ours: Mapping[str, str]) -> dict[str, str]:
    """A library module goes with the one pack that imports it, or else in a pack that they share."""
    homes = dict.fromkeys(graph.reach([*_STARTUP, *(name for name in ours if ours[name] == CORE)]), LIBRARY)
    users: dict[str, set[str]] = {}
    for name, pack in ours.items():
        for other in graph.reach(set().union(*graph.edges(name)) - ours.keys()):
            users.setdefault(other, set()).add(pack)
    for name, packs in users.items():
        homes.setdefault(name, min(packs) if len(packs) == 1 and CORE not in packs else "shared")
    homes = dict.fromkeys(graph.reach(f"encodings.{codec}" for codec in _CODECS), "shared") | homes
    homes = dict.fromkeys(graph.later(homes) | graph.reach(["_strptime"]), SPARE) | homes
    return {name: pack for name, pack in homes.items() if name not in ours}
