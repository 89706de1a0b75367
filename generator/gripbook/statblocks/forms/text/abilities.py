"""The table of 5e ability scores, in any of the orders that copying leaves it."""

import re
from itertools import islice
from typing import NamedTuple

from gripbook.engine.scores import modifier

ORDER = ("str", "dex", "con", "int", "wis", "cha")
# Small capitals come out of a PDF as "S tr".
_NAME = r"s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?"
# Nearly every table starts with Strength.
_STARTS = [re.compile(rf"(?<![a-z]){name}(?![a-z])", re.I) for name in ("s ?tr(?:ength)?", "dex(?:terity)?")]
_TOKEN = re.compile(
    rf"(?:[\s:=,;/.\"']|(?:mod(?:ifier)?|save|score|ability)s?(?![a-z])){{0,40}}+(?:(?P<name>{_NAME})(?![a-z])"
    r"|[(\[]\s?(?P<bracketed>[+-]?\s?[0-9]{1,2})(?:\s?/\s?[+-][0-9]{1,2})?\s?[)\]]"
    r"|(?P<signed>[+-]\s?[0-9]{1,2})(?![0-9])"
    r"|(?P<score>[0-9]{1,3}(?:\.0)?(?![0-9]|[a-z])|-+))",
    re.I,
)
_MODIFIER_FIRST = re.compile(r"(?<![0-9] )(?<![0-9])([+-][0-9]{1,2})\s?\(([0-9]{1,2})\)")
# The 2024 layout prints these beside or above the table, and a PDF may copy them out between its rows.
_INTRUDER = re.compile(
    r"Initiative\s?:?\s?[+-]\s?[0-9]{1,2}(?:\s?\([0-9]{1,2}\))?"
    r"|\b(?:AC|HP)\s[0-9]{1,4}(?:\s\([^()]{1,40}\))?|\bSpeed\s(?:(?:[A-Za-z]{3,6}\s)?[0-9]{1,3}\sft\.,?\s?(?:\(hover\))?)++"
)
_SCORE_BEFORE = re.compile(r"\n[0-9]{1,2}(?:\s?\([+-]?[0-9]{1,2}\))?\s\Z")
_UNLABELLED = re.compile(
    r"(?:(?<![0-9])[0-9]{1,2}\s?\([+-]?[0-9]{1,2}\)\s?){6}|stats:\s?\[?(?:[0-9]{1,2}[,\]\s]+){6}", re.I
)


class Scores(NamedTuple):
    """`fields` are such as {"str": "18 (+4)", "str_save": "+6"}. `doubt` says why a table couldn't be trusted."""

    fields: dict[str, str]
    doubt: str = ""


def scores(text: str) -> Scores:
    doubt = ""
    modifiers = None
    for start in (start for name in _STARTS for start in islice(name.finditer(text), 20)):
        found = _table(text, start.start())
        if "str" in found.fields and "dex" in found.fields:
            if not re.match("[+-][0-9]", found.fields["str"]):
                return found
            # These may only be its saving throws.
            modifiers = modifiers or found
        doubt = doubt or found.doubt
    if modifiers or doubt:
        return modifiers or Scores({}, doubt)
    if row := _UNLABELLED.search(text):
        cells = re.findall(r"[0-9]+(?:\s?\([^)]*\))?", row[0])
        return Scores({key: " ".join(cell.split()) for key, cell in zip(ORDER, cells, strict=False)})
    # Some pages list every field alphabetically, so that the six are far apart.
    apart = re.findall(rf"^({_NAME})\s?:?\s?([0-9]{{1,2}}(?: ?\([^)\n]{{1,4}}\))?)$", text, re.I | re.M)
    return Scores({_key(name): value for name, value in reversed(apart)})


def table_at(text: str, position: int) -> dict[str, str]:
    """The fields of a whole table of scores that starts just here. Without one, there are none."""
    fields = _table(text, position).fields if _STARTS[0].match(text, position) else {}
    return fields if all(fields.get(key, "")[:1].isdigit() for key in ORDER) else {}


def _key(name: str) -> str:
    return name.replace(" ", "")[:3].lower()


def _table(text: str, position: int) -> Scores:
    """Reads runs of names, each followed by its numbers: one name at a time, or three, or all six."""
    groups: list[tuple[list[str], list[str], list[str]]] = []
    seen = set()
    score_before = _SCORE_BEFORE.search(text[max(0, position - 12) : position])
    text, position = _MODIFIER_FIRST.sub(r"\2 (\1)", _INTRUDER.sub("", text[position : position + 600])), 0
    for _ in range(40):
        if not (token := _TOKEN.match(text, position)):
            break
        position = token.end()
        if token["name"]:
            if (key := _key(token["name"])) in seen:
                break
            seen.add(key)
            if not groups or groups[-1][1] or groups[-1][2]:
                groups.append(([], [], []))
            groups[-1][0].append(key)
        elif token["score"]:
            groups[-1][1].append(token["score"])
        else:
            groups[-1][2].append("".join((token["bracketed"] or token["signed"]).split()))
    if score_before and len(groups) > 1 and not groups[-1][1]:
        return Scores({}, "The ability scores seem to come before their names, so it isn't clear which is which.")
    fields: dict[str, str] = {}
    for names, numbers, bonuses in groups:
        if len(names) > 1 and numbers and len(numbers) != len(names) and not _checks_out(names, numbers, bonuses):
            return Scores({}, f"The ability table has {len(names)} names but {len(numbers)} scores.")
        fields |= _group(names, numbers, bonuses)
    return Scores(fields)


def _checks_out(names: list[str], numbers: list[str], bonuses: list[str]) -> bool:
    """A page number may follow the table. Each score then has its modifier, which shows up a shifted row."""
    return len(numbers) > len(names) == len(bonuses) and _fits(numbers[:2], bonuses)


def _group(names: list[str], numbers: list[str], bonuses: list[str]) -> dict[str, str]:
    count = len(names)
    if not numbers:
        # Modifiers alone are passed on with their signs, so that the scores are asked for.
        return dict(zip(names, bonuses, strict=True)) if len(bonuses) == count else {}
    modifiers, saves = bonuses[:count], bonuses[count : 2 * count]
    if count > 1 and len(bonuses) == 2 * count and not _fits(numbers, modifiers):
        modifiers, saves = bonuses[::2], bonuses[1::2]
    fields = dict(zip(names, numbers, strict=False))
    if len(modifiers) == count:
        fields = {name: f"{fields[name]} ({bonus})" for name, bonus in zip(names, modifiers, strict=True)}
    if len(saves) == count:
        fields |= {f"{name}_save": save for name, save in zip(names, saves, strict=True)}
    return fields


def _fits(numbers: list[str], modifiers: list[str]) -> bool:
    return all(
        score.isdigit() and modifier(int(score)) == int(bonus) for score, bonus in zip(numbers, modifiers, strict=False)
    )
