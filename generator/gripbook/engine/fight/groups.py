"""Creatures of one kind, like eight zombies, and the turn that they may share."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gripbook.engine.fight.fight import Fight, Member


@lru_cache(maxsize=1024)
def kind_of(name: str) -> str:
    """Without the number that may tell it from others of its kind."""
    return re.sub(r" [0-9]{1,4}$", "", name)


def groups(members: Iterable[Member]) -> list[list[Member]]:
    """Those on one side whose names differ only by a number. Anyone else is a group of one."""
    found: dict[object, list[Member]] = {}
    for member in members:
        found.setdefault(_key(member), []).append(member)
    return list(found.values())


def group_of(fight: Fight, who: str) -> list[Member]:
    key = _key(fight[who])
    return [member for member in fight.members.values() if _key(member) == key]


def group_name(group: list[Member]) -> str:
    """As in "Zombie ×8". One that is alone keeps its whole name, since its number may be part of that."""
    return f"{kind_of(group[0].name)} ×{len(group)}" if len(group) > 1 else group[0].name


def runs(fight: Fight) -> list[list[Member]]:
    """The turn order. When groups act together, neighbours of one kind have one place in it."""
    found: list[list[Member]] = []
    for member in fight.members.values():
        if fight.grouped and found and _key(found[-1][0]) == _key(member):
            found[-1].append(member)
        else:
            found.append([member])
    return found


def places(fight: Fight) -> dict[str, int]:
    return {member.id: place for place, run in enumerate(runs(fight)) for member in run}


def sharing_turn(fight: Fight, who: str) -> list[str]:
    """It, and any who take their turn with it."""
    if not (fight.grouped and who):
        return [who] if who else []
    return next([member.id for member in run] for run in runs(fight) if any(member.id == who for member in run))


def _key(member: Member) -> tuple[str, str]:
    return member.side, kind_of(member.name)
