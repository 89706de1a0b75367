"""What a tool puts on the page to get advice. It is apart from app/advice/, so that no tap waits for the solver."""

import json
from dataclasses import asdict
from typing import NamedTuple

from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Hold, State, Status
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.games import Game


class Hint(NamedTuple):
    """`attacks` is each one's a round. `points` is what a counter has just scored. `goal` overrides the reader's."""

    scene: Scene
    attacks: tuple[int, int] = (1, 1)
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
            "options": asdict(state.options),
            "combatants": [combatant.to_json() for combatant in state.combatants if combatant.id in involved],
            "holds": holds,
            "statuses": [status for status in state.statuses if status.who in pair],
            "pair": pair,
        }
        return json.dumps(about | {"attacks": self.attacks, "points": self.points, "goal": self.goal})

    @classmethod
    def read(cls, text: str) -> "Hint":
        about = json.loads(text)
        state = State(
            Game(about["game"]),
            Options(**about["options"]),
            tuple(map(Combatant.from_json, about["combatants"])),
            tuple(map(Hold._make, about["holds"])),
            tuple(map(Status._make, about["statuses"])),
        )
        return cls(Scene(state, *about["pair"]), tuple(about["attacks"]), about["points"], about["goal"])
