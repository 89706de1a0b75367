"""The panes and taps with which the GM chooses what the players see."""

from time import time

from gripbook.app.kit.saves.links import link_with
from gripbook.app.tools.fight.players import packed, players_view
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.errors import InputError
from gripbook.engine.fight import roster
from gripbook.engine.fight.groups import group_name, groups


@pane("players", "players-secrets")
def _players(sitting: Sitting) -> Context:
    return {
        "audience": sitting.audience,
        "groups": [(group_name(each), each) for each in groups(sitting.fight.members.values())],
    }


@pane("share-players")
def _snapshot(sitting: Sitting) -> Context:
    # To the minute, so that the QR code holds still while it is being scanned.
    view = players_view(sitting) | {"taken": int(time()) // 60 * 60_000}
    try:
        code = packed(view)
    except InputError:
        code = ""
    return {"link": link_with(sitting.address.removesuffix("fight/") + "table/", code)}


@tap
def hide(sitting: Sitting, ids: list[str], hidden: bool) -> None:
    members = [each for each in sitting.fight.members.values() if each.id in ids and each.hidden != hidden]
    if members:
        draft = sitting.draft
        sitting.record(roster.hide(members, hidden=hidden), pane=sitting.screen.pane)
        sitting.screen.draft = draft
