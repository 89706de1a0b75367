"""Parties and encounters: some of a fight's creatures, saved to use again."""

from collections.abc import Mapping
from typing import Any

from gripbook.app.kit.fields import Switch
from gripbook.app.kit.forms import Form, name_field, required, value_of
from gripbook.app.kit.saves.documents import Cast, Encounter, Party
from gripbook.app.tools.fight.managing import join, show
from gripbook.app.tools.fight.rows import title
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.creatures import limits
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Fight, Member, Side

_NAMES = {each.kind: name_field(each.kind, f"The {each.kind}'s name") for each in (Party, Encounter)}


@pane("party")
def _party(sitting: Sitting) -> Context:
    return _form(Party, "The party", sitting.fight, Side.PARTY)


@pane("encounter")
def _encounter(sitting: Sitting) -> Context:
    return _form(Encounter, title(sitting.fight)[: limits.NAME.longest], sitting.fight, Side.FOES)


@pane("encounters")
def _encounters(sitting: Sitting) -> Context:
    """The page fills in the list, since it has the saves."""
    return {}


@tap
def save_party(sitting: Sitting, form: Form) -> None:
    _save(Party, sitting, form)


@tap
def save_encounter(sitting: Sitting, form: Form) -> None:
    _save(Encounter, sitting, form)


@tap
def add_encounter(sitting: Sitting, document: Mapping[str, Any], party: Mapping[str, Any] | None = None) -> None:
    """The first foes give the fight their name, and any later ones are reinforcements."""
    encounter = Encounter.read(document)
    members = (*(Party.read(party).members if party else ()), *encounter.members)
    first = all(member.side is Side.PARTY for member in sitting.fight.creatures)
    join(sitting, members, encounter.game, title=encounter.name if first else "")


def _form(cast: type[Cast], name: str, fight: Fight, side: Side) -> Context:
    ticks = [(_switch(each), each.side is side and each in fight.creatures) for each in _offered(cast, fight)]
    return {"field": _NAMES[cast.kind], "name": name, "ticks": ticks}


def _save(cast: type[Cast], sitting: Sitting, form: Form) -> None:
    fight, name = sitting.fight, required(_NAMES[cast.kind], form)
    ticked = (member for member in _offered(cast, fight) if value_of(_switch(member), form))
    # A foe may lie in wait, but a character who hid in one fight isn't hiding in the next.
    members = tuple(
        member._replace(creature=member.creature.at_rest, hidden=member.hidden and cast is Encounter)
        for member in ticked
    )
    if not members:
        raise InputError("Tick at least one member.")
    sitting.made = cast(name, fight.setting.game, members).document()
    show(sitting, "")


def _offered(cast: type[Cast], fight: Fight) -> list[Member]:
    """A web or a net may lie in wait in an encounter."""
    return list(fight.members.values()) if cast is Encounter else fight.creatures


def _switch(member: Member) -> Switch:
    return Switch(f"member_{member.id}", member.name)
