"""Wrestle for an item: take something from a restrained foe."""

from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.attacks import grappling_attack, grappling_bonus
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import Detail
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Action, Outcome, SheetLine, Technique, short_of
from gripbook.engine.table import Rule
from gripbook.engine.values import OneOf


class Item(NamedTuple):
    label: str
    penalty: int


ITEMS = {
    "tiny": Item("Ring or jewel", -8),
    "d4": Item("Potion, or 1d4 weapon", -6),
    "d6": Item("Wand, or 1d6 weapon", -4),
    "d8": Item("1d8 or 2d4 weapon", -2),
    "d10": Item("1d10 weapon or larger", 0),
}
TWO_HANDED = -2
_SIZES = OneOf({key: item.label for key, item in ITEMS.items()})
ITEM = Detail("item", "The item", _SIZES, None, blank="No penalty for size", option="item_penalties")
TWO_HANDED_ITEM = Detail("two_handed_item", "It is held in two hands", option="item_penalties")


def prepare(scene: Scene) -> Rule[Outcome]:
    bonus, details = grappling_bonus(scene), scene.details
    if scene.state.options.item_penalties:
        if details[ITEM]:
            bonus = bonus.plus(*ITEMS[details[ITEM]], cite.TAKE_ITEM)
        bonus = bonus.adjusted("Held in two hands", TWO_HANDED * details[TWO_HANDED_ITEM], cite.TAKE_ITEM)
    attack = grappling_attack(scene, bonus=bonus)
    return lambda table: Outcome(True, (scene.to_target(Kind.DISARMED),)) if attack.lands(table) else FAILED


def needs(scene: Scene) -> str | None:
    return short_of(scene, Condition.RESTRAINED, "to take an item")


TAKE_ITEM = Technique(
    "take-item",
    "Take an item",
    "Wrest a weapon or anything else from the foe.",
    rule=cite.TAKE_ITEM,
    order=140,
    prepare=prepare,
    needs=needs,
    action=Action.TURN,
    details=(*ATTACK_DETAILS, ITEM, TWO_HANDED_ITEM),
    sheet=SheetLine(Condition.RESTRAINED, "Whole turn; attack, and the item is yours."),
)
