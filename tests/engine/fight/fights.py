"""A small fight to change, entry by entry."""

from gripbook.engine.control.details import Details
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Fight, Member
from gripbook.engine.fight.roster import join


def member(name, **figures):
    return Member("", from_figures("5e", {"name": name, "dc": 10, "cm": 20, **figures}))


def after(fight, entry):
    return fight.after(entry.facts)


def fight_of(*members):
    """Their ids are "1", "2" and so on."""
    return after(Fight(), join(Fight(), [member(each) if isinstance(each, str) else each for each in members]))


def grappled(fight, actor, target, control):
    return after(fight, decide(fight, Move(actor, "grapple", target, Details(scored=control))).entry)
