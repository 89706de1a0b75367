"""The roll for control, with criticals and one-handed grips."""

from dataclasses import dataclass
from functools import cached_property

from gripbook.engine.control.details import ONE_HANDED, Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.table import Roll, Table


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
        critical = self.game.critical
        return Roll(self._label(f"critical: {critical.label}"), self.dice.repeated(critical.dice_times))

    def _label(self, *notes: str) -> str:
        notes += ("one hand: the dice are halved",) * self.one_handed
        return f"Control ({'; '.join(notes)})" if notes else "Control"

    def _points(self, total: int) -> int:
        bonus = self.dice.bonus
        return max(0, (total - bonus) // 2 + bonus if self.one_handed else total)

    def _critical_points(self, total: int) -> int:
        return self._points(total) * self.game.critical.total_times + self.game.critical.extra


def control_roll(scene: Scene, dice: Dice | None = None) -> ControlRoll:
    """With the actor's own control dice unless others are given."""
    return ControlRoll(dice or scene.actor.dice, scene.state.game, scene.details[ONE_HANDED], scene.details.scored)
