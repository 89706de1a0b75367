"""A fight at one moment, and the facts that change it. Nothing here is a rule, so old logs always replay."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.control.state import Fact, Kind, State, facts_of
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
    hidden: bool = False  # from the players

    @property
    def name(self) -> str:
        return self.creature.name

    def called(self, name: str, who: str | None = None) -> "Member":
        return self._replace(id=who or self.id, creature=self.creature.called(name))


class Left(NamedTuple):
    who: str


class Count(StrEnum):
    WOUNDS = "wounds"
    REACTED = "reacted"
    INITIATIVE = "initiative"
    ATTACKED = "attacked"  # the last round in which it attacked, if it shares its turn
    TEMPORARY = "temporary"  # hit points
    SAVED = "saved"  # death saves
    FAILED = "failed"
    STABLE = "stable"
    DEAD = "dead"  # by something other than its count of wounds or saves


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


class Grouped(NamedTuple):
    """Whether neighbours of one kind in the order take their turn together."""

    on: bool


class Lasting(NamedTuple):
    """How long a tag on `who` lasts, or with no `word`, how long the spell `who` does.

    It ends in that `round`, as the turn of `whose` starts or ends. It also ends if its `caster` falls.
    """

    who: str = ""
    word: str = ""
    round: int = 0
    whose: str = ""
    at_end: bool = False
    caster: str = ""
    level: int = 0  # of the spell

    @property
    def has_end(self) -> bool:
        return bool(self.round or self.caster)


class Shaken(NamedTuple):
    """The DCs of the concentration checks that a caster has still to make."""

    who: str
    dcs: tuple[int, ...]


class Setting(NamedTuple):
    """Instant Conditions belong to the fight and not the table, since its holds count steps and not points."""

    game: Game = FIFTH
    instant: bool = False
    title: str = ""


FightFact = Fact | Member | Left | Counted | Turn | Acted | Ordered | Grouped | Lasting | Shaken | Setting


@dataclass(frozen=True, slots=True)
class Fight:
    """`members` are in turn order. A count that is 0 is left out."""

    setting: Setting = Setting()  # noqa: RUF009
    ledger: State = State(FIFTH)  # noqa: RUF009
    members: Mapping[str, Member] = field(default_factory=dict)
    counts: Mapping[tuple[Count, str], int] = field(default_factory=dict)
    turn: Turn = Turn()  # noqa: RUF009
    acted: Acted = Acted()  # noqa: RUF009
    grouped: bool = False
    lasting: tuple[Lasting, ...] = ()
    shaken: Mapping[str, tuple[int, ...]] = field(default_factory=dict)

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
        facts: list[FightFact] = [self.setting, *self.members.values(), *facts_of(self.ledger), *counts]
        facts += [Grouped(on=True)] * self.grouped
        facts += [self.turn, self.acted] if self.acted.who else [self.turn]
        facts += self.lasting
        facts += (Shaken(who, dcs) for who, dcs in self.shaken.items())
        return tuple(facts)


def apply(fight: Fight, fact: FightFact) -> Fight:
    setting, ledger, members, counts, turn = fight.setting, fight.ledger, fight.members, fight.counts, fight.turn
    acted, grouped, lasting, shaken = fight.acted, fight.grouped, fight.lasting, fight.shaken
    match fact:
        case Fact(Kind.TAG, who, 0, _, word):
            ledger, lasting = apply_to_ledger(ledger, fact), _others(lasting, who, word)
        case Fact():
            ledger = apply_to_ledger(ledger, fact)
        case Counted(kind, who, value):
            counts = {key: total for key, total in {**counts, (kind, who): value}.items() if total}
        case Turn():
            turn, acted = fact, Acted()
        case Acted():
            acted = fact
        case Grouped():
            grouped = fact.on
        case Lasting(who, word):
            lasting = tuple(sorted((*_others(lasting, who, word), *[fact] * fact.has_end)))
        case Shaken(who, dcs):
            shaken = {key: owed for key, owed in {**shaken, who: dcs}.items() if owed}
        case Setting():
            return replace(fight, setting=fact).under(ledger.options)
        case _:
            return _recast(fight, fact)
    return Fight(setting, ledger, members, counts, turn, acted, grouped, lasting, shaken)


def _recast(fight: Fight, fact: Member | Left | Ordered) -> Fight:
    """For the facts that change who is in it."""
    ledger, members = fight.ledger, fight.members
    match fact:
        case Member(who, creature):
            ledger = ledger.with_combatant(combatant_of(creature, who, ledger.options))
            return replace(fight, ledger=ledger, members={**members, who: fact})
        case Ordered(order):
            ledger = replace(ledger, combatants=tuple(ledger[who] for who in order))
            return replace(fight, ledger=ledger, members={who: members[who] for who in order})
        case Left(who):
            return replace(
                fight,
                ledger=ledger.without(who),
                members={key: member for key, member in members.items() if key != who},
                counts={key: total for key, total in fight.counts.items() if key[1] != who},
                acted=Acted() if who == fight.acted.who else fight.acted,
                lasting=tuple(each for each in fight.lasting if who not in (each.who, each.whose, each.caster)),
                shaken={key: dcs for key, dcs in fight.shaken.items() if key != who},
            )


def _others(lasting: tuple[Lasting, ...], who: str, word: str) -> tuple[Lasting, ...]:
    return tuple(each for each in lasting if (each.who, each.word) != (who, word))
