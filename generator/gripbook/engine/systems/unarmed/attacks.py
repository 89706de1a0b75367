"""An attack read from a chart, and the holds that wrestling leaves."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.systems.unarmed import RULES, charts
from gripbook.engine.systems.unarmed.charts import ChartRow, Style
from gripbook.engine.systems.unarmed.fighters import Contest, Fighter, attack_bonus, attack_check, strength_contest
from gripbook.engine.systems.unarmed.harm import Pull, damage_dealt, knocks_out
from gripbook.engine.table import Choice, Table
from gripbook.engine.working import Figure

GAUNTLET_DICE = Dice.of(1, 3)
CESTUS_TO_HIT, CESTUS_DAMAGE = 1, 2


class Fist(StrEnum):
    BARE = "bare"
    GAUNTLET = "gauntlet"
    CESTUS = "cestus"


@dataclass(frozen=True, slots=True)
class Method:
    """How someone attacks. A `cestus_specialist` uses that weapon's bonuses in place of punching's this round."""

    style: Style = Style.PUNCHING
    pull: Pull = Pull.NOTHING
    fist: Fist = Fist.BARE
    cestus_dice: Dice | None = None
    cestus_specialist: bool = False
    cestus_knockouts: bool = True
    chart_bonus: int | None = None

    def wears(self, fist: Fist) -> bool:
        """What is on the fist matters only to punching."""
        return fist is (self.fist if self.style is Style.PUNCHING else Fist.BARE)

    @property
    def as_weapon(self) -> bool:
        return self.wears(Fist.CESTUS) and self.cestus_specialist


class Deed(NamedTuple):
    """What an action did. `effect` is whatever the figures don't say; `lasting` damage is a weapon's."""

    success: bool
    effect: str = ""
    move: ChartRow | None = None
    modified_roll: int | None = None
    damage: Figure = Figure(0)
    lasting: bool = False
    knockout: bool = False
    disarms: bool = False
    fells: bool = False
    contest: Contest | None = None  # for something grabbed or pinned

    @property
    def floors(self) -> bool:
        """Whether it leaves the target on the ground."""
        return self.fells or bool(self.move and self.move.floors)

    @property
    def takes_hold(self) -> bool:
        return bool(self.move and self.move.hold)

    @property
    def breaks_hold(self) -> bool:
        """Whether it ends a hold that the target has on the actor."""
        return self.knockout or self.lasting or bool(self.move and self.move.breaks_holds)


MISS = Deed(False, "misses")


def bonus_to_hit(actor: Fighter, method: Method) -> Figure:
    bonus = attack_bonus(actor, method.style, specialized=not method.as_weapon)
    return bonus.plus("Cestus specialization", CESTUS_TO_HIT, RULES + "gauntlets") if method.as_weapon else bonus


def chart_bonus(actor: Fighter, method: Method) -> int:
    if method.chart_bonus is not None:
        return method.chart_bonus
    return 0 if method.as_weapon else actor.training.bonus(method.style)


def modified_roll(actor: Fighter, target: Fighter, bonus: Figure, table: Table) -> int | None:
    """The attack roll with its modifiers, or None for a miss."""
    check = attack_check(actor, target, bonus)
    return table.check(check, lambda face: check.total(face) if check.attack_hits(face) else None)


def move_damage(actor: Fighter, method: Method, move: ChartRow, table: Table) -> Figure:
    if method.wears(Fist.BARE):
        base = Figure.start(move.name, move.damage, RULES + "charts")
    else:
        dice = GAUNTLET_DICE if method.wears(Fist.GAUNTLET) else method.cestus_dice
        if dice is None:
            raise InputError("Enter the cestus's damage from your own book, such as 1d4.", "cestus_dice")
        name = method.fist.capitalize()
        base = Figure.start(f"{name}, {dice}", table.roll(f"{name} damage", dice), RULES + "gauntlets")
    specialization = CESTUS_DAMAGE if method.as_weapon else actor.training.bonus(method.style)
    return damage_dealt(base, actor, specialization, method.pull)


def moves_in_reach(actor: Fighter, method: Method, roll: int) -> tuple[ChartRow, ...]:
    return charts.options(method.style, roll, chart_bonus(actor, method))


def best_move(method: Method, moves: tuple[ChartRow, ...], roll: int, held: bool) -> ChartRow:
    return charts.best(moves, roll, held=held, chart_damage=method.wears(Fist.BARE))


def attack(actor: Fighter, target: Fighter, method: Method, table: Table, held: bool = False) -> Deed:
    """`held` says that the actor is in the target's hold, which changes the best move."""
    roll = modified_roll(actor, target, bonus_to_hit(actor, method), table)
    if roll is None:
        return MISS
    move = _choose(method, moves_in_reach(actor, method, roll), roll, held, table)
    damage = move_damage(actor, method, move, table)
    cestus = method.wears(Fist.CESTUS)
    knockout = (method.cestus_knockouts or not cestus) and knocks_out(move.ko, table)
    return Deed(True, move=move, modified_roll=roll, damage=damage, lasting=cestus, knockout=knockout)


def keep_hold(holder: Fighter, held: Fighter, rounds: int, pull: Pull, table: Table) -> Deed:
    """Another round of a hold that has lasted `rounds` so far. Only losing the contest breaks it."""
    if strength_contest(holder, held, table, holder.training.holding_bonus) is Contest.LOST:
        return Deed(False, "loses the hold")
    base = Figure.start("Wrestling move", charts.WRESTLING_DAMAGE, RULES + "holds")
    base = base.plus("Rounds already held", rounds, RULES + "holds")
    damage = damage_dealt(base, holder, holder.training.bonus(Style.WRESTLING), pull)
    return Deed(True, "keeps the hold", damage=damage)


def _choose(method: Method, moves: tuple[ChartRow, ...], roll: int, held: bool, table: Table) -> ChartRow:
    if len(moves) == 1:
        return moves[0]
    wording = {str(move.row): f"{move.name} ({charts.row_label(method.style, move.row)})" for move in moves}
    default = str(best_move(method, moves, roll, held).row)
    picked = table.choose(
        Choice(
            "row",
            "Chart bonus",
            wording,
            default,
            "The chart bonus lets you shift the result, so the best move is picked for you.",
        )
    )
    return charts.move_at(method.style, int(picked))
