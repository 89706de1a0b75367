"""Instant Conditions: a hit on a holder eases its hold on someone else by a step."""

from dataclasses import replace

from gripbook.engine.control.techniques.free_ally import FREE_ALLY

INSTANT_FREE_ALLY = replace(
    FREE_ALLY,
    summary="Attack the holder's Grapple DC, to ease the hold on your friend by a step.",
    scores=False,
    with_points=False,
    instant=True,
    sheet=None,
)
