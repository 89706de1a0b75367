"""An example fight, followed step by step. It is an ordinary fight, so the reader may wander off."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gripbook.app.tools.fight.screen import Draft
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.script import Beat, Script, Step


class Lesson(NamedTuple):
    """Where the reader has got to. There is no `step` once the script is finished, or has been `left`."""

    number: int
    of: int
    step: Step | None
    left: bool = False

    def matches(self, draft: Draft) -> bool:
        """Whether the draft is this step's action."""
        move = self.step.move if self.step else None
        return bool(
            move
            and (move.actor, move.technique) == (draft.actor, draft.technique)
            and move.target in ("", draft.target)
        )


class Tutorial:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.script = Script.from_data(data)
        self.beats: list[Beat] = self.script.play()

    def lesson(self, fight: Fight, done: int) -> Lesson:
        """The log's first entry brings on the cast, and each after it is one step."""
        played, total = done - 1, len(self.beats)
        if not 0 <= played <= total:
            return Lesson(played, total, None, left=True)
        expected = self.beats[played - 1].after if played else self.beats[0].before
        if (fight.ledger, fight.counts) != (expected.ledger, expected.counts):
            return Lesson(played, total, None, left=True)
        return Lesson(played + 1, total, self.beats[played].step if played < total else None)
