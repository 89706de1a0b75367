"""Sweeping up: a grappler who finishes one foe goes straight on to the next."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.option import Option
from gripbook.engine.control.reminders import newly_incapacitated
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import Outcome, Technique


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    if technique.opens_grip and newly_incapacitated(scene, outcome):
        text = f"{scene.actor.name} may now grapple another foe in reach."
        yield Reminder(text, cite.SWEEPING_UP, "grapple", scene.actor_id)


SWEEPING_UP = Option(
    "sweeping_up",
    "Sweeping up",
    "When your grapple incapacitates a foe, you may grapple another in reach, like a cleave.",
    rule=cite.SWEEPING_UP,
    order=110,
    after=after,
)
