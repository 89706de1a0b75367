"""Draws the whole fight screen."""

from collections import Counter

from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.sheet.changes import changes_for
from gripbook.app.tools.fight.panel import panel
from gripbook.app.tools.fight.rows import row, title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import PANES, Context
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.fight import routine
from gripbook.engine.fight.acting import still_open
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.turns import turn_after


def draw(sitting: Sitting, root: str) -> str:
    fight, screen, log = sitting.fight, sitting.screen, sitting.log
    pane = screen.pane if screen.pane in PANES else "" if fight.members else "add"
    return render(
        "fight/screen",
        root,
        fight=fight,
        setting=sitting.setting,
        title=title(fight),
        log=log,
        screen=screen,
        draft=screen.draft,
        pane=pane,
        lesson=sitting.lesson(),
        own_options=sitting.own_options,
        **PANES.get(pane, _ledger)(sitting),
    )


def _ledger(sitting: Sitting) -> Context:
    fight, draft = sitting.fight, sitting.draft
    return {
        "rows": {who: row(fight, who) for who in fight.members},
        "panel": panel(fight, draft) if draft.actor else None,
        "reminders": [] if draft.target else _reminders(sitting),
        "changes": changes_for(fight[draft.actor].creature) if draft.actor else [],
        "routine": _routine(fight, draft.actor),
        "coming": turn_after(fight) if fight.turn.round else None,
        "names": condition_names(fight.ledger.mode),
    }


def _routine(fight: Fight, actor: str) -> dict[str, object] | None:
    """How far the actor, or whoever acted last, has got with its attacks."""
    who = actor or fight.acted.who
    if not who or not fight[who].creature.named_attacks or fight.ledger[who].attacks_per_round < 2:
        return None
    made, most = routine.attacks_made(fight, who), fight.ledger[who].attacks_per_round
    return {"name": fight[who].name, "made": made, "most": most, "used": Counter(routine.made(fight, who))}


def _reminders(sitting: Sitting) -> list[Reminder]:
    """For the selected actor, or else for those in the last action and whoever still holds one that it felled."""
    fight, screen, actor = sitting.fight, sitting.screen, sitting.draft.actor
    found = [] if actor else [Reminder(*parts) for parts in screen.earned]
    fallen = (who for who in screen.recent if fight.ledger.status(who).out)
    holders = (hold.holder for who in fallen for hold in fight.ledger.holds_on(who))
    for who in [actor] if actor else dict.fromkeys((*screen.recent, *holders)):
        found += still_open(fight, who)
    return list(dict.fromkeys(found))
