"""Armour check penalties, given as a number or as the name of a suit of Pathfinder armour."""

import re

from gripbook.engine.errors import InputError
from gripbook.engine.notation import compact, tidy

WORST_PENALTY = -20
FORM = f"a check penalty from 0 to {WORST_PENALTY}, or an armour's name, like hide or full plate"

_SUITS = {
    "none": 0,
    "padded": 0,
    "leather": 0,
    "studded leather": -1,
    "chain shirt": -2,
    "hide": -3,
    "scale mail": -4,
    "breastplate": -4,
    "chainmail": -5,
    "chain mail": -5,
    "banded mail": -6,
    "full plate": -6,
    "plate": -6,
    "splint": -7,
    "splint mail": -7,
    "half plate": -7,
}


def suit_in(worn: str | None) -> str | None:
    """The suit that a sheet's words name, as "+1 studded leather" names studded leather."""
    words = tidy(worn or "").replace("-", " ")
    return max((suit for suit in _SUITS if suit in words), key=len, default=None)


def armour_penalty(text: str) -> int:
    """It is a penalty with or without its minus sign, which some phones make hard to type."""
    if re.fullmatch(r"-?[0-9]{1,2}", compact(text)) and (penalty := -abs(int(compact(text)))) >= WORST_PENALTY:
        return penalty
    if (suit := re.sub(r" armou?r$", "", tidy(text).replace("-", " "))) in _SUITS:
        return _SUITS[suit]
    raise InputError(f"Enter {FORM}.")
