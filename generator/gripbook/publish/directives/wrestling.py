"""The wrestling flowchart's picture, tables, figures and worked example."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from gripbook.app.wrestling import wording
from gripbook.app.wrestling.diagram import BOXES
from gripbook.app.wrestling.flowchart import plain_signs
from gripbook.engine.notation import signed
from gripbook.engine.play import DiceTable
from gripbook.engine.sizes import Size
from gripbook.engine.wrestling.attempts import AID_BONUS, BASE_DC, attempt, refusal
from gripbook.engine.wrestling.bout import Bout, Seat
from gripbook.engine.wrestling.chart import ARROWS, Backwards, Chart, Colour, Stage
from gripbook.engine.wrestling.conditions import CONDITIONS
from gripbook.engine.wrestling.stages import wrestle
from gripbook.engine.wrestling.wrestler import GORGET_PENALTY, SIZE_MODIFIERS, Style, Wrestler, size_term
from gripbook.publish.directive import Place, directive, fragment, table

_VALUES = {
    "base-dc": str(BASE_DC),
    "gorget": signed(GORGET_PENALTY),
    "aid": signed(AID_BONUS),
    **{way.value: signed(way.modifier) for way in Backwards},
    **{colour.value: signed(colour.modifier) for colour in Colour},
}

_TABLES: dict[str, tuple[Sequence[str], Sequence[Sequence[object]]]] = {
    "arrows": (
        ("Arrow", "Forwards", "Backwards"),
        [
            (
                arrow.label + ("" if arrow.attested else " (ours)"),
                f"{signed(arrow.colour.modifier)}\xa0{arrow.colour}",
                signed(arrow.backwards.modifier) if arrow.backwards else "No",
            )
            for arrow in ARROWS
        ],
    ),
    "styles": (("Style", "Adds"), [(style.label, style.ability) for style in Style]),
    "sizes": (
        ("Size", "Pathfinder's modifier", "Step to the next"),
        [
            (size.label, signed(modifier), size_term(size, size.shifted(1)) or "–")
            for size, modifier in SIZE_MODIFIERS.items()
        ],
    ),
    "stages": (
        ("Stage", "On a success"),
        [(stage.label, effect) for stage, effect in wording.STAGE_EFFECTS.items() if stage is not Stage.START],
    ),
    "conditions": (("Condition", "Means"), [(name.capitalize(), text) for name, text in CONDITIONS.items()]),
}

_CAST = (
    Wrestler("Fighter", strength=18, dexterity=12, bab=6, armour_penalty=-2),
    Wrestler("Ogre", Size.LARGE, strength=21, dexterity=8, bab=3, armour_penalty=-3),
    Wrestler("Monk", strength=16, dexterity=18, bab=4, style=Style.LEVERAGE),
)
_SCRIPT = (
    (Seat.ATTACKER, Stage.THROW, 11, "The fighter hooks the ogre's knee, and means to hang on."),
    (Seat.ALLY, Stage.DOMINANT, 6, "The monk has readied an action, and dives in from the stage that the fighter won."),
    (Seat.DEFENDER, Stage.DOMINANT, 12, "With its Strength modifier halved, the ogre tries to roll on top."),
    (Seat.ATTACKER, Stage.CHOKE, 15, "Next round, the fighter goes for its throat."),
    (Seat.ATTACKER, Stage.TEAR, 9, "So the fighter takes an arm instead."),
)


@directive("wrestling-chart")
def chart(place: Place) -> Markup:
    return fragment("wrestling/picture", signs=plain_signs(Chart()), boxes=BOXES)


@directive("wrestling-value")
def value(place: Place, name: str) -> str:
    return _VALUES[name]


@directive("wrestling-table")
def named_table(place: Place, name: str) -> Markup:
    headings, rows = _TABLES[name]
    return table(headings, rows)


@directive("wrestling-stage")
def stage_effect(place: Place, stage: str) -> str:
    return wording.STAGE_EFFECTS[Stage(stage)]


@directive("wrestling-size")
def size_step(place: Place, mover: str, opponent: str) -> str:
    return signed(size_term(Size(mover), Size(opponent)))


@directive("wrestling-size-steps")
def size_steps(place: Place) -> str:
    """The whole ladder on one line."""
    *smaller, largest = Size
    return "".join(f"{size.label} ({size_term(size, size.shifted(1))}) " for size in smaller) + largest.label


@directive("wrestling-example")
def example(place: Place) -> Markup:
    rows = [(each.name, each.size.label, each.strength, signed(each.fresh_wab().value)) for each in _CAST]
    return table(("", "Size", "Strength", "WAB"), rows) + fragment("played-steps", steps=list(_played()))


def _played() -> Iterator[tuple[str, DiceTable | None, str]]:
    bout = Bout(_CAST)
    for mover, to, face, intent in _SCRIPT:
        if (move := bout.chart.move(bout.position.stage, to)) is None:
            raise ValueError(f"no arrow leads from {bout.position.stage} to {to}")
        if why := refusal(bout, mover, move):
            yield intent, None, why
            continue
        tried = attempt(bout, mover, move)
        dice = DiceTable([face])
        outcome = wrestle(bout, tried, dice)
        victim = bout.position.opponent_of(mover)
        now = f" It is now {' and '.join(outcome.bout.conditions(victim))}." if outcome.success else ""
        yield intent, dice, wording.result(bout, tried, outcome) + now
        bout = outcome.bout
