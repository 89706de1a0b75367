"""The technique calculator: what can I do now, and how does it go?"""

from dataclasses import replace

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Pick, Play, Step, Text
from gripbook.app.kit import details as _details
from gripbook.app.kit.attempt import Attempt
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.moves import moves as list_moves
from gripbook.app.kit.options import OPTION_FIELDS, option_fields
from gripbook.app.tools.technique import advice as _advice
from gripbook.app.tools.technique.impossible import settled
from gripbook.app.tools.technique.two_sides import (
    ACTOR,
    FOLDED_GROUPS,
    MAIN_GROUPS,
    STATE,
    TARGET,
    assumed,
    carried,
    read_state,
)
from gripbook.engine.control import citations, reminders
from gripbook.engine.control.consequences import end_of_turn, start_of_turn
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import State
from gripbook.engine.control.technique import Action, Technique, find_for, techniques
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.control.techniques.take_hold import TAKE_HOLD
from gripbook.engine.creatures.attack import Attack

# These take their names from a monster's sheet, or make sense only beside one.
_IN_THE_MENU = {
    "attack": "A monster’s bite, claw or weapon",
    "each-turn": "A monster’s acid or drain each turn",
    "hurl": "A monster’s fling or slam",
    "spit-out": "A monster’s save to keep a victim down",
}

TECHNIQUE = Pick(
    "technique",
    "Technique",
    {
        each.key: _IN_THE_MENU.get(each.key, each.name)
        for each in sorted(techniques(), key=lambda each: not each.is_general)
        if each is not TAKE_HOLD
    },
    default="grapple",
    resets=(*_details.FRESH, "with"),
)
WITH = Text(
    "with",
    "Which attack",
    hint="Such as bite, or tail-slap",
    hidden=True,
    when={"technique": ("attack", "each-turn")},
)


def answer(inputs: Inputs) -> Answer:
    state, corrections = settled(inputs, read_state(inputs))
    scene = Scene(state, ACTOR, TARGET, _details.details(inputs))
    attempt = Attempt(inputs, scene, find_for(scene, _address(inputs)))
    plain = list_moves(replace(scene, details=_details.circumstances(inputs)))
    moves = [attempt.move if each.technique.address == attempt.technique.address else each for each in plain]
    guesses = (assumed(inputs, each.technique) for each in moves if not each.locked)
    advised, hinted = _advice.advice(inputs, attempt)
    view = {
        **hinted,
        "scene": scene,
        "corrections": corrections,
        "open_to": list(reminders.open_to(state, ACTOR)),
        "names": condition_names(state.mode),
        "moves": moves,
        "assumed_in_list": {field: words for guess in guesses for field, words in guess.items()},
        "assumed": assumed(inputs, attempt.technique),
        "declarations": _details.declarations(inputs, attempt.technique, leaving=("opportunity", "sprawl")),
        "fresh": _details.FRESH,
        "attempt": attempt,
        **(_afterwards(attempt) if attempt.outcome else {}),
    }
    listed = [
        {"technique": each.technique.key, "locked": each.locked, "chance": str(each.chance), "likely": each.likely}
        | ({"name": each.technique.name, "with": each.technique.version} if each.technique.own else {})
        for each in moves
    ]
    step = Step(attempt.log_line, _acting_again(attempt.after, attempt.technique)) if attempt.outcome else None
    data = {**attempt.data, "moves": listed, **advised}
    return Answer(attempt.headline, data, view | {"step": step}, step=step, title=attempt.title)


def _address(inputs: Inputs) -> str:
    version = inputs.get(WITH)
    return f"{inputs[TECHNIQUE]}:{Attack(version).key}" if version else inputs[TECHNIQUE]


def _afterwards(attempt: Attempt) -> dict[str, object]:
    """`next_round` is given only if a round passing would change something, such as the length of a stun."""
    after = attempt.after
    round_passes = (*end_of_turn(after, TARGET), *end_of_turn(after, ACTOR), *start_of_turn(after, ACTOR))
    return {
        "afterwards": [standing(after, who) for who in (ACTOR, TARGET)],
        "next_round": _acting_again(after.after(round_passes), attempt.technique) if round_passes else None,
    }


def _acting_again(state: State, last: Technique) -> dict[str, str]:
    """A technique that needs no dice would happen at once, so it is never left selected."""
    again = not last.locked(Scene(state, ACTOR, TARGET)) and last.action in (Action.ATTACK, Action.REACTION)
    following = last if again else GRAPPLE
    return carried(state) | {TECHNIQUE.name: following.key, WITH.name: following.version}


_THIS_ROLL = ("edge", "bonus", "one_handed", "opportunity", "sprawl")
_FOR_THE_TECHNIQUE = [key for key in (*_details.FIELDS, *_details.CHOICES) if key not in _THIS_ROLL]

CALCULATOR = Calculator(
    "technique",
    "What can I do now?",
    "See the odds of every move that is open to you, then roll one.",
    (
        Group("", (SYSTEM,)),
        *MAIN_GROUPS,
        Group("", (TECHNIQUE, WITH, *_details.fields(*_FOR_THE_TECHNIQUE))),
        Group("Advantage, one hand, your own dice", (*_details.fields(*_THIS_ROLL), ROLLS), folded=True),
        *FOLDED_GROUPS,
        _advice.GROUP,
    ),
    answer,
    rule=citations.TECHNIQUES,
    options=option_fields(*(name for name in OPTION_FIELDS if name != "concentration")),
    examples={
        "pf1": {"dc": "16", "own_cm": "18"},
        "osr": {"attack": "3", "dice": "1d8+1", "own_cm": "19", "dc": "12"},
    },
    me=ACTOR,
    example_only=("cp",),
    order=1,
    styles=("moves", "advice"),
    tool="technique",
    play=Play(state=STATE, action=(TECHNIQUE.name, WITH.name), once=tuple(_details.SPENT), dice=tuple(_details.FRESH)),
    stops={"figures": "Figures", "choose": "Moves", "attempt": "Dice"},
    keywords=("technique", "resolve", "odds", "escape", "break free", "pin", "choke", "disarm", "throw"),
)
