"""A creature as JSON: the one format of bestiary files, imports, fights, parties, cards and links."""

from collections.abc import Collection, Iterator
from typing import Any

from gripbook.engine.control.ability import KEY
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.attack import ATTACK
from gripbook.engine.creatures.creature import Creature, Given, Note
from gripbook.engine.creatures.feature import FEATURE, Feature
from gripbook.engine.creatures.levels import CLASS_LEVELS
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size
from gripbook.engine.values import Entry, Flag, Lines, OneOf, Record, Rolled, Several, Shaped, Text, Whole

SYSTEMS: dict[str, str] = {game: game.label for game in Game.all()}

_GIVEN = Record(
    Given,
    (
        Entry("dc", "Grapple DC", limits.DC),
        Entry("cm", "Control Maximum", limits.CM),
        Entry("attack", "Grappling attack", limits.BONUS),
        Entry("dice", "Control dice", Rolled()),
        Entry("held_dc", "DC by Athletics alone", limits.DC),
        Entry("contest", "Contests by Strength", limits.BONUS),
        Entry("dodge", "Contests by Dexterity", limits.BONUS),
        Entry("save", "Save against a hold", limits.BONUS),
    ),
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
        Entry("name", "Name", limits.NAME),
        Entry("system", "Game", OneOf(SYSTEMS)),
        Entry("id", "Id", Shaped(r"[a-z0-9]{1,32}", "Give up to 32 letters and digits.")),
        Entry("edition", "Edition", Text(30)),
        Entry("source", "Source", Text(120)),
        Entry("size", "Size", OneOf(tuple(Size))),
        Entry("type", "Type", Text(60)),
        Entry("challenge", "Challenge", Shaped(r"[0-9]{1,2}|1/[2-9]", "Write a challenge like 5 or 1/4.")),
        Entry("str", "Strength", limits.SCORE, "strength"),
        Entry("dex", "Dexterity", limits.SCORE, "dexterity"),
        Entry("con", "Constitution", limits.SCORE, "constitution"),
        Entry("wis", "Wisdom", limits.SCORE, "wisdom"),
        Entry("str_lost", "Strength drained", limits.SCORE),
        Entry("dex_lost", "Dexterity drained", limits.SCORE),
        Entry("con_lost", "Constitution drained", limits.SCORE),
        Entry("str_bonus", "Strength bonus", limits.BONUS),
        Entry("dex_bonus", "Dexterity bonus", limits.BONUS),
        Entry("con_bonus", "Constitution bonus", limits.BONUS),
        Entry("proficiency", "Proficiency bonus", limits.PROFICIENCY),
        Entry("bab", "Base attack bonus", limits.BASE_ATTACK),
        Entry("level_bonus", "Attack bonus for level", limits.BONUS),
        Entry(
            "hit_dice",
            "Hit Dice",
            Shaped(r"[1-9][0-9]?(?:[+-][0-9]{1,2})?|1/[2-9]", "Write Hit Dice like 4, 4+1, 1-1 or 1/2."),
        ),
        Entry("classes", "Class", Several(CLASS_LEVELS, limits.MOST_CLASSES)),
        Entry("hit_die", "Sides of the control die", Whole(4, 12)),
        Entry("martial_arts", "Martial arts dice", Rolled()),
        Entry("martial_arts_alone", "Roll martial arts in place of the hit die", Flag()),
        Entry("ac", "Armour Class", limits.ARMOUR_CLASS),
        Entry("armour", "Armour worn", Text(60)),
        Entry("armoured", "Wears armour", Flag()),
        Entry("hp", "Hit points", limits.HIT_POINTS),
        Entry("athletics", "Athletics", limits.BONUS),
        Entry("acrobatics", "Acrobatics", limits.BONUS),
        Entry("athletics_trained", "Proficient in Athletics", Flag()),
        Entry("acrobatics_trained", "Proficient in Acrobatics", Flag()),
        Entry("athletics_expert", "Expertise in Athletics", Flag()),
        Entry("acrobatics_expert", "Expertise in Acrobatics", Flag()),
        Entry("concentration", "Concentration bonus", limits.BONUS),
        Entry("escape_artist", "Escape Artist", limits.BONUS),
        Entry("str_save", "Strength save", limits.BONUS),
        # In Pathfinder these three are Reflex, Fortitude and Will.
        Entry("dex_save", "Dexterity save", limits.BONUS),
        Entry("con_save", "Constitution save", limits.BONUS),
        Entry("wis_save", "Wisdom save", limits.BONUS),
        Entry("save", "Saving throw", Whole(1, 20)),
        Entry("cmb", "CMB", limits.BONUS),
        Entry("cmb_grapple", "CMB to grapple", limits.BONUS),
        Entry("cmd", "CMD", limits.DC),
        Entry("cmd_grapple", "CMD against grapples", limits.DC),
        Entry("more_dc", "More Grapple DC", limits.BONUS),
        Entry("more_attack", "More to hit", limits.BONUS),
        Entry("more_control", "More control", limits.BONUS),
        Entry("feats", "Feats", Several(Text(80), limits.MOST_FEATS)),
        Entry("attacks", "Attacks", Several(ATTACK, limits.MOST_ATTACKS)),
        Entry("attacks_per_round", "Attacks a round", limits.ATTACKS_A_ROUND),
        Entry("abilities", "Abilities", Several(FEATURE, limits.MOST_ABILITIES), "features"),
        Entry("lacks", "Abilities that it lacks", Several(KEY, limits.MOST_ABILITIES)),
        Entry("unread", "Not understood", Several(Text(60), limits.MOST_ABILITIES)),
        Entry("no_strength", "No Strength score", Flag()),
        Entry("typed", "Figures typed over", _GIVEN),
        Entry("printed", "Figures as printed", _GIVEN),
        Entry("notes", "Notes", Several(_NOTE, limits.MOST_NOTES)),
        Entry("text", "The block as pasted", Lines(limits.LONGEST_BLOCK)),
    ),
    required=("name", "system"),
)
ENTRIES = {entry.key: entry for entry in _CREATURE.entries}
GIVEN_ENTRIES = {entry.key: entry for entry in _GIVEN.entries}
# These abilities may also be written as keys of their own, as in format 1.
SHORTHANDS = {
    entry.key: entry
    for entry in (
        Entry("constrict", "Constriction", Rolled()),
        Entry("swarm", "Swarm", Flag()),
        Entry("incorporeal", "Incorporeal", Flag()),
        Entry("immune", "Immune to grappling", Flag()),
    )
}
# Keys that `gripbook import --json` adds. They are worked out afresh, so they are ignored on the way back in.
WORKED_OUT = frozenset(
    {"grapple_dc", "attack", "control_dice", "control_maximum", "thresholds", "natural_grappler", "remarks", "review"}
)


