"""A fighter's figures, and the two rolls that everything else is built from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played
from gripbook.engine.dice import Dice
from gripbook.engine.games.old_school import DESCENDING
from gripbook.engine.sizes import Size
from gripbook.engine.systems.sheets import melee_bonus, score
from gripbook.engine.systems.unarmed import RULES
from gripbook.engine.systems.unarmed.charts import Style
from gripbook.engine.systems.unarmed.strength import EXCEPTIONAL, STRONGEST, Strength
from gripbook.engine.systems.unarmed.training import Training
from gripbook.engine.table import Check, Roll, Table
from gripbook.engine.values import Whole
from gripbook.engine.working import Figure

# An armed defender strikes first, with this bonus to hit and to damage.
ARMED_DEFENDER = 4
# How much worse an exposed fighter's AC is.
EXPOSURE = 2
# What attackers gain against a fighter who is stunned or on the ground, unless the GM says otherwise.
EASY_TARGET = 4
D20 = Dice.of(1, 20)
# A creature's limits, on the descending scale.
THAC0 = Whole(DESCENDING - limits.BONUS.high, DESCENDING - limits.BONUS.low)
DESCENDING_AC = Whole(DESCENDING - limits.ARMOUR_CLASS.high, DESCENDING - limits.ARMOUR_CLASS.low)


class Armour(StrEnum):
    """`NONE` includes padded and leather."""

    NONE = "none"
    STUDDED = "studded"
    CHAIN = "chain"
    PLATE = "plate"
    FIELD_PLATE = "field-plate"
    FULL_PLATE = "full-plate"

    @property
    def label(self) -> str:
        return _ARMOURS[self][0]

    @property
    def penalty(self) -> int:
        """On the wearer's own wrestling and martial arts."""
        return _ARMOURS[self][1]


_ARMOURS = {
    Armour.NONE: ("None, padded or leather", 0),
    Armour.STUDDED: ("Studded leather", -1),
    Armour.CHAIN: ("Chain, ring or scale mail", -2),
    Armour.PLATE: ("Banded, splint or plate mail", -5),
    Armour.FIELD_PLATE: ("Field plate", -8),
    Armour.FULL_PLATE: ("Full plate", -10),
}


@dataclass(frozen=True, slots=True)
class Fighter:
    """A risky manoeuvre leaves a fighter `exposed`; `modifier` is anything else that applies to hit.

    `helps_attackers` is what attacks on the fighter gain just now.
    """

    name: str = "Fighter"
    thac0: int = 20
    ac: int = 10
    strength: Strength = field(default_factory=Strength)
    dexterity: int = 10
    hit_points: int | None = None
    size: Size = Size.MEDIUM
    legs: int = 2
    armour: Armour = Armour.NONE
    armed: bool = False
    training: Training = field(default_factory=Training)
    modifier: int = 0
    exposed: bool = False
    helps_attackers: int = 0

    @classmethod
    def of(cls, creature: Creature) -> "Fighter":
        """A character's weapon adds nothing, and its Strength bonus counts only where no score gives one here."""
        creature = as_played(creature)
        bonus = melee_bonus(creature)
        if creature.is_character:
            bonus = (creature.level_bonus or 0) + (creature.str_bonus or 0) * (creature.strength is None)
        known = {"thac0": bonus, "ac": creature.ac}
        descending: dict[str, Any] = {name: DESCENDING - value for name, value in known.items() if value is not None}
        return cls(
            creature.name,
            strength=Strength(max(1, min(score(creature, "str"), STRONGEST))),
            dexterity=score(creature, "dex"),
            hit_points=creature.hp or None,
            size=creature.size or Size.MEDIUM,
            **descending,
        )

    @property
    def exposure(self) -> int:
        return EXPOSURE * self.exposed

    @property
    def current_ac(self) -> int:
        return self.ac + self.exposure


def attack_bonus(fighter: Fighter, style: Style | None, specialized: bool = True) -> Figure:
    """Without a style, as for overbearing, neither training nor armour counts."""
    bonus = Figure.start(f"Strength {fighter.strength}", fighter.strength.to_hit, RULES + "strength")
    if style and specialized:
        bonus = bonus.adjusted("Specialization", fighter.training.bonus(style), RULES + "specialization")
    if style in (Style.WRESTLING, Style.MARTIAL_ARTS):
        bonus = bonus.adjusted(fighter.armour.label, fighter.armour.penalty, RULES + "armour")
    return bonus.adjusted("Other modifiers", fighter.modifier)


def attack_check(actor: Fighter, target: Fighter, bonus: Figure) -> Check:
    needed = (
        Figure.start("THAC0", actor.thac0, RULES + "attacking")
        .plus(f"Minus the target's AC of {target.ac}".replace("-", "−"), -target.ac, RULES + "attacking")
        .adjusted("Target was left open", -target.exposure, RULES + "manoeuvres")
    )
    bonus = bonus.adjusted("Target is stunned or on the ground", target.helps_attackers, RULES + "between-actions")
    return Check(f"{actor.name}'s attack roll", bonus, needed)


class Contest(StrEnum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


def strength_contest(actor: Fighter, target: Fighter, table: Table, adjustment: int = 0) -> Contest:
    """Each rolls a d20, low, and the one further under its Strength wins. `adjustment` is to the actor's score."""
    score = actor.strength.score + adjustment
    margin = score - table.roll(f"{actor.name}'s roll under Strength {score}", D20)
    both_18 = actor.strength.score == target.strength.score == EXCEPTIONAL
    tie_break = actor.strength.percentile - target.strength.percentile if both_18 else 0

    def contest(face: int) -> Contest:
        lead = margin - (target.strength.score - face) or tie_break
        return Contest.WON if lead > 0 else Contest.LOST if lead < 0 else Contest.TIED

    return table.read(Roll(f"{target.name}'s roll under Strength {target.strength.score}", D20), contest)
