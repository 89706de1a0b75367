"""Fields for what is declared or chosen in one action. Each shows only for the techniques that read it."""

from dataclasses import replace

from gripbook.app.kit import Field, Inputs, Number, Pick, Switch
from gripbook.app.kit.fields import When
from gripbook.app.kit.sheet_fields import MOST_CONTROL, bonus
from gripbook.engine.control.scene import Details, Sprawl
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques import INSTANT_TECHNIQUES, TECHNIQUES
from gripbook.engine.control.techniques.take_item import ITEMS
from gripbook.engine.dice import MOST_SIDES
from gripbook.engine.table import Edge

MOST_FEET = 1000


def _read_by(name: str, **more: tuple[str, ...]) -> When:
    keys = (each.key for each in TECHNIQUES + INSTANT_TECHNIQUES if name in each.details + each.choices)
    return {"technique": tuple(dict.fromkeys(keys)), **more}


_YES = ("yes",)

BONUS = bonus("bonus", "Other modifiers")
EDGE = Pick(
    "edge",
    "Situation",
    {"none": "Even", "advantage": "Advantage", "disadvantage": "Disadvantage"},
    default="none",
    resets=("rolls",),
)
ONE_HANDED = Switch("one_handed", "One hand")
OPPORTUNITY = Switch("opportunity", "This is an opportunity attack", when=_read_by("opportunity"))
SPRAWL = Pick(
    "sprawl",
    "Dungeon Sprawl, if either has it",
    {"hinder": "Hinders the grip", "punish": "Sharpens the opportunity attack", "both": "Both, for a reaction"},
    default="hinder",
    when=_read_by("sprawl", system=("5e",)),
)
BLUNT = Switch("blunt", "The Wrestling Master reacts to blunt it", when=_read_by("blunt", target_wrestling_master=_YES))
SECOND_SWIFT = Switch(
    "second_swift", "The second swift grapple this turn", when=_read_by("second_swift", system=("pf1",))
)
ITEM = Pick(
    "item",
    "The item",
    {key: item.label for key, item in ITEMS.items()},
    blank="No penalty for size",
    when=_read_by("item", item_penalties=_YES),
)
TWO_HANDED_ITEM = Switch(
    "two_handed_item", "It is held in two hands", when=_read_by("two_handed_item", item_penalties=_YES)
)
REEL_ADVANTAGE = Switch(
    "reel_advantage", "Reel gives advantage, not double distance", when=_read_by("reel_advantage", reel=_YES)
)
MOVEMENT = Number("movement", "Your feet of movement left", 0, MOST_FEET, when=_read_by("movement"))
HARD_LANDING = Switch("hard_landing", "If thrown, it hits a wall or hard floor", when=_read_by("hard_landing"))
SOFTENED = Number(
    "softened",
    "Feet off the fall",
    0,
    MOST_FEET,
    default="0",
    hint="As by Acrobatics",
    when=_read_by("softened", hard_landing=_YES),
)

# The result offers these once the dice are known, so the form doesn't show them.
CHOICES: tuple[Field[object], ...] = (
    Number("loosen", "Control that breaks the grip", 0, MOST_CONTROL, hidden=True, when=_read_by("loosen")),
    Number("spend", "Control spent on damage", 0, MOST_SIDES, hidden=True, when=_read_by("spend")),
    Number("release", "Control let go", 1, MOST_CONTROL, hidden=True, when=_read_by("release")),
    Pick("shove", "The shove", {"prone": "Prone", "push": "Push"}, hidden=True, when=_read_by("shove")),
    Pick(
        "beyond",
        "Past your movement",
        {"stop": "Stop", "fling": "Fling", "both": "Both"},
        hidden=True,
        when=_read_by("beyond"),
    ),
    Pick("fall", "Going down too", {"stand": "Stand", "follow": "Follow"}, hidden=True, when=_read_by("fall")),
)

# Setting these starts an action afresh.
FRESH = {"rolls": "", **{field.name: "" for field in CHOICES}}
# And these forget what can be true of one action only.
SPENT = {field.name: "" for field in (OPPORTUNITY, BLUNT, SECOND_SWIFT)}

_BESIDE_THE_DICE = (EDGE, ITEM, TWO_HANDED_ITEM, ONE_HANDED, BLUNT, SECOND_SWIFT, REEL_ADVANTAGE, HARD_LANDING)


def declarations(inputs: Inputs, technique: Technique) -> list[Field[object]]:
    """The picks and switches that bear on this technique, to offer again where it is rolled."""
    return [field for field in _BESIDE_THE_DICE if field.name in technique.details and field.name in inputs.shown]


def circumstances(inputs: Inputs) -> Details:
    """What holds for whichever technique is tried."""
    return Details(bonus=inputs[BONUS], edge=Edge[inputs[EDGE].upper()], one_handed=inputs[ONE_HANDED])


def details(inputs: Inputs) -> Details:
    """The circumstances, with all that is declared for the chosen technique."""
    return replace(
        circumstances(inputs),
        opportunity=inputs[OPPORTUNITY],
        sprawl=Sprawl(inputs[SPRAWL]),
        blunt=inputs[BLUNT],
        second_swift=inputs[SECOND_SWIFT],
        item=inputs.get(ITEM),
        two_handed_item=inputs[TWO_HANDED_ITEM],
        reel_advantage=inputs[REEL_ADVANTAGE],
        movement=inputs.get(MOVEMENT),
        hard_landing=inputs[HARD_LANDING],
        softened=inputs[SOFTENED],
    )


def choices(inputs: Inputs, technique: Technique) -> dict[str, str]:
    given = (field for field in CHOICES if inputs.given(field) and field.name in technique.choices)
    return {field.name: str(inputs[field]) for field in given}
