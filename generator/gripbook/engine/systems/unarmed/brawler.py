"""A fighter in the middle of a fight."""

from dataclasses import dataclass, field, replace

from gripbook.engine.systems.unarmed.charts import ChartRow
from gripbook.engine.systems.unarmed.fighters import Fighter
from gripbook.engine.systems.unarmed.harm import Harm
from gripbook.engine.systems.unarmed.manoeuvres import Grip


@dataclass(frozen=True)
class Brawler:
    """`hold` is the one that this fighter has kept for `held_for` rounds. `out` says how long a knockout lasts.

    `grip` is what this fighter has grabbed or pinned.
    """

    fighter: Fighter
    harm: Harm = field(default_factory=Harm)
    hold: ChartRow | None = None
    held_for: int = 1
    out: str = ""
    prone: bool = False
    grip: Grip | None = None

    @property
    def hit_points_left(self) -> int | None:
        """None for a fighter whose hit points aren't known."""
        return None if self.fighter.hit_points is None else self.fighter.hit_points - self.harm.total

    @property
    def is_spent(self) -> bool:
        return self.hit_points_left is not None and self.hit_points_left <= 0

    @property
    def is_down(self) -> bool:
        return bool(self.out) or self.is_spent

    def letting_go(self) -> "Brawler":
        """Without a grip, but still with anything that has been taken."""
        return replace(self, grip=None) if self.grip and self.grip.is_contested else self

    def holding(self, hold: ChartRow | None) -> "Brawler":
        """With a new hold, or none."""
        return replace(self, hold=hold, held_for=1)
