"""Swords & Wizardry, Old-School Essentials, Basic Fantasy and their kin."""

import re

from gripbook.statblocks.games.draft import SHORT_SIZES, Draft, quoted, whole
from gripbook.statblocks.games.old_school import attacks, holds

# Ascending and descending Armour Class add up to this.
AC_SUM = 19
_HIT_POINTS = r"(?:hp|hit ?points?)\b"
_BRACKETED_CHOICE = re.compile(r"^[^()]{1,9}\((?:(?:or|to|up to) [0-9]+|[0-9]+ ?(?:-|to|or) ?[0-9]+ ?HD)\)", re.I)
# Brackets may rightly hold hit points, dice or an attack bonus.
_ANOTHER_FIGURE = re.compile(r"\((?![^()]*(?:hp|hit|xp|[0-9]d[0-9]))[^()+0-9]{0,30}[0-9]|, [a-z ]+[0-9]", re.I)
_CLASS_LEVEL = re.compile(
    r"\((?:ftr?|f|thf|t|mu|clr|c|pal|rgr|drd|mnk|asn|fighter|thief|cleric) ?([1-9][0-9]?)\)", re.I
)


def fill(draft: Draft) -> None:
    draft.size()
    if not draft.text("size") and (letter := re.search(r"\(([SML])\)", draft.text("hit_dice"))):
        draft.put("size", SHORT_SIZES[letter[1].lower()])
    _hit_dice(draft)
    _armour_class(draft)
    if re.match(r"[0-9]+d[0-9+ -]+\([0-9]+\)", draft.text("hp")):
        draft.hit_points()
    elif (hp := re.search(rf"\(([0-9]{{1,4}}) ?{_HIT_POINTS}", draft.text("hit_dice"), re.I)) and not draft.text("hp"):
        draft.put("hp", int(hp[1]))
    else:
        draft.put("hp", whole(draft.text("hp")))
    # One number, or the first of five, which is against death and poison. "Fighter: 4" is only a level.
    if save := re.match(r"(?:d ?)?([0-9]{1,2})(?![0-9])", draft.text("save"), re.I):
        draft.put("save", int(save[1]))
    if level := re.match(r"[1-9][0-9]?(?![0-9])", draft.text("level") or draft.text("challenge")):
        draft.put("challenge", level[0])
    draft.abilities["swarm"] = bool(re.search(r"\bswarm\b", f"{draft.text('name')} {draft.text('melee')}", re.I))
    if draft.abilities["swarm"] and "swarm" not in draft.text("name").lower():
        draft.guess("swarm", "It attacks as a swarm, so it is taken to be one.")
    draft.abilities["incorporeal"] = "incorporeal" in draft.text("special").lower()
    attacks.fill(draft)
    holds.fill(draft)


def _hit_dice(draft: Draft) -> None:
    printed = draft.text("hit_dice")
    text = re.sub(r" ?([+/-]) ?", r"\1", re.sub(r"\([^()]*+\)?|\*", " ", printed.lower()))
    text = " ".join(text.removeprefix("=").replace(" plus ", "+").split())
    text = re.sub(r"^0?[.,]5\b", "1/2", re.sub(r"^([0-9]+)[.,]0+$", r"\1", text))
    found = re.match(r"(1/[2-9]|[0-9]+)(d[0-9]+)?([+-][0-9]+(d[0-9]+)?)?(.*)", text)
    if not printed:
        _level(draft)
    elif re.match(rf"(?:(?:1d[2-8]|1-[2-8]|[1-4]) ?{_HIT_POINTS}|1d[2-4](?![0-9+])|< ?1|0$)(?! ?[0-9])", text):
        draft.put("hit_dice", "1/2")
        draft.guess("hit_dice", f"Hit Dice are given as {quoted(printed)}, which is taken as less than one Hit Die.")
    elif not found or _is_something_else(found):
        draft.unreadable("hit_dice")
    elif _several(found) or _BRACKETED_CHOICE.search(printed):
        draft.doubt("hit_dice", f"Hit Dice are given as a range or a choice, {quoted(printed)}. Which do you want?")
    elif found[4]:
        draft.put("hit_dice", found[1])
        draft.guess("hit_dice", f"The extra hit points in {quoted(printed)} are rolled, so they were left out.")
    else:
        draft.put("hit_dice", found[1] + (found[3] or _extra(draft)))
        if _ANOTHER_FIGURE.search(printed):
            draft.guess("hit_dice", f"Hit Dice are given as {quoted(printed)}. The first figure was used.")


def _level(draft: Draft) -> None:
    """Shadowdark and Dolmenwood give a Level where other games give Hit Dice."""
    in_name = _CLASS_LEVEL.search(draft.text("name"))
    level = draft.text("monster_level") or (in_name[1] if in_name else "")
    if level == "0":
        draft.put("hit_dice", "1/2")
        draft.guess("hit_dice", "No Hit Dice are given, so its level, 0, is taken as less than one Hit Die.")
    elif re.fullmatch("[0-9]{1,2}", level):
        draft.put("hit_dice", level)
        draft.guess("hit_dice", f"No Hit Dice are given, so its level, {level}, is taken as its Hit Dice.")
    elif level:
        draft.doubt("hit_dice", f"Its level stands for its Hit Dice, but is given as {quoted(level)}. Enter a number.")


def _extra(draft: Draft) -> str:
    """A sheet may keep the plus of "4+1" in a column of its own."""
    extra = whole(draft.text("hit_dice_extra"))
    return f"{extra:+d}" if extra else ""


def _is_something_else(found: re.Match[str]) -> bool:
    """Whether these are hit points, as in "40 hp" but not "2+2 hp", or a decimal or a date."""
    if re.match(rf" ?{_HIT_POINTS}", found[5]):
        return not found[3] or bool(found[2])
    return bool(re.match(r"[.a-z]?[0-9]|[-.] ?[a-z]{3}(?:[-. ][0-9]+)?$|[a-z]\b|[?\ufffd]", found[5]))


def _several(found: re.Match[str]) -> bool:
    """Whether this is 3-7, "3 to 7", 8/12/16 or 9+, and not 1-1."""
    dice, plus, rest = found[1], found[3] or "", found[5]
    if plus.startswith("-") and not found[2] and not found[4] and dice.isdigit() and int(plus[1:]) > int(dice):
        return True
    return bool(
        re.match(
            r"[+/-]| ?~| ?(?:to|or|and|through|thru)(?: ?[0-9]| more| up|$)"
            r"| per |,? ?[0-9]++(?! ?(?!or |to |and )[a-z])",
            rest,
        )
    )


def _armour_class(draft: Draft) -> None:
    if (ascending := whole(draft.text("ascending_ac"))) is not None:
        draft.put("ac", ascending)
        return
    text = draft.text("ac")
    if not text:
        return
    first = whole(text)
    both = re.match(r"[+-]?[0-9]+ ?[\[(/] ?(?:aac ?)?([+-]?[0-9]{1,2})\b", text, re.I)
    if first is None:
        draft.unreadable("ac")
    elif both and ("[" in both[0] or first + int(both[1]) in (AC_SUM, AC_SUM + 1)):
        draft.put("ac", max(first, int(both[1])))
        if first + int(both[1]) not in (AC_SUM, AC_SUM + 1):
            draft.warn("ac", f"The two forms of Armour Class in {quoted(text)} disagree. The higher was used.")
    elif first < 10 and not attacks.ascends(draft):
        draft.put("ac", AC_SUM - first)
        draft.guess("ac", f"Armour Class {first} is taken as descending, which is {AC_SUM - first} ascending.")
    else:
        draft.put("ac", first)
