"""What a stat block or a character sheet says. `codec` reads and writes it, and `figures` works out what follows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cached_property, reduce
from operator import attrgetter
from typing import Any, Literal

from gripbook.engine.control.ability import Ability, abilities
from gripbook.engine.creatures.attack import UNNAMED, Attack, Score
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.creatures.levels import ClassLevels
from gripbook.engine.creatures.limits import SCORE
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size

_GRAPPLING_FEAT = re.compile(r"grappl|wrestl", re.I)
# The book lets this feat do for the storm giant what Athletics does in 5e.
_BULL_RUSH = r"(?:Improved|Greater) Bull Rush"
_HEAVIER_ARMOUR = re.compile(r"plate|splint|mail|chain|hide|banded", re.I)
_SCORES = {"str": "strength", "dex": "dexterity", "con": "constitution", "wis": "wisdom"}
_AVERAGE = 10
DRAINABLE = ("str", "dex", "con")


@dataclass(frozen=True)
class Given:
    """Figures that are given outright, in place of what the formulas would make them."""

    dc: int | None = None
    cm: int | None = None
    attack: int | None = None
    dice: Dice | None = None
    held_dc: int | None = None
    contest: int | None = None
    dodge: int | None = None
    save: int | None = None


@dataclass(frozen=True)
class Note:
    """About the value under `key`: a guess was made, a question needs answering, or the block has a warning sign."""

    kind: Literal["guess", "question", "warning"]
    key: str
    text: str


@dataclass(frozen=True)
class Creature:
    """None means that the sheet doesn't say. Skills and saves are whole bonuses as printed, and `ac` is ascending.

    One with `classes` or a `hit_die` is a character, and any other is a monster. What the GM has `typed` stays as it
    is; what the control-point rules have `printed` for their own example monsters follows a change of score.
    """

    name: str
    system: str
    id: str | None = None  # copies of one character share it
    edition: str | None = None
    source: str | None = None
    size: Size | None = None
    type: str | None = None
    challenge: str | None = None
    strength: int | None = None
    dexterity: int | None = None
    constitution: int | None = None
    wisdom: int | None = None
    str_lost: int = 0  # to drain, until it is restored
    dex_lost: int = 0
    con_lost: int = 0
    str_bonus: int | None = None
    dex_bonus: int | None = None
    con_bonus: int | None = None
    proficiency: int | None = None
    bab: int | None = None
    level_bonus: int | None = None
    hit_dice: str | None = None
    classes: tuple[ClassLevels, ...] = ()
    hit_die: int | None = None
    martial_arts: Dice | None = None
    martial_arts_alone: bool = False  # rolled in place of the hit die, and not added to it
    ac: int | None = None
    armour: str | None = None
    armoured: bool = False
    hp: int | None = None
    athletics: int | None = None
    acrobatics: int | None = None
    athletics_trained: bool = False
    acrobatics_trained: bool = False
    athletics_expert: bool = False
    acrobatics_expert: bool = False
    concentration: int | None = None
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
    more_dc: int = 0
    more_attack: int = 0
    more_control: int = 0
    feats: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    attacks_per_round: int | None = None
    features: tuple[Feature, ...] = ()
    lacks: tuple[str, ...] = ()  # abilities that its type, feats or attacks would give it, but that it hasn't
    unread: tuple[str, ...] = ()  # the names of abilities that look like holding, but weren't understood
    no_strength: bool = False
    typed: Given = Given()
    printed: Given = Given()
    notes: tuple[Note, ...] = ()
    text: str | None = None  # the block as a GM pasted it
    in_play: bool = False  # this is what `figures.as_played` made of a sheet, and is never saved

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, since a fight looks each creature up on every tap."""
        return hash(_ALL_FIELDS(self))

    @property
    def game(self) -> Game:
        return Game.named(self.system)

    @cached_property
    def challenge_rating(self) -> Fraction | None:
        return Fraction(self.challenge) if self.challenge else None

    @property
    def is_character(self) -> bool:
        return bool(self.classes or self.hit_die)

    @property
    def level(self) -> int:
        return sum(each.level for each in self.classes)

    def levels_in(self, name: str) -> int:
        return sum(each.level for each in self.classes if each.name == name)

    @property
    def calling(self) -> str:
        """As in "Fighter 5, rogue 2"."""
        return ", ".join(map(str, self.classes)).capitalize()

    @staticmethod
    def score_name(key: str) -> str:
        return _SCORES[key].capitalize()

    def lacks_score(self, key: str) -> bool:
        return getattr(self, _SCORES[key]) is None

    def score(self, key: str) -> int | None:
        """For "str", "dex", "con" or "wis". A character who leaves one blank is average."""
        score: int | None = getattr(self, _SCORES[key])
        return _AVERAGE if score is None and self.is_character else score

    def modifier(self, key: str) -> int | None:
        score = self.score(key)
        return None if score is None else modifier(score)

    def share(self, score: Score | None) -> int:
        """What that score adds to an attack. A penalty is never halved or increased."""
        bonus = self.modifier("dex" if score is Score.DEXTERITY else "str") or 0
        halves = {Score.HALF_STRENGTH: 1, Score.STRENGTH_AND_A_HALF: 3}.get(score or Score.STRENGTH, 2)
        return bonus * halves // 2 if bonus > 0 else bonus

    @property
    def is_lightly_armoured(self) -> bool:
        """Whether all of its Dexterity counts in its Armour Class. A character's sheet doesn't say what it wears."""
        return not self.is_character and not _HEAVIER_ARMOUR.search(self.armour or "")

    @property
    def named_attacks(self) -> list[Attack]:
        """Those that are moves of their own. One that is known only by its figures is used through the techniques."""
        return list({each.key: each for each in reversed(self.attacks) if each.name != UNNAMED}.values())[::-1]

    @property
    def grabbing_attack(self) -> Attack | None:
        """The likeliest to hit of the attacks that seize their target."""
        grabs = [attack for attack in self.attacks if attack.grabs and not attack.needs_hold]
        return max(grabs, key=lambda attack: (attack.bonus is not None, attack.bonus or 0), default=None)

    @property
    def main_attack(self) -> Attack | None:
        """What it strikes with."""
        return self.grabbing_attack or next((attack for attack in self.attacks if not attack.needs_hold), None)

    @property
    def holding_attack(self) -> Attack | None:
        """What it takes hold with, when an attack's damage is rolled as control."""
        if self.grabbing_attack or any(ability.arms_hold for ability in self.abilities):
            return self.main_attack
        natural = (attack for attack in self.attacks if attack.is_natural and attack.damage and not attack.needs_hold)
        return next(natural, self.main_attack)

    @property
    def hardest_attack(self) -> Attack | None:
        return max(self.attacks, key=lambda attack: attack.damage.mean if attack.damage else 0, default=None)

    @property
    def is_dragon(self) -> bool:
        return "dragon" in (self.type or self.name).lower()

    def has_feat(self, pattern: str) -> bool:
        return any(re.match(pattern, feat, re.I) for feat in self.feats)

    @property
    def trained_by_feat(self) -> bool:
        """Whether a feat raises a monster's control dice."""
        return self.has_grappling_feat or self.has_feat(_BULL_RUSH)

    @property
    def has_grappling_feat(self) -> bool:
        return any(map(_GRAPPLING_FEAT.search, self.feats)) or any(ability.trains for ability in self.abilities)

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """Those that it lists, and those that come with its type, feats and attacks."""
        listed = {feature.key for feature in self.features}
        known = abilities().values()
        return tuple(
            each
            for each in known
            if each.key in listed
            or (each.innate is not Ability.innate and each.key not in self.lacks and each.comes_with(self))
        )

    def drained(self, key: str, points: int) -> "Creature":
        """With so many more points of "str", "dex" or "con" lost. Negative points restore the score."""
        lost: dict[str, Any] = {f"{key}_lost": SCORE.clamped(self.lost.get(key, 0) + points)}
        return replace(self, **lost)

    @property
    def lost(self) -> dict[str, int]:
        """The points that each drained score has lost."""
        return {key: points for key in DRAINABLE if (points := getattr(self, f"{key}_lost"))}

    @property
    def at_rest(self) -> "Creature":
        """Without rage, spells or drain."""
        rested = replace(self, str_lost=0, dex_lost=0, con_lost=0)
        return reduce(lambda sheet, each: sheet.with_ability(each.key, False), self.temporaries, rested)

    @property
    def temporaries(self) -> list[Ability]:
        return [each for each in self.abilities if each.temporary]

    def has(self, key: str) -> bool:
        return key in self._ability_keys

    @cached_property
    def _ability_keys(self) -> frozenset[str]:
        return frozenset(ability.key for ability in self.abilities)

    def feature(self, key: str) -> Feature:
        """The figures that it lists for that ability, which may be none."""
        return next((feature for feature in self.features if feature.key == key), Feature(key))

    def dice_of(self, key: str) -> Dice | None:
        return self.feature(key).dice

    def attack_called(self, name: str | None) -> Attack | None:
        """By its name, or by its name in addresses."""
        key = Attack(name).key if name else None
        return next((attack for attack in self.attacks if attack.key == key), None)

    def called(self, name: str) -> "Creature":
        """An old-school skeleton is known by its name, and is no less a skeleton under another."""
        if name == self.name:
            return self
        renamed = replace(self, name=name)
        return renamed.with_abilities({each.key: not renamed.has(each.key) for each in self.abilities})

    def with_abilities(self, found: Mapping[str, Feature | Dice | bool | None]) -> "Creature":
        """With those of them that are found to be there."""
        return reduce(lambda sheet, key: sheet.with_ability(key, found[key]), filter(found.get, found), self)

    def with_ability(self, key: str, wanted: Feature | Dice | bool | None = True) -> "Creature":
        """With that ability, perhaps with these figures, or without it. Nothing is listed that goes without saying."""
        innate = key in abilities() and abilities()[key].comes_with(self)
        features = {feature.key: feature for feature in self.features if feature.key != key}
        listed = wanted if isinstance(wanted, Feature) else self.feature(key)
        listed = replace(listed, dice=wanted) if isinstance(wanted, Dice) else listed
        if wanted and not (innate and listed == Feature(key)):
            features[key] = listed
        lacks = {*self.lacks, key} if innate and not wanted else set(self.lacks) - {key}
        return replace(self, features=tuple(map(features.__getitem__, sorted(features))), lacks=tuple(sorted(lacks)))


_ALL_FIELDS = attrgetter(*(field.name for field in fields(Creature)))
