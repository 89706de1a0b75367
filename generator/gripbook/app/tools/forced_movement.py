"""The calculator for dragging, flinging and shoving."""

from gripbook.app.kit import ROLLS, Answer, Calculator, Group, Inputs, Pick, Switch, size_field
from gripbook.app.kit import details as _details
from gripbook.app.kit.attempt import Attempt
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.options import option_fields, table_options
from gripbook.app.kit.sheet_fields import bonus
from gripbook.app.tools.technique.two_sides import ACTOR, CONTEST_HINT, TARGET, optional_bonus, trait_switch
from gripbook.engine.control import citations
from gripbook.engine.control.forced_movement import DISTANCES, distances_thrown, equivalent_fall, splat
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.techniques import find
from gripbook.engine.creatures.combatant import Combatant, Trait
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size

TECHNIQUE = Pick(
    "technique",
    "How to move it",
    {"drag": "Drag", "fling": "Fling", "shove": "Shove"},
    default="fling",
    resets=tuple(_details.FRESH),
)
CONTEST = bonus("contest", "Contest bonus", "7", hint=CONTEST_HINT)
SIZE = size_field("size", "Size", example="large")
TRAITS = {trait: trait_switch(trait) for trait in (Trait.REEL, Trait.WRESTLING_MASTER)}
RESIST = bonus("resist", "Contest bonus", "2", hint=CONTEST_HINT)
TARGET_SIZE = size_field("target_size", "Size")
DODGE = optional_bonus("dodge", "Dodge bonus", "Dexterity or Acrobatics, if better", technique=("shove",))
HELPLESS = Switch("helpless", "It is incapacitated or stunned")

_KEYS = ("success", "prone", "moved", "damage")


def answer(inputs: Inputs) -> Answer:
    scene = _scene(inputs)
    attempt = Attempt(inputs, scene, find(inputs[TECHNIQUE], scene.state.mode))
    data = {key: value for key, value in attempt.data.items() if key in _KEYS or key not in attempt.result}
    if inputs[TECHNIQUE] == "drag":
        return Answer(attempt.headline, data, {"attempt": attempt, "throws": []})
    distances, softened = distances_thrown(scene), scene.details.softened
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
    return Answer(attempt.headline, data, {"attempt": attempt, "throws": throws})


def _scene(inputs: Inputs) -> Scene:
    traits = frozenset(trait for trait, field in TRAITS.items() if inputs[field])
    mover = Combatant(ACTOR, "the mover", 0, contest=inputs[CONTEST], size=Size(inputs[SIZE]), traits=traits)
    foe = Combatant(
        TARGET, "the foe", 0, contest=inputs[RESIST], size=Size(inputs[TARGET_SIZE]), dodge=inputs.get(DODGE)
    )
    # How strong the hold is makes no difference to the contest.
    facts = [
        Fact(Kind.CONTROL, TARGET, int(inputs[TECHNIQUE] != "shove"), ACTOR),
        Fact(Kind.STUNNED, TARGET, inputs[HELPLESS]),
    ]
    state = State(Game(inputs.get(SYSTEM) or Game.FIFTH), table_options(inputs), (mover, foe)).after(facts)
    return Scene(state, ACTOR, TARGET, _details.details(inputs))


_THE_THROW = (_details.MOVEMENT, _details.HARD_LANDING, _details.SOFTENED)
_CHOICES = tuple(field for field in _details.CHOICES if field.name in ("shove", "beyond"))

CALCULATOR = Calculator(
    "forced-movement",
    "Drag, fling and shove",
    "The contest to move a foe, how far it goes, and how hard it lands.",
    (
        Group("", (SYSTEM, TECHNIQUE)),
        Group("The mover", (CONTEST, SIZE), fill={"contest": "attack", "size": "size", "reel": "reel"}),
        Group(
            "The foe",
            (RESIST, TARGET_SIZE, DODGE, *_THE_THROW, *_CHOICES),
            fill={"resist": "attack", "target_size": "size"},
        ),
        Group(
            "Advantage, feats, typed dice",
            (_details.EDGE, _details.BONUS, HELPLESS, *TRAITS.values(), _details.REEL_ADVANTAGE, ROLLS),
            folded=True,
        ),
    ),
    answer,
    rule=citations.FORCED_MOVEMENT,
    options=option_fields("advantage"),
    order=20,
    styles=("moves",),
    tool="technique",
    keywords=("forced movement", "push", "throw", "trip", "pull", "splat", "reel"),
)
