"""The save that resists pain, strangling and stuns."""

from gripbook.engine.control import citations as cite
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.games import Game
from gripbook.engine.table import Check
from gripbook.engine.working import Figure


def constitution_save(saver: Combatant, game: Game, dc: Figure | None = None) -> Check:
    """An old-school saving throw has its own number to roll, which takes the place of a DC."""
    if game.saves_by_number and dc and saver.save is not None:
        number = Figure.start("Its saving throw", saver.save, cite.RULING_OLD_SCHOOL_BONUSES)
        return Check("Saving throw", Figure(0), number)
    if game.saves_by_number or saver.save is None:
        return Check(game.save_label, Figure.start("Constitution bonus", saver.con_bonus), dc)
    return Check(game.save_label, Figure.start("Save bonus", saver.save), dc)
