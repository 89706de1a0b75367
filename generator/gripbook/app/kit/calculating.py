"""Answers a calculator page."""

from collections.abc import Mapping
from importlib import import_module

from gripbook.app.bridge import Json
from gripbook.app.kit.calculator import Calculator
from gripbook.app.kit.fragments import render
from gripbook.app.kit.inputs import Inputs
from gripbook.engine.errors import InputError


def load(name: str) -> Calculator:
    """Imports it only now, so the browser fetches no more code than it uses."""
    tool = import_module(f"gripbook.app.tools.{name.replace('-', '_')}")
    if hasattr(tool, "__path__"):
        tool = import_module(f"{tool.__name__}.calculator")
    calculator: Calculator = tool.CALCULATOR
    return calculator


def respond(request: Json) -> Json:
    """The result's `html` and `headline`, `errors` by field, and any fields to `set`, such as dice rolled here."""
    calculator = load(request["name"])
    inputs = Inputs(calculator, request["values"], roll=request.get("roll", False), sliced=True)
    if inputs.errors:
        return _refusal(calculator, inputs.errors, request["root"])
    try:
        answer = calculator.answer(inputs)
    except InputError as error:
        return _refusal(calculator, {error.field or "": error.message}, request["root"])
    rolled = {"rolls": ",".join(map(str, inputs.played.faces))} if inputs.roll and inputs.played else {}
    html = calculator.render(answer, inputs, request["root"])
    return {"html": html, "headline": answer.headline, "errors": {}, "set": rolled, "more": answer.more}


def _refusal(calculator: Calculator, errors: Mapping[str, str], root: str) -> Json:
    fields = {field.name: field for field in calculator.fields}
    faults = [(fields.get(name), message) for name, message in errors.items()]
    first = faults[0][0]
    headline = f"Check “{first.label}”" if first else "No answer yet"
    html = render("refusal", root, faults=faults)
    return {"html": html, "headline": headline, "errors": errors, "set": {}, "more": False}
