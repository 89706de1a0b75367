"""Let go: give up some or all of a hold, at any time."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition, holder_thresholds
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of, imposed_on
from gripbook.engine.control.technique import (
    FAILED,
    Action,
    Amounts,
    Outcome,
    SheetLine,
    Technique,
    short_of,
)
from gripbook.engine.creatures import limits
from gripbook.engine.table import Choice, Rule
from gripbook.engine.values import Whole

RELEASE = Detail("release", "How much to let go", Whole(1, limits.CONTROL.high), None)


def spare_control(scene: Scene) -> int:
    """The least to let go that eases the holder most and leaves the victim's condition alone. 0 if nothing does."""
    state, holder = scene.state, scene.actor_standing
    if scene.instant or holder.combatant.cm is None or not state.options.mutual or state.status(scene.target_id).out:
        return 0
    victim_now = imposed_on(state, scene.target_id)
    tops = [span.high for span in holder_thresholds(holder.combatant.cm).values() if span and span.high]
    for top in tops:
        if 0 < (release := holder.applied - top) < scene.control:
            eased = state.after([scene.control_becomes(scene.control - release)])
            if (
                imposed_on(eased, scene.target_id) is victim_now
                and condition_of(eased, scene.actor_id) < holder.condition
            ):
                return release
    return 0


def prepare(scene: Scene) -> Rule[Outcome]:
    control = scene.control
    if not control:
        return lambda table: FAILED
    options = Amounts(range(1, control + 1), lambda gone: f"let go of {gone}, keep {control - gone}")
    policy = "You let go of just enough to ease your own condition and keep the foe's, or else of it all."
    choice = Choice(RELEASE.key, RELEASE.label, options, str(spare_control(scene) or control), policy)
    return lambda table: Outcome(True, (scene.control_becomes(control - int(table.choose(choice))),))


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.GRABBED, "first")


LET_GO = Technique(
    "let-go",
    "Let go",
    "Give up any amount of your control.",
    rule=cite.LET_GO,
    order=240,
    prepare=prepare,
    needs=needs,
    action=Action.FREE,
    always_able=True,
    choices=(RELEASE,),
    grapples=False,
    instant=True,
    sheet=SheetLine("Any hold", "Free, at any time; drop as much control as you like."),
)
