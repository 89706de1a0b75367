"""Duels for the engine, and the same duels played out on the fight screen's engine."""

from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.option import Options
from gripbook.engine.control.standing import imposed_on
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.dice import Dice
from gripbook.engine.fight.acting import Move, decide
from gripbook.engine.fight.fight import Fight, Member, Setting
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Fighter, Policy
from gripbook.engine.matchup.duel import Duel


def fighter(who, figures, **more):
    dice = Dice.of(figures.count, figures.sides, figures.bonus)
    given = {"name": who, "dc": figures.dc, "cm": figures.cm, "attack": figures.attack, "dice": dice, **more}
    combatant = combatant_of(from_figures("5e", given), who)
    return Fighter(combatant, Policy(figures.policy), figures.attacks)


def duel(game, first, second, rounds, holds=(0, 0), **options):
    return Duel(Game.named(game), Options(**options), (fighter("a", first), fighter("b", second)), rounds, holds)


def fight_of(game, options, combatants):
    setting = Setting(game, instant=options.effects == "instant")
    return Fight().after([setting, *(Member(each.id, each.creature) for each in combatants)]).under(options)


def attack(fight, actor, target, policy, random):
    """The fight after one attack by a fixed policy. One that the rules bar is lost."""
    countering = policy is Policy.ESCAPE and fight.ledger.hold(target, actor).control
    move = Move(actor, "counter" if countering else "grapple", target)
    if move.find(fight).locked(move.scene(fight)):
        return fight
    return fight.after(decide(fight, move, random, ask_choices=False).entry.facts)


def is_out(fight, who):
    return imposed_on(fight.ledger, who) is Condition.INCAPACITATED


def fits(wins, trials, chance):
    """Within three and a half standard errors."""
    return abs(wins / trials - chance) <= 3.5 * (chance * (1 - chance) / trials) ** 0.5 + 1 / trials
