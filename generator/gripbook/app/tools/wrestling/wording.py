"""The stages and their results in words, shared by the calculator, the rules page and the sheet."""

from fractions import Fraction

from gripbook.engine.systems.wrestling.attempts import Attempt
from gripbook.engine.systems.wrestling.bout import Bout
from gripbook.engine.systems.wrestling.chart import Stage
from gripbook.engine.systems.wrestling.conditions import CONDITIONS
from gripbook.engine.systems.wrestling.stages import FALLING, NONLETHAL, TEARING, Aftermath


def _share(factor: Fraction) -> str:
    return {Fraction(1, 2): "half your", Fraction(1): "your", Fraction(2): "twice your"}[factor] + " Strength modifier"


STAGE_EFFECTS = {
    Stage.START: "Nobody is held.",
    Stage.GRAB: f"You are both grappled. They take {_share(NONLETHAL[Stage.GRAB])} as nonlethal damage.",
    Stage.THROW: (
        f"They land prone in a square that you pick, up to one beyond your reach, and take {_share(FALLING)} "
        "as falling damage. Keep your grip and they also suffer a Grab On, or let go and nobody is held."
    ),
    Stage.DOMINANT: (
        "They are prone, with their Strength modifier halved while they stay under you. You share their square but "
        f"are not prone. They take {_share(NONLETHAL[Stage.DOMINANT])} as nonlethal damage."
    ),
    Stage.VERY_DOMINANT: (
        "You are both prone in their square. They are staggered, with no Strength bonus and no Dexterity bonus to "
        f"AC. They take {_share(NONLETHAL[Stage.VERY_DOMINANT])} as nonlethal damage."
    ),
    Stage.TEAR: (
        f"They are disabled, and take {_share(TEARING)} as Strength damage. You keep the stage that you came from, "
        "and do its nonlethal damage again."
    ),
    Stage.CHOKE: "They fall unconscious, unless their armour has a gorget (a throat guard). You are both prone.",
}

_DEEDS = {
    Stage.GRAB: "grab on",
    Stage.THROW: "make the throw",
    Stage.DOMINANT: "take a dominant position",
    Stage.VERY_DOMINANT: "take a very dominant position",
    Stage.TEAR: "tear or break a limb",
    Stage.CHOKE: "finish the choke",
}


def _deed(tried: Attempt) -> str:
    move = tried.move
    if move.arrow.is_reversal:
        return "reverse the hold"
    if move.to is Stage.START:
        return "break free"
    return f"fight back from {move.origin.label} to {move.to.label}" if move.backward else _DEEDS[move.to]


def result(before: Bout, tried: Attempt, outcome: Aftermath) -> list[str]:
    mover = before.wrestler(tried.mover).name
    if not outcome.success:
        return [f"{mover} fails to {_deed(tried)}."]
    victim = before.position.opponent_of(tried.mover)
    damage = " and ".join(f"{injury.amount.value} {injury.kind}" for injury in outcome.injuries)
    gained = [each for each in outcome.bout.conditions(victim) if each in CONDITIONS.keys() - before.conditions(victim)]
    effects = [f"takes {damage} damage"] * bool(damage) + [f"is {' and '.join(gained)}"] * bool(gained)
    suffered = [f"{before.wrestler(victim).name} {', and '.join(effects)}."] if effects else []
    return [f"{mover} manages to {_deed(tried)}.", *suffered]


def standing(bout: Bout) -> str:
    """Where the bout is, in a few words."""
    stage, top, under = bout.position
    if stage is Stage.START:
        return "Nobody is held"
    return f"{stage.label}: {bout.wrestler(top).name} has {bout.wrestler(under).name}"
