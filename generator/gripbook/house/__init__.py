"""What a house rule is written with: docs/house-rules.md explains each name, and later releases must keep them all.

The files of house rules are loaded as modules of this package.
"""

from gripbook.engine.control.ability import Ability
from gripbook.engine.control.attacks import grappling_attack
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import Detail
from gripbook.engine.control.option import Option
from gripbook.engine.control.saves import constitution_save
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder, Source
from gripbook.engine.control.state import Kind
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Action, Outcome, SheetLine, Technique, short_of
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.table import Choice, Edge, Roll, Table
from gripbook.engine.values import OneOf, Whole
from gripbook.engine.working import Figure

__all__ = [
    "ATTACK_DETAILS",
    "FAILED",
    "Ability",
    "Action",
    "Choice",
    "Condition",
    "Detail",
    "Dice",
    "Edge",
    "Figure",
    "Kind",
    "OneOf",
    "Option",
    "Outcome",
    "Reminder",
    "Roll",
    "Scene",
    "SheetLine",
    "Size",
    "Source",
    "Table",
    "Technique",
    "Whole",
    "constitution_save",
    "control_roll",
    "grappling_attack",
    "short_of",
]
