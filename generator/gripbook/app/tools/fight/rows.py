"""The ledger as it is drawn: one row for each combatant."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import Band, bands, condition_label, lacks_maximum
from gripbook.app.kit.sheet.changes import marks_of
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import Standing, standing
from gripbook.engine.control.state import Hold, State
from gripbook.engine.control.techniques.strangle import points_to_black_out
from gripbook.engine.control.telling import perils
from gripbook.engine.fight.fight import Count, Fight, Member, Side
from gripbook.engine.fight.log import MOST_COMBATANTS
from gripbook.engine.fight.roster import kind_of
from gripbook.engine.notation import counted, listed


class Grip(NamedTuple):
    """A hold from one side: the other's name, and the control or under Instant Conditions the condition."""

    name: str
    amount: int | str
    one_handed: bool


class Row(NamedTuple):
    """`label` names its condition, and `rule` is where that is explained. `marks` are prone, stunned and the like."""

    member: Member
    standing: Standing
    label: str
    rule: str
    bands: tuple[Band, ...]
    health: str
    held_by: tuple[Grip, ...]
    holds: tuple[Grip, ...]
    marks: tuple[str, ...]
    perils: tuple[str, ...]
    has_inside: tuple[str, ...]

    @property
    def name_and_number(self) -> tuple[str, str]:
        """Apart, so that a long name can be cut short without losing what tells it from the others."""
        kind = kind_of(self.member.name)
        return kind, self.member.name[len(kind) :].strip()

    def drawn(self, instant: bool) -> Markup:
        return _drawn(self, instant)


@lru_cache(maxsize=2 * MOST_COMBATANTS)
def _drawn(row: Row, instant: bool) -> Markup:
    """A tap changes a row or two, so the rest need not be drawn again."""
    return Markup(render("fight/standing", "/", row=row, instant=instant))


def row(fight: Fight, who: str) -> Row:
    ledger, stands = fight.ledger, standing(fight.ledger, who)
    label, rule = condition_label(stands, ledger.mode)
    return Row(
        fight[who],
        stands,
        label,
        rule,
        tuple(meter_of(stands, ledger.mode)),
        _health(fight, who),
        tuple(_grip(ledger, hold, hold.holder) for hold in ledger.holds_on(who)),
        tuple(_grip(ledger, hold, hold.victim) for hold in ledger.holds_by(who)),
        tuple(_marks(fight, stands)),
        tuple(perils(ledger, who)),
        tuple(ledger[status.who].name for status in ledger.swallowed_by(who)),
    )


def meter_of(stands: Standing, mode: Mode) -> list[Band]:
    """Empty where there is nothing to measure against."""
    if stands.status.inside or not (stands.combatant.takes_control or stands.held):
        return []
    if mode is Mode.INSTANT:
        return [Band(step, None, 100 * (step <= stands.held), step == stands.held) for step in HELD_CONDITIONS]
    return bands(stands.maximum, stands.held) if stands.maximum else []


def title(fight: Fight) -> str:
    """Its own, or one made from who is in it: "Kobold ×4 and Ogre"."""
    foes = [member for member in fight.creatures if member.side is not Side.PARTY] or fight.creatures
    kinds = Counter(kind_of(member.name) for member in foes)
    names = [f"{kind} ×{count}" if count > 1 else kind for kind, count in kinds.items()]
    return fight.setting.title or listed(names, 3) or "New fight"


def _health(fight: Fight, who: str) -> str:
    if (left := fight.hit_points(who)) is not None:
        return f"{left} hp" if left == fight.ledger[who].hp else f"{left}/{fight.ledger[who].hp} hp"
    wounds = fight.count(Count.WOUNDS, who)
    return f"{wounds} damage" if wounds else ""


def _grip(ledger: State, hold: Hold, other: str) -> Grip:
    instant = ledger.mode is Mode.INSTANT
    amount = EFFECTS[Mode.INSTANT][Condition(min(hold.control, max(Condition)))].name if instant else hold.control
    return Grip(ledger[other].name, amount, hold.one_handed)


def _marks(fight: Fight, stands: Standing) -> Iterator[str]:
    status, who = stands.status, stands.combatant.id
    if stands.combatant.why_unholdable:
        yield "can’t be grappled"
    if lacks_maximum(stands, fight.ledger.mode):
        yield "has no Control Maximum, so enter one under Edit to see its condition"
    yield from marks_of(stands.combatant.written)
    yield from status.tags
    if status.prone:
        yield "prone"
    if status.stunned:
        yield f"stunned, {counted(status.stunned, 'turn')}"
    if strangled := sum(hold.strangle for hold in fight.ledger.holds_on(who)):
        yield f"strangled, {strangled} of {points_to_black_out(stands.combatant)}"
    if fight.count(Count.REACTED, who):
        yield "reaction spent"
