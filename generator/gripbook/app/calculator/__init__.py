"""A calculator is declared once, as typed fields and a function. Its form, address and command follow from that."""

from gripbook.app.calculator.declaration import Answer, Calculator, Group
from gripbook.app.calculator.fields import ROLLS, DiceField, Field, Number, Parsed, Pick, Switch, Text, size_field
from gripbook.app.calculator.inputs import Inputs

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
    "Switch",
    "Text",
    "size_field",
]
