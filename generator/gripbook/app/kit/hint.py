"""What a tool puts on the page to get advice. It is kept apart, so that no tap waits for the solver's code."""

import json
from dataclasses import replace
from typing import NamedTuple

from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Hold, State, Status
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.games import Game


class Hint(NamedTuple):
    """`points` is what a counter has just scored. `goal` overrides the reader's."""

    scene: Scene
    points: int | None = None
    goal: str | None = None

    @property
    def text(self) -> str:
        """Only the pair, and those who share a hold with either."""
        state, pair = self.scene.state, (self.scene.actor_id, self.scene.target_id)
        holds = [hold for hold in state.holds if hold.holder in pair or hold.victim in pair]
        involved = {*pair, *(who for hold in holds for who in (hold.holder, hold.victim))}
        about = {
            "game": state.game,
            "options": state.options.unusual,
            "creatures": {
                each.id: write_creature(replace(each.written, text=None))
                for each in state.combatants
                if each.id in involved
            },
            "holds": holds,
            "statuses": [status for status in state.statuses if status.who in pair],
            "pair": pair,
        }
        return json.dumps(about | {"points": self.points, "goal": self.goal})

    @classmethod
    def read(cls, text: str) -> "Hint":
        about = json.loads(text)
        options = Options(**about["options"])
        state = State(
            Game.named(about["game"]),
            options,
            tuple(combatant_of(read_creature(sheet), who, options) for who, sheet in about["creatures"].items()),
            tuple(map(Hold._make, about["holds"])),
            tuple(each._replace(inside="", tags=tuple(each.tags)) for each in map(Status._make, about["statuses"])),
        )
        return cls(Scene(state, *about["pair"]), about["points"], about["goal"])
