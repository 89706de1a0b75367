"""Where a bout stands, and what that does to each wrestler."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.scores import modifier
from gripbook.engine.systems.wrestling import RULES
from gripbook.engine.systems.wrestling.chart import Chart, Stage
from gripbook.engine.systems.wrestling.conditions import GRAPPLED_DEXTERITY
from gripbook.engine.systems.wrestling.wrestler import Wrestler
from gripbook.engine.working import Figure


class Seat(StrEnum):
    """Who is who, named for how the bout began. The ally is on the attacker's side."""

    ATTACKER = "attacker"
    DEFENDER = "defender"
    ALLY = "ally"

    def sides_with(self, other: "Seat") -> bool:
        return (self is Seat.DEFENDER) == (other is Seat.DEFENDER)


class Position(NamedTuple):
    """`top` has the upper hand over `under`. At Start they are only the last two to have wrestled."""

    stage: Stage = Stage.START
    top: Seat = Seat.ATTACKER
    under: Seat = Seat.DEFENDER

    @classmethod
    def led_by(cls, top: Seat, stage: Stage, ally_is_held: bool = False) -> "Position":
        """The attacker's side can only have the defender under it, but the defender may have either of them."""
        if top is not Seat.DEFENDER:
            return cls(stage, top, Seat.DEFENDER)
        return cls(stage, top, Seat.ALLY if ally_is_held else Seat.ATTACKER)

    def opponent_of(self, seat: Seat) -> Seat:
        return self.under if seat.sides_with(self.top) else self.top


class Harm(NamedTuple):
    """What stays with a wrestler when the position changes."""

    nonlethal: int = 0
    lethal: int = 0
    strength_damage: int = 0
    dexterity_damage: int = 0
    prone: bool = False
    disabled: bool = False
    unconscious: bool = False


@dataclass(frozen=True, slots=True)
class Bout:
    """`wrestlers` and `harms` are in the order of `Seat`; the ally may be left out."""

    wrestlers: tuple[Wrestler, ...]
    position: Position = field(default_factory=Position)
    harms: tuple[Harm, ...] = (Harm(), Harm(), Harm())
    chart: Chart = field(default_factory=Chart)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _SEATS[: len(self.wrestlers)]

    @property
    def has_begun(self) -> bool:
        return self.position.stage is not Stage.START or any(harm != Harm() for harm in self.harms)

    def team(self, seat: Seat) -> tuple[Seat, ...]:
        """This wrestler, then anyone on the same side."""
        return (seat, *(other for other in self.seats if other is not seat and other.sides_with(seat)))

    def after(self, seat: Seat) -> Seat:
        """Who moves next, unless the table says otherwise: a readied ally follows straight on from the attacker."""
        order = [each for each in (Seat.ATTACKER, Seat.ALLY, Seat.DEFENDER) if each in self.seats]
        start = order.index(seat) + 1
        return next((each for each in order[start:] + order[:start] if not self.is_out(each)), seat)

    def wrestler(self, seat: Seat) -> Wrestler:
        return self.wrestlers[_SEATS.index(seat)]

    def harm(self, seat: Seat) -> Harm:
        return self.harms[_SEATS.index(seat)]

    def with_harm(self, seat: Seat, harm: Harm) -> "Bout":
        harms = tuple(harm if each is seat else old for each, old in zip(_SEATS, self.harms, strict=True))
        return replace(self, harms=harms)

    def with_prone(self, seat: Seat, prone: bool) -> "Bout":
        return self.with_harm(seat, self.harm(seat)._replace(prone=prone))

    def at(self, position: Position) -> "Bout":
        return replace(self, position=position)

    def is_engaged(self, seat: Seat) -> bool:
        return self.position.stage is not Stage.START and seat in (self.position.top, self.position.under)

    def is_under(self, seat: Seat, *stages: Stage) -> bool:
        return seat is self.position.under and self.position.stage in stages

    def is_grappled(self, seat: Seat) -> bool:
        # A bout stays at Throw only while the thrower keeps a grip.
        return self.is_engaged(seat) and self.position.stage in (Stage.GRAB, Stage.THROW)

    def is_held_down(self, seat: Seat) -> bool:
        """Whether the position itself keeps this wrestler prone."""
        if self.position.stage in (Stage.VERY_DOMINANT, Stage.CHOKE):
            return self.is_engaged(seat)
        return self.is_under(seat, Stage.THROW, Stage.DOMINANT)

    def is_out(self, seat: Seat) -> bool:
        harm = self.harm(seat)
        drained = harm.strength_damage > 0 and self.strength(seat) == 0
        return harm.unconscious or drained or self.is_under(seat, Stage.CHOKE)

    def conditions(self, seat: Seat) -> tuple[str, ...]:
        harm = self.harm(seat)
        smothered = self.is_under(seat, Stage.VERY_DOMINANT)
        has = {
            "unconscious": self.is_out(seat),
            "grappled": self.is_grappled(seat),
            "prone": harm.prone or self.is_held_down(seat),
            "staggered": smothered,
            "no Dexterity bonus to AC": smothered,
            "disabled": harm.disabled,
        }
        return tuple(name for name, applies in has.items() if applies)

    def strength(self, seat: Seat) -> int:
        return max(0, self.wrestler(seat).strength - self.harm(seat).strength_damage)

    def strength_modifier(self, seat: Seat) -> int:
        """After injury and position. Being pinned under someone never improves a penalty."""
        full = modifier(self.strength(seat))
        if self.is_under(seat, Stage.DOMINANT):
            return min(full, full // 2)
        return min(full, 0) if self.is_under(seat, Stage.VERY_DOMINANT) else full

    def dexterity_modifiers(self, seat: Seat) -> tuple[int, int, int]:
        """Unhurt, after injury, and after the grappled condition too."""
        score = self.wrestler(seat).dexterity
        hurt = max(0, score - self.harm(seat).dexterity_damage)
        held = max(0, hurt + GRAPPLED_DEXTERITY) if self.is_grappled(seat) else hurt
        return modifier(score), modifier(hurt), modifier(held)

    def wab(self, seat: Seat) -> Figure:
        wrestler = self.wrestler(seat)
        bonus = wrestler.style.bonus
        strength, weakened = modifier(wrestler.strength), modifier(self.strength(seat))
        dexterity, hurt, held = self.dexterity_modifiers(seat)
        squashed = bonus(self.strength_modifier(seat), held) - bonus(weakened, held)
        stage = self.position.stage
        return (
            wrestler.fresh_wab()
            .adjusted("Strength damage", weakened - strength, f"{RULES}#wab")
            .adjusted("Dexterity damage", bonus(strength, hurt) - bonus(strength, dexterity), f"{RULES}#wab")
            .adjusted("Dexterity lost while grappled", bonus(strength, held) - bonus(strength, hurt), f"{RULES}#grab")
            .adjusted(f"Strength lost while underneath ({stage.label})", squashed, f"{RULES}#{stage}")
        )

    def escape_artist(self, seat: Seat) -> Figure | None:
        """None for a wrestler whose skill isn't known."""
        if (skill := self.wrestler(seat).escape_artist) is None:
            return None
        dexterity, hurt, held = self.dexterity_modifiers(seat)
        return (
            Figure.start("Escape Artist", skill, f"{RULES}#backwards")
            .adjusted("Dexterity damage", hurt - dexterity, f"{RULES}#wab")
            .adjusted("Dexterity lost while grappled", held - hurt, f"{RULES}#grab")
        )


_SEATS = tuple(Seat)
