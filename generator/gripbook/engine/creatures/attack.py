"""One of the attacks that a sheet lists."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from gripbook.engine.creatures import limits
from gripbook.engine.creatures.save import SAVE, Save
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Flag, OneOf, Record, Rolled, Text, Whole

_BODY_PARTS = re.compile(
    r"\b(?:bite|claw|tentacle|talon|beak|gore|gouge|slam|tail|sting(?:er)?|horn|hoof|hooves|tusk|ram|rend|rake|pincer"
    r"|pseudopod|tendril|constrict(?:ion)?|crush|tongue|proboscis|(?:head)?butt|stomp|foreleg|sucker|fang|jaw|maw"
    r"|mandible|paw|antler|trunk|trample|wing|peck|nip|hug"
    r"|scratch|shred|snakebite|feeler|spine|strand|filament|vine lash)s?\b",
    re.I,
)

# The name of an attack that was given none.
UNNAMED = "Weapon"


class Weapon(StrEnum):
    """What it strikes with. Teeth and claws count as unarmed."""

    UNARMED = "unarmed"
    LIGHT = "light"
    ORDINARY = "ordinary"
    HEAVY = "heavy"
    REACH = "reach"


class Score(StrEnum):
    """What an attack's bonus or damage grows with."""

    STRENGTH = "str"
    DEXTERITY = "dex"
    HALF_STRENGTH = "half-str"
    STRENGTH_AND_A_HALF = "str-and-a-half"


@dataclass(frozen=True)
class Attack:
    """A melee attack, made `count` times a round. It `grabs` if the block says that it seizes its target.

    `hits_by` and `damage_by` are noted when a score first changes, so that changing it back restores the attack.
    """

    name: str
    bonus: int | None = None
    damage: Dice | None = None
    count: int = 1
    reach: int | None = None
    grabs: bool = False
    extra_damage: Dice | None = None  # never control
    extra_type: str | None = None  # such as poison
    drain: Dice | None = None  # points that a hit takes off a score; a save with no other effect avoids it
    drains: str | None = None  # that score's name, if not Strength
    save: Save | None = None  # on a hit; with neither bonus nor damage, the attack is this save alone
    largest: Size | None = None  # that it can grab
    holds: int | None = None  # so many at once
    busy: bool = False  # while it holds that many, it can attack nobody else
    needs_hold: bool = False  # it is only for a foe that the creature has grappled, like a rake
    weapon: Weapon = Weapon.UNARMED
    hits_by: Score | None = None
    damage_by: Score | None = None

    @property
    def key(self) -> str:
        """Its name in addresses: "tail-slap"."""
        return "-".join(re.findall(r"\w+", self.name.lower())) or "attack"

    @property
    def is_natural(self) -> bool:
        """Whether it is made with teeth, claws or the like. A grab counts, whatever it is called."""
        return self.grabs or bool(_BODY_PARTS.search(self.name))

    @property
    def extra_label(self) -> str:
        """What its extra dice are asked for as: "Poison damage"."""
        return f"{(self.extra_type or 'extra').capitalize()} damage"

    def keyed(self, hits_by: Score, damage_by: Score) -> "Attack":
        return replace(self, hits_by=self.hits_by or hits_by, damage_by=self.damage_by or damage_by)


ATTACK = Record(
    Attack,
    (
        Entry("name", "Attack", Text(60)),
        Entry("bonus", "Bonus", limits.BONUS),
        Entry("damage", "Damage", Rolled()),
        Entry("count", "Number", Whole(1, 100)),
        Entry("reach", "Reach", Whole(0, 1000)),
        Entry("grabs", "Grabs", Flag()),
        Entry("extra_damage", "Extra damage", Rolled()),
        Entry("extra_type", "Kind of extra damage", Text(40)),
        Entry("drain", "Points of a score drained", Rolled()),
        Entry("drains", "Score drained, if not Strength", Text(20)),
        Entry("save", "Save", SAVE),
        Entry("largest", "Largest it can grab", OneOf(tuple(Size))),
        Entry("holds", "Holds at once", Whole(1, 100)),
        Entry("busy", "Busy while it holds", Flag()),
        Entry("needs_hold", "Only on a grappled foe", Flag()),
        Entry("weapon", "Weapon", OneOf(tuple(Weapon))),
        Entry("hits_by", "Hits by", OneOf(tuple(Score))),
        Entry("damage_by", "Damage by", OneOf(tuple(Score))),
    ),
    required=("name",),
)
ATTACK_ENTRIES = {entry.key: entry for entry in ATTACK.entries}
