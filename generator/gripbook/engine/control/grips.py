"""What the monsters' own moves share: limits of size, and control that is set outright."""

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.spells import by_condition
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.engine.table import Table


def too_large(scene: Scene, largest: Size | None, deed: str) -> str | None:
    fits = largest is None or scene.target.size.steps_above(largest) <= 0
    return None if fits or largest is None else f"It can {deed} nothing larger than {largest.label}"


def middle_of(condition: Condition, scene: Scene) -> int:
    """The control that an effect has on the target when it simply imposes this condition."""
    return int(condition) if scene.instant else by_condition(condition, scene.maximum or 1).value


def drained(scene: Scene, score: str, dice: Dice, table: Table) -> Fact:
    return scene.to_target(Kind.DRAINED, max(0, table.roll(f"{score} lost", dice)), score)


def victims(feature: Feature) -> str:
    """As in "foe of Large size or smaller"."""
    return f"foe of {feature.largest.label} size or smaller" if feature.largest else "foe"


def harm(feature: Feature) -> str:
    """As in "takes 3d6 acid damage"."""
    if feature.drains:
        return f"loses {feature.dice} {feature.drains}"
    return " ".join(filter(None, ("takes", str(feature.dice), feature.damage_type, "damage")))
