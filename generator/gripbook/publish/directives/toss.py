"""Thrash and toss's tables and figures."""

from collections.abc import Sequence

from markupsafe import Markup

from gripbook.app.tools.toss import wording
from gripbook.engine.notation import signed
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.conditions import CONDITIONS
from gripbook.engine.systems.toss.damage import (
    ATTESTED_BODIES,
    LEAST_DAMAGE,
    SCALED_SIZES,
    SCALING,
    Weapon,
    body_dice,
)
from gripbook.engine.systems.toss.grappler import BASE_MAD, ITERATIVE_STEP, SIZE_MODIFIERS
from gripbook.engine.systems.toss.matrix import MATRIX
from gripbook.engine.systems.toss.mauling import CRITICAL_FROM, CRITICAL_MULTIPLIER
from gripbook.engine.systems.toss.throwing import IMPROVISED_PENALTY
from gripbook.publish.directive import Place, directive, table

_VALUES = {
    "base-mad": str(BASE_MAD),
    "bite": f"{float(Weapon.BITE.strength_share):g}",
    "critical": str(CRITICAL_FROM),
    "multiplier": f"×{CRITICAL_MULTIPLIER}",
    "improvised": signed(IMPROVISED_PENALTY),
    "iterative": signed(-ITERATIVE_STEP),
    "least-damage": str(LEAST_DAMAGE),
}


def _body(size: Size) -> str:
    return f"{body_dice(size)}{'' if size in ATTESTED_BODIES else ' (ours)'}"


_TABLES: dict[str, tuple[Sequence[str], Sequence[Sequence[str]]]] = {
    "sizes": (
        ("Size", "MAB and MAD", "Attack and AC"),
        [(size.label, signed(SIZE_MODIFIERS[size]), signed(-SIZE_MODIFIERS[size])) for size in SCALED_SIZES],
    ),
    "matrix": (
        ("The holder is", "Holder", "Victim", "Toss range"),
        [
            (
                row.label,
                f"{row.holder_condition.capitalize()}; {row.movement}",
                row.victim_condition.capitalize(),
                f"{row.max_range}\xa0ft",
            )
            for row in MATRIX
        ],
    ),
    "scaling": (("Medium die", *(size.label for size in SCALED_SIZES)), [(die, *row) for die, row in SCALING.items()]),
    "bodies": (("Victim's size", "Damage"), [(size.label, _body(size)) for size in SCALED_SIZES]),
    "by-size": (
        ("", *(size.label for size in SCALED_SIZES)),
        [
            ("MAB and MAD", *(signed(SIZE_MODIFIERS[size]) for size in SCALED_SIZES)),
            ("Tossed victim", *map(_body, SCALED_SIZES)),
            *((f"Weapon {die}", *row) for die, row in SCALING.items()),
        ],
    ),
    "actions": (("Action", "How"), [(action.capitalize(), text) for action, text in wording.ACTION_RULES.items()]),
    "conditions": (("Condition", "Means"), [(name.capitalize(), text) for name, text in CONDITIONS.items()]),
}


@directive("toss")
def value(place: Place, name: str) -> str:
    return _VALUES[name]


@directive("toss-table")
def named_table(place: Place, name: str) -> Markup:
    return table(*_TABLES[name])
