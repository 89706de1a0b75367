"""The technique calculator: what can I do now, and how does it go?"""

from dataclasses import replace

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Pick
from gripbook.app.kit import details as _details
from gripbook.app.kit.attempt import Attempt
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.moves import Move, move
from gripbook.app.kit.options import OPTION_FIELDS, option_fields
from gripbook.app.tools.technique import advice as _advice
from gripbook.app.tools.technique.impossible import settled
from gripbook.app.tools.technique.two_sides import (
    ACTOR,
    FOLDED_GROUPS,
    MAIN_GROUPS,
    TARGET,
    assumed,
    carried,
    read_state,
)
from gripbook.engine.control import citations, reminders
from gripbook.engine.control.consequences import end_of_turn, start_of_turn
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.prospects import prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import State
from gripbook.engine.control.technique import Action, Technique
from gripbook.engine.control.techniques import TECHNIQUES, find, offered
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.control.techniques.take_hold import TAKE_HOLD

TECHNIQUE = Pick(
    "technique",
    "Technique",
    {technique.key: technique.name for technique in TECHNIQUES if technique is not TAKE_HOLD},
    default="grapple",
    resets=tuple(_details.FRESH),
)


def answer(inputs: Inputs) -> Answer:
    state, corrections = settled(inputs, read_state(inputs))
    scene = Scene(state, ACTOR, TARGET, _details.details(inputs))
    attempt = Attempt(inputs, scene, find(inputs[TECHNIQUE], state.mode))
    moves = _moves(replace(scene, details=_details.circumstances(inputs)), attempt)
    guesses = (assumed(inputs, each.technique) for each in moves if not each.locked)
    advised, hinted = _advice.advice(inputs, attempt)
    view = {
        **hinted,
        "scene": scene,
        "corrections": corrections,
        "open_to": list(reminders.open_to(state, ACTOR)),
        "names": {condition: effects.name.capitalize() for condition, effects in EFFECTS[state.mode].items()},
        "moves": moves,
        "assumed_in_list": {field: words for guess in guesses for field, words in guess.items()},
        "assumed": assumed(inputs, attempt.technique),
        "declarations": _details.declarations(inputs, attempt.technique),
        "fresh": _details.FRESH,
        "attempt": attempt,
        **(_afterwards(attempt) if attempt.outcome else {}),
    }
    listed = [
        {"technique": each.technique.key, "locked": each.locked, "chance": str(each.chance), "likely": each.likely}
        for each in moves
    ]
    return Answer(attempt.headline, {**attempt.data, "moves": listed, **advised}, view)


def _moves(scene: Scene, attempt: Attempt) -> list[Move]:
    return [
        attempt.move if each is attempt.technique else move(scene, prospect(scene, each)) for each in offered(scene)
    ]


def _afterwards(attempt: Attempt) -> dict[str, object]:
    """`next_round` is given only if a round passing would change something, such as the length of a stun."""
    after = attempt.after
    round_passes = (*end_of_turn(after, TARGET), *end_of_turn(after, ACTOR), *start_of_turn(after, ACTOR))
    return {
        "afterwards": [standing(after, who) for who in (ACTOR, TARGET)],
        "next_action": _acting_again(after, attempt.technique),
        "next_round": _acting_again(after.after(round_passes), attempt.technique) if round_passes else None,
    }


def _acting_again(state: State, last: Technique) -> dict[str, str]:
    """A technique that needs no dice would happen at once, so it is never left selected."""
    again = not last.locked(Scene(state, ACTOR, TARGET)) and last.action in (Action.ATTACK, Action.REACTION)
    return carried(state) | _details.FRESH | _details.SPENT | {TECHNIQUE.name: last.key if again else GRAPPLE.key}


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
        _advice.GROUP,
    ),
    answer,
    rule=citations.TECHNIQUES,
    options=option_fields(*(name for name in OPTION_FIELDS if name not in ("enhanced_dex", "concentration"))),
    examples={
        "pf1": {"dc": "16", "own_cm": "18"},
        "osr": {"attack": "3", "dice": "1d8+1", "own_cm": "19", "dc": "12"},
    },
    order=1,
    styles=("moves", "advice"),
    tool="technique",
    keeps_figures=True,
    stops={"figures": "Figures", "choose": "Moves", "attempt": "Dice"},
    keywords=("technique", "resolve", "odds", "escape", "break free", "pin", "choke", "disarm", "throw"),
)
