"""Stunning throw: spend control to slam a restrained foe down, prone and stunned."""

from fractions import Fraction

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import OLD_SCHOOL_CRITICAL
from gripbook.engine.control.scene import Hit, Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import (
    ATTACK_DETAILS,
    FAILED,
    Outcome,
    Technique,
    short_of,
)
from gripbook.engine.control.techniques.takedown import share_of_maximum
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.table import Rule, Table
from gripbook.engine.working import Figure

STUN_TURNS = Dice.of(1, 4)


def cost(scene: Scene) -> Figure:
    return share_of_maximum(scene, "Half", Fraction(1, 2), cite.STUNNING_THROW)


def prepare(scene: Scene) -> Rule[Outcome]:
    attack = grappling_attack(scene)
    thrown = (scene.control_becomes(scene.control - cost(scene).value), scene.to_target(Kind.PRONE))
    lengthened = scene.state.game is Game.OLD_SCHOOL

    def rule(table: Table) -> Outcome:
        if not (hit := attack.roll(table) if lengthened else Hit(attack.lands(table))):
            return FAILED
        turns = table.roll("Turns stunned", STUN_TURNS + OLD_SCHOOL_CRITICAL if hit is Hit.CRITICAL else STUN_TURNS)
        return Outcome(True, (*thrown, scene.stuns(turns)))

    return rule


def untrained(scene: Scene) -> str | None:
    barred = scene.state.options.monks_throw and not scene.actor.has(Trait.MONK)
    return "At this table, only for monks and those with a feat for it" if barred else None


def needs(scene: Scene) -> str | None:
    return untrained(scene) or short_of(scene, Condition.RESTRAINED, "for a stunning throw")


STUNNING_THROW = Technique(
    "stunning-throw",
    "Stunning throw",
    f"Spend control to slam the foe prone, stunned for {STUN_TURNS} turns.",
    cite.STUNNING_THROW,
    prepare,
    needs,
    cost=cost,
    details=ATTACK_DETAILS,
)
