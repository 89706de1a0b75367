"""What the fight page asks. The page owns the save; Python only keeps the open log folded, to answer quickly."""

import json
from dataclasses import asdict, dataclass, field

from gripbook.app.bridge import Json
from gripbook.app.kit.forms import fitting, refusal_of
from gripbook.app.kit.options import OPTION_FIELDS, read_options, usable_options
from gripbook.app.kit.saves import documents
from gripbook.app.kit.saves.entries import read_log, write_entry
from gripbook.app.kit.stored import from_link
from gripbook.app.tools.fight.players import packed, players_view
from gripbook.app.tools.fight.rows import title
from gripbook.app.tools.fight.screen import Screen
from gripbook.app.tools.fight.sitting import Audience, Sitting
from gripbook.app.tools.fight.taps import TAPS
from gripbook.app.tools.fight.tutorial import Tutorial
from gripbook.app.tools.fight.view import draw
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.log import Log, changed_conditions
from gripbook.engine.games import Game


@dataclass
class _Held:
    """The page names each state of its log by a `stamp`, and sends the log only when ours has another."""

    stamp: str = ""
    log: Log = field(default_factory=Log)
    tutorial: Tutorial | None = None


_held = _Held()


def respond(request: Json) -> Json:
    if "file" in request:
        return {"document": documents.read_file(request["file"])}
    if "link" in request:
        return {"document": documents.read_document(from_link(request["link"]))}
    if "encounter" in request:
        return {"document": documents.Encounter.read(request["encounter"] | {"name": request["name"]}).document()}
    if "compare" in request:
        return {"likeness": [documents.likeness(request["compare"], log) for log in request["logs"]]}
    if "log" in request:
        try:
            _held.log = read_log(request["log"])
        except InputError as error:
            return {"damaged": error.message}
        _held.tutorial = Tutorial(request["tutorial"]) if request.get("tutorial") else None
    elif request["stamp"] != _held.stamp:
        return {"unknown": True}
    if "for_players" in request:
        return {"view": packed(players_view(_sitting(request)))}
    # If this request is stopped part way, to fetch a pack, the log may already have changed.
    _held.stamp = ""
    reply = _tapped(_sitting(request), request)
    _held.stamp = request["next"]
    return reply


def _sitting(request: Json) -> Sitting:
    _held.log.go_to(len(_held.log.entries) - request["undone"])
    texts = usable_options(request["options"])
    return Sitting(
        _held.log,
        Screen.read(request["screen"]),
        read_options(texts),
        # Another table's house options do nothing here, but travel on with the fight.
        {name: text for name, text in request["options"].items() if name in texts or name not in OPTION_FIELDS},
        request["own_options"],
        Game.named(request["game"]),
        request["origin"],
        request["address"],
        _held.tutorial,
        request.get("revision", 0),
        Audience(**fitting(Audience(), request.get("audience"))),
    )


def _tapped(sitting: Sitting, request: Json) -> Json:
    log, reply, tap, root = sitting.log, {}, request["tap"], request["root"]
    before, done, screen = sitting.fight, log.done, json.dumps(request["screen"])
    try:
        if tap:
            TAPS[tap[0]](sitting, *tap[1:])
    except InputError as error:
        sitting.screen, reply = Screen.read(json.loads(screen)), refusal_of(error)
    if not sitting.at_odds_with_table:
        sitting.screen.table_mode = sitting.table_mode
    try:
        html = draw(sitting, root)
    except InputError:
        # The saved screen no longer fits the fight, as after a change of table options.
        sitting.clear("", [])
        html = draw(sitting, root)
    fight = sitting.fight
    return {
        **reply,
        "html": html,
        "screen": asdict(sitting.screen),
        "undone": len(log.entries) - log.done,
        "entry": write_entry(log.entries[-1]) if sitting.recorded else None,
        "amends": sitting.amended,
        "made": sitting.made,
        "about": {"title": title(fight), "game": fight.setting.game, "combatants": len(fight.members)},
        "say": _announcement(sitting, before, done),
    }


def _announcement(sitting: Sitting, before: Fight, was_done: int) -> str:
    """For screen readers."""
    log = sitting.log
    if log.done < was_done:
        return " ".join((f"Undone: {log.entries[log.done].text}", *changed_conditions(before, sitting.fight)))
    if log.done > was_done or sitting.amended:
        entry = log.entries[log.done - 1]
        return " ".join((entry.text, entry.warning, *entry.notes))
    return ""
