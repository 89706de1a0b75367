"""A creature as its stat block gives it. Its JSON is the format of bestiary files, saved imports and exports."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, cast

from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Flag, OneOf, Record, Rolled, Several, Shaped, Text, Whole

SYSTEMS: dict[str, str] = {game: game.label for game in Game}
MOST_ATTACKS = 12
MOST_FEATS = 60
MOST_NOTES = 40


@dataclass(frozen=True)
class Attack:
    """A melee attack, made `count` times a round. It `grabs` if the block says that it seizes its target."""

    name: str
    bonus: int | None = None
    damage: Dice | None = None
    count: int = 1
    reach: int | None = None
    grabs: bool = False


@dataclass(frozen=True)
class Note:
    """About the value under `key`: a guess was made, a question needs answering, or the block has a warning sign."""

    kind: Literal["guess", "question", "warning"]
    key: str
    text: str


@dataclass(frozen=True)
class Creature:
    """None means that the block doesn't say. Skills and saves are whole bonuses as printed, and `ac` is ascending."""

    name: str
    system: str
    edition: str | None = None
    source: str | None = None
    size: Size | None = None
    type: str | None = None
    challenge: str | None = None
    strength: int | None = None
    dexterity: int | None = None
    constitution: int | None = None
    proficiency: int | None = None
    bab: int | None = None
    hit_dice: str | None = None
    ac: int | None = None
    armour: str | None = None
    hp: int | None = None
    athletics: int | None = None
    acrobatics: int | None = None
    escape_artist: int | None = None
    str_save: int | None = None
    dex_save: int | None = None
    con_save: int | None = None
    wis_save: int | None = None
    save: int | None = None
    cmb: int | None = None
    cmb_grapple: int | None = None
    cmd: int | None = None
    cmd_grapple: int | None = None
    feats: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    attacks_per_round: int | None = None
    constrict: Dice | None = None
    swarm: bool = False
    incorporeal: bool = False
    immune: bool = False
    no_strength: bool = False
    notes: tuple[Note, ...] = ()

    @classmethod
    def from_json(cls, record: object, ignoring: Collection[str] = ()) -> "Creature":
        """Refuses a bad value, and any unknown key but those in `ignoring`, by name."""
        if isinstance(record, dict):
            record = {key: value for key, value in record.items() if key not in ignoring}
        return cast(Creature, _CREATURE.load(record))

    def to_json(self) -> dict[str, Any]:
        return _CREATURE.dump(self)

    def value(self, key: str) -> Any:
        """By its key in JSON."""
        return getattr(self, ENTRIES[key].name)

    @cached_property
    def challenge_rating(self) -> Fraction | None:
        return Fraction(self.challenge) if self.challenge else None


_BONUS = Whole(-20, 120)
_SCORE = Whole(0, 99)
_ATTACK = Record(
    Attack,
    (
        Entry("name", "Attack", Text(60)),
        Entry("bonus", "Bonus", _BONUS),
        Entry("damage", "Damage", Rolled()),
        Entry("count", "Number", Whole(1, 100)),
        Entry("reach", "Reach", Whole(0, 1000)),
        Entry("grabs", "Grabs", Flag()),
    ),
    required=("name",),
)
_NOTE = Record(
    Note,
    (
        Entry("kind", "Kind", OneOf(("guess", "question", "warning"))),
        Entry("key", "Key", Text(30)),
        Entry("text", "Text", Text(400)),
    ),
    required=("kind", "key", "text"),
)
_CREATURE = Record(
    Creature,
    (
        Entry("name", "Name", Text(100)),
        Entry("system", "Game", OneOf(tuple(SYSTEMS))),
        Entry("edition", "Edition", Text(30)),
        Entry("source", "Source", Text(120)),
        Entry("size", "Size", OneOf(tuple(Size))),
        Entry("type", "Type", Text(60)),
        Entry("challenge", "Challenge", Shaped(r"[0-9]{1,2}|1/[2-9]", "Write a challenge like 5 or 1/4.")),
        Entry("str", "Strength", _SCORE, "strength"),
        Entry("dex", "Dexterity", _SCORE, "dexterity"),
        Entry("con", "Constitution", _SCORE, "constitution"),
        Entry("proficiency", "Proficiency bonus", Whole(0, 20)),
        Entry("bab", "Base attack bonus", Whole(0, 60)),
        Entry(
            "hit_dice",
            "Hit Dice",
            Shaped(r"[1-9][0-9]?(?:[+-][0-9]{1,2})?|1/[2-9]", "Write Hit Dice like 4, 4+1, 1-1 or 1/2."),
        ),
        Entry("ac", "Armour Class", Whole(-10, 99)),
        Entry("armour", "Armour worn", Text(60)),
        Entry("hp", "Hit points", Whole(0, 9999)),
        Entry("athletics", "Athletics", _BONUS),
        Entry("acrobatics", "Acrobatics", _BONUS),
        Entry("escape_artist", "Escape Artist", _BONUS),
        Entry("str_save", "Strength save", _BONUS),
        # In Pathfinder these three are Reflex, Fortitude and Will.
        Entry("dex_save", "Dexterity save", _BONUS),
        Entry("con_save", "Constitution save", _BONUS),
        Entry("wis_save", "Wisdom save", _BONUS),
        Entry("save", "Saving throw", Whole(1, 20)),
        Entry("cmb", "CMB", _BONUS),
        Entry("cmb_grapple", "CMB to grapple", _BONUS),
        Entry("cmd", "CMD", Whole(-10, 150)),
        Entry("cmd_grapple", "CMD against grapples", Whole(-10, 150)),
        Entry("feats", "Feats", Several(Text(80), MOST_FEATS)),
        Entry("attacks", "Attacks", Several(_ATTACK, MOST_ATTACKS)),
        Entry("attacks_per_round", "Attacks a round", Whole(0, 100)),
        Entry("constrict", "Constriction", Rolled()),
        Entry("swarm", "Swarm", Flag()),
        Entry("incorporeal", "Incorporeal", Flag()),
        Entry("immune", "Immune to grappling", Flag()),
        Entry("no_strength", "No Strength score", Flag()),
        Entry("notes", "Notes", Several(_NOTE, MOST_NOTES)),
    ),
    required=("name", "system"),
)
ENTRIES = {entry.key: entry for entry in _CREATURE.entries}
ATTACK_ENTRIES = {entry.key: entry for entry in _ATTACK.entries}
# Keys that `gripbook import --json` adds. They are worked out afresh, so they are ignored on the way back in.
WORKED_OUT = frozenset(
    {"grapple_dc", "attack", "control_dice", "control_maximum", "thresholds", "natural_grappler", "remarks", "review"}
)
