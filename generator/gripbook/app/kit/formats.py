"""How numbers are written on a page. Templates have these as filters."""

from fractions import Fraction

from gripbook.app.kit.meter import bands
from gripbook.app.kit.pressing import pressing
from gripbook.engine.creatures.assumptions import stand_ins, stand_ins_to_resist
from gripbook.engine.notation import counted, signed


def percent(chance: Fraction | float) -> str:
    """Whole percents, except that only the impossible is 0% and only the certain is 100%."""
    ways, total = chance.as_integer_ratio() if isinstance(chance, Fraction) else (chance, 1)
    whole = int((200 * ways + total) // (2 * total))
    if whole == 0 and ways > 0:
        return "<1%"
    if whole == 100 and ways < total:
        return ">99%"
    return f"{whole}%"


def average(number: Fraction | float) -> str:
    return minus(f"{float(number):.1f}".removesuffix(".0"))


def minus(value: object) -> str:
    """With a true minus sign, for numbers and dice."""
    return str(value).replace("-", "−")


FILTERS = {
    "stand_ins": stand_ins,
    "stand_ins_to_resist": stand_ins_to_resist,
    "percent": percent,
    "average": average,
    "minus": minus,
    "signed": signed,
    "counted": counted,
    "bands": bands,
    "pressing": pressing,
}
