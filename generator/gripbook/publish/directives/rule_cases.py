"""The small worked examples in the rules. Each is a line of content/examples/cases.txt, run by its calculator."""

import shlex
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from gripbook.app.kit import Inputs
from gripbook.app.kit.formats import minus, percent
from gripbook.publish.bestiary.lookup import site_finder
from gripbook.publish.catalogue import calculator_named
from gripbook.publish.directive import Place, directive, fragment
from gripbook.publish.directives.navigation import calculator_link
from gripbook.publish.documents import read_text
from gripbook.publish.site import Site


class Case(NamedTuple):
    calculator: str
    fields: Mapping[str, str]


@directive("case")
def case(place: Place, name: str, key: str = "") -> str:
    """One value of the answer, by a key such as `cp` or `odds.success`. With no key, a button to see the working."""
    if not key:
        calculator, fields = place.site.shared(_cases)[name]
        return calculator_link(place, calculator, "See the working", **fields)
    value: Any = _answer(place, name)
    for part in key.split("."):
        value = value[int(part) if part.isdecimal() else part]
    return percent(Fraction(value)) if key.startswith("odds.") else minus(value)


@directive("case-meter")
def case_meter(place: Place, name: str) -> Markup:
    """The control meter of a case's target, as the case leaves it."""
    inputs = _inputs(place, name)
    known: dict[str, Any] = {**inputs.inherited, **inputs.texts, **_answer(place, name)}
    maximum = int(known.get("control_maximum") or known["cm"])
    return fragment("rules/meter", maximum=maximum, control=int(known["cp"]) if known.get("cp") else None)


def _answer(place: Place, name: str) -> Mapping[str, object]:
    return calculator_named(place.site.shared(_cases)[name].calculator).answer(_inputs(place, name)).data


def _inputs(place: Place, name: str) -> Inputs:
    calculator_name, fields = place.site.shared(_cases)[name]
    # Making the link refuses a field that the calculator lacks or can't read.
    calculator_link(place, calculator_name, **fields)
    return Inputs(calculator_named(calculator_name), fields, find=site_finder(place.site))


def _cases(site: Site) -> dict[str, Case]:
    lines = read_text(site.settings.content / "examples" / "cases.txt").splitlines()
    return {
        words[0].removesuffix(":"): Case(words[1], dict(word.split("=", 1) for word in words[2:]))
        for words in (shlex.split(line, comments=True) for line in lines)
        if words
    }
