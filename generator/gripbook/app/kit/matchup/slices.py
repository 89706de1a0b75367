"""Runs long work a slice at a time. Python can't be interrupted in the browser, so it must stop and be asked again."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import Generic

from gripbook.engine.matchup.work import Done, Work

# A page may show two hints, which take turns.
_MOST_IN_HAND = 2


class Slices(Generic[Done]):
    """Work goes on only while it is asked for. The last few results are kept."""

    def __init__(self, seconds: float, kept: int) -> None:
        self.seconds, self.kept = seconds, kept
        self.progress = 0.0
        self._in_hand: dict[Hashable, Work[Done]] = {}
        self._results: dict[Hashable, Done] = {}

    def advance(self, key: Hashable, begin: Callable[[], Work[Done]]) -> Done | None:
        """The result, or None if there is more to do."""
        if key in self._results:
            return self._results[key]
        until = monotonic() + self.seconds
        work = self._in_hand.pop(key, None) or begin()
        try:
            self.progress = next(work)
            while monotonic() < until:
                self.progress = next(work)
        except StopIteration as stop:
            self._results = dict([*self._results.items(), (key, stop.value)][-self.kept :])
            return self._results[key]
        self._in_hand = dict([*self._in_hand.items(), (key, work)][-_MOST_IN_HAND:])
        return None
