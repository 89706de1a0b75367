"""The technique calculator's hint. It needs the figures that the foe's own attacks would use."""

from gripbook.app.kit import Group, Inputs, Pick
from gripbook.app.kit.attempt import Attempt
from gripbook.app.kit.hint import Hint
from gripbook.app.tools.technique.two_sides import ATTACKS, OWN_CM, OWN_DC, TARGET_ATTACK, TARGET_ATTACKS, TARGET_DICE
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.techniques.counter import Splits
from gripbook.engine.errors import InputError
from gripbook.engine.play import Chosen

GOAL = Pick("goal", "Your goal", {"get-free": "Get free", "subdue": "Subdue the foe"}, blank="Automatic")

GROUP = Group(
    "Extra numbers for advice", (OWN_DC, ATTACKS, TARGET_ATTACK, TARGET_ATTACKS, TARGET_DICE, GOAL), folded=True
)


def advice(inputs: Inputs, attempt: Attempt) -> tuple[dict[str, object], dict[str, object]]:
    """The JSON and the view. A page gets the hint later; the command gets it now, if a goal is given."""
    scene = attempt.scene
    needed = (OWN_CM, OWN_DC, TARGET_ATTACK, TARGET_DICE)
    if lacking := [field for field in needed if field.name in inputs.shown and not inputs.given(field)]:
        if inputs.given(GOAL) and not inputs.on_page:
            raise InputError(f"Advice needs this. Enter {lacking[0].allowed}.", lacking[0].name)
        return {}, {"hint": None, "counsel": None, "lacking": lacking}
    hint = Hint(Scene(scene.state, scene.actor_id, scene.target_id), _points_to_split(attempt), inputs.get(GOAL))
    if inputs.on_page or not inputs.given(GOAL):
        return {}, {"hint": hint, "counsel": None}
    # Imported here, so that the page's first answer doesn't wait for the solver's code.
    from gripbook.app.kit.matchup.counsel import counsel

    found = counsel(hint)
    return {"advice": found.data}, {"hint": hint, "counsel": found}


def _points_to_split(attempt: Attempt) -> int | None:
    for event in attempt.played.events if attempt.played else ():
        if isinstance(event, Chosen) and isinstance(event.choice.options, Splits):
            return event.choice.options.points
    return None
