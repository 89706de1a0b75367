"""Whom the players can see, and whose figures they may know."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from gripbook.engine.control.tags import tag_key
from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.games import Game

UNSEEN = "something unseen"


@dataclass(frozen=True)
class Sight:
    game: Game
    members: Mapping[str, Member]
    figures_shown: bool = False

    def sees(self, who: str) -> bool:
        return who in self.members and not self.members[who].hidden

    def knows(self, who: str) -> bool:
        """Its hit points and figures."""
        return self.sees(who) and (self.figures_shown or self.members[who].side is Side.PARTY)

    def name(self, who: str) -> str:
        return self.members[who].name if self.sees(who) else UNSEEN

    def shows(self, tag: str) -> bool:
        """The GM's own words may name one who is hidden, as in "charmed by the vampire"."""
        return tag_key(tag) in self.game.tags or not self._hidden_words & _words(tag)

    def looking_back(self, earlier: Mapping[str, Member]) -> "Sight":
        """For a time with these members. Each has its latest name, and one who is secret at either time is secret."""
        members = {who: _more_secret(self.members.get(who, each), each) for who, each in earlier.items()}
        return replace(self, members=members)

    @cached_property
    def _hidden_words(self) -> set[str]:
        hidden, in_sight = ([each.name for each in self.members.values() if each.hidden is it] for it in (True, False))
        return _words(" ".join(hidden)) - _words(" ".join(in_sight)) - {"the", "a", "an", "of"}


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]+", text.casefold()))


def _more_secret(later: Member, earlier: Member) -> Member:
    if later is earlier:
        return later
    side = Side.PARTY if later.side is earlier.side is Side.PARTY else Side.FOES
    return later._replace(side=side, hidden=later.hidden or earlier.hidden)
