"""Morale, for games that check it."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import Outcome, Technique


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    if technique.key == "inflict-pain":
        yield Reminder(f"{scene.target.name} checks morale, and may give up.", cite.INFLICT_PAIN)


MORALE = Option(
    "morale",
    "Pain tests morale",
    "A foe stunned by pain checks morale, and may give up.",
    rule=cite.INFLICT_PAIN,
    order=170,
    after=after,
)
