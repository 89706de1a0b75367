"""Lists the calculators, for the build and the command line."""

from gripbook.app.calculator.declaration import Calculator
from gripbook.app.calculator.requests import load
from gripbook.discovery import module_names
from gripbook.engine.errors import InputError
from gripbook.engine.notation import tidy

_PACKAGE = "gripbook.app.calculators"


def calculator_named(name: str) -> Calculator:
    names = [module.replace("_", "-") for module in module_names(_PACKAGE)]
    if (wanted := tidy(name).replace("_", "-")) not in names:
        raise InputError(f"There is no such calculator. Choose from {', '.join(names)}.", name)
    return load(wanted)


def all_calculators() -> list[Calculator]:
    return sorted(map(load, module_names(_PACKAGE)), key=lambda calculator: (calculator.order, calculator.title))
