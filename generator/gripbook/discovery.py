"""Finds the modules of a package, so that adding a rule, calculator, page or command means adding one file."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

Found = TypeVar("Found")

_adopted: list[ModuleType] = []


def adopt(module: ModuleType) -> None:
    """Counts it among the modules of the package that it is named under, though its file is elsewhere."""
    _adopted.append(module)


def module_names(package: str) -> list[str]:
    """In alphabetical order, less those that start with an underscore."""
    found = iter_modules(import_module(package).__path__)
    return sorted(module.name for module in found if not module.name.startswith("_"))


def modules(package: str) -> list[ModuleType]:
    found = [import_module(f"{package}.{name}") for name in module_names(package)]
    return found + [module for module in _adopted if module.__name__.rpartition(".")[0] == package]


def instances(kind: type[Found], *packages: str) -> list[Found]:
    """The values of this kind at the top of the packages' modules. One that another module imports counts once."""
    values = (value for package in packages for module in modules(package) for value in vars(module).values())
    return list({id(value): value for value in values if isinstance(value, kind)}.values())
