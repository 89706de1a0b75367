"""The players' view of a fight. `players_view` is the only way that a fight reaches the players."""

from typing import Any

from gripbook.app.kit.saves.documents import FORMAT, Document
from gripbook.app.kit.stored import to_link
from gripbook.app.tools.fight.ledger import kept_rows
from gripbook.app.tools.fight.players.news import news
from gripbook.app.tools.fight.players.seats import seats
from gripbook.app.tools.fight.players.seen import seen
from gripbook.app.tools.fight.players.sight import Sight
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.groups import sharing_turn
from gripbook.engine.fight.turns import has_turn, turn_after

# Encrypted and in base 64, this makes an event of under 33 KB. Relays commonly take 64 KB.
LONGEST_VIEW = 24_000


def players_view(sitting: Sitting) -> Document:
    """Built up from what the players may know, so anything new in a fight stays secret until it is added here.

    docs/file-formats.md has the format.
    """
    fight = sitting.fight
    sight = Sight(fight.setting.game, fight.members, sitting.audience.figures_shown)
    turns, rows = _turns(fight, sight), kept_rows(fight)
    places, entry = seats(fight, sight)
    return {
        "gripbook": "table",
        "format": FORMAT,
        "game": sitting.setting.game.label,
        "round": fight.turn.round,
        "rows": [
            seen(fight, rows[who], sight)._asdict() | {"turn": turns.get(who, ""), "seat": places.get(who, "")}
            for who in fight.members
            if sight.sees(who)
        ],
        "news": news(sitting.log, sitting.options, sight),
        "seats": {"options": dict(sitting.option_texts), "entry": entry},
    }


def packed(view: Document) -> str:
    """As the text of a link. One that is too long loses its older news, and then the players' cards."""
    brief = {"news": view["news"][:1]}
    cuts: tuple[dict[str, Any], ...] = ({}, brief, brief | {"seats": None})
    for cut in cuts:
        if len(code := to_link(view | cut)) <= LONGEST_VIEW:
            return code
    raise InputError("This fight is too large to show to the players. Remove some combatants, or shorten their tags.")


def _turns(fight: Fight, sight: Sight) -> dict[str, str]:
    """Whose turn it is "now", and whose is "next" of those in sight."""
    if not fight.turn.round:
        return {}
    coming = turn_after(fight, among=sight.sees).who
    sharing = {"next": sharing_turn(fight, coming), "now": sharing_turn(fight, fight.turn.who)}
    return {who: when for when, group in sharing.items() for who in group if has_turn(fight, who)}