def read_creature(record: object, ignoring: Collection[str] = ()) -> Creature:
    """Refuses a bad value, and any unknown key but those in `ignoring`, by name."""
    if not isinstance(record, dict):
        raise InputError("Give an object with named keys.")
    kept = {key: value for key, value in record.items() if key not in ignoring and key not in SHORTHANDS}
    creature: Creature = _CREATURE.load(kept)
    for key, wanted in [*((each.key, each) for each in creature.features), *_shorthands(record)]:
        # The shorthand may only be reporting an attack.
        if not (key == "constrict" and wanted == _constricting_attack(creature)):
            creature = creature.with_ability(key, wanted)
    return creature


def write_creature(creature: Creature) -> dict[str, Any]:
    return _CREATURE.dump(creature)


def spelled_out(creature: Creature) -> dict[str, Any]:
    """For other programs: `abilities` has the innate ones too, and those with a shorthand are given both ways."""
    innate = {ability.key: Feature(ability.key) for ability in creature.abilities}
    features = innate | {feature.key: feature for feature in creature.features}
    short = {key: str(features[key].dice or "") or True for key in SHORTHANDS if key in features}
    short |= {"constrict": str(dice)} if (dice := constriction(creature)) else {}
    return write_creature(creature) | short | {"abilities": [FEATURE.dump(each) for each in features.values()]}


def constriction(creature: Creature) -> Dice | None:
    """What other programs are given as `constrict`: the ability's dice, or those of a 5e attack that squeezes."""
    return creature.dice_of("constrict") or _constricting_attack(creature)


def _constricting_attack(creature: Creature) -> Dice | None:
    """In 5e this is an attack that grabs, and brings no ability with it."""
    squeezes = (each for each in creature.attacks if each.grabs and each.key.startswith(("constrict", "crush")))
    return next((each.damage for each in squeezes if creature.system == "5e"), None)


def _shorthands(record: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, entry in SHORTHANDS.items():
        if record.get(key) is not None:
            yield key, entry.load(record[key])
