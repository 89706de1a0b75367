"""The tables of the control-point rules, drawn from the engine."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from gripbook.app.kit.formats import minus
from gripbook.engine.control import carrying
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition, Span, holder_thresholds, thresholds
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.forced_movement import DISTANCES
from gripbook.engine.control.size_table import SIZE_TABLE, TINY_STRENGTHS, TINY_TABLE
from gripbook.engine.control.technique import techniques
from gripbook.engine.control.techniques import take_item
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.notation import counted, signed
from gripbook.engine.sizes import Size
from gripbook.publish.directive import Place, directive, fragment, table
from gripbook.publish.directives.rule_effects import effects_table, instant_table, list_table, tag
from gripbook.publish.directives.rule_figures import ROUND_NUMBER, mixed, multiplier, share

_ROWS_IN_A_BLOCK = 25


@directive("control-table")
def control_table(place: Place, name: str) -> Markup:
    return _TABLES[name]()


@directive("thresholds-table")
def thresholds_table(place: Place, highest: str) -> Markup:
    """In blocks, so that a heading is never far away and a printed page has columns."""
    rows = [(maximum, thresholds(maximum).values()) for maximum in range(1, int(highest) + 1)]
    blocks = [rows[first : first + _ROWS_IN_A_BLOCK] for first in range(0, len(rows), _ROWS_IN_A_BLOCK)]
    return fragment("rules/thresholds", conditions=HELD_CONDITIONS, blocks=blocks)


def _bands(heading: str, spans: Mapping[Condition, Span | None]) -> Markup:
    def extent(span: Span) -> str:
        top = share(span.high or span.low - 1)
        of_maximum = "your CM" if top == "all" else f"{top} of your CM"
        return f"Up to {of_maximum}" if span.high else f"More than {of_maximum}"

    return table([heading, "You are"], [(extent(span), tag(condition)) for condition, span in spans.items() if span])


def _class_dice(game: Game) -> Markup:
    rows = [(f"1d{sides}", ", ".join(classes).capitalize()) for sides, classes in game.class_dice.items()]
    return table(["Die", "Classes"], rows)


def _techniques() -> Markup:
    """A house rule is listed by its summary, unless it has a line of its own."""
    listed = (each for each in techniques() if each.sheet or each.is_house_rule)
    lines = ((each, *(each.sheet or ("", each.summary))) for each in listed)
    rows = [(each, tag(needs) if isinstance(needs, Condition) else needs, does) for each, needs, does in lines]
    return fragment("rules/techniques", rows=rows)


def _items() -> Markup:
    rows = [(item.label, signed(item.penalty) if item.penalty else "–") for item in take_item.ITEMS.values()]
    return table(["Item", "To hit"], [*rows, ("Held in two hands", f"A further {signed(take_item.TWO_HANDED)}")])


def _distances() -> Markup:
    rising = sorted(DISTANCES)
    margins = [*(Span(low, high - 1) for (low, _), (high, _) in pairwise(rising)), Span(rising[-1][0], None)]
    return table(["Win by", *margins], [("Distance", *(f"{feet} ft" for _, feet in rising))])


def _carrying() -> Markup:
    def paces(larger: int) -> list[str]:
        carrier = Size.MEDIUM.shifted(larger)
        return [str(carrying.by_size(carrier, strength, Size.MEDIUM, 10).pace).capitalize() for strength in (11, 10)]

    rows = [(counted(1, "size"), *paces(1)), ("2 sizes or more", *paces(2))]
    return table(["Larger by", "If stronger, it moves", "If not"], rows)


def _sizes() -> Markup:
    rows = [
        (size.label, f"{mixed(row.space)} ft", multiplier(size), minus(row.dice)) for size, row in SIZE_TABLE.items()
    ]
    return table(["Size", "Space", "Multiplier", "Control dice"], rows)


def _tiny() -> Markup:
    columns = zip(TINY_STRENGTHS, *TINY_TABLE.values(), strict=True)
    rows = [(Span(*strengths), *map(minus, dice)) for strengths, *dice in columns]
    return table(["Strength", *(size.label for size in TINY_TABLE)], rows)


_TABLES: dict[str, Callable[[], Markup]] = {
    "bands": partial(_bands, "Control on you", thresholds(ROUND_NUMBER)),
    "holder": partial(_bands, "Control you apply", holder_thresholds(ROUND_NUMBER)),
    "effects": effects_table,
    "list-5e": partial(list_table, Mode.FIFTH),
    "list-pf1": partial(list_table, Mode.PATHFINDER),
    "instant": instant_table,
    "class-dice-d20": partial(_class_dice, FIFTH),
    "class-dice-osr": partial(_class_dice, OLD_SCHOOL),
    "techniques": _techniques,
    "items": _items,
    "distances": _distances,
    "multipliers": lambda: table(["Size", "Multiplier"], [(size.label, multiplier(size)) for size in Size]),
    "carrying": _carrying,
    "sizes": _sizes,
    "tiny": _tiny,
}
