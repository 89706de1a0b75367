"""What 5e's sheets have in common, whichever program keeps them."""

from collections.abc import Collection
from math import floor

from gripbook.engine.creatures.attack import Weapon
from gripbook.statblocks.forms.characters.sheet import Sheet

SKILLS = {"athletics": "str", "acrobatics": "dex"}
SAVES = ("str", "dex", "con", "wis")
PROFICIENT, EXPERT, HALF = 1, 2, 0.5


class FifthSheet(Sheet):
    @property
    def proficiency(self) -> int:
        return self.played().proficiency or 0

    def skill(self, name: str, training: float, total: float) -> None:
        """`training` is how many times the proficiency bonus counts. The `total` is kept only if it has more in it."""
        times = EXPERT if training >= EXPERT else PROFICIENT if training >= PROFICIENT else 0
        self.put(f"{name}_trained", times >= PROFICIENT)
        self.put(f"{name}_expert", times == EXPERT)
        if floor(total) != self.modifier(SKILLS[name]) + times * self.proficiency:
            self.put(name, floor(total))

    def extra_attacks(self, attacks: int) -> None:
        """A subclass may give more than the class does."""
        self.total("attacks_per_round", max(attacks, self.played().attacks_per_round or 1))

    def weapon_modifier(self, properties: Collection[str]) -> int:
        """`properties` are named as the rules name them, in lower case."""
        monks = (
            self.levels_in("monk") and not self.values.get("armoured") and not {"heavy", "two-handed"} & {*properties}
        )
        return max(map(self.modifier, ("str", "dex") if monks or "finesse" in properties else ("str",)))


def weapon_kind(properties: Collection[str]) -> Weapon:
    kinds = {"reach": Weapon.REACH, "heavy": Weapon.HEAVY, "two-handed": Weapon.HEAVY, "light": Weapon.LIGHT}
    return next((kind for name, kind in kinds.items() if name in properties), Weapon.ORDINARY)
