"""Draws the whole fight screen."""

from collections import Counter
from collections.abc import Callable

from gripbook.app.kit import creature_form
from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.saves import documents
from gripbook.app.kit.saves.links import link_to
from gripbook.app.kit.sheet.changes import DRAIN_PANES, changes_for
from gripbook.app.kit.sheet.view import sheet_json, sheet_of
from gripbook.app.tools.fight import forms
from gripbook.app.tools.fight.panel import panel
from gripbook.app.tools.fight.rows import row, title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.fight import routine
from gripbook.engine.fight.acting import still_open
from gripbook.engine.fight.fight import Fight, Member, Side
from gripbook.engine.fight.turns import turn_after

Context = dict[str, object]


def draw(sitting: Sitting, root: str) -> str:
    fight, screen, log = sitting.fight, sitting.screen, sitting.log
    pane = screen.pane if screen.pane in _PANES else "" if fight.members else "add"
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
        **_PANES.get(pane, _ledger)(sitting),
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


def _edit(sitting: Sitting) -> Context:
    fight, who = sitting.fight, sitting.draft.actor
    member, totals = fight[who], list(forms.totals(fight, who))
    texts = {total.field.name: total.text for total in totals}
    shared = {"forms": forms, "member": member, "totals": [total.field for total in totals]}
    if member.creature.is_character:
        return shared | {"sheet": sheet_of(member.creature, sitting.options), "values": texts | {"side": member.side}}
    return shared | _sheet(sitting, member, texts)


def _character(sitting: Sitting) -> Context:
    return {"sheet": sheet_of(Creature("", sitting.setting.game), sitting.options)}


def _drain(sitting: Sitting) -> Context:
    return {"member": sitting.fight[sitting.draft.actor]}


def _creature(sitting: Sitting) -> Context:
    combatant = sitting.fight.ledger[sitting.draft.actor]
    return {"combatant": combatant, "told": tell(combatant.creature)}


def _custom(sitting: Sitting) -> Context:
    return _sheet(sitting, Member("", Creature("", sitting.setting.game), Side.PARTY), {})


def _sheet(sitting: Sitting, member: Member, texts: dict[str, str]) -> Context:
    creature, form = member.creature, creature_form
    return {
        "forms": forms,
        "json": sheet_json(creature),
        "name": form.FIELDS["name"],
        "figures": form.fields(creature, form.FIGURES),
        "scores": form.fields(creature, form.score_names(creature)),
        "body": [*form.fields(creature, form.BODY), forms.SIDE],
        "finer": form.fields(creature, (*form.BONUSES, *form.FINER)),
        "attacks": form.attack_fields(creature),
        "abilities": form.ability_fields(creature, creature.system, sitting.setting.game),
        "values": form.texts_of(creature) | {"side": member.side} | texts,
    }


def _share(sitting: Sitting) -> Context:
    whole = sitting.screen.pane == "share"
    entries = sitting.log.entries[: sitting.log.done] if whole else [documents.snapshot(sitting.fight)]
    document = documents.fight_document(sitting.origin, sitting.option_texts, entries)
    return {"link": link_to(sitting.address, document), "whole": whole}


def _with_forms(sitting: Sitting) -> Context:
    return {"forms": forms}


_PANES: dict[str, Callable[[Sitting], Context]] = {
    **dict.fromkeys(("add", "menu", "log", "order", "party", "settings", "spell", "fights"), _with_forms),
    **dict.fromkeys(DRAIN_PANES, _drain),
    "character": _character,
    "custom": _custom,
    "creature": _creature,
    "edit": _edit,
    "share": _share,
    "snapshot": _share,
}
