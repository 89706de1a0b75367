"""Where the flowchart's boxes, arrows and tags go, in SVG units that are about a pixel on a phone."""

from math import hypot
from typing import NamedTuple

from gripbook.engine.systems.wrestling.chart import Arrow, Stage

Point = tuple[int, int]

_HEAD_LENGTH, _HEAD_HALF_WIDTH = 11, 6


class Box(NamedTuple):
    """A stage, by its centre."""

    x: int
    y: int
    lines: tuple[str, ...]


class Track(NamedTuple):
    """An arrow's line, the heads for going along it and against it, and the centre of its tag."""

    path: str
    head: str
    tail: str
    x: int
    y: int


BOXES = {
    Stage.START: Box(180, 28, ("Start",)),
    Stage.GRAB: Box(45, 172, ("Grab On",)),
    Stage.THROW: Box(180, 172, ("Throw",)),
    Stage.DOMINANT: Box(315, 172, ("Dominant",)),
    Stage.TEAR: Box(45, 322, ("Tear or", "Break")),
    Stage.VERY_DOMINANT: Box(180, 322, ("Very", "Dominant")),
    Stage.CHOKE: Box(315, 322, ("Choke", "Out")),
}


def _short_of(tip: Point, behind: Point, distance: int) -> Point:
    share = distance / hypot(tip[0] - behind[0], tip[1] - behind[1])
    return round(tip[0] + (behind[0] - tip[0]) * share), round(tip[1] + (behind[1] - tip[1]) * share)


def _head(tip: Point, behind: Point) -> str:
    x, y = _short_of(tip, behind, _HEAD_LENGTH)
    across = _HEAD_HALF_WIDTH / _HEAD_LENGTH
    dx, dy = round((tip[1] - y) * across), round((x - tip[0]) * across)
    return f"M{tip[0]} {tip[1]}L{x + dx} {y + dy}L{x - dx} {y - dy}z"


def _track(*points: Point, tag: Point) -> Track:
    """A straight line between two points, or a curve with two more between them."""
    # The line stops inside each head, so that it doesn't blunt the tip.
    first, last = _short_of(points[0], points[1], 4), _short_of(points[-1], points[-2], 6)
    rest = " ".join(f"{x} {y}" for x, y in (*points[1:-1], last))
    path = f"M{first[0]} {first[1]}{'L' if len(points) == 2 else 'C'}{rest}"
    return Track(path, _head(points[-1], points[-2]), _head(points[0], points[1]), *tag)


_TRACKS = {
    (Stage.START, Stage.GRAB): _track((140, 50), (50, 145), tag=(97, 94)),
    (Stage.START, Stage.THROW): _track((180, 54), (180, 145), tag=(180, 94)),
    (Stage.START, Stage.DOMINANT): _track((218, 52), (290, 145), tag=(252, 94)),
    (Stage.GRAB, Stage.THROW): _track((88, 184), (137, 184), tag=(112, 154)),
    (Stage.THROW, Stage.DOMINANT): _track((223, 184), (272, 184), tag=(247, 154)),
    (Stage.DOMINANT, Stage.DOMINANT): _track((314, 148), (290, 84), (370, 84), (344, 145), tag=(330, 80)),
    (Stage.DOMINANT, Stage.VERY_DOMINANT): _track((308, 198), (204, 295), tag=(255, 248)),
    (Stage.GRAB, Stage.TEAR): _track((36, 198), (36, 295), tag=(36, 244)),
    (Stage.DOMINANT, Stage.TEAR): _track((282, 198), (190, 236), (110, 226), (66, 295), tag=(150, 240)),
    (Stage.VERY_DOMINANT, Stage.TEAR): _track((137, 334), (88, 334), tag=(112, 304)),
    (Stage.DOMINANT, Stage.CHOKE): _track((330, 198), (330, 295), tag=(330, 244)),
    (Stage.VERY_DOMINANT, Stage.CHOKE): _track((223, 334), (272, 334), tag=(247, 304)),
}


def track(arrow: Arrow) -> Track:
    return _TRACKS[arrow.tail, arrow.head]
