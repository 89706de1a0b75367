"""What My card and the page of printed cards ask. The page owns the save, and sends it with each tap."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from gripbook.app.bridge import Json
from gripbook.app.kit.creature_form import FIELDS, FIGURES, edited, fields, texts_of
from gripbook.app.kit.forms import KEYS, Form, fitting
from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.options import read_options, usable_options
from gripbook.app.kit.stored import creature_in
from gripbook.app.tools.card import character
from gripbook.app.tools.card.answers import answers
from gripbook.app.tools.card.card import Card
from gripbook.app.tools.card.printed import draw_cards
from gripbook.engine.control.option import Options
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError


@dataclass
class Screen:
    """With no `pane`, it shows the answers. The pad is open while a `total`, "held" or "applied", is being changed."""

    pane: str = ""
    total: str = ""
    sign: int = 1
    offset: int = 0
    before: dict[str, Any] = field(default_factory=dict)  # the card as it was, for undo


class Hand:
    """A card while one tap changes it. Each public method is a tap."""

    def __init__(self, card: Card | None, screen: Screen, options: Options) -> None:
        self.card, self.screen, self.options = card, screen, options

    def show(self, pane: str) -> None:
        self.screen = Screen(pane, before=self.screen.before)

    def save(self, form: Form) -> None:
        creature = character.character(self.card.character if self.card else character.BLANK, form)
        self._change(character=creature)
        self.card = self.card or Card(creature)

    def foe(self, form: Form) -> None:
        if self.card:
            named = {**form, "name": form.get("name", "").strip() or "The foe"}
            foe = edited(self.card.foe or Creature("", self.card.game), named).or_refuse()
            if "dc" in (figures := combatant_of(foe)).assumed and not figures.why_unholdable:
                raise FIELDS["dc"].refusal()
            self._change(foe=foe)

    def monster(self, row: Mapping[str, Any]) -> None:
        self._change(foe=creature_in(row), inside="")

    def forget_foe(self) -> None:
        self._change(foe=None, inside="")

    def step(self, total: str, sign: int) -> None:
        """Opens the pad, except that Instant Conditions move by one."""
        self.screen = Screen(total=total, sign=sign, before=self.screen.before)
        if self.card and self.card.scene(self.options).instant:
            self.number(1)

    def shift(self, offset: int) -> None:
        self.screen.offset = offset

    def number(self, value: int) -> None:
        if self.card and (total := self.screen.total):
            self._change(**{total: max(0, getattr(self.card.settled(self.options), total) + self.screen.sign * value)})

    def prone(self, wanted: bool) -> None:
        self._change(prone=wanted)

    def inside(self, how: str) -> None:
        """Goes in, or with no `how` comes out."""
        if self.card:
            self._change(**(self.card.taken_in(how, self.options)._asdict() if how else {"inside": ""}))

    def clear(self) -> None:
        self._change(held=0, applied=0, prone=False, inside="")

    def undo(self) -> None:
        if self.screen.before:
            self.card, self.screen = Card.from_json(self.screen.before), Screen()

    def _change(self, **changes: Any) -> None:
        self.screen = Screen(before=self.card.to_json() if self.card else {})
        if self.card:
            self.card = self.card._replace(**changes).settled(self.options)


def respond(request: Json) -> Json:
    options = read_options(usable_options(request["options"]))
    if "print" in request:
        return {"html": draw_cards(request["print"], options, request["root"])}
    try:
        card = Card.from_json(request["card"]) if request["card"] else None
    except InputError as error:
        return {"damaged": error.message}
    hand, reply = Hand(card, Screen(**fitting(Screen(), request["screen"])), options), {}
    try:
        if request["tap"]:
            tap: Callable[..., None] = getattr(hand, request["tap"][0])
            tap(*request["tap"][1:])
    except InputError as error:
        reply = {"refused": error.message, "field": error.field}
    now = hand.card
    say = f"{now.character.name} is {now.scene(options).actor_standing.summary}." if now and now != card else ""
    html = draw(hand, request["root"])
    return {**reply, "html": html, "card": now and now.to_json(), "screen": asdict(hand.screen), "say": say}


def draw(hand: Hand, root: str) -> str:
    card, screen = hand.card, hand.screen
    if card is None or screen.pane == "edit":
        return render("card/edit", root, card=card, **character.shown(card.character if card else character.BLANK))
    if screen.pane == "foe":
        foe = card.foe or Creature("", card.game)
        return render("card/foe", root, card=card, listed=fields(foe, (*FIGURES, "name")), values=texts_of(foe))
    scene = card.scene(hand.options)
    return render(
        "card/answers",
        root,
        card=card,
        screen=screen,
        scene=scene,
        answers=answers(card, hand.options),
        keys=range(screen.offset, screen.offset + KEYS + 1),
        names=condition_names(scene.state.mode),
    )
