"""The dice rolled for control: a character's by class, a monster's by size."""

from typing import TYPE_CHECKING

from gripbook.engine.control import citations as cite
from gripbook.engine.control.size_table import SIZE_TABLE, tiny_dice
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure

if TYPE_CHECKING:
    from gripbook.engine.creatures.creature import Creature

# People without a class, in any game.
NPC_DICE = {"bystander": 4, "labourer": 6, "brawler": 8}

DIE_TYPES = (4, 6, 8, 10, 12)


def class_die(game: Game, name: str) -> int:
    """The sides of the control die for a class, or for a kind of person in `NPC_DICE`."""
    dice = game.hit_dice() | NPC_DICE
    if name not in dice:
        raise InputError(f"In {game.label} play, choose from {', '.join(sorted(dice))}.", "class")
    return dice[name]


def for_character(
    die: int,
    bonus: int,
    *,
    ability: str = "Strength",
    martial_arts: Dice | None = None,
    add_martial_arts: bool = False,
    larger: int = 0,
    extra: int = 0,
) -> DiceFigure:
    """A class's hit die plus an ability's `bonus`. A monk's dice replace the hit die unless they are added to it."""
    dice = DiceFigure.start("Hit die", Dice.of(1, die), cite.CONTROL_DICE)
    if martial_arts and add_martial_arts:
        dice = dice.plus("Martial arts", martial_arts, cite.MONKS)
    elif martial_arts:
        dice = dice.replaced("Martial arts in its place", martial_arts, cite.MONKS)
    for _ in range(larger):
        dice = dice.replaced("A feat makes the dice larger", stepped_up(dice.value), cite.PATHFINDER_FEATS)
    return with_extra(dice.plus(f"{ability} bonus", bonus, cite.CONTROL_DICE), extra)


def by_class(creature: "Creature", bonus: int, ability: str = "Strength", *, adding: bool = True) -> DiceFigure:
    """For a character's sheet. `adding` is whether its game adds a monk's dice to the hit die."""
    fists, added = creature.martial_arts, adding and not creature.martial_arts_alone
    return for_character(creature.hit_die or 0, bonus, ability=ability, martial_arts=fists, add_martial_arts=added)


def for_monster(
    size: Size,
    strength: int | None = None,
    *,
    trained: bool = False,
    agile_dexterity: int | None = None,
    extra: int = 0,
) -> DiceFigure:
    """By size and Strength score, which old-school monsters lack. `trained` is Athletics or a grappling feat."""
    dice = DiceFigure.start(size.label, SIZE_TABLE[size].dice, cite.MONSTER_DICE)
    if trained and size is Size.COLOSSAL:
        dice = dice.replaced("A skill or feat gives a larger die", stepped_up(dice.value), cite.RULING_LARGER_DICE)
    elif trained:
        size = size.shifted(1)
        dice = dice.replaced(f"A skill or feat makes that {size.label}", SIZE_TABLE[size].dice, cite.MONSTER_DICE)
    ability, score = ("Strength", strength) if agile_dexterity is None else ("Dexterity", agile_dexterity)
    if score is not None:
        if tiny := tiny_dice(size, score):
            dice = dice.replaced(f"{size.label} with {ability} {score}", tiny, cite.TINY_CREATURES)
        else:
            dice = dice.plus(f"{ability} {score}", modifier(score), cite.MONSTER_DICE)
    return with_extra(dice, extra)


def stepped_up(dice: Dice) -> Dice:
    """One die type larger. A flat 1 point becomes 1d4, and each d12 gains 1 instead."""
    if not dice.pools:
        return Dice.of(1, DIE_TYPES[0], dice.bonus - 1)
    stepped = Dice(bonus=dice.bonus)
    for count, sides in dice.pools:
        larger = next((kind for kind in DIE_TYPES if kind > sides), None)
        stepped += Dice.of(count, larger) if larger else Dice.of(count, sides, count)
    return stepped


def with_extra(dice: DiceFigure, extra: int) -> DiceFigure:
    return dice.adjusted("Rage and other bonuses to damage", extra, cite.CONTROL_DICE)
