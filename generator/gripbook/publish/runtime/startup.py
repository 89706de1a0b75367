"""Runs first in the browser, as `sitecustomize`: stands in for what is left out, and asks for packs on import."""

import gc
import json
import os
import random
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

HOME = "/lib/python3.13"
# What a start from scratch needs: libraries, apart from the core of our code, which changes more often.
# After a snapshot these too wait until something is imported.
FIRST_PACKS = ("library", "core")

# Modules that something we ship imports, but never uses here. Each takes its submodules with it.
LEFT_OUT = (
    # Pyodide's event loop and package installer.
    "asyncio",
    "pyodide",
    "importlib.resources",
    # Jinja's compiler: fragments arrive compiled.
    "jinja2.bccache",
    "jinja2.compiler",
    "jinja2.lexer",
    "jinja2.parser",
    # urllib.parse's check of IPv6 hosts.
    "ipaddress",
)


class PacksNeeded(BaseException):
    """Stops a request until the worker has fetched these. Not an Exception, so that nothing catches it on the way."""


class _Resource(str):
    """As much of a path as reading a package's data takes. The real importlib.resources would slow every start."""

    def joinpath(self, name: str) -> "_Resource":
        return _Resource(f"{self}/{name}")

    def read_bytes(self) -> bytes:
        with open(self, "rb") as file:  # noqa: PTH123 - pathlib would add to the download
            return file.read()


class _LeftOut(ModuleType):
    """Has every name, so that importing from it works. Calling one says what is wrong."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "init_loaded_packages":  # Pyodide calls this as it starts; there are none.
            return lambda: None
        if (self.__name__, name) == ("importlib.resources", "files"):  # chardet finds its models with this.
            return lambda package: _Resource(f"{HOME}/{package.replace('.', '/')}")

        def refuse(*_: object, **__: object) -> NoReturn:
            raise RuntimeError(f"{self.__name__}.{name} is left out of the browser's Python")

        return refuse


class _Importer:
    def __init__(self) -> None:
        self.needs: dict[str, list[str]] = _read_json("packs")

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if any(name == top or name.startswith(f"{top}.") for top in LEFT_OUT):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        packs = (*FIRST_PACKS, *self.needs.get(name, ()))
        if missing := [pack for pack in packs if not os.access(f"{HOME}/{pack}.pack", os.F_OK)]:
            raise PacksNeeded(*missing)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _LeftOut(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """A stand-in has no code to run."""


def _read_json(name: str) -> Any:
    with open(f"{HOME}/{name}.json", "rb") as file:  # noqa: PTH123 - pathlib would add to the download
        return json.load(file)


def warm_up() -> None:
    """Imports the whole core, so that a snapshot taken now has nothing left to do."""
    for name in _read_json("core"):
        import_module(name)
    gc.collect()
    gc.freeze()  # These objects live for ever, and collections needn't visit them.
    gc.set_threshold(20_000)  # Most of what an answer makes is freed by the end of it.


def resume() -> None:
    """A snapshot brings back the same random state every time. Dice come from the system, but nothing may repeat."""
    random.seed()


def answer(request: str) -> str:
    """The bridge's reply, which is a JSON object; or a JSON list of packs to fetch before asking again."""
    try:
        reply: str = import_module("gripbook.app.bridge").handle(request)
    except PacksNeeded as needed:
        sys.path_importer_cache.clear()  # The folders are about to gain files.
        return json.dumps(needed.args)
    return reply


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, _Importer())
