"""Lists the calculators, for the build and the command line."""

from functools import cache

from gripbook.app.kit.calculating import load
from gripbook.app.kit.calculator import Calculator
from gripbook.discovery import module_names
from gripbook.engine.errors import InputError
from gripbook.engine.notation import tidy
from gripbook.folders import PACKAGE


@cache
def calculator_names() -> list[str]:
    """Found without importing any."""
    tools = (PACKAGE / "app/tools" / name for name in module_names("gripbook.app.tools"))
    return [tool.name.replace("_", "-") for tool in tools if not tool.is_dir() or (tool / "calculator.py").exists()]


def calculator_named(name: str) -> Calculator:
    if (wanted := tidy(name).replace("_", "-")) not in calculator_names():
        raise InputError(f"There is no such calculator. Choose from {', '.join(calculator_names())}.", name)
    return load(wanted)


def all_calculators() -> list[Calculator]:
    return sorted(map(load, calculator_names()), key=lambda calculator: (calculator.order, calculator.title))
