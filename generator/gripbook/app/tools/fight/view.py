"""Draws the whole fight screen."""

from collections import Counter
from functools import lru_cache

from markupsafe import Markup

from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.sheet.changes import changes_for
from gripbook.app.tools.fight import (  # noqa: F401  (they register)
    acting,
    area,
    audience,
    casts,
    changing,
    copying,
    managing,
    ordering,
    panes,
    repeating,
    tagging,
)
from gripbook.app.tools.fight.ledger import Emphasis, drawn_rows
from gripbook.app.tools.fight.panel import panel
from gripbook.app.tools.fight.repeating import again_for
from gripbook.app.tools.fight.rows import title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import PANES, Context
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.standing import standing
from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.fight import routine, trials
from gripbook.engine.fight.acting import still_open
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.groups import sharing_turn
from gripbook.engine.fight.log import MOST_COMBATANTS
from gripbook.engine.fight.turns import has_turn, turn_after, turn_name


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
    fight, draft, screen = sitting.fight, sitting.draft, sitting.screen
    coming = turn_after(fight) if fight.turn.round else None
    featured = next(filter(None, (draft.actor, fight.turn.who, *reversed(screen.recent), *fight.members)))
    return {
        "rows": drawn_rows(fight, _emphasis(sitting)),
        "stands": standing(fight.ledger, draft.actor) if draft.actor else None,
        "panel": panel(fight, draft) if draft.technique or draft.amount else None,
        "reminders": [] if draft.target else _reminders(sitting),
        "trials": [] if draft.target else list(trials.due(fight, draft.actor)),
        "again": [] if draft.actor else again_for(fight, screen.last),
        "changes": changes_for(fight[draft.actor].creature) if draft.actor else [],
        "routine": _routine(fight, draft.actor),
        "coming": coming,
        "coming_name": turn_name(fight, coming.who) if coming else "",
        "names": condition_names(fight.ledger.mode),
        "at_odds": sitting.at_odds_with_table,
        "card": _stat_card(fight.ledger[featured]),
    }


def _emphasis(sitting: Sitting) -> dict[str, Emphasis]:
    draft, lesson = sitting.draft, sitting.lesson()
    fight, hinted = sitting.fight, ""
    sharing = sharing_turn(fight, fight.turn.who)
    turn = [who for who in sharing if has_turn(fight, who)] or sharing
    if lesson and lesson.step and (move := lesson.step.move).target and not draft.target:
        hinted = {"": move.actor, move.actor: move.target}.get(draft.actor, "")
    roles = {draft.actor: "actor", draft.target: "target"}
    return {
        who: Emphasis(roles.get(who, ""), who in roles and bool(draft.target), who in turn, who == hinted)
        for who in (*roles, *turn, hinted)
    }


@lru_cache(maxsize=MOST_COMBATANTS)
def _stat_card(combatant: Combatant) -> Markup:
    return Markup(render("fight/stat-card", "/", combatant=combatant, told=tell(combatant.creature)))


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
