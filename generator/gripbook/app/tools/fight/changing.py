"""The taps for a rage, a spell or a drain."""

from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import tap
from gripbook.engine.fight.changes import drained, switched


@tap
def change(sitting: Sitting, key: str, on: bool) -> None:
    """The actor stays chosen, since it usually acts next."""
    draft = sitting.draft
    if draft.actor and sitting.fight[draft.actor].creature.has(key) != on:
        sitting.record(switched(sitting.fight, draft.actor, key, on=on), draft.actor)
        sitting.screen.draft = draft


@tap
def drain(sitting: Sitting, score: str, points: int) -> None:
    if who := sitting.draft.actor:
        sitting.record(drained(sitting.fight, who, score, points), who)
