"""The figures that follow from a sheet. What has happened to the creature is in the `State`."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gripbook.engine.control.ability import Ability
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.special_rule import Source
from gripbook.engine.creatures.attack import Weapon
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure


class Alternative(NamedTuple):
    """Another way that the rules allow to get the figure called `key`."""

    key: Literal["dc", "attack", "dice", "cm"]
    label: str
    figure: Figure | DiceFigure


@dataclass(frozen=True)
class Working:
    """How each figure was reached, or None where the sheet lacks what it needs. `remarks` explain special cases."""

    dc: Figure | None = None
    attack: Figure | None = None
    dice: DiceFigure | None = None
    cm: Figure | None = None
    held_dc: Figure | None = None
    contest: Figure | None = None
    dodge: Figure | None = None
    save: Figure | None = None
    alternatives: tuple[Alternative, ...] = ()
    remarks: tuple[str, ...] = ()


_UNTRAINED = Dice.of(1, 4)
_NO_SHEET = Creature("", "")
_NO_WORKING = Working()


@dataclass(frozen=True, slots=True)
class Combatant:
    """`attack` and `dice` are for grappling. None is unknown: without a `cm` it suffers no condition."""

    id: str
    name: str
    dc: int = 10
    cm: int | None = None
    attack: int = 0
    dice: Dice = _UNTRAINED
    size: Size = Size.MEDIUM
    abilities: tuple[Ability, ...] = ()
    ac: int | None = None
    hp: int | None = None
    attacks_per_round: int = 1
    held_dc: int | None = None  # by Athletics alone, for the option of limited Acrobatics
    str_bonus: int | None = None  # if unknown, the bonus on its dice
    dex_bonus: int | None = None
    con_bonus: int = 0
    save: int | None = None  # the Constitution or Fortitude bonus; in old-school play, the number to roll
    contest: int | None = None  # Strength, Athletics or CMB; if unknown, `attack`
    dodge: int | None = None  # the same by Dexterity, which resists only a shove
    escape_artist: int | None = None
    str_save: int | None = None
    dex_save: int | None = None
    wis_save: int | None = None
    # Of its main attack.
    weapon: Weapon = Weapon.UNARMED
    weapon_attack: int | None = None  # if unknown, `attack`
    damage: Dice | None = None
    # Of the attack that it holds with.
    hold_damage: Dice | None = None
    extra_damage: Dice | None = None
    contest_edges: tuple[Source, ...] = ()  # in contests of Strength
    # Its sheet as it plays now, and as it is written and saved.
    creature: Creature = field(default=_NO_SHEET, hash=False, repr=False)
    written: Creature = field(default=_NO_SHEET, compare=False, repr=False)
    working: Working = field(default=_NO_WORKING, compare=False, repr=False)

    def has(self, ability: Ability) -> bool:
        return ability in self.abilities

    @property
    def is_spell(self) -> bool:
        """Or a net, a rope or anything else that holds but is no creature."""
        return any(ability.key == "spell" for ability in self.abilities)

    @property
    def why_unholdable(self) -> str | None:
        return next((ability.unholdable for ability in self.abilities if ability.unholdable), None)

    @property
    def takes_control(self) -> bool:
        return not (self.why_unholdable or self.is_spell)

    @property
    def suffers_criticals(self) -> bool:
        return all(ability.suffers_criticals for ability in self.abilities)

    @property
    def worst(self) -> Condition:
        """The worst that control can make it."""
        return min((ability.worst for ability in self.abilities), default=Condition.INCAPACITATED)

    def why_never(self, condition: Condition) -> str | None:
        """Why no amount of control would bring it to this condition."""
        return self.why_unholdable or (f"Can be no worse than {self.worst}" if self.worst < condition else None)

    @property
    def strength_bonus(self) -> int:
        return self.dice.bonus if self.str_bonus is None else self.str_bonus

    @property
    def contest_bonus(self) -> int:
        return self.attack if self.contest is None else self.contest

    @property
    def assumed(self) -> tuple[str, ...]:
        """Of "dc", "attack" and "dice", those that its sheet doesn't settle, so that the defaults above stand in."""
        return tuple(name for name in ("dc", "attack", "dice") if getattr(self.working, name) is None)
