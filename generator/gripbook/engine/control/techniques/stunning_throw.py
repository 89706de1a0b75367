"""Stunning throw: spend control to slam a restrained foe down, prone and stunned."""

from fractions import Fraction

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import (
    ATTACK_DETAILS,
    FAILED,
    Outcome,
    SheetLine,
    Technique,
    short_of,
)
from gripbook.engine.control.techniques.takedown import share_of_maximum
from gripbook.engine.dice import Dice
from gripbook.engine.table import Rule, Table
from gripbook.engine.working import Figure

SHARE, SHARE_WORD = Fraction(1, 2), "half"
STUN_TURNS = Dice.of(1, 4)


def cost(scene: Scene) -> Figure:
    return share_of_maximum(scene, SHARE_WORD.capitalize(), SHARE, cite.STUNNING_THROW)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)
    thrown = (scene.control_becomes(scene.control - cost(scene).value), scene.to_target(Kind.PRONE))
    lengthened = scene.state.game.critical.extra

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table) if lengthened else Hit(attack.lands(table))):
            return FAILED
        turns = table.roll("Turns stunned", STUN_TURNS + lengthened if hit is Hit.CRITICAL else STUN_TURNS)
        return Outcome(True, (*thrown, scene.stuns(turns)))

    return rule


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.RESTRAINED, "for a stunning throw")


STUNNING_THROW = Technique(
    "stunning-throw",
    "Stunning throw",
    f"Spend control to slam the foe prone, stunned for {STUN_TURNS} turns.",
    rule=cite.STUNNING_THROW,
    order=110,
    prepare=prepare,
    needs=needs,
    cost=cost,
    details=ATTACK_DETAILS,
    fells=True,
    sheet=SheetLine(
        Condition.RESTRAINED, f"Attack; spend {SHARE_WORD} the foe's CM; prone, and stunned for {STUN_TURNS} turns."
    ),
)
