"""Draws the ledger. A tap changes a row or two, so a row is kept for as long as nothing that it rests on changes."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from gripbook.app.kit.fragments import render
from gripbook.app.tools.fight.rows import Row, row
from gripbook.engine.fight.fight import Fight


class Emphasis(NamedTuple):
    """How a row stands out. Its `role` is "actor" or "target", and is named once both are `paired`."""

    role: str = ""
    paired: bool = False
    has_turn: bool = False
    hinted: bool = False


class _Drawn(NamedTuple):
    row: Row
    emphasis: Emphasis
    html: Markup


_PLAIN = Emphasis()
_rows: dict[str, tuple[list[object], Row]] = {}
_drawn: dict[str, _Drawn] = {}


def kept_rows(fight: Fight) -> dict[str, Row]:
    for who, grounds in _grounds(fight).items():
        if who not in _rows or _rows[who][0] != grounds:
            _rows[who] = grounds, row(fight, who)
    return {who: _rows[who][1] for who in fight.members}


def drawn_rows(fight: Fight, emphasis: Mapping[str, Emphasis]) -> list[Markup]:
    """In turn order, but with those who have gone at the end."""
    for who, told in kept_rows(fight).items():
        kept, shown = _drawn.get(who), emphasis.get(who, _PLAIN)
        if not kept or told is not kept.row or shown != kept.emphasis:
            html = render("fight/row", "/", row=told, instant=fight.setting.instant, emphasis=shown)
            _drawn[who] = _Drawn(told, shown, Markup(html))
    return [each.html for each in sorted((_drawn[who] for who in fight.members), key=lambda each: each.row.gone)]


def _grounds(fight: Fight) -> dict[str, list[object]]:
    """For each member, all of the fight that its row could tell of."""
    ledger = fight.ledger
    figures = {each.id: each for each in ledger.combatants}
    about: dict[str, list[object]] = defaultdict(list)
    for hold in ledger.holds:
        about[hold.holder] += hold, figures[hold.victim]
        about[hold.victim] += hold, figures[hold.holder]
    for status in ledger.statuses:
        about[status.who] += status, figures.get(status.inside)
        about[status.inside] += status, figures[status.who]
    for (kind, who), value in fight.counts.items():
        about[who] += kind, value
    for each in fight.lasting:
        about[each.who] += each, figures.get(each.whose), figures.get(each.caster)
        about[each.caster].append(each)
    rules = (fight.setting, tuple(ledger.options.unusual.items()))
    return {who: [rules, member, *about.get(who, ())] for who, member in fight.members.items()}
