"""An ability as a sheet lists it, with the figures that its block gives."""

from dataclasses import dataclass

from gripbook.engine.control.ability import KEY
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.save import SAVE, Save
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, OneOf, Record, Rolled, Text, Whole

WHEN = {"own-turn": "At the start of its turn", "their-turn": "At the start of their turn", "touch": "On each touch"}


@dataclass(frozen=True)
class Feature:
    """Each ability says which of these it `reads`. One whose `key` no module knows is kept, and has no effect."""

    key: str
    dice: Dice | None = None  # damage each turn, or each time that it is used
    name: str | None = None  # what the block calls it
    damage_type: str | None = None
    drains: str | None = None  # the score that the dice take, in place of hit points
    first: Dice | None = None  # damage as it takes effect
    attack: str | None = None  # the name of the attack that it is made with
    bonus: int | None = None  # of an attack roll of its own
    save: Save | None = None  # the victim's
    largest: Size | None = None
    room: int | None = None  # for so many victims at once
    feet: int | None = None
    when: str | None = None
    on_roll: int | None = None  # an old-school swallow comes on this face of the d20 or more,
    margin: int | None = None  # or on a hit by so much
    dc: int | None = None  # to escape a web; or of the monster's own save, once hurt from inside
    threshold: int | None = None  # the damage from inside, in one turn, that calls for that save
    inner_ac: int | None = None
    inner_hp: int | None = None
    text: str | None = None  # what the GM must play by hand, in sentences


FEATURE = Record(
    Feature,
    (
        Entry("key", "Ability", KEY),
        Entry("dice", "Damage each turn or use", Rolled()),
        Entry("name", "Called", Text(60)),
        Entry("damage_type", "Kind of damage", Text(40)),
        Entry("drains", "Score drained instead", Text(20)),
        Entry("first", "Damage as it takes effect", Rolled()),
        Entry("attack", "With its attack called", Text(60)),
        Entry("bonus", "Bonus to hit", limits.BONUS),
        Entry("save", "Save", SAVE),
        Entry("largest", "Largest victim", OneOf(tuple(Size))),
        Entry("room", "Victims at once", Whole(1, 100)),
        Entry("feet", "Feet thrown", Whole(0, 1000)),
        Entry("when", "When it hurts", OneOf(WHEN)),
        Entry("on_roll", "Swallows on a d20 of at least", Whole(2, 20)),
        Entry("margin", "Swallows on a hit by at least", Whole(1, 20)),
        Entry("dc", "DC to keep victims down, or to escape a web", limits.DC),
        Entry("threshold", "Damage from inside that makes it save", Whole(1, limits.HIT_POINTS.high)),
        Entry("inner_ac", "AC inside", limits.ARMOUR_CLASS),
        Entry("inner_hp", "Hit points inside", Whole(1, limits.HIT_POINTS.high)),
        Entry("text", "Played by hand", Text(500)),
    ),
    required=("key",),
)
FEATURE_ENTRIES = {entry.key: entry for entry in FEATURE.entries}
