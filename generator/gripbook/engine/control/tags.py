"""Tags: a game's own conditions, such as poisoned. Any word may be a tag, and those listed here change rolls."""

from collections.abc import Mapping
from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effect_lists import EFFECTS, STUNNED
from gripbook.engine.control.effects import Actions, Effects, Mode, Speed

_SPELLINGS = {"paralyzed": "paralysed", "blind": "blinded", "asleep": "unconscious"}


def tag_key(word: str) -> str:
    """The name that it is listed by, if it is listed."""
    return _SPELLINGS.get(word.lower(), word.lower())


def _listed(*tags: Effects) -> Mapping[str, Effects]:
    return {each.name: replace(each, rule=cite.TAGS) for each in sorted(tags, key=lambda each: each.name)}


_NOTHING = Effects("", cite.TAGS)
_STILL = replace(_NOTHING, actions=Actions.NONE, reactions=False, move=Speed.NONE)
_LIMP = replace(_STILL, exposed=True, fails_saves=True)

FIFTH_TAGS = _listed(
    replace(_NOTHING, name="blinded", disadvantage=True, exposed=True),
    replace(_NOTHING, name="frightened", disadvantage=True, poor_checks=True),
    replace(_STILL, name="incapacitated", move=Speed.FULL),
    replace(_NOTHING, name="invisible", advantage=True, elusive=True),
    replace(_LIMP, name="paralysed", suffers_criticals=True),
    replace(_LIMP, name="petrified"),
    replace(_NOTHING, name="poisoned", disadvantage=True, poor_checks=True),
    replace(EFFECTS[Mode.FIFTH][Condition.RESTRAINED], reactions=True, notes=()),
    replace(_LIMP, name="stunned"),
    replace(_LIMP, name="unconscious", suffers_criticals=True),
)

_HELPLESS = replace(_STILL, dexterity_zero=True, melee_against=4)
_UNNERVED = replace(_NOTHING, attack=-2, saves=-2)
_MISS_CHANCE = "half of the hits still miss. Roll that yourself."

PATHFINDER_TAGS = _listed(
    replace(_NOTHING, name="blinded", defence=-2, loses_dexterity=True, notes=(f"When attacking, {_MISS_CHANCE}",)),
    replace(_NOTHING, name="dazed", actions=Actions.NONE, reactions=False),
    replace(_NOTHING, name="entangled", attack=-2, defence=-2, move=Speed.HALF),
    replace(_NOTHING, name="flat-footed", loses_dexterity=True, reactions=False),
    replace(_UNNERVED, name="frightened"),
    replace(_NOTHING, name="invisible", attack=2, notes=(f"When attacked, {_MISS_CHANCE}",)),
    replace(_HELPLESS, name="paralysed"),
    replace(_HELPLESS, name="petrified"),
    replace(_UNNERVED, name="shaken"),
    replace(_UNNERVED, name="sickened", notes=("Take 2 off weapon damage yourself.",)),
    STUNNED[Mode.PATHFINDER],
    replace(_HELPLESS, name="unconscious"),
)

_OBJECT = replace(_STILL, hit_as_object=True)

OLD_SCHOOL_TAGS = _listed(
    replace(_NOTHING, name="blinded", attack=-4),
    replace(_NOTHING, name="invisible", melee_against=-4),
    replace(_OBJECT, name="paralysed"),
    replace(_OBJECT, name="petrified"),
    STUNNED[Mode.TABLE],
    replace(_OBJECT, name="unconscious"),
)
