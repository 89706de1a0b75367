"""What the ledger says of each combatant."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.app.kit.meter import Band, bands, condition_label, lacks_maximum
from gripbook.app.kit.sheet.changes import marks_of
from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.standing import Standing, standing
from gripbook.engine.control.state import Hold, State
from gripbook.engine.control.techniques.strangle import points_to_black_out
from gripbook.engine.control.telling import perils
from gripbook.engine.fight.fight import Count, Fight, Lasting, Member, Side
from gripbook.engine.fight.groups import group_name, groups, kind_of
from gripbook.engine.fight.health import health_of, life_of, saves_so_far
from gripbook.engine.fight.lasting import until
from gripbook.engine.health import Health, Life
from gripbook.engine.notation import counted, listed


class Grip(NamedTuple):
    """A hold from one side: the other one, and the control or under Instant Conditions the condition."""

    who: str
    name: str
    amount: int | str
    one_handed: bool


class Row(NamedTuple):
    """`label` names its condition, and `rule` is where that is explained. `marks` are prone, poisoned and the like."""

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
    holding: bool  # its label says how many it holds, and not its condition
    gone: bool  # it has no more part to play

    @property
    def name_and_number(self) -> tuple[str, str]:
        """Apart, so that a long name can be cut short without losing what tells it from the others."""
        kind = kind_of(self.member.name)
        return kind, self.member.name[len(kind) :].strip()


def row(fight: Fight, who: str) -> Row:
    ledger, stands = fight.ledger, standing(fight.ledger, who)
    health, life = health_of(fight, who), life_of(fight, who)
    held_by = tuple(_grip(ledger, hold, hold.holder) for hold in sorted(ledger.holds_on(who), key=_by_joining))
    holds = tuple(_grip(ledger, hold, hold.victim) for hold in sorted(ledger.holds_by(who), key=_by_joining))
    has_inside = tuple(ledger[status.who].name for status in ledger.swallowed_by(who))
    label, rule = condition_label(stands, ledger.mode)
    holding = bool(holds) and not stands.combatant.is_spell and (stands.own > stands.imposed or not stands.held)
    if stands.status.out and not life.is_up:
        label, rule = life.value, cite.HIT_POINTS
    elif holding:
        label, rule = f"holding {len(holds)}", rule if stands.own else cite.MUTUAL
    fallen = life is Life.DEAD or (stands.status.out and not health.hero)
    return Row(
        fight[who],
        stands,
        label,
        rule,
        tuple(meter_of(stands, ledger.mode)),
        _health(health),
        held_by,
        holds,
        (*ailments(health, life), *_marks(fight, stands), *_timed(fight, who)),
        tuple(perils(ledger, who)),
        has_inside,
        holding,
        fallen and not (held_by or has_inside or stands.status.inside),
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
    names = [group_name(group) for group in groups(foes)]
    return fight.setting.title or listed(names, 3) or "New fight"


def _health(health: Health) -> str:
    temporary = f" +{health.temporary}" * bool(health.temporary)
    if health.left is None:
        return f"{health.wounds} damage{temporary}" if health.wounds else f"{temporary} hp".lstrip() * bool(temporary)
    return f"{health.left}/{health.full}{temporary} hp" if health.wounds else f"{health.full}{temporary} hp"


def ailments(health: Health, life: Life) -> Iterator[str]:
    if life is Life.DISABLED:
        yield "disabled"
    if life is Life.DYING and (saves := saves_so_far(health)):
        yield saves


def _timed(fight: Fight, who: str) -> Iterator[str]:
    """Its tags with their ends, and what it has to do with any spell."""
    own = {each.word: each for each in fight.lasting if each.who == who}
    for word in (*fight.ledger.status(who).tags, ""):
        span = own.get(word, Lasting())
        caster = span.caster and f"while {fight[span.caster].name} concentrates"
        if mark := " ".join(filter(None, (word, ", ".join(filter(None, (until(fight, span), caster)))))):
            yield mark
    if any(each.caster == who for each in fight.lasting):
        yield "concentrating"


def _by_joining(hold: Hold) -> tuple[int, int]:
    """Ids are numbers as text, so the shorter come first."""
    return len(hold.holder), len(hold.victim)


def _grip(ledger: State, hold: Hold, other: str) -> Grip:
    instant = ledger.mode is Mode.INSTANT
    amount = EFFECTS[Mode.INSTANT][Condition(min(hold.control, max(Condition)))].name if instant else hold.control
    return Grip(other, ledger[other].name, amount, hold.one_handed)


def _marks(fight: Fight, stands: Standing) -> Iterator[str]:
    who = stands.combatant.id
    if fight[who].hidden:
        yield "hidden from the players"
    if stands.combatant.why_unholdable:
        yield "can’t be grappled"
    if lacks_maximum(stands, fight.ledger.mode):
        yield "has no Control Maximum, so enter one under Edit to see a condition"
    yield from marks_of(stands.combatant.written)
    yield from posture(fight, stands)
    if fight.count(Count.REACTED, who):
        yield "reaction spent"


def posture(fight: Fight, stands: Standing, *, with_figures: bool = True) -> Iterator[str]:
    status = stands.status
    if status.prone:
        yield "prone"
    if status.stunned:
        yield f"stunned, {counted(status.stunned, 'turn')}"
    if strangled := sum(hold.strangle for hold in fight.ledger.holds_on(status.who)):
        yield (
            f"strangled: {strangled} of the {points_to_black_out(stands.combatant)} points to black out"
            if with_figures
            else "strangled"
        )
