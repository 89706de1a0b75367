"""The fight and its log as text, to paste into notes or chat."""

from collections.abc import Iterator, Sequence

from gripbook.app.kit import markdown
from gripbook.app.kit.formats import minus
from gripbook.app.kit.markdown import Item
from gripbook.app.kit.saves.documents import Document
from gripbook.app.tools.fight.ledger import kept_rows
from gripbook.app.tools.fight.players import players_view
from gripbook.app.tools.fight.players.seen import seen
from gripbook.app.tools.fight.players.sight import Sight
from gripbook.app.tools.fight.rows import title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.fight.fight import Fight, Turn
from gripbook.engine.fight.groups import kind_of
from gripbook.engine.fight.log import Entry, Throw
from gripbook.engine.notation import listed

# Each pane, with the words on its key.
_VERSIONS = {"copy": "As it stands", "copy-players": "For players", "copy-log": "The log"}


@pane(*_VERSIONS)
def _copy(sitting: Sitting) -> Context:
    fight, log, version = sitting.fight, sitting.log, sitting.screen.pane
    if version == "copy-players":
        return {"versions": _VERSIONS, "text": _for_players(players_view(sitting)), "kinds": []}
    text = _log(fight, log.entries[: log.done]) if version == "copy-log" else _state(fight)
    return {"versions": _VERSIONS, "text": text, "kinds": _one_of_each(fight)}


def _state(fight: Fight) -> str:
    turn = f"{fight[fight.turn.who].name}’s turn" if fight.turn.who else ""
    unhidden = {who: each._replace(hidden=False) for who, each in fight.members.items()}
    everything = Sight(fight.setting.game, unhidden, figures_shown=True)
    items = []
    for row in kept_rows(fight).values():
        told = seen(fight, row, everything)
        items.append(_item(told.name, (row.label, *row.marks), told.figures, (*told.holds, *row.perils)))
    return markdown.write(title(fight), _about(fight.setting.game.label, fight.turn.round, turn), items)


def _for_players(view: Document) -> str:
    names = listed([row["name"] for row in view["rows"] if row["turn"] == "now"], 3)
    items = (_item(row["name"], (row["label"], *row["marks"]), row["figures"], row["holds"]) for row in view["rows"])
    return markdown.write("The fight", _about(view["game"], view["round"], names and f"{names}’s turn"), items)


def _about(game: str, number: int, turn: str) -> str:
    return ", ".join(filter(None, (game, f"round {number}" if number else "", turn)))


def _item(name: str, marks: Sequence[str], figures: Sequence[str], details: Sequence[str]) -> Item:
    return Item(f"{name}:", "; ".join((", ".join(marks), *figures)), details)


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
