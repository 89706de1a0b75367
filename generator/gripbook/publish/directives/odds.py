"""Directives for the pages on matchup odds and threat."""

from markupsafe import Markup

from gripbook.app.kit.formats import minus
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.games import Game
from gripbook.engine.matchup import advice, dogpile, duel
from gripbook.engine.notation import signed
from gripbook.publish.bestiary import threats
from gripbook.publish.bestiary.benchmarks import benchmarks
from gripbook.publish.directive import Place, directive, fragment, table

_LIMITS = {
    "rounds": duel.MOST_ROUNDS,
    "attacks": MOST_ATTACKS,
    "control-rolled": duel.MOST_CONTROL_ROLLED,
    "steps": duel.MOST_STEPS,
    "attackers": dogpile.MOST_ATTACKERS,
    "trials": dogpile.TRIALS,
    "get-free": advice.ROUNDS[advice.Goal.GET_FREE],
    "subdue": advice.ROUNDS[advice.Goal.SUBDUE],
    "threat": threats.ROUNDS,
}


@directive("odds-limit")
def odds_limit(place: Place, name: str) -> str:
    return f"{_LIMITS[name]:,}"


@directive("benchmarks")
def benchmark_table(place: Place, game: str) -> Markup:
    listed = place.site.shared(benchmarks)[Game.named(game)]
    rows = [
        (each.name, each.dc.value, signed(each.attack.value), minus(each.dice.value), each.cm.value, each.attacks)
        for each in listed
    ]
    figures = table(["", "DC", "Attack", "Dice", "CM", "Attacks"], rows)
    return figures + fragment("matchup/benchmarks", benchmarks=listed)
