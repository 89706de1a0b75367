"""Plays a script through a calculator that carries its state, so that the example and the tool cannot differ."""

import tomllib
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from gripbook.app.kit import Calculator, Inputs
from gripbook.app.kit.exchange import Exchange, Plan
from gripbook.app.kit.formats import average, percent
from gripbook.app.kit.slots import Finder
from gripbook.publish.bestiary.lookup import site_finder
from gripbook.publish.catalogue import calculator_named
from gripbook.publish.directive import Place, directive
from gripbook.publish.directives._beats import Beat, tell
from gripbook.publish.documents import read_text

_TOLD = ("say", "refused")


@directive("exchanges")
def exchanges(place: Place, name: str, script: str = "example") -> Markup:
    """NAME.toml, beside the page, has a table for each script: its `fields`, and `steps` of `say` and more fields."""
    scripts = tomllib.loads(read_text(place.document.source.with_name(f"{name}.toml")))
    return tell(_beats(calculator_named(name), scripts[script], site_finder(place.site)))


def _beats(calculator: Calculator, script: dict[str, Any], find: Finder) -> Iterator[Beat]:
    """A step that shows what isn't allowed says `refused = true`."""
    state = script["fields"]
    for number, step in enumerate(script["steps"], 1):
        values = {name: str(value) for name, value in (state | step).items() if name not in _TOLD and value != ""}
        inputs = Inputs(calculator, values, find=find)
        if faults := {*inputs.errors, *values.keys() - {field.name for field in calculator.fields}}:
            raise ValueError(f"step {number} has a wrong {', '.join(sorted(faults))}")
        exchange = calculator.answer(inputs).view["exchange"]
        address = f"/calculators/{calculator.name}/?{urlencode(values)}"
        if not isinstance(exchange, Exchange):
            raise ValueError(f"step {number} names no action")
        if step.get("refused") and exchange.refusal:
            yield Beat(step["say"], "", None, exchange.refusal, address)
        elif not step.get("refused") and exchange.plan and exchange.settled:
            yield Beat(step["say"], _prospects(exchange.plan), exchange.played, exchange.settled.summary, address)
            state = state | dict(exchange.settled.changes)
        else:
            raise ValueError(f"step {number} doesn't end as written: {exchange.refusal or exchange.headline}")


def _prospects(plan: Plan) -> str:
    chances = [f"{chance.label}: {percent(chance.value)}." for chance in plan.chances]
    return " ".join(chances + [f"{mean.label}: {average(mean.value)}." for mean in plan.averages])
