"""The engine's details and choices as a calculator's fields. Each shows only for the techniques that read it."""

from dataclasses import replace

from gripbook.app.kit import Field, Inputs
from gripbook.app.kit.fields import When, field_for
from gripbook.app.kit.games import in_games
from gripbook.engine.control.ability import abilities
from gripbook.engine.control.details import BONUS, EDGE, ONE_HANDED, Detail, Details
from gripbook.engine.control.technique import Technique, declarable, techniques
from gripbook.engine.values import Whole

# These hold for whichever technique is tried.
_CIRCUMSTANCES = (BONUS, EDGE, ONE_HANDED)


def _when(detail: Detail) -> When:
    readers = (each.key for each in techniques() if detail in each.details + each.choices)
    switches = [detail.option, detail.switch and detail.switch.key]
    # A form can't ask whether either side has an ability, so such a detail always shows.
    if detail.ability and (detail.reacts or abilities()[detail.ability].matters_to == ("actor",)):
        switches.append("target_" * detail.reacts + detail.ability.replace("-", "_"))
    on = {switch: ("yes",) for switch in switches if switch}
    return {"technique": tuple(dict.fromkeys(readers)), **in_games(detail.games), **on}


def _field(detail: Detail) -> Field[object]:
    when = {} if detail in _CIRCUMSTANCES else _when(detail)
    field = field_for(detail.key, detail.label, detail.kind, detail.usual, blank=detail.blank)
    return replace(field, hint=detail.hint, when=when, resets=("rolls",) * (detail is EDGE))


FIELDS = {key: _field(detail) for key, detail in declarable().items()}
# The result offers these once the dice are known, so the form shows only those that can be typed.
CHOICES = {
    choice.key: replace(_field(choice), hidden=not choice.typed) for each in techniques() for choice in each.choices
}
# Setting these starts an action afresh.
FRESH = dict.fromkeys(("rolls", *CHOICES), "")
# And these forget what can be true of one action only.
SPENT = {key: "" for key, detail in declarable().items() if detail.once or detail is EDGE}


def fields(*keys: str) -> tuple[Field[object], ...]:
    return tuple((FIELDS | CHOICES)[key] for key in keys)


def declarations(inputs: Inputs, technique: Technique, leaving: tuple[str, ...]) -> list[Field[object]]:
    """The picks and switches that bear on this technique, to offer again where it is rolled."""
    picked = (each.key for each in technique.details if not isinstance(each.kind, Whole))
    return [FIELDS[key] for key in picked if key in inputs.shown and key not in leaving]


def circumstances(inputs: Inputs) -> Details:
    return _declared(inputs, _CIRCUMSTANCES)


def details(inputs: Inputs) -> Details:
    """The circumstances, with all that is declared for the chosen technique."""
    return _declared(inputs, tuple(declarable().values()))


def choices(inputs: Inputs, technique: Technique) -> dict[str, str]:
    return {each.key: str(inputs[CHOICES[each.key]]) for each in technique.choices if inputs.given(CHOICES[each.key])}


def _declared(inputs: Inputs, wanted: tuple[Detail, ...]) -> Details:
    values = {detail: inputs.get(FIELDS[detail.key]) for detail in wanted}
    return Details(None, None, **{detail.key: value for detail, value in values.items() if value != detail.usual})
