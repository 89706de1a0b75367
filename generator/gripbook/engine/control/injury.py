"""Control spent on damage: how much of it, and which dice it buys."""

from functools import lru_cache

from gripbook.engine.control.details import Detail
from gripbook.engine.dice import MOST_SIDES, Dice
from gripbook.engine.errors import InputError
from gripbook.engine.table import Choice, Table
from gripbook.engine.values import Kind, Whole

LEAST_SPENT = 4
REAL_DICE = (20, 12, 10, 8, 6)
_ENOUGH_FOR_TWO = 2 * LEAST_SPENT


class _Mix(Kind):
    """Tiny dice are barred from a mix, or else control would buy certain damage, point for point."""

    def load(self, value: object) -> Dice:
        dice = Dice.parse(value if isinstance(value, str) else "")
        if dice.bonus or not dice.sides:
            raise InputError("Control buys only dice, with nothing added. Write them like 2d6 or 1d8+1d4.")
        if len(dice.sides) > 1 and min(dice.sides) < LEAST_SPENT:
            raise InputError(f"Each die in a mix needs at least {LEAST_SPENT} sides.")
        if dice.maximum > MOST_SIDES:
            raise InputError(f"One injury can spend at most {MOST_SIDES} control, and these dice cost {dice.maximum}.")
        return dice


SPEND = Detail("spend", "Control spent on damage", Whole(0, MOST_SIDES), None)
INJURY_DICE = Detail("injury_dice", "Damage dice to buy", _Mix(), None, hint="Any mix, like 1d8+1d4", typed=True)


def spending(spent: int) -> str:
    if spent >= _ENOUGH_FOR_TWO:
        return f"spend {spent} on damage"
    return f"spend {spent} for {_one_die(spent)} damage" if spent else "spend nothing"


def buy(table: Table, how_much: Choice) -> tuple[int, Dice]:
    """The control spent, and the dice that it buys. Dice that were named beforehand settle the amount too."""
    named = _named(table.choices.get(INJURY_DICE.key, ""))
    if named and str(named.maximum) in how_much.options:
        how_much = how_much._replace(default=str(named.maximum), policy=f"Control buys {named}, if there is enough.")
    spent = int(table.choose(how_much))
    if spent < _ENOUGH_FOR_TWO and not (spent and named):
        return spent, _one_die(spent)
    return spent, _parsed(table.choose(_mixes(spent, named)))


def _one_die(spent: int) -> Dice:
    """Nobody need roll a die with one side."""
    return Dice.of(1, spent) if spent > 1 else Dice(bonus=spent)


_parsed = lru_cache(maxsize=256)(Dice.parse)


@lru_cache(maxsize=16)
def _named(text: str) -> Dice | None:
    return INJURY_DICE.kind.load(text) if text else None


@lru_cache(maxsize=256)
def _mixes(spent: int, named: Dice | None) -> Choice:
    """One die; for each real die, as many as fit with one more for the rest; and any that were named."""
    mixes = [_one_die(spent)]
    for sides in (*REAL_DICE, LEAST_SPENT):
        count, rest = divmod(spent, sides)
        if 0 < rest < LEAST_SPENT:
            count, rest = count - 1, rest + sides
        if count > 0:
            pools = Dice.of(count, sides) + (Dice.of(1, rest) if rest else 0)
            mixes.append(Dice(tuple(sorted(pools.pools, key=lambda pool: -pool[1]))))
    if named and named.maximum == spent:
        mixes.append(named)
    options = {str(dice): f"roll {dice}" for dice in mixes}
    return Choice(INJURY_DICE.key, INJURY_DICE.label, options, str(mixes[0]), "The control spent buys a single die.")
