"""What each pane shows. A pane takes the place of the combatants until it is closed."""

from gripbook.app.kit import creature_form
from gripbook.app.kit.saves import documents
from gripbook.app.kit.saves.links import link_to
from gripbook.app.kit.sheet.changes import DRAIN_PANES
from gripbook.app.kit.sheet.view import sheet_json, sheet_of
from gripbook.app.tools.fight import forms
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane
from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.fight.fight import Member, Side


@pane("edit")
def _edit(sitting: Sitting) -> Context:
    fight, who = sitting.fight, sitting.draft.actor
    member, totals = fight[who], list(forms.totals(fight, who))
    texts = {total.field.name: total.text for total in totals}
    shared = {"forms": forms, "member": member, "totals": [total.field for total in totals]}
    if member.creature.is_character:
        return shared | {"sheet": sheet_of(member.creature, sitting.options), "values": texts | forms.placing(member)}
    return shared | _sheet(sitting, member, texts)


@pane("character")
def _character(sitting: Sitting) -> Context:
    return {"sheet": sheet_of(Creature("", sitting.setting.game), sitting.options)}


@pane(*DRAIN_PANES)
def _drain(sitting: Sitting) -> Context:
    return {"member": sitting.fight[sitting.draft.actor]}


@pane("creature")
def _creature(sitting: Sitting) -> Context:
    combatant = sitting.fight.ledger[sitting.draft.actor]
    return {"combatant": combatant, "told": tell(combatant.creature)}


@pane("custom")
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
        "body": form.fields(creature, form.BODY),
        "finer": form.fields(creature, (*form.BONUSES, *form.FINER)),
        "attacks": form.attack_fields(creature),
        "abilities": form.ability_fields(creature, creature.system, sitting.setting.game),
        "values": form.texts_of(creature) | forms.placing(member) | texts,
    }


@pane("share", "snapshot")
def _share(sitting: Sitting) -> Context:
    whole = sitting.screen.pane == "share"
    entries = sitting.log.entries[: sitting.log.done] if whole else [documents.snapshot(sitting.fight)]
    document = documents.fight_document(sitting.origin, sitting.option_texts, entries, revision=sitting.revision)
    return {
        "link": link_to(sitting.address, document),
    }


@pane("add", "menu", "log", "settings", "fights")
def _with_forms(sitting: Sitting) -> Context:
    return {"forms": forms}
