"""A small fight to change, entry by entry."""

from gripbook.engine.control.scene import Details
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Fight, Member
from gripbook.engine.fight.roster import join


def member(name, hp=None, **figures):
    return Member(Combatant("", name, **{"dc": 10, "cm": 20, **figures}), hp=hp)


def after(fight, entry):
    return fight.after(entry.facts)


def fight_of(*members):
    """Their ids are "1", "2" and so on."""
    return after(Fight(), join(Fight(), [member(each) if isinstance(each, str) else each for each in members]))


def grappled(fight, actor, target, control):
    return after(fight, decide(fight, Move(actor, "grapple", target, Details(scored=control))).entry)
