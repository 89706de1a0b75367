"""How many attacks a 5e creature makes, and which."""

import re
from collections.abc import Sequence

from gripbook.statblocks.games.draft import Draft
from gripbook.statblocks.games.fifth.wording import COUNT, Passage, count_in, counted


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
            draft.guess("attacks_per_round", "Its Multiattack gives no plain number of attacks, so one is counted.")

    def count(self, name: str) -> int | None:
        """The most times that it may make that attack in a round, or None if it isn't part of the routine."""
        stem = re.escape(name.lower().removesuffix("s"))
        if re.search(rf"only one of which [^.]{{0,30}}{stem}", self.text):
            return 1
        named = rf"# (?:melee )?(?:attacks? )?(?:with its |with their |to )?(?:[\w ]{{1,24}} or )?{stem}"
        any_of = rf"^# (?:melee |weapon )*attacks(?:$| or |,? (?:using|either with)[^:]*{stem})"
        return count_in(named, self.routine) or count_in(any_of, self.routine)


def _routine(multiattack: str) -> str:
    """The words after "makes", to the end of that sentence."""
    found = re.search(r"\bmakes? (?:either )?([^.]*)", multiattack[:600])
    return re.sub(r"(?:, )?(?:(?:only )?one of which|each of which it can replace).*", "", found[1]) if found else ""
