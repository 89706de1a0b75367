"""A player's cards, and the taps that change them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gripbook.app.kit.creature_form import FIELDS, edited
from gripbook.app.kit.forms import Form
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.sheet.arrivals import Arrival, arrivals
from gripbook.app.kit.stored import creature_in
from gripbook.app.tools.card.card import MOST_FOES, STRANGER, Card, Foe
from gripbook.engine.characters.advancing import levelled_up
from gripbook.engine.control.option import Options
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.differences import differences, left_as_typed
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.notation import capitalised

MOST_CARDS = 100
# Each change keeps a copy of every card, so a large hand can undo fewer.
_CARDS_IN_THE_PAST = 30
_UNNAMED = "My character"


@dataclass
class Screen:
    """With no `pane`, it shows the answers. The pad is open while a `total`, "held" or "applied", is being changed."""

    pane: str = ""
    total: str = ""
    sign: int = 1
    offset: int = 0
    told: str = ""  # what the last tap did to the character's figures
    arriving: dict[str, Any] = field(default_factory=dict)  # a party that has come by link or file
    past: list[Any] = field(default_factory=list)  # the cards before each change, the latest first
    undone: list[Any] = field(default_factory=list)  # and before each undo

    def turned_to(self, pane: str, **more: Any) -> "Screen":
        return Screen(pane, past=self.past, undone=self.undone, **more)


class Hand:
    """The cards while one tap changes them. The first is the one in play. Each public method is a tap."""

    def __init__(self, cards: list[Card], screen: Screen, options: Options) -> None:
        self.screen, self.options = screen, options
        self.cards = self._counted(cards)
        if self.cards and cards[0].counting not in ("", self.card.counting):
            self.screen.total = ""  # The pad was asking for the other kind of amount.

    @property
    def card(self) -> Card:
        if not self.cards:
            raise InputError("Make your card first.")
        return self.cards[0]

    @property
    def arrivals(self) -> list[Arrival[int]]:
        incoming = (member.creature for member in Party.read(self.screen.arriving).members)
        return arrivals(incoming, [(place, card.character) for place, card in enumerate(self.cards)])

    def show(self, pane: str) -> None:
        self.screen = self.screen.turned_to(pane)

    def grabbed(self) -> None:
        """Asks how much control there is, unless the card knows of a hold already."""
        self.show("")
        if not any(foe.held or foe.inside for foe in self.card.foes):
            self.step("held", 1)

    def save(self, form: Form) -> None:
        fresh = not self.cards or self.screen.pane == "new"
        named = {**form, "name": form.get("name", "").strip() or _UNNAMED}
        if fresh:
            self._deal([Card(character_form.character(character_form.BLANK, named)), *self.cards])
            return
        was = self.card.character.at_rest

        def retyped(card: Card) -> Card:
            same = card.character.at_rest == was
            return card._replace(character=character_form.character(card.character, named)) if same else card

        self._retype(retyped)

    def play(self, place: int) -> None:
        """Takes up another of its characters."""
        self._deal([*self.cards[place : place + 1], *self.cards[:place], *self.cards[place + 1 :]])

    def discard(self) -> None:
        self._deal(self.cards[1:])

    def level_up(self, name: str) -> None:
        self._becomes(levelled_up(self.card.character, name))

    def change(self, key: str, on: bool) -> None:
        self._becomes(self.card.character.with_ability(key, on))

    def drain(self, score: str, points: int) -> None:
        self._becomes(self.card.character.drained(score, points))

    def arrive(self, document: Mapping[str, Any]) -> None:
        self.screen = self.screen.turned_to("arrival", arriving=Party.read(document).document())

    def accept(self, update: bool) -> None:
        """Takes in those who have arrived: over their copies if it is to `update` them, or else beside."""
        if not self.screen.arriving:
            return
        arrived, updated = [], set()
        for arrival in self.arrivals:
            if update and arrival.copies:
                place, old = arrival.copies[0]
                arrived.append(self.cards[place]._replace(character=arrival.over(old)))
                updated.add(place)
            else:
                arrived.append(Card(arrival.apart))
        self._deal([*arrived, *(card for place, card in enumerate(self.cards) if place not in updated)])

    def foe(self, form: Form) -> None:
        named = {**form, "name": form.get("name", "").strip() or STRANGER}
        foe = edited(self.card.foe.creature or Creature("", self.card.game), named).or_refuse()
        if "dc" in (figures := combatant_of(foe)).assumed and not figures.why_unholdable:
            raise FIELDS["dc"].refusal()
        who, place, was = self.card.character.name, self.card.facing, self.card.foe.creature

        def retyped(card: Card) -> Card:
            same = card.character.name == who and [each.creature for each in card.foes[place : place + 1]] == [was]
            return card._replace(facing=place).with_foe(creature=foe) if same else card

        self._retype(retyped)

    def monster(self, row: Mapping[str, Any]) -> None:
        """A stranger keeps its holds when it is named. A monster in place of another has none."""
        creature, last = creature_in(row), self.card.foe.creature
        another = last and last.name not in (creature.name, STRANGER)
        self._change(self.card.with_foe(**Foe(creature)._asdict() if another else {"creature": creature, "inside": ""}))

    def another_foe(self) -> None:
        card = self.card
        if len(card.foes) >= MOST_FOES:
            raise InputError(f"A card has room for {MOST_FOES} foes. Add the rest of the control to one of them.")
        self._change(card._replace(foes=(*card.foes, Foe()), facing=len(card.foes)))
        self.step("held", 1)

    def face(self, place: int) -> None:
        if place < len(self.card.foes):
            self.cards[0] = self.card._replace(facing=place)
            self.show("")

    def forget_foe(self) -> None:
        """One of several leaves with its hold. The only one stays as a stranger."""
        card = self.card
        rest = card.foes[: card.facing] + card.foes[card.facing + 1 :]
        self._change(card._replace(foes=rest, facing=0) if rest else card.with_foe(creature=None, inside=""))

    def step(self, total: str, sign: int, place: int | None = None) -> None:
        """Opens the pad, except that Instant Conditions move by one."""
        self.face(self.card.facing if place is None else place)
        self.screen.total, self.screen.sign = total, sign
        if self.card.scene(self.options).instant:
            self.number(1)

    def shift(self, offset: int) -> None:
        self.screen.offset = offset

    def number(self, value: int) -> None:
        if total := self.screen.total:
            now = getattr(self.card.settled(self.options).foe, total)
            self._change(self.card.with_foe(**{total: max(0, now + self.screen.sign * value)}))

    def prone(self, wanted: bool) -> None:
        self._change(self.card._replace(prone=wanted))

    def inside(self, how: str) -> None:
        """Goes in, or with no `how` comes out."""
        self._change(self.card.taken_in(how, self.options) if how else self.card.with_foe(inside=""))

    def clear(self) -> None:
        self._change(Card(self.card.character, (Foe(self.card.foe.creature),)))

    def undo(self) -> None:
        if past := self.screen.past:
            self._go_to(past[0], Screen(past=past[1:], undone=[self._saved(), *self.screen.undone]))

    def redo(self) -> None:
        if undone := self.screen.undone:
            self._go_to(undone[0], Screen(past=[self._saved(), *self.screen.past], undone=undone[1:]))

    def _retype(self, change: Callable[[Card], Card]) -> None:
        """What is typed is no step. It changes the past as well, so that undoing a step leaves it as typed."""
        past, undone = (
            [[change(Card.from_json(card)).to_json() for card in saved] for saved in history]
            for history in (self.screen.past, self.screen.undone)
        )
        self._change(change(self.card))
        self.screen = Screen(past=past, undone=undone)

    def _go_to(self, saved: list[Any], screen: Screen) -> None:
        self.cards, self.screen = self._counted(map(Card.from_json, saved)), screen

    def _saved(self) -> list[Any]:
        return [card.to_json() for card in self.cards]

    def _becomes(self, character: Creature) -> None:
        before, after = (combatant_of(each, options=self.options) for each in (self.card.character, character))
        self._change(self.card._replace(character=character))
        told = ", ".join(differences(before, after, played=True))
        self.screen.told = f"{capitalised(told)}{'. ' if told else ''}{left_as_typed(before, after)}"

    def _change(self, card: Card) -> None:
        self._deal([card, *self.cards[1:]])

    def _deal(self, cards: list[Card]) -> None:
        if len(cards) > MOST_CARDS:
            raise InputError(f"My card has room for {MOST_CARDS} characters. Remove some first.")
        past = [self._saved(), *self.screen.past] if self.cards else self.screen.past
        self.screen = Screen(past=past[: max(1, _CARDS_IN_THE_PAST // max(1, len(self.cards)))])
        cards = self._counted(cards)
        self.cards = [card.settled(self.options) for card in cards[:1]] + cards[1:]

    def _counted(self, cards: Iterable[Card]) -> list[Card]:
        return [card.counted_for(self.options) for card in cards]
