"""The three families of game that the rules serve."""

from enum import StrEnum


class Game(StrEnum):
    FIFTH = "5e"
    PATHFINDER = "pf1"
    OLD_SCHOOL = "osr"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {Game.FIFTH: "5e", Game.PATHFINDER: "Pathfinder", Game.OLD_SCHOOL: "Old-school"}
