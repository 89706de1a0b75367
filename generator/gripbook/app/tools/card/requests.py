"""What My card and the page of printed cards ask. The page owns the save, and sends it with each tap."""

from collections.abc import Callable
from dataclasses import asdict

from gripbook.app.bridge import Json
from gripbook.app.kit.creature_form import FIGURES, fields, texts_of
from gripbook.app.kit.forms import KEYS, fitting, refusal_of
from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.options import read_options, usable_options
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.saves.links import link_to
from gripbook.app.kit.sheet.changes import DRAIN_PANES, changes_for, marks_of
from gripbook.app.kit.sheet.character_form import BLANK
from gripbook.app.kit.sheet.view import sheet_of
from gripbook.app.tools.card.answers import answers
from gripbook.app.tools.card.card import Card
from gripbook.app.tools.card.hand import Hand, Screen
from gripbook.app.tools.card.printed import draw_cards
from gripbook.app.tools.card.seat import draw_seat
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.errors import InputError


def respond(request: Json) -> Json:
    """`card` is the one in play, and `others` the rest. One who is `grabbed` is asked for the control at once."""
    if "seats" in request:
        return {"html": draw_seat(request["seats"], request["seat"], request["facing"], request["root"])}
    options = read_options(usable_options(request["options"]))
    if "print" in request:
        return {"html": draw_cards(request["print"], options, request["root"])}
    try:
        cards = [Card.from_json(each) for each in (request["card"], *request.get("others", ())) if each]
    except InputError as error:
        return {"damaged": error.message}
    hand, reply = Hand(cards, Screen(**fitting(Screen(), request["screen"])), options), {}
    before = hand.cards[:1]
    try:
        if request["tap"]:
            tap: Callable[..., None] = getattr(hand, request["tap"][0])
            tap(*request["tap"][1:])
        if request.get("grabbed") and hand.cards:
            hand.grabbed()
    except InputError as error:
        reply = refusal_of(error)
    changed = hand.cards and hand.cards[:1] != before
    said = hand.card.scene(options).actor_standing.summary if changed else ""
    saved = [card.to_json() for card in hand.cards]
    return {
        **reply,
        "html": draw(hand, request["root"], request.get("site", "")),
        "card": saved[0] if saved else None,
        "others": saved[1:],
        "screen": asdict(hand.screen),
        "say": f"{hand.screen.told} {said}".strip(),
    }


def draw(hand: Hand, root: str, site: str = "") -> str:
    screen = hand.screen
    if screen.pane == "arrival":
        return render("card/arrival", root, arrivals=hand.arrivals)
    if not hand.cards or screen.pane in ("edit", "new"):
        fresh = not hand.cards or screen.pane == "new"
        creature = Creature("", hand.card.game) if fresh and hand.cards else BLANK if fresh else hand.card.character
        return render("card/edit", root, hand=hand, fresh=fresh, sheet=sheet_of(creature, hand.options))
    card = hand.card
    if screen.pane == "foe":
        foe = card.foe.creature or Creature("", card.game)
        listed = fields(foe, (*FIGURES, "ac", "name"))
        return render("card/foe", root, card=card, listed=listed, values=texts_of(foe))
    if screen.pane == "characters":
        return render("card/characters", root, cards=hand.cards)
    if screen.pane == "send":
        return render(
            "card/send", root, card=card, link=link_to(f"{site}party/", Party.of_one(card.character).document())
        )
    if screen.pane in DRAIN_PANES:
        return render("card/drain", root, card=card, pane=screen.pane)
    scene = card.scene(hand.options)
    return render(
        "card/answers",
        root,
        card=card,
        screen=screen,
        scene=scene,
        answers=answers(scene, foe_known=bool(card.foe.creature)),
        changes=changes_for(card.character),
        marks=marks_of(card.character),
        keys=range(screen.offset, screen.offset + KEYS + 1),
        names=condition_names(scene.state.mode),
    )
