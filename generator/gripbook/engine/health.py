"""Hit points, and what each game does with a creature that has run out of them."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.table import Check
from gripbook.engine.working import Figure

if TYPE_CHECKING:
    from gripbook.engine.creatures.combatant import Combatant

SAVE_DC = 10  # of a death save, and of a check to stabilise
SAVES_TO_SETTLE = 3
_LIFELESS = re.compile(r"\b(?:undead|construct)\b", re.I)


class Life(StrEnum):
    WELL = "well"
    DISABLED = "disabled"
    DYING = "dying"
    STABLE = "stable"
    OUT = "out"
    DEAD = "dead"

    @property
    def is_up(self) -> bool:
        return self in (Life.WELL, Life.DISABLED)


class Health(NamedTuple):
    """`full` is None if its hit points aren't known. A `hero` is a player's character, or on the party's side."""

    full: int | None
    hero: bool
    wounds: int = 0
    temporary: int = 0
    saved: int = 0
    failed: int = 0
    stable: int = 0
    dead: int = 0

    @property
    def left(self) -> int | None:
        return None if self.full is None else self.full - self.wounds

    @property
    def counts(self) -> tuple[int, ...]:
        return self.wounds, self.temporary, self.saved, self.failed, self.stable, self.dead

    @property
    def is_spent(self) -> bool:
        return self.left is not None and self.left <= 0

    def revived(self) -> "Health":
        """Alive, and with at least 1 hit point."""
        wounds = self.wounds if self.full is None else min(self.wounds, self.full - 1)
        return Health(self.full, self.hero, wounds, self.temporary)


class HitPointRules:
    """As in old-school games: hit points stop at 0, where a monster dies. What befalls a hero is the table's affair."""

    save_verdicts: ClassVar[Mapping[str, str]] = {}  # the ways that a dying creature's roll can go, with their words

    def life(self, health: Health, combatant: "Combatant") -> Life:
        if health.dead:
            return Life.DEAD
        return self._spent(health, combatant) if health.is_spent else Life.WELL

    def tidied(self, health: Health) -> Health:
        """Within this game's limits, and with no marks of dying on one who has hit points."""
        if not health.is_spent:
            return health.revived()._replace(dead=health.dead)
        return health._replace(wounds=health.full or 0)

    def hurt(self, health: Health, damage: int, *, critical: bool = False) -> Health:
        absorbed = min(health.temporary, damage)
        worse = health._replace(wounds=health.wounds + damage - absorbed, temporary=health.temporary - absorbed)
        return self.tidied(worse._replace(stable=0) if damage > absorbed else worse)

    def healed(self, health: Health, points: int) -> Health:
        return self.tidied(health._replace(wounds=max(0, self.tidied(health).wounds - points), dead=0))

    def save(self, health: Health, combatant: "Combatant") -> Check:
        """What one who is dying rolls on its turn."""
        raise NotImplementedError

    def verdict(self, check: Check, face: int) -> str:
        raise NotImplementedError

    def after_save(self, health: Health, verdict: str) -> Health:
        raise NotImplementedError

    def _spent(self, health: Health, combatant: "Combatant") -> Life:
        return Life.OUT if health.hero else Life.DEAD


class DeathSaves(HitPointRules):
    """5e: a hero at 0 makes death saves, until three have gone one way."""

    save_verdicts: ClassVar[Mapping[str, str]] = {"1": "rolls a 1", "no": "fails", "yes": "saves", "20": "rolls a 20"}

    def hurt(self, health: Health, damage: int, *, critical: bool = False) -> Health:
        after, through = super().hurt(health, damage), damage - health.temporary
        if health.full is None or through <= 0:
            return after
        if health.hero and through - max(0, health.left or 0) >= health.full:
            return after._replace(dead=1)
        return self._failing(after, 1 + critical) if health.hero and health.is_spent else after

    def save(self, health: Health, combatant: "Combatant") -> Check:
        return Check("Death save", Figure(0), Figure.start("A death save", SAVE_DC, cite.HIT_POINTS))

    def verdict(self, check: Check, face: int) -> str:
        return str(face) if face in (1, 20) else "yes" if check.margin(face) >= 0 else "no"

    def after_save(self, health: Health, verdict: str) -> Health:
        if verdict == "20":
            return health.revived()
        if verdict != "yes":
            return self._failing(health, 2 if verdict == "1" else 1)
        if health.saved + 1 < SAVES_TO_SETTLE:
            return health._replace(saved=health.saved + 1)
        return health._replace(saved=0, failed=0, stable=1)

    def _failing(self, health: Health, failures: int) -> Health:
        return health._replace(failed=min(SAVES_TO_SETTLE, health.failed + failures))

    def _spent(self, health: Health, combatant: "Combatant") -> Life:
        if not health.hero or health.failed >= SAVES_TO_SETTLE:
            return Life.DEAD
        return Life.STABLE if health.stable or health.saved >= SAVES_TO_SETTLE else Life.DYING


class BelowZero(HitPointRules):
    """Pathfinder: disabled at 0, dying below it, and dead at as far below as the Constitution score.

    The undead and constructs are destroyed at 0.
    """

    save_verdicts: ClassVar[Mapping[str, str]] = {"no": "fails", "yes": "succeeds"}

    def tidied(self, health: Health) -> Health:
        return health if (health.left or 0) < 0 else super().tidied(health)._replace(stable=0)

    def healed(self, health: Health, points: int) -> Health:
        return super().healed(health._replace(stable=int(points > 0) or health.stable), points)

    def save(self, health: Health, combatant: "Combatant") -> Check:
        bonus = Figure.start("Constitution bonus", combatant.con_bonus).plus("Hit points below 0", health.left or 0)
        return Check("Check to stabilise", bonus, Figure.start("To stabilise", SAVE_DC, cite.HIT_POINTS))

    def verdict(self, check: Check, face: int) -> str:
        return "yes" if face == 20 or check.margin(face) >= 0 else "no"

    def after_save(self, health: Health, verdict: str) -> Health:
        return health._replace(stable=1) if verdict == "yes" else health._replace(wounds=health.wounds + 1)

    def _spent(self, health: Health, combatant: "Combatant") -> Life:
        creature = combatant.creature
        constitution = creature.score("con") or 10 + 2 * combatant.con_bonus
        if _LIFELESS.search(creature.type or "") or (health.left or 0) <= -constitution:
            return Life.DEAD
        return Life.DISABLED if not health.left else Life.STABLE if health.stable else Life.DYING
