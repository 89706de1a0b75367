"""Thrash and toss's tables, figures and worked example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from gripbook.app.formats import average, percent
from gripbook.app.toss import wording
from gripbook.engine.notation import signed
from gripbook.engine.play import DiceTable
from gripbook.engine.sizes import Size
from gripbook.engine.table import Rule
from gripbook.engine.toss.conditions import CONDITIONS
from gripbook.engine.toss.creature import BASE_MAD, ITERATIVE_STEP, SIZE_MODIFIERS, Creature
from gripbook.engine.toss.damage import (
    ATTESTED_BODIES,
    LEAST_DAMAGE,
    SCALED_SIZES,
    SCALING,
    Weapon,
    body_dice,
    natural_damage,
    toss_damage,
)
from gripbook.engine.toss.hold import Action, Grapple, Hold, Outcome
from gripbook.engine.toss.matrix import MATRIX
from gripbook.engine.toss.mauling import CRITICAL_FROM, CRITICAL_MULTIPLIER, Crush, Thrash
from gripbook.engine.toss.throwing import IMPROVISED_PENALTY, Target, Toss
from gripbook.publish.directive import Place, directive, fragment, table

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

_TROLL = Creature("Troll", Size.LARGE, strength=21, dexterity=14, bab=6)
_SCOUT = Creature("Scout", strength=14, dexterity=16, bab=4, escape_artist=9)
_HELD = Grapple(_TROLL, _SCOUT, Hold.HELD)
_THRASH = Thrash(_HELD, natural_damage(_TROLL, Weapon.CLAW, "1d4").dice, ac=14)
_CRUSH = Crush(_HELD, natural_damage(_TROLL, Weapon.BITE, "1d6").dice)


@directive("toss-value")
def value(place: Place, name: str) -> str:
    return _VALUES[name]


@directive("toss-table")
def named_table(place: Place, name: str) -> Markup:
    return table(*_TABLES[name])


@directive("toss-example")
def example(place: Place) -> Markup:
    rows = [(each.name, each.size.label, signed(each.mab().value), each.mad().value) for each in (_TROLL, _SCOUT)]
    return table(("", "Size", "MAB", "MAD"), rows) + fragment("played-steps", steps=list(_played()))


def _played() -> Iterator[tuple[str, DiceTable, str]]:
    thrash, crush = _THRASH.prospect(), _CRUSH.prospect()
    weighed = (
        f"A crush would average {average(crush.damage)} damage and be sure of the hold. A thrash averages "
        f"{average(thrash.damage)}, with a {percent(thrash.keeps)} chance of keeping it. The troll gambles."
    )
    toss = Toss(_HELD, toss_damage(_TROLL, _SCOUT.size).dice, Target(ac=15, save=3, save_dc=15))
    script: tuple[tuple[Action, Rule[Outcome], list[int], str], ...] = (
        (Action.GRAB, replace(_HELD, hold=Hold.FREE).grab, [9], "The troll snaps up the scout in its jaws."),
        (Action.ESCAPE, _HELD.escape, [11], "The scout tries to wriggle out, with Escape Artist."),
        (Action.THRASH, _THRASH.play, [12, 4, 6, 10], weighed),
        (Action.TOSS, toss.play, [14, 13, 2, 5, 7], "Next round, it hurls the scout at an archer who is in range."),
    )
    for action, rule, faces, intent in script:
        dice = DiceTable(faces)
        yield intent, dice, wording.result(_HELD, action, rule(dice))
