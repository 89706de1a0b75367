"""The wrestling flowchart's picture, tables and figures."""

from collections.abc import Sequence

from markupsafe import Markup

from gripbook.app.tools.wrestling import diagram, wording
from gripbook.engine.notation import signed
from gripbook.engine.sizes import Size
from gripbook.engine.systems.wrestling.attempts import AID_BONUS, BASE_DC
from gripbook.engine.systems.wrestling.chart import ARROWS, Backwards, Colour, Stage, Transition
from gripbook.engine.systems.wrestling.conditions import CONDITIONS
from gripbook.engine.systems.wrestling.survey import Sign
from gripbook.engine.systems.wrestling.wrestler import GORGET_PENALTY, SIZE_MODIFIERS, Style, size_term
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
        ("Size", "PF1's modifier", "Step to the next"),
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


@directive("wrestling-chart")
def chart(place: Place) -> Markup:
    return fragment("wrestling/picture", signs=[Sign(Transition(arrow)) for arrow in ARROWS], diagram=diagram)


@directive("wrestling")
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
