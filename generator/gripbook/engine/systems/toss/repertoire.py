"""Every action in one hold, ready to weigh or to play."""

from fractions import Fraction

from gripbook.engine.odds import odds
from gripbook.engine.systems.refusal import RefusedError
from gripbook.engine.systems.toss.hold import Action, Fate, Grapple
from gripbook.engine.systems.toss.mauling import Crush, Thrash
from gripbook.engine.systems.toss.throwing import Toss
from gripbook.engine.table import Rule


class Repertoire:
    """To weigh a thrash, crush or toss before the grab, make it from `grapple.once_held()`."""

    def __init__(self, grapple: Grapple, thrash: Thrash, crush: Crush, toss: Toss) -> None:
        self.grapple, self.thrash, self.toss = grapple, thrash, toss
        self.maulings = {Action.THRASH: thrash.expectation(), Action.CRUSH: crush.expectation()}
        self.flight = toss.flight()
        self._rules: dict[Action, Rule[Fate]] = {
            Action.GRAB: grapple.grab,
            Action.THRASH: thrash.play,
            Action.CRUSH: crush.play,
            Action.TOSS: toss.play,
            Action.PIN: grapple.pin,
            Action.ESCAPE: grapple.escape,
        }

    def rule(self, action: Action) -> Rule[Fate]:
        """Raises RefusedError for an action that can't be taken now."""
        if why := self.grapple.refusal(action):
            raise RefusedError(why)
        return self._rules[action]

    def chances(self) -> dict[Action, Fraction]:
        """Each action that can be taken now, with its chance of success."""
        return {action: self.chance(action) for action in self._rules if not self.grapple.refusal(action)}

    def chance(self, action: Action) -> Fraction:
        """A thrash or a crush succeeds by doing any damage, and a toss by lifting."""
        if action in self.maulings:
            return self.maulings[action].hurts
        if action is Action.TOSS:
            return self.flight.lifts
        return odds(self._rules[action]).chance(lambda fate: fate.success)


def lands_prone(action: Action, fate: Fate) -> bool:
    """Whether the action leaves the victim on the ground."""
    return action is Action.TOSS and fate.success
