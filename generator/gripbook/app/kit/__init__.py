"""What the tools share. The names here are those that a calculator is declared with."""

from gripbook.app.kit.bout import Play, Step
from gripbook.app.kit.calculator import Answer, Calculator, Group
from gripbook.app.kit.fields import ROLLS, DiceField, Field, Number, Parsed, Pick, Switch, Text, size_field
from gripbook.app.kit.inputs import Inputs
from gripbook.app.kit.slots import Slot

__all__ = [
    "ROLLS",
    "Answer",
    "Calculator",
    "DiceField",
    "Field",
    "Group",
    "Inputs",
    "Number",
    "Parsed",
    "Pick",
    "Play",
    "Slot",
    "Step",
    "Switch",
    "Text",
    "size_field",
]
