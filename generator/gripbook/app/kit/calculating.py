"""Answers a calculator page."""

from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module

from gripbook.app.bridge import Json
from gripbook.app.kit.bout import Step
from gripbook.app.kit.calculator import Answer, Calculator
from gripbook.app.kit.fragments import render
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.inputs import Inputs
from gripbook.app.kit.slots import code_of
from gripbook.app.kit.stored import stored_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.house_faults import house_fault


def load(name: str) -> Calculator:
    """Imports it only now, so the browser fetches no more code than it uses."""
    tool = import_module(f"gripbook.app.tools.{name.replace('-', '_')}")
    if hasattr(tool, "__path__"):
        tool = import_module(f"{tool.__name__}.calculator")
    calculator: Calculator = tool.CALCULATOR
    return calculator


def respond(request: Json) -> Json:
    """The result's `html` and `headline`, `errors` by field, and any fields to `set`, such as dice rolled here.

    The request's `creatures` are those that its slots name, by id. The reply has their `names` and what is `inherited`.
    A finished action comes with its `step`. One that needs no dice is only a preview, unless the user has `picked` it.
    """

    def find(wanted: str) -> Creature | None:
        found = request.get("creatures", {}).get(wanted)
        return stored_creature(found.get("creature"), found["game"]) if found else None

    calculator = load(request["name"])
    inputs = Inputs(calculator, request["values"], roll=request.get("roll", False), on_page=True, find=find)
    reply = _result(calculator, inputs, request["root"], request.get("picked", False))
    changes = {"rolls": ",".join(map(str, inputs.played.faces))} if inputs.roll and inputs.played else {}
    names, game = {}, inputs.get(SYSTEM)
    for slot, creature in inputs.creatures.items():
        names[slot.name] = creature.name + f", with {creature.game.label} figures" * (game not in (None, creature.game))
        # Any id but the bestiary's would mean nothing on another device.
        owner, is_id, _ = inputs.texts[slot.name].strip().lower().partition("/")
        if is_id and owner not in Game.all():
            changes[slot.name] = code_of(creature)
    return reply | {"set": changes, "names": names, "inherited": inputs.inherited}


def _result(calculator: Calculator, inputs: Inputs, root: str, picked: bool) -> Json:
    if inputs.errors:
        return _refusal(calculator, inputs.errors, root)
    try:
        answer = calculator.answer(inputs)
        step = _step(calculator, answer) if picked or (inputs.played and inputs.played.faces) else None
        html = calculator.render(answer, inputs, root, step and _view_after(calculator, inputs, step))
    except InputError as error:
        fault = error
    except Exception as error:
        if not (in_house := house_fault(error)):
            raise
        fault = InputError(in_house.message)
    else:
        shown = {"html": html, "headline": answer.headline, "errors": inputs.lacking, "more": answer.more}
        return shown | {"step": step and step._asdict(), "title": answer.title}
    inputs.played = None
    return _refusal(calculator, {fault.field or "": fault.message}, root)


def _step(calculator: Calculator, answer: Answer) -> Step | None:
    return calculator.play.completed(answer.step) if calculator.play and answer.step else None


def _view_after(calculator: Calculator, inputs: Inputs, step: Step) -> Mapping[str, object] | None:
    later = inputs.changed(step.changes)
    # The next action may lack a figure, which must not hide the result of this one.
    with suppress(InputError):
        if not later.errors:
            return {"inputs": later, **calculator.answer(later).view}
    return None


def _refusal(calculator: Calculator, errors: Mapping[str, str], root: str) -> Json:
    fields = {field.name: field for field in calculator.fields}
    faults = [(fields.get(name), message) for name, message in errors.items()]
    first = faults[0][0]
    headline = f"Check “{first.label}”" if first else "No answer yet"
    html = render("refusal", root, faults=faults, in_place=bool(calculator.play))
    return {"html": html, "headline": headline, "errors": errors, "more": False, "refused": True}
