"""Throws a web or a net, which then holds by itself."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability

WEB = Ability(
    "web",
    "Web",
    "Throws a web or a net, which then holds by itself.",
    rule=cite.MONSTER_WEB,
    order=118,
    matters_to=(),
    seizes=True,
)
