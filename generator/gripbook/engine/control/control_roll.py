"""The roll for control, with criticals and one-handed grips."""

from dataclasses import dataclass
from functools import cached_property

from gripbook.engine.control.scene import Hit, Scene
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.table import Roll, Table

OLD_SCHOOL_CRITICAL = 1

_CRITICAL_LABELS = {
    Game.FIFTH: "critical: twice the dice",
    Game.PATHFINDER: "critical: the total is doubled",
    Game.OLD_SCHOOL: f"critical: {OLD_SCHOOL_CRITICAL} more",
}


@dataclass(frozen=True)
class ControlRoll:
    """Control that is ready to roll. If it was `scored` at the table, no dice are asked for."""

    dice: Dice
    game: Game
    one_handed: bool = False
    scored: int | None = None

    def roll(self, table: Table, hit: Hit = Hit.HIT) -> int:
        """Never less than 0."""
        if self.scored is not None:
            return self.scored
        if hit is Hit.CRITICAL:
            return table.read(self._critical, self._critical_points)
        return table.read(self._ordinary, self._points)

    @cached_property
    def _ordinary(self) -> Roll:
        return Roll(self._label(), self.dice)

    @cached_property
    def _critical(self) -> Roll:
        dice = self.dice.repeated(2) if self.game is Game.FIFTH else self.dice
        return Roll(self._label(_CRITICAL_LABELS[self.game]), dice)

    def _label(self, *notes: str) -> str:
        notes += ("one hand: the dice are halved",) * self.one_handed
        return f"Control ({'; '.join(notes)})" if notes else "Control"

    def _points(self, total: int) -> int:
        bonus = self.dice.bonus
        return max(0, (total - bonus) // 2 + bonus if self.one_handed else total)

    def _critical_points(self, total: int) -> int:
        points = self._points(total)
        if self.game is Game.PATHFINDER:
            return 2 * points
        return points + OLD_SCHOOL_CRITICAL if self.game is Game.OLD_SCHOOL else points


def control_roll(scene: Scene, dice: Dice | None = None) -> ControlRoll:
    """With the actor's own control dice unless others are given."""
    return ControlRoll(dice or scene.actor.dice, scene.state.game, scene.details.one_handed, scene.details.scored)


def critical_damage(dice: Dice, game: Game) -> Dice:
    """A weapon's dice on a critical hit."""
    if game is Game.OLD_SCHOOL:
        return dice + OLD_SCHOOL_CRITICAL
    return dice + (dice if game is Game.PATHFINDER else dice.bare)
