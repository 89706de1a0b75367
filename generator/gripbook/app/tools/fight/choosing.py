"""A choice, such as how to split a counter, with where each answer would leave both sides."""

from typing import NamedTuple

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.standing import condition_of
from gripbook.engine.control.technique import Amounts, Outcome
from gripbook.engine.fight.acting import Move, previews
from gripbook.engine.fight.fight import Fight
from gripbook.engine.table import Choice

# More answers than this are sampled when looking for those that end differently.
_MOST_TRIED = 40
_MOST_OTHERS = 3


class Ending(NamedTuple):
    name: str
    condition: Condition
    label: str


class Answer(NamedTuple):
    key: str
    wording: str
    endings: tuple[Ending, ...]


class Choosing(NamedTuple):
    """`lower` and `higher` are the keys on either side of the one `considered`, where the answers are amounts."""

    label: str
    considered: Answer
    others: list[Answer]
    lower: str | None
    higher: str | None


def choosing(fight: Fight, move: Move, choice: Choice, considered: str) -> Choosing:
    keys, amounts = list(choice.options), isinstance(choice.options, Amounts)
    considered = considered if considered in choice.options else choice.default
    tried = list(
        dict.fromkeys([considered, choice.default, keys[-1], keys[0], *keys[:: -(1 + len(keys) // _MOST_TRIED)]])
    )
    outcomes = dict(previews(fight, move, choice.key, tried))
    first, *others = (Answer(key, choice.options[key], _endings(fight, move, outcomes.get(key))) for key in tried)
    if not amounts:
        return Choosing(choice.label, first, others, None, None)
    # Of many amounts, offer the two ends and one for each other way that it could end.
    seen, notable = {first.endings}, []
    for answer in others:
        if answer.endings not in seen or answer.key in (keys[0], keys[-1]):
            seen.add(answer.endings)
            notable.append(answer)
    place = keys.index(considered)
    lower, higher = keys[place - 1] if place else None, next(iter(keys[place + 1 :]), None)
    return Choosing(choice.label, first, sorted(notable[:_MOST_OTHERS], key=lambda one: -int(one.key)), lower, higher)


def _endings(fight: Fight, move: Move, outcome: Outcome | None) -> tuple[Ending, ...]:
    if outcome is None:
        return ()
    ledger = fight.ledger.after(outcome.facts)
    ledger = ledger.after(consequences(ledger))
    conditions = {who: condition_of(ledger, who) for who in (move.actor, move.target) if who}
    return tuple(Ending(ledger[who].name, end, EFFECTS[ledger.mode][end].name) for who, end in conditions.items())
