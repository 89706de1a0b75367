"""How many attacks a 5e creature makes, and which."""

import re
from collections.abc import Sequence

from gripbook.statblocks.games.draft import COUNT_WORDS, Draft
from gripbook.statblocks.games.fifth.wording import COUNT, Passage, count_in, counted

_TIMES = rf"\b(?:once|twice|thrice|(?:{'|'.join(COUNT_WORDS)}|[1-9]) times)\b"
_NO_WEAPON = r"(?:then |it |can |either )*(?:uses?|casts?|makes?|takes?|moves?|if|which)\b"


class Multiattack:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self.text = next((each.text for each in passages if each.called("multi-? ?attack")), "")
        self.routine = _routine(self.text)
        # A hydra's goes by its heads.
        if per_head := re.match(r"as many (\w+) attacks as it has heads", self.routine):
            heads = next(filter(None, (count_in("has # heads", each.text) for each in passages)), None)
            self.routine = f"{heads} {per_head[1]} attacks" if heads else ""

    def fill(self, draft: Draft) -> None:
        # A grab that it "uses" takes the place of an attack roll, so it counts as an attack.
        used = sum(attack.grabs and f"and uses {attack.name.lower()}" in self.routine for attack in draft.attacks)
        if stated := re.match(rf"{COUNT} (?:melee |weapon )*attacks", self.routine):
            further = count_in(r"\band (?:then )?makes # attack", self.routine) or 0
            draft.put("attacks_per_round", counted(stated[1]) + further + used)
        elif counts := re.findall(COUNT, re.split(rf"\bor (?:it makes )?(?={COUNT})", self.routine)[0]):
            draft.put("attacks_per_round", sum(map(counted, counts)) + used)
        elif self.text:
            draft.guess("attacks_per_round", "Its Multiattack gives no clear number, so it makes one attack a round.")

    def count(self, name: str, is_attack: bool) -> int | None:
        """The most times that it may use that action in a round, or None if it isn't part of the routine.

        A grab that calls for a save is no attack, so "makes two attacks" doesn't cover it.
        """
        stem = re.escape(name.lower().removesuffix("s"))
        if re.search(rf"only one of which [^.]{{0,30}}{stem}", self.text):
            return 1
        named = rf"# (?:melee )?(?:attacks? )?(?:with its |with their |to )?(?:[\w ]{{1,24}} or )?{stem}"
        any_of = rf"^# (?:melee |weapon )*attacks(?:$| or |,? (?:using|either with)[^:]*{stem})"
        return count_in(named, self.routine) or (count_in(any_of, self.routine) if is_attack else None)


def _reworded(multiattack: str) -> str:
    """Level Up's "attacks twice with its claws" in the usual words, which are "makes two with its claws"."""
    text = re.sub(r"\b(makes|and(?: then)?)(?: either)? an? (?=(?:\w+ ){1,3}attack\b)", r"\1 one ", multiattack)
    found = re.search(rf"\battacks? (?=(?:up to )?(?:{_TIMES})|with (?:its|his|her|their|an?) )", text)
    if not found or re.search(r"\bmakes?\b", text[: found.start()]):
        return text
    routine = text[found.end() :].removeprefix("up to ").partition(".")[0]
    if routine.startswith("with"):
        # Each that is named is used once, unless a number follows it.
        parts = re.split(r", and (?:then )?|, | and (?:then )?", routine.partition(" or ")[0])
        return "makes " + " and ".join(_one_weapon(part) for part in parts if not re.match(_NO_WEAPON, part))
    routine = re.sub(
        rf"(?:^|(?<=attacks ))({_TIMES})(?! with)", lambda times: f"{_in_number(times[1])} attacks", routine
    )
    routine = re.sub(rf"({_TIMES})(?= with)", lambda times: _in_number(times[1]), routine)
    return f"makes {routine.replace('or attacks ', 'or ')}"


def _in_number(times: str) -> str:
    return {"once": "one", "twice": "two", "thrice": "three"}.get(times, times.removesuffix(" times"))


def _one_weapon(words: str) -> str:
    times = re.search(_TIMES, words)
    weapon = re.sub(rf"{_TIMES}|\b(?:attacks|with|its|his|her|their|an?)\b", "", words).strip()
    return f"{_in_number(times[0]) if times else 'one'} with its {weapon}"


def _routine(multiattack: str) -> str:
    """The words after "makes", to the end of that sentence."""
    found = re.search(r"\bmakes? (?:either )?([^.]*)", _reworded(multiattack[:600]))
    return re.sub(r"(?:, )?(?:(?:only )?one of which|each of which it can replace).*", "", found[1]) if found else ""
