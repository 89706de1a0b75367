"""Finds the modules of a package, so that adding a calculator, page or command means adding one file."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def module_names(package: str) -> list[str]:
    """In alphabetical order, less those that start with an underscore."""
    found = iter_modules(import_module(package).__path__)
    return sorted(module.name for module in found if not module.name.startswith("_"))


def modules(package: str) -> list[ModuleType]:
    return [import_module(f"{package}.{name}") for name in module_names(package)]
