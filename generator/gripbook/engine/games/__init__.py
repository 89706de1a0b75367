"""The families of game that the rules serve, one to a module. Each says all that differs between them."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gripbook import discovery
from gripbook.engine.control.effects import Effects, Mode
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.health import HitPointRules

if TYPE_CHECKING:
    from gripbook.engine.control.option import Options
    from gripbook.engine.creatures.attack import Attack
    from gripbook.engine.creatures.combatant import Combatant, Working
    from gripbook.engine.creatures.creature import Creature

D20_CLASS_DICE = {
    6: ("sorcerer", "wizard"),
    8: ("bard", "cleric", "druid", "monk", "rogue", "warlock"),
    10: ("fighter", "paladin", "ranger"),
    12: ("barbarian",),
}


class Critical(NamedTuple):
    """What a natural 20 does: the dice are rolled so many times, the total is multiplied, and `extra` is added."""

    label: str
    dice_times: int = 1
    total_times: int = 1
    extra: int = 0

    def damage(self, dice: Dice) -> Dice:
        pools = dice.repeated(self.dice_times * self.total_times).bare
        return pools + (dice.bonus * self.total_times + self.extra)


class Game(str):
    """It is its own key, such as "5e", so it goes into JSON and addresses as it is."""

    __slots__ = ()

    label: ClassVar[str]
    tag: ClassVar[str]  # the label where there is little room
    order: ClassVar[int]
    mode: ClassVar[Mode]  # the list of conditions that it usually plays with
    critical: ClassVar[Critical]
    class_dice: ClassVar[Mapping[int, tuple[str, ...]]]  # the sides of a control die, and the classes that roll it
    more_classes: ClassVar[Mapping[int, tuple[str, ...]]] = {}  # the same, for classes that the source leaves out
    # The keys of a creature that its stat blocks give, and those that its character sheets give.
    block_keys: ClassVar[tuple[str, ...]]
    sheet_keys: ClassVar[tuple[str, ...]]
    sheet_needs: ClassVar[Mapping[str, str]] = {}  # for a figure, the key that a character can't have it without
    labels: ClassVar[Mapping[str, str]] = {}  # its own words for some of those keys

    highest_level: ClassVar[int] = 20
    advantage: ClassVar[str] = "5"  # a value of that table option
    modifiers_by_score: ClassVar[bool] = True  # a score gives its modifier by the d20 formula
    bare_hands: ClassVar[Dice] = Dice(bonus=1)
    saves: ClassVar[Mapping[str, str]] = {"str": "Strength", "dex": "Dexterity", "con": "Constitution", "wis": "Wisdom"}
    wrestles_inside: ClassVar[bool] = False  # a swallow is a grappling attack, and a counter undoes it
    saves_by_number: ClassVar[bool] = False  # a save has its own number to roll, in place of a DC
    concentrates: ClassVar[bool] = True  # it has a concentration check
    concentration_dc: ClassVar[int | None] = None  # if that is the same for every spell
    opportunity_is_reaction: ClassVar[bool] = True
    hit_points: ClassVar[HitPointRules] = HitPointRules()
    tags: ClassVar[Mapping[str, Effects]] = {}  # its own conditions that change rolls, by name

    @staticmethod
    @cache
    def all() -> "tuple[Game, ...]":
        return tuple(sorted(discovery.instances(Game, __name__), key=lambda game: game.order))

    @staticmethod
    def named(key: object) -> "Game":
        for game in Game.all():
            if game == key:
                return game
        *most, last = Game.all()
        raise InputError(f"The game should be {', '.join(most)} or {last}.")

    def save_label(self, kind: str) -> str:
        return f"{self.saves[kind]} save"

    def working(self, creature: "Creature") -> "Working":
        """The figures that its formulas give. One is left out if the creature lacks what it needs."""
        raise NotImplementedError

    def hit_dice(self) -> dict[str, int]:
        """The sides of each class's hit die."""
        tables = (self.class_dice, self.more_classes)
        return {name: sides for table in tables for sides, names in table.items() for name in names}

    def completed(self, creature: "Creature") -> "Creature":
        """A sheet with `classes`, with each blank filled in that they settle."""
        return creature

    def resized(self, damage: Dice, sizes: int) -> Dice:
        """A weapon's damage, once its wielder is so many sizes larger."""
        return damage

    def shares(self, creature: "Creature") -> Mapping[str, int]:
        """How much of each total on a sheet, such as a skill, comes from the scores. The total follows its share."""
        return {}

    def keyed(self, creature: "Creature", attack: "Attack") -> "Attack":
        """The attack, saying which scores its bonus and damage come from."""
        return attack

    def attack_shares(self, creature: "Creature", attack: "Attack") -> tuple[int, int]:
        """As `shares`, for the bonus and the damage of an attack that is `keyed`."""
        return 0, 0

    def initiative(self, combatant: "Combatant") -> Dice:
        return Dice.of(1, 20, combatant.dex_bonus or 0)

    def flurry(self, creature: "Creature") -> int:
        """The most unarmed strikes that it may add to its attacks a round."""
        return 0

    def concentration_after(self, damage: int, level: int) -> int | None:
        """The DC to keep up a spell of that level after such damage, if this game has such a check."""
        return None

    def concentration_bonus(self, combatant: "Combatant") -> int:
        return combatant.creature.concentration or 0

    def has_criticals(self, options: "Options") -> bool:
        return True

    def confirms_criticals(self, options: "Options") -> bool:
        return False

    def grips_provoke(self, options: "Options") -> bool:
        return True
