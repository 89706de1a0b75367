"""What the players see of one combatant."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.app.kit.formats import minus
from gripbook.app.kit.meter import lacks_maximum
from gripbook.app.kit.sheet.changes import marks_of
from gripbook.app.tools.fight.players.sight import Sight
from gripbook.app.tools.fight.rows import Grip, Row, ailments, posture
from gripbook.engine.fight.fight import Fight, Side
from gripbook.engine.fight.health import health_of, life_of
from gripbook.engine.fight.lasting import until


class Seen(NamedTuple):
    """`label` names its condition, whose colour is the `tone`. `holds` are sentences."""

    name: str
    party: bool
    tone: str
    label: str
    rule: str
    gone: bool
    marks: list[str]
    figures: list[str]
    holds: list[str]


def seen(fight: Fight, row: Row, sight: Sight) -> Seen:
    who, stands = row.member.id, row.standing
    return Seen(
        row.member.name,
        row.member.side is Side.PARTY,
        str(stands.condition),
        "held" if lacks_maximum(stands, fight.ledger.mode) and not row.holding else row.label,
        row.rule,
        row.gone,
        list(_marks(fight, row, sight)),
        list(filter(None, _figures(fight, row))) if sight.knows(who) else [],
        list(_holds(fight, row, sight)),
    )


def _marks(fight: Fight, row: Row, sight: Sight) -> Iterator[str]:
    who, status = row.member.id, row.standing.status
    if sight.knows(who):
        yield from ailments(health_of(fight, who), life_of(fight, who))
        yield from marks_of(row.standing.combatant.written)
    yield from posture(fight, row.standing, with_figures=sight.knows(who))
    spans = {each.word: each for each in fight.lasting if each.who == who and sight.sees(each.whose)}
    for tag in filter(sight.shows, status.tags):
        yield f"{tag} {until(fight, spans[tag])}" if tag in spans else tag


def _figures(fight: Fight, row: Row) -> Iterator[str]:
    stands = row.standing
    yield minus(row.health)
    if stands.held and stands.maximum and not fight.setting.instant:
        yield f"{stands.held} control, against a maximum of {stands.maximum}"
    if "dc" not in stands.combatant.assumed:
        yield f"Grapple DC {minus(stands.dc.value)}"


def _holds(fight: Fight, row: Row, sight: Sight) -> Iterator[str]:
    inside = row.standing.status.inside
    others = {
        "Swallowed by": [sight.name(inside)] if inside else [],
        "Held by": [_grip(grip, sight) for grip in row.held_by],
        "Holding": [_grip(grip, sight) for grip in row.holds],
        "Has swallowed": [sight.name(each.who) for each in fight.ledger.swallowed_by(row.member.id)],
    }
    return (f"{words} {', '.join(names)}." for words, names in others.items() if names)


def _grip(grip: Grip, sight: Sight) -> str:
    amount = f"{grip.amount} control" if isinstance(grip.amount, int) else grip.amount
    return f"{sight.name(grip.who)} ({amount}{', one hand' if grip.one_handed else ''})"
