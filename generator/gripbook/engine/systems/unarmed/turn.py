"""One fighter's action against the other, and how it leaves them both."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.unarmed import attacks, manoeuvres
from gripbook.engine.systems.unarmed.attacks import Deed, Method
from gripbook.engine.systems.unarmed.brawler import Brawler
from gripbook.engine.systems.unarmed.charts import ChartRow, Style
from gripbook.engine.systems.unarmed.fighters import EASY_TARGET, Contest
from gripbook.engine.systems.unarmed.harm import time_out
from gripbook.engine.systems.unarmed.manoeuvres import Action, Footing, Grip, Location, Prize, Terms
from gripbook.engine.table import Rule, Table


class TurnEnd(NamedTuple):
    """What was done, and the two fighters afterwards."""

    deed: Deed
    actor: Brawler
    target: Brawler


@dataclass(frozen=True, slots=True)
class Turn:
    """The fields after `method` are details that only some actions use. A wrestler's called shot names its `move`."""

    actor: Brawler
    target: Brawler
    action: Action
    method: Method
    location: Location = Location.OTHER
    move: ChartRow | None = None
    one_handed: bool = False
    footing: Footing = Footing.MOVING
    allies: int = 0
    prize: Prize = Prize.ITEM
    easy_target: int = EASY_TARGET

    @property
    def terms(self) -> Terms:
        return manoeuvres.terms(self.action, self.target.fighter.armed)

    @property
    def is_held(self) -> bool:
        """Whether the actor is in the target's hold."""
        return self.target.hold is not None

    @property
    def is_called_blow(self) -> bool:
        """A called shot that aims at a `location`, as a wrestler's does not."""
        return self.action is Action.CALLED_SHOT and self.method.style is not Style.WRESTLING

    @property
    def target_strikes_first(self) -> bool:
        ready = not self.target.is_down and self.actor.grip != Grip(Prize.PIN)
        return self.action is Action.ATTACK and self.target.fighter.armed and ready

    @property
    def has_extra_attack(self) -> bool:
        actor = self.actor.fighter
        return self.action is Action.ATTACK and not actor.armed and actor.training.extra_attacks(self.method.style) > 0

    def rule(self) -> Rule[Deed]:
        """The action alone, which is all that its odds need."""
        actor, target, method = self.actor.fighter, self.target.fighter, self.method
        if self.actor.out:
            raise RefusedError(f"{actor.name} is {self.actor.out}, and can do nothing until that is over.")
        if self.target.prone or self.target.out:
            target = replace(target, helps_attackers=self.easy_target)
        if self.action is Action.HOLD and not self.actor.hold:
            raise RefusedError(f"{actor.name} has no hold to keep. Make a wrestling attack to get one.")
        if self.is_called_blow:
            return lambda table: manoeuvres.called_blow(actor, target, method, self.location, table)
        rules: dict[Action, Rule[Deed]] = {
            Action.ATTACK: lambda table: attacks.attack(actor, target, method, table, self.is_held),
            Action.HOLD: lambda table: attacks.keep_hold(actor, target, self.actor.held_for, method.pull, table),
            Action.CALLED_SHOT: lambda table: manoeuvres.called_move(actor, target, method, self.move, table),
            Action.DISARM: lambda table: manoeuvres.disarm(actor, target, method, table),
            Action.GRAB: lambda table: manoeuvres.grab(actor, target, method, table, self.one_handed, self.prize),
            Action.PARRY: lambda table: manoeuvres.parry(actor, target, method, table),
            Action.PIN: lambda table: manoeuvres.pin(actor, target, method, table),
            Action.TRIP: lambda table: manoeuvres.trip(actor, target, method, table, self.footing),
            Action.SAP: lambda table: manoeuvres.sap(actor, target, method, table),
            Action.OVERBEAR: lambda table: manoeuvres.overbear(actor, target, table, self.allies),
            Action.STRUGGLE: lambda table: manoeuvres.struggle(actor, target, table, self.one_handed),
        }
        return rules[self.action]

    def play(self, table: Table, system_shock: int | None = None) -> TurnEnd:
        """Given the target's System Shock percentage, a knockout follows the harsher rule."""
        deed = self.rule()(table)
        out = time_out(table, system_shock) if deed.knockout else self.target.out
        actor, target = self._actor_after(deed), self._target_after(deed, out)
        if deed.contest:
            actor, target = self._contested(deed.contest, actor, target)
        return TurnEnd(deed, actor, target.letting_go() if target.is_down else target)

    def _contested(self, contest: Contest, actor: Brawler, target: Brawler) -> tuple[Brawler, Brawler]:
        """A struggle is over the actor's own grip or, failing that, the target's."""
        prize = Prize.PIN if self.action is Action.PIN else self.prize
        if self.action is Action.STRUGGLE and actor.grip and actor.grip.is_contested:
            prize = actor.grip.prize
        elif self.action is Action.STRUGGLE and target.grip and target.grip.is_contested:
            if contest is Contest.TIED:
                return actor, target
            target, actor = _gripping(
                target, actor, target.grip.prize, Contest.LOST if contest is Contest.WON else Contest.WON
            )
            return actor, target
        return _gripping(actor, target, prize, contest)

    def _actor_after(self, deed: Deed) -> Brawler:
        actor = replace(self.actor, fighter=replace(self.actor.fighter, exposed=self.terms.exposing))
        if self.action is Action.HOLD:
            return replace(actor, held_for=actor.held_for + 1) if deed.success else actor.holding(None)
        return actor.holding(deed.move) if deed.takes_hold else actor

    def _target_after(self, deed: Deed, out: str) -> Brawler:
        target = replace(self.target, harm=self.target.harm.plus(deed.damage.value, deed.lasting), out=out)
        if deed.floors:
            target = replace(target, prone=True)
        if deed.disarms:
            target = replace(target, fighter=replace(target.fighter, armed=False))
        return target.holding(None) if target.is_spent or deed.breaks_hold else target


def _gripping(holder: Brawler, owner: Brawler, prize: Prize, contest: Contest) -> tuple[Brawler, Brawler]:
    """The two after the holder's contest for the prize. A tie doesn't undo a grip that was already won."""
    if contest is Contest.LOST:
        return holder.letting_go(), owner
    if contest is Contest.TIED:
        kept = holder.grip == Grip(prize) and not prize.changes_hands
        return (holder if kept else replace(holder, grip=Grip(prize, tied=True))), owner
    if prize is Prize.WEAPON:
        owner = replace(owner, fighter=replace(owner.fighter, armed=False))
    return replace(holder, grip=Grip(prize)), owner
