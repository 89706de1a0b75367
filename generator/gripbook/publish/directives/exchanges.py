"""Plays a script through a calculator that carries its state, so that the example and the tool cannot differ."""

import tomllib
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from markupsafe import Markup

from gripbook.app.calculator import Calculator, Inputs
from gripbook.app.exchange import Exchange
from gripbook.app.formats import percent
from gripbook.publish.catalogue import calculator_named
from gripbook.publish.directive import Place, directive
from gripbook.publish.directives._beats import Beat, tell
from gripbook.publish.documents import read_text


@directive("exchanges")
def exchanges(place: Place, name: str, script_name: str = "") -> Markup:
    """The script is a TOML file beside the page: the `fields` at the start, and `steps` of `say` and more fields."""
    script = tomllib.loads(read_text(place.document.source.with_name(f"{script_name or name}.toml")))
    return tell(_beats(calculator_named(name), script))


def _beats(calculator: Calculator, script: dict[str, Any]) -> Iterator[Beat]:
    state = script["fields"]
    for number, step in enumerate(script["steps"], 1):
        values = {name: str(value) for name, value in (state | step).items() if name != "say" and value != ""}
        inputs = Inputs(calculator, values)
        if faults := {*inputs.errors, *values.keys() - {field.name for field in calculator.fields}}:
            raise ValueError(f"step {number} has a wrong {', '.join(sorted(faults))}")
        exchange = calculator.answer(inputs).view["exchange"]
        if not (isinstance(exchange, Exchange) and exchange.plan and exchange.played and exchange.settled):
            raise ValueError(f"step {number} isn't allowed, or needs more dice")
        odds = " ".join(f"{chance.label}: {percent(chance.value)}." for chance in exchange.plan.chances)
        address = f"/calculators/{calculator.name}/?{urlencode(values)}"
        yield Beat(step["say"], odds, exchange.played, exchange.settled.summary, address)
        state = state | dict(exchange.settled.changes)
