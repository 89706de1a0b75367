"""Long calculations are generators, so that a caller can run one a little at a time, or drop it."""

from collections.abc import Generator, Iterable
from typing import TypeVar

Done = TypeVar("Done")

# It yields how far it has got, from 0 to 1, and returns its result.
Work = Generator[float, None, Done]


def finish(work: Work[Done]) -> Done:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: Done = stop.value
            return result


def gather(items: Iterable[Done], progress: float) -> Work[list[Done]]:
    """A list of them, with a pause after each."""
    gathered = []
    for item in items:
        gathered.append(item)
        yield progress
    return gathered


def stage(work: Work[Done], start: float, end: float) -> Work[Done]:
    """Runs `work` as the part of a longer one from `start` to `end`."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            result: Done = stop.value
            return result
        yield start + (end - start) * progress
