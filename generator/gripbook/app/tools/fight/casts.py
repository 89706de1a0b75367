"""Saving some of a fight's creatures to use again."""

from gripbook.app.kit.fields import Switch
from gripbook.app.kit.forms import Form, name_field, required, value_of
from gripbook.app.kit.saves.documents import Party
from gripbook.app.tools.fight.managing import show
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight

PARTY_NAME = name_field("party", "The party's name")


@pane("party")
def _party(sitting: Sitting) -> Context:
    return {"name": PARTY_NAME, "switches": _switches(sitting.fight)}


@tap
def save_party(sitting: Sitting, form: Form) -> None:
    fight, name = sitting.fight, required(PARTY_NAME, form)
    ticked = (fight[who] for who, field in _switches(fight).items() if value_of(field, form))
    members = tuple(member._replace(creature=member.creature.at_rest) for member in ticked)
    if not members:
        raise InputError("Tick at least one member.")
    sitting.made = Party(name, fight.setting.game, members).document()
    show(sitting, "")


def _switches(fight: Fight) -> dict[str, Switch]:
    return {member.id: Switch(f"member_{member.id}", member.name) for member in fight.creatures}
