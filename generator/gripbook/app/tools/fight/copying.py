"""The fight and its log as text, to paste into notes or chat."""

from collections.abc import Iterator, Sequence

from gripbook.app.kit import markdown
from gripbook.app.kit.formats import minus
from gripbook.app.kit.markdown import Item
from gripbook.app.tools.fight.rows import Grip, Row, row, title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.fight.fight import Fight, Side, Turn
from gripbook.engine.fight.groups import kind_of
from gripbook.engine.fight.log import Entry, Throw

# Each pane, with the words on its key.
_VERSIONS = {"copy": "As it stands", "copy-players": "For players", "copy-log": "The log"}


@pane(*_VERSIONS)
def _copy(sitting: Sitting) -> Context:
    fight, log, version = sitting.fight, sitting.log, sitting.screen.pane
    text = _log(fight, log.entries[: log.done]) if version == "copy-log" else _state(fight, version == "copy-players")
    return {"versions": _VERSIONS, "text": text, "kinds": _one_of_each(fight)}


def _state(fight: Fight, for_players: bool) -> str:
    about = [fight.setting.game.label]
    if fight.turn.who:
        about += f"round {fight.turn.round}", f"{fight[fight.turn.who].name}’s turn"
    rows = (row(fight, who) for who in fight.members)
    items = (_standing(fight, each, for_players and each.member.side is not Side.PARTY) for each in rows)
    return markdown.write(title(fight), ", ".join(about), items)


def _standing(fight: Fight, row: Row, secret: bool) -> Item:
    """The hit points and figures of one who is `secret` are left out."""
    stands = row.standing
    figures = [minus(row.health)]
    if stands.held and stands.maximum and not fight.setting.instant:
        figures.append(f"{stands.held} control on it, against a maximum of {stands.maximum}")
    if "dc" not in stands.combatant.assumed:
        figures.append(f"Grapple DC {minus(stands.dc.value)}")
    others = {"Held by": map(_grip, row.held_by), "Holding": map(_grip, row.holds), "Has swallowed": row.has_inside}
    details = [f"{words} {names}." for words, each in others.items() if (names := ", ".join(each))]
    parts = (", ".join((row.label, *row.marks)), *(() if secret else figures))
    return Item(f"{row.member.name}:", "; ".join(filter(None, parts)), (*details, *row.perils))


def _grip(grip: Grip) -> str:
    amount = f"{grip.amount} control" if isinstance(grip.amount, int) else grip.amount
    return f"{grip.name} ({amount}{', one hand' if grip.one_handed else ''})"


def _log(fight: Fight, entries: Sequence[Entry]) -> str:
    return markdown.write(title(fight), fight.setting.game.label, _happenings(entries))


def _happenings(entries: Sequence[Entry]) -> Iterator[Item]:
    """The start of each turn is bold, to give a long log some shape."""
    for entry in entries:
        details = (entry.warning, "; ".join(map(_thrown, entry.dice)), " ".join(entry.notes))
        starts_turn = any(isinstance(fact, Turn) and fact.who for fact in entry.facts)
        yield Item(entry.text, "", details) if starts_turn else Item("", entry.text, details)


def _thrown(throw: Throw) -> str:
    faces = f" (rolled {', '.join(map(str, throw.faces))})" if throw.faces not in ((), (throw.total,)) else ""
    against = "" if throw.against is None else f" against {minus(throw.against)}"
    return f"{throw.label} {minus(throw.total)}{faces}{against}"


def _one_of_each(fight: Fight) -> list[Combatant]:
    """Eight zombies have one set of figures, unless one of them has been changed."""
    sheets = {member.creature.called(kind_of(member.name)): member.id for member in reversed(fight.creatures)}
    return [fight.ledger[who] for who in fight.members if who in sheets.values()]
