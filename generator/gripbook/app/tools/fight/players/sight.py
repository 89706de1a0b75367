"""Whom the players can see, and whose figures they may know."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.fight.groups import kind_of

UNSEEN = "something unseen"


@dataclass(frozen=True)
class Sight:
    members: Mapping[str, Member]
    figures_shown: bool = False

    def sees(self, who: str) -> bool:
        return who in self.members and not self.members[who].hidden

    def knows(self, who: str) -> bool:
        """Its hit points and figures."""
        return self.sees(who) and (self.figures_shown or self.members[who].side is Side.PARTY)

    def name(self, who: str) -> str:
        return self.members[who].name if self.sees(who) else UNSEEN

    def masked(self, tag: str) -> str:
        """The GM's own words may name one who is hidden, as in "charmed by Vampire"."""
        return self._hidden_names.sub(UNSEEN, tag) if self._hidden_names else tag

    def looking_back(self, earlier: Mapping[str, Member]) -> "Sight":
        """For a time with these members. Each has its latest name, and one who is secret at either time is secret."""
        members = {who: _more_secret(self.members.get(who, each), each) for who, each in earlier.items()}
        return Sight(members, self.figures_shown)

    @cached_property
    def _hidden_names(self) -> re.Pattern[str] | None:
        in_sight = {kind_of(each.name) for each in self.members.values() if not each.hidden}
        hidden = {each.name for each in self.members.values() if each.hidden}
        names = sorted(hidden | set(map(kind_of, hidden)) - in_sight, key=len, reverse=True)
        pattern = rf"(?<!\w)(?:the |an? )?(?:{'|'.join(map(re.escape, names))})(?!\w)"
        return re.compile(pattern, re.IGNORECASE) if names else None


def _more_secret(later: Member, earlier: Member) -> Member:
    if later is earlier:
        return later
    side = Side.PARTY if later.side is earlier.side is Side.PARTY else Side.FOES
    return later._replace(side=side, hidden=later.hidden or earlier.hidden)
