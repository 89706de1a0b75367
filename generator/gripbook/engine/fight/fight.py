"""A fight at one moment, and the facts that change it. Nothing here is a rule, so old logs always replay."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.control.state import Fact, State, facts_of
from gripbook.engine.control.state import apply as apply_to_ledger
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"


class Member(NamedTuple):
    """A creature in a fight, whose figures are in the ledger. As a fact, it joins or has its sheet changed."""

    id: str
    creature: Creature
    side: Side = Side.FOES

    @property
    def name(self) -> str:
        return self.creature.name

    def called(self, name: str, who: str | None = None) -> "Member":
        return Member(who or self.id, self.creature.called(name), self.side)


class Left(NamedTuple):
    who: str


class Count(StrEnum):
    WOUNDS = "wounds"
    REACTED = "reacted"
    INITIATIVE = "initiative"


class Counted(NamedTuple):
    """Sets one of a member's counts. Like control's facts, it holds the new total."""

    kind: Count
    who: str
    value: int


class Turn(NamedTuple):
    """Round 0 means that turns aren't being kept."""

    round: int = 0
    who: str = ""


class Acted(NamedTuple):
    """The moves that one creature has made in its turn, each as its address and its target's id."""

    who: str = ""
    moves: tuple[tuple[str, str], ...] = ()


class Ordered(NamedTuple):
    order: tuple[str, ...]


class Setting(NamedTuple):
    """Instant Conditions belong to the fight and not the table, since its holds count steps and not points."""

    game: Game = FIFTH
    instant: bool = False
    title: str = ""


FightFact = Fact | Member | Left | Counted | Turn | Acted | Ordered | Setting


@dataclass(frozen=True, slots=True)
class Fight:
    """`members` are in turn order. A count that is 0 is left out."""

    setting: Setting = Setting()  # noqa: RUF009
    ledger: State = State(FIFTH)  # noqa: RUF009
    members: Mapping[str, Member] = field(default_factory=dict)
    counts: Mapping[tuple[Count, str], int] = field(default_factory=dict)
    turn: Turn = Turn()  # noqa: RUF009
    acted: Acted = Acted()  # noqa: RUF009

    def __getitem__(self, who: str) -> Member:
        if who not in self.members:
            raise InputError(f"Nobody in this fight is called “{who}”.")
        return self.members[who]

    @property
    def creatures(self) -> list[Member]:
        """Its members, less any spells."""
        return [member for who, member in self.members.items() if not self.ledger[who].is_spell]

    def count(self, kind: Count, who: str) -> int:
        return self.counts.get((kind, who), 0)

    def hit_points(self, who: str) -> int | None:
        full = self.ledger[who].hp
        return None if full is None else full - self.count(Count.WOUNDS, who)

    def under(self, options: Options) -> "Fight":
        """As played with these table options."""
        if self.setting.instant or options.effects == Mode.INSTANT:
            options = options.but(effects=Mode.INSTANT.value if self.setting.instant else USUAL.effects)
        ledger = replace(self.ledger, game=self.setting.game, options=options)
        if options.rewriting != self.ledger.options.rewriting:
            figures = (combatant_of(member.creature, who, options) for who, member in self.members.items())
            ledger = replace(ledger, combatants=tuple(figures))
        return replace(self, ledger=ledger)

    def after(self, facts: Iterable[FightFact]) -> "Fight":
        fight = self
        for fact in facts:
            fight = apply(fight, fact)
        return fight

    def facts(self) -> tuple[FightFact, ...]:
        """The fewest facts that lead here from nothing."""
        counts = (Counted(kind, who, value) for (kind, who), value in self.counts.items())
        acted = [self.acted] if self.acted.who else []
        return (self.setting, *self.members.values(), *facts_of(self.ledger), *counts, self.turn, *acted)


def apply(fight: Fight, fact: FightFact) -> Fight:
    setting, ledger, members, counts, turn = fight.setting, fight.ledger, fight.members, fight.counts, fight.turn
    acted = fight.acted
    match fact:
        case Fact():
            ledger = apply_to_ledger(ledger, fact)
        case Counted(kind, who, value):
            counts = {key: total for key, total in {**counts, (kind, who): value}.items() if total}
        case Turn():
            turn, acted = fact, Acted()
        case Acted():
            acted = fact
        case Member(who, creature):
            ledger, members = ledger.with_combatant(combatant_of(creature, who, ledger.options)), {**members, who: fact}
        case Left(who):
            ledger, members = ledger.without(who), {key: member for key, member in members.items() if key != who}
            counts = {key: total for key, total in counts.items() if key[1] != who}
            acted = Acted() if who == acted.who else acted
        case Ordered(order):
            members = {who: members[who] for who in order}
            ledger = replace(ledger, combatants=tuple(ledger[who] for who in order))
        case Setting():
            return replace(fight, setting=fact).under(ledger.options)
    return Fight(setting, ledger, members, counts, turn, acted)
