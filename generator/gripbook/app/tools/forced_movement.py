"""The calculator for dragging, flinging and shoving."""

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Pick, Play, Step, Switch, size_field
from gripbook.app.kit import details as _details
from gripbook.app.kit.attempt import Attempt
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import HOUSE_OPTIONS, option_fields, table_options
from gripbook.app.kit.sheet_fields import CONTEST_HINT, SheetFields, ability_switches, bonus, optional_bonus
from gripbook.engine.control import citations
from gripbook.engine.control.forced_movement import DISTANCES, SOFTENED, distances_thrown, equivalent_fall, splat
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.technique import find
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH

ACTOR, TARGET = "actor", "target"

TECHNIQUE = Pick(
    "technique",
    "Move",
    {"drag": "Drag", "fling": "Fling", "shove": "Shove"},
    default="fling",
    resets=tuple(_details.FRESH),
)
CONTEST = bonus("contest", "Contest bonus", "7", hint=CONTEST_HINT)
SIZE = size_field("size", "Size", example="large")
TRAITS = {key: field for key, field in ability_switches("actor").items() if key in ("reel", "wrestling-master")}
RESIST = bonus("resist", "Contest bonus", "2", hint=CONTEST_HINT)
TARGET_SIZE = size_field("target_size", "Size")
DODGE = optional_bonus("dodge", "Dodge bonus", "Dexterity or Acrobatics, if better", technique=("shove",))
HELPLESS = Switch("helpless", "The foe is incapacitated or stunned")
MOVER = SheetFields(ACTOR, "The mover", "the mover", {"contest": CONTEST, "size": SIZE}, TRAITS)
FOE = SheetFields(TARGET, "The foe", "the foe", {"contest": RESIST, "size": TARGET_SIZE, "dodge": DODGE}, {})

_KEYS = ("success", "prone", "moved", "damage")


def answer(inputs: Inputs) -> Answer:
    scene = _scene(inputs)
    attempt = Attempt(inputs, scene, find(inputs[TECHNIQUE], scene.state.mode))
    data = {key: value for key, value in attempt.data.items() if key in _KEYS or key not in attempt.result}
    step = Step(attempt.log_line) if attempt.outcome else None
    if inputs[TECHNIQUE] == "drag":
        return Answer(attempt.headline, data, {"attempt": attempt, "throws": []}, step=step, title=attempt.title)
    distances, softened = distances_thrown(scene), scene.details[SOFTENED]
    throws = [
        (
            margin,
            distances[feet],
            equivalent_fall(distances[feet].value, softened),
            splat(distances[feet].value, softened),
        )
        for margin, feet in reversed(DISTANCES)
    ]
    data["distances"] = [distance.value for _, distance, _, _ in throws]
    return Answer(attempt.headline, data, {"attempt": attempt, "throws": throws}, step=step, title=attempt.title)


def _scene(inputs: Inputs) -> Scene:
    game = Game.named(inputs.get(SYSTEM) or FIFTH)
    # How strong the hold is makes no difference to the contest.
    facts = [
        Fact(Kind.CONTROL, TARGET, int(inputs[TECHNIQUE] != "shove"), ACTOR),
        Fact(Kind.STUNNED, TARGET, inputs[HELPLESS]),
    ]
    state = State(game, table_options(inputs), (MOVER.combatant(inputs), FOE.combatant(inputs))).after(facts)
    return Scene(state, ACTOR, TARGET, _details.details(inputs))


_THE_THROW = _details.fields("movement", "hard_landing", "softened", "shove", "beyond")

CALCULATOR = Calculator(
    "forced-movement",
    "Drag, fling and shove",
    "Roll to move a foe, and see how far they go and how hard they land.",
    (
        Group("", (SYSTEM, TECHNIQUE)),
        Group(MOVER.label, (CONTEST, SIZE), slot=MOVER.slot),
        Group(FOE.label, (RESIST, TARGET_SIZE, DODGE, *_THE_THROW), slot=FOE.slot),
        Group(
            "Advantage, feats, your own dice",
            (*_details.fields("edge", "bonus"), HELPLESS, *TRAITS.values(), *_details.fields("reel_advantage"), ROLLS),
            folded=True,
        ),
    ),
    answer,
    rule=citations.FORCED_MOVEMENT,
    options=option_fields("advantage", *HOUSE_OPTIONS),
    me=ACTOR,
    play=Play(once=("edge",), dice=("rolls", "shove", "beyond")),
    order=20,
    styles=("moves",),
    tool="technique",
    keywords=("forced movement", "push", "throw", "trip", "pull", "splat", "reel"),
)
