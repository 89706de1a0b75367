"""One creature's figures. What has happened to it is in the `State`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.sizes import Size


class Weapon(StrEnum):
    """What it strikes with. Teeth and claws count as unarmed."""

    UNARMED = "unarmed"
    LIGHT = "light"
    ORDINARY = "ordinary"
    HEAVY = "heavy"
    REACH = "reach"


class Trait(StrEnum):
    """A feat or other gift that changes a rule. `TRAITS` says what each does."""

    GRAPPLER = "grappler"
    DUNGEON_SPRAWL = "dungeon-sprawl"
    WEAPON_GRAPPLER = "weapon-grappler"
    WRESTLING_MASTER = "wrestling-master"
    SWIFT_GRAPPLE = "swift-grapple"
    MONK = "monk"
    NATURAL = "natural"
    GRAPPLING_WEAPON = "grappling-weapon"
    DUAL_WEAPON = "dual-weapon"
    REEL = "reel"
    BLOODLESS = "bloodless"
    NO_CRITICALS = "no-criticals"
    SPELL = "spell"


class About(NamedTuple):
    label: str
    help: str
    rule: str
    games: tuple[Game, ...] = tuple(Game)


# Assumed: the figure is illegible in the source.
WRESTLING_MASTER_STRENGTH = 13

_5E = (Game.FIFTH,)
TRAITS = {
    Trait.GRAPPLER: About("Grappler", "Advantage on a foe it holds, and a bonus grapple.", cite.GRAPPLER, _5E),
    Trait.DUNGEON_SPRAWL: About("Dungeon Sprawl", "Hard to get a first grip on.", cite.DUNGEON_SPRAWL, _5E),
    Trait.WEAPON_GRAPPLER: About("Weapon Grappler", "Wrestles freely while armed.", cite.WEAPON_GRAPPLER, _5E),
    Trait.WRESTLING_MASTER: About(
        "Wrestling Master",
        f"Advantage on a first grip; larger foes count as smaller. Needs Strength {WRESTLING_MASTER_STRENGTH}.",
        cite.WRESTLING_MASTER,
        _5E,
    ),
    Trait.SWIFT_GRAPPLE: About(
        "Maintains a grapple freely", "The feat gives a swift grapple.", cite.PATHFINDER_FEATS, (Game.PATHFINDER,)
    ),
    Trait.MONK: About("Monk", "Or has a feat for the stunning throw.", cite.STUNNING_THROW),
    Trait.NATURAL: About("Natural grappler", "Teeth, claws and tentacles never provoke.", cite.NATURAL_ATTACKS),
    Trait.GRAPPLING_WEAPON: About(
        "Weapon can grapple", "Like a whip: control in place of damage.", cite.GRAPPLING_WEAPONS
    ),
    Trait.DUAL_WEAPON: About(
        "Weapon strikes and holds", "Like bolas, a bite or Grab: one roll for both.", cite.DUAL_WEAPONS
    ),
    Trait.REEL: About("Reel", "Hauls a foe in twice as far.", cite.REEL),
    Trait.BLOODLESS: About("No breath or blood", "Cannot be strangled.", cite.STRANGLE),
    Trait.NO_CRITICALS: About(
        "Immune to criticals", "And to a coup de grace's save.", cite.PATHFINDER_CONDITIONS, (Game.PATHFINDER,)
    ),
    Trait.SPELL: About("A spell", "Holds without attacking; its DC is its save DC.", cite.SPELL_ESCAPE),
}

_UNTRAINED = Dice.of(1, 4)


@dataclass(frozen=True, slots=True)
class Combatant:
    """`attack` and `dice` are for grappling. None is unknown: without a `cm` it suffers no condition."""

    id: str
    name: str
    dc: int
    cm: int | None = None
    attack: int = 0
    dice: Dice = _UNTRAINED
    size: Size = Size.MEDIUM
    traits: frozenset[Trait] = frozenset()
    ac: int | None = None
    held_dc: int | None = None  # by Athletics alone, for the option of limited Acrobatics
    str_bonus: int | None = None  # if unknown, the bonus on its dice
    dex_bonus: int | None = None
    con_bonus: int = 0
    save: int | None = None  # the Constitution or Fortitude bonus; in old-school play, the number to roll
    contest: int | None = None  # Strength, Athletics or CMB; if unknown, `attack`
    dodge: int | None = None  # the same by Dexterity, which resists only a shove
    weapon: Weapon = Weapon.UNARMED
    weapon_attack: int | None = None  # if unknown, `attack`
    damage: Dice | None = None
    extra_damage: Dice | None = None  # dealt by a strike and hold, but not as control
    constrict: Dice | None = None
    escape_artist: int | None = None

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    @property
    def strength_bonus(self) -> int:
        return self.dice.bonus if self.str_bonus is None else self.str_bonus

    @property
    def contest_bonus(self) -> int:
        return self.attack if self.contest is None else self.contest

    def to_json(self) -> dict[str, Any]:
        """Leaves out what is at its default."""
        given = {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name) != f.default}
        return {name: _plain(value) for name, value in given.items()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Combatant":
        """Raises ValueError or TypeError for what `to_json` would not write. The caller checks the numbers."""
        given = {name: value for name, value in data.items() if value is not None}
        return cls(**{name: _READERS[name](value) if name in _READERS else value for name, value in given.items()})


def _plain(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(map(str, value))
    return value if isinstance(value, int) else str(value)


_READERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("dice", "damage", "extra_damage", "constrict"), lambda text: Dice.parse(str(text))),
    "size": Size,
    "weapon": Weapon,
    "traits": lambda names: frozenset(map(Trait, names)),
}
