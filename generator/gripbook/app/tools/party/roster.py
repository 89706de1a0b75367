"""The parties on this device, and the taps that change them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from gripbook.app.kit.forms import Form, name_field, required
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.sheet.arrivals import Arrival, arrivals
from gripbook.app.kit.sheet.character_form import new_id
from gripbook.engine.characters.advancing import levelled_up
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.differences import differences
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.fight.log import MOST_COMBATANTS

PARTY_NAME = name_field("party", "The party's name")
_UNNAMED = "The party"
_GONE = "That has changed in another tab. Here is the party as it stands."

# A party's id, and a member's place in it.
Seat = tuple[str, int]


@dataclass
class Screen:
    """With no `pane`, it lists the parties. A pane is about a `party`, or its member of this `name` and `place`."""

    pane: str = ""
    party: str = ""
    place: int = -1
    name: str = ""
    told: str = ""  # what the last change did
    arriving: dict[str, Any] = field(default_factory=dict)  # a party that has come by link or file
    undo: dict[str, Any] = field(default_factory=dict)  # by id, each party before and after the last change


class Roster:
    """The parties while one tap changes them, by id. Each public method is a tap."""

    def __init__(self, parties: dict[str, Party], screen: Screen) -> None:
        self.parties, self.screen = parties, screen

    @property
    def chosen(self) -> Creature | None:
        """The member that the pane is about, if it is still there."""
        party, screen = self.parties.get(self.screen.party), self.screen
        member = party.members[screen.place] if party and 0 <= screen.place < len(party.members) else None
        return member.creature if member and member.name == screen.name else None

    @property
    def arrivals(self) -> list[Arrival[Seat]]:
        kept = [
            ((key, place), member.creature)
            for key, party in self.parties.items()
            for place, member in enumerate(party.members)
        ]
        return arrivals((member.creature for member in Party.read(self.screen.arriving).members), kept)

    def show(self, pane: str, party: str = "", place: int = -1, name: str = "") -> None:
        self.screen = Screen(pane, party, place, name)

    def save(self, form: Form) -> str:
        """Returns the party's id."""
        was, key = self.chosen, self.screen.party or new_id()
        creature = character_form.character(was or character_form.BLANK, form)
        if was:
            self._seat((key, self.screen.place), creature, _told(was, creature))
        else:
            self._write({key: self._joined(key, [creature])}, f"{creature.name} has joined.")
        return key

    def save_and_add(self, form: Form) -> None:
        key = self.save(form)
        self.screen = replace(self.screen, pane="edit", party=key)

    def level_up(self, party: str, place: int, name: str, calling: str) -> None:
        was = self._member(party, place, name)
        now = levelled_up(was, calling)
        self._seat((party, place), now, _told(was, now))

    def duplicate(self, party: str, place: int, name: str) -> None:
        was = self._member(party, place, name)
        taken = [member.name for member in self.parties[party].members]
        twin = replace(was.called(_unused(f"Copy of {name}"[: limits.NAME.longest], taken)), id=new_id())
        self._write({party: self._joined(party, [twin])}, f"{twin.name} has joined.")

    def remove(self, party: str, place: int, name: str) -> None:
        self._member(party, place, name)
        members = self.parties[party].members
        left = replace(self.parties[party], members=members[:place] + members[place + 1 :])
        self._write({party: left if left.members else None}, f"{name} has left.")

    def rename(self, form: Form) -> None:
        if party := self.parties.get(self.screen.party):
            name = required(PARTY_NAME, form)
            self._write({self.screen.party: replace(party, name=name)}, f"The party is now called “{name}”.")

    def disband(self, party: str) -> None:
        if party in self.parties:
            self._write({party: None}, f"“{self.parties[party].name}” is deleted.")

    def arrive(self, document: Mapping[str, Any]) -> None:
        self.screen = Screen("arrival", arriving=Party.read(document).document())

    def accept(self, update: bool, party: str) -> None:
        """Those who have arrived `update` their copies if asked. The rest join this party, or with no id a new one."""
        if not self.screen.arriving:
            return
        changed: dict[str, Party | None] = {}
        arrived, newcomers = self.arrivals, []
        for arrival in arrived:
            for (key, place), old in arrival.copies if update else ():
                changed[key] = _seated(changed.get(key) or self.parties[key], place, arrival.over(old))
            newcomers += [] if update and arrival.copies else [arrival.apart]
        if newcomers:
            key, name = party or new_id(), self.screen.arriving["name"] if len(arrived) > 1 else _UNNAMED
            changed[key] = self._joined(key, newcomers, changed.get(key), name)
        added = {each.name for each in newcomers}
        told = (
            f"{each.creature.name} {'has joined' if each.creature.name in added else 'is up to date'}."
            for each in arrived
        )
        self._write(changed, " ".join(told))

    def undo(self) -> None:
        undo = self.screen.undo
        now = {key: party.document() if (party := self.parties.get(key)) else None for key in undo}
        if any(now[key] != after for key, (_, after) in undo.items()):
            raise InputError("That party has been changed since, so this can't be undone.")
        self._write({key: before and Party.read(before) for key, (before, _) in undo.items()}, "")
        self.screen = Screen()

    def _member(self, party: str, place: int, name: str) -> Creature:
        self.show("", party, place, name)
        if not self.chosen:
            raise InputError(_GONE)
        return self.chosen

    def _joined(self, key: str, newcomers: list[Creature], party: Party | None = None, name: str = _UNNAMED) -> Party:
        names = [each.name for each in self.parties.values()]
        party = party or self.parties.get(key) or Party(_unused(name, names), newcomers[0].game, ())
        if len(party.members) + len(newcomers) > MOST_COMBATANTS:
            raise InputError(f"A party has room for {MOST_COMBATANTS}. Remove someone first.")
        return replace(party, members=(*party.members, *(Member("", each, Side.PARTY) for each in newcomers)))

    def _seat(self, seat: Seat, creature: Creature, told: str) -> None:
        self._write({seat[0]: _seated(self.parties[seat[0]], seat[1], creature)}, told)

    def _write(self, changed: Mapping[str, Party | None], told: str) -> None:
        undo = {
            key: [each and each.document() for each in (self.parties.get(key), now)] for key, now in changed.items()
        }
        self.parties = {key: party for key, party in {**self.parties, **changed}.items() if party}
        self.screen = Screen(told=told, undo=undo)


def _seated(party: Party, place: int, creature: Creature) -> Party:
    """A party plays the game that all its members share."""
    members = tuple(each._replace(creature=creature) if at == place else each for at, each in enumerate(party.members))
    shared = all(member.creature.system == creature.system for member in members)
    return Party(party.name, creature.game if shared else party.game, members)


def _unused(name: str, taken: list[str]) -> str:
    stem = name[: limits.NAME.longest - len(" 100")]
    return next(each for number in count(1) if (each := f"{stem} {number}" if number > 1 else name) not in taken)


def _told(was: Creature, now: Creature) -> str:
    return f"{now.name}: {', '.join(differences(combatant_of(was), combatant_of(now))) or 'nothing has changed'}."
