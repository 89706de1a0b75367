"""The technique calculator: what can I do now, and how does it go?"""

from dataclasses import replace

from gripbook.app.calculator import ROLLS, Answer, Calculator, Group, Inputs, Pick
from gripbook.app.calculators import _details
from gripbook.app.calculators._attempt import Attempt, sentences
from gripbook.app.calculators._two_sides import (
    ACTOR,
    FOLDED_GROUPS,
    MAIN_GROUPS,
    TARGET,
    TARGET_DICE,
    assumed,
    carried,
    read_state,
)
from gripbook.app.games import SYSTEM
from gripbook.app.moves import Move, move
from gripbook.app.options import OPTION_FIELDS, option_fields
from gripbook.engine.control import citations, reminders
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.prospects import prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import State
from gripbook.engine.control.techniques import TECHNIQUES, find, offered
from gripbook.engine.control.techniques.take_hold import TAKE_HOLD
from gripbook.engine.errors import InputError

TECHNIQUE = Pick(
    "technique",
    "Technique",
    {technique.key: technique.name for technique in TECHNIQUES if technique is not TAKE_HOLD},
    default="grapple",
    resets=tuple(_details.FRESH),
)


def answer(inputs: Inputs) -> Answer:
    state, corrections = _settled(read_state(inputs))
    if inputs[_details.BLUNT] and not inputs.given(TARGET_DICE):
        raise InputError(f"Blunting a counter rolls these. Enter {TARGET_DICE.allowed}.", TARGET_DICE.name)
    scene = Scene(state, ACTOR, TARGET, _details.details(inputs))
    attempt = Attempt(inputs, scene, find(inputs[TECHNIQUE], state.mode))
    moves = _moves(replace(scene, details=_details.circumstances(inputs)), attempt)
    view = {
        "scene": scene,
        "corrections": corrections,
        "open_to": list(reminders.open_to(state, ACTOR)),
        "names": {condition: effects.name.capitalize() for condition, effects in EFFECTS[state.mode].items()},
        "moves": moves,
        "assumed": assumed(inputs),
        "fresh": _details.FRESH,
        "attempt": attempt,
        "afterwards": [standing(attempt.after, who) for who in (ACTOR, TARGET)] if attempt.outcome else None,
        "carried": carried(attempt.after) | _details.FRESH,
    }
    listed = [
        {"technique": each.technique.key, "locked": each.locked, "chance": str(each.chance), "likely": each.likely}
        for each in moves
    ]
    return Answer(attempt.headline, {**attempt.data, "moves": listed}, view)


def _settled(typed: State) -> tuple[State, list[str]]:
    """Ends what can't last, such as an incapacitated holder's grip, and says so."""
    if all(
        standing(typed, who).helpless and typed.hold(who, foe).control
        for who, foe in ((ACTOR, TARGET), (TARGET, ACTOR))
    ):
        raise InputError(
            "Each would be holding the other while unable to act, which can't happen. Lower one hold.", "held"
        )
    facts = consequences(typed)
    return typed.after(facts), sentences(narrate(typed, facts))


def _moves(scene: Scene, attempt: Attempt) -> list[Move]:
    return [
        attempt.move if each is attempt.technique else move(scene, prospect(scene, each)) for each in offered(scene)
    ]


_FOR_THE_TECHNIQUE = (
    _details.BLUNT,
    _details.SECOND_SWIFT,
    _details.ITEM,
    _details.TWO_HANDED_ITEM,
    _details.MOVEMENT,
    _details.REEL_ADVANTAGE,
    _details.HARD_LANDING,
    _details.SOFTENED,
)
_THIS_ROLL = (_details.EDGE, _details.BONUS, _details.ONE_HANDED, _details.OPPORTUNITY, _details.SPRAWL, ROLLS)

CALCULATOR = Calculator(
    "technique",
    "What can I do now?",
    "Every technique with its odds, then the dice and the result.",
    (
        Group("", (SYSTEM,)),
        *MAIN_GROUPS,
        Group("", (TECHNIQUE, *_FOR_THE_TECHNIQUE, *_details.CHOICES)),
        Group("Advantage, one hand, typed dice", _THIS_ROLL, folded=True),
        *FOLDED_GROUPS,
    ),
    answer,
    rule=citations.TECHNIQUES,
    options=option_fields(*(name for name in OPTION_FIELDS if name not in ("enhanced_dex", "concentration"))),
    examples={
        "pf1": {"dc": "16", "own_cm": "18", "cm": "18"},
        "osr": {"attack": "3", "dice": "1d8+1", "own_cm": "19", "dc": "12", "cm": "25"},
    },
    order=1,
    styles=("moves",),
    tool="technique",
    keywords=("technique", "resolve", "odds", "escape", "break free", "pin", "choke", "disarm", "throw"),
)
