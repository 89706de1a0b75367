"""What a house technique may ask of the table, and give back. Anything else would fail later, far from its cause."""

from collections.abc import Callable

from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.fight.log import MOST_POINTS
from gripbook.engine.table import Band, Check, Choice, Roll, Table
from gripbook.engine.values import OneOf, Whole

# Exact odds replay a rule for every way that its dice can fall, on every tap.
_MOST_QUESTIONS = 50_000


class WatchedTable(Table):
    """Passes questions on, and refuses any that the tools could not put to a player."""

    def __init__(self, technique: Technique) -> None:
        super().__init__()
        self.declared = {detail.key: detail for detail in technique.choices}
        self.asked: dict[str, Choice] = {}
        self.questions = 0

    def over(self, table: Table) -> "WatchedTable":
        self.table = table
        return self

    def check(self, check: Check, band: Callable[[int], Band]) -> Band:
        self._count()
        return self.table.check(check, band)

    def read(self, roll: Roll, band: Callable[[int], Band]) -> Band:
        self._count()
        expect(_is_roll(roll), 'roll a label and dice, as in table.roll("Damage", Dice.parse("1d6"))')
        return self.table.read(roll, band)

    def choose(self, choice: Choice) -> str:
        expect(isinstance(choice, Choice), "table.choose takes a Choice")
        expect(choice.key in self.declared, f"the technique's choices have no Detail with the key {choice.key}")
        expect(choice.default in choice.options, f"the default of {choice.key} is not one of its answers")
        kind = self.declared[choice.key].kind
        for answer in choice.options:
            known = isinstance(answer, str) and (
                answer in kind.options
                if isinstance(kind, OneOf)
                else isinstance(kind, Whole) and answer in map(str, range(kind.low, kind.high + 1))
            )
            expect(known, f"{answer!r} should be text that the OneOf or Whole of the Detail {choice.key} allows")
        self.asked[choice.key] = choice
        return self.table.choose(choice)

    def _count(self) -> None:
        self.questions += 1
        expect(self.questions <= _MOST_QUESTIONS, "its dice can fall in too many ways for exact odds. Roll fewer times")


def checked_outcome(outcome: object) -> Outcome:
    """A fact that a fight could not save would be refused at the table."""
    if not isinstance(outcome, Outcome):
        raise InputError(f"the function that prepare returns should return an Outcome or FAILED, not {outcome!r}")
    success, facts, wound = outcome
    expect(isinstance(success, bool), "an Outcome starts with True or False")
    expect(
        type(facts) is tuple and all(isinstance(fact, Fact) and isinstance(fact.kind, Kind) for fact in facts),
        "an Outcome's facts are a tuple, like (scene.to_target(Kind.PRONE),) with its comma",
    )
    for fact in facts:
        expect(fact.who, "a technique that isn't targeted has no target to change")
        whole = type(fact.value) is int and 0 <= fact.value <= MOST_POINTS
        expect(whole, f"{fact.kind} should be a whole number from 0 to {MOST_POINTS}, not {fact.value!r}")
    expect(wound is None or _is_roll(wound), 'an Outcome\'s wound is like Roll("Damage", Dice.parse("1d6"))')
    return outcome


def _is_roll(roll: object) -> bool:
    return isinstance(roll, Roll) and isinstance(roll.label, str) and isinstance(roll.dice, Dice)


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise InputError(otherwise)
