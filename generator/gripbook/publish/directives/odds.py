"""Directives for the pages on matchup odds and threat."""

import re

from markupsafe import Markup

from gripbook.app.kit.formats import minus
from gripbook.app.kit.matchup import threat
from gripbook.engine.creatures.limits import MOST_ATTACKS
from gripbook.engine.games import Game
from gripbook.engine.matchup import advice, dogpile, duel
from gripbook.engine.notation import signed
from gripbook.publish.bestiary.benchmarks import SAVES, benchmarks
from gripbook.publish.directive import Place, directive, fragment, table

_LIMITS = {
    "rounds": duel.MOST_ROUNDS,
    "attacks": MOST_ATTACKS,
    "control-rolled": duel.MOST_CONTROL_ROLLED,
    "steps": duel.MOST_STEPS,
    "attackers": dogpile.MOST_ATTACKERS,
    "pile-attacks": dogpile.MOST_ATTACKS_IN_A_FIGHT,
    "trials": dogpile.TRIALS,
    "get-free": advice.ROUNDS[advice.Goal.GET_FREE],
    "subdue": advice.ROUNDS[advice.Goal.SUBDUE],
    "threat": threat.ROUNDS,
}


@directive("odds-limit")
def odds_limit(place: Place, name: str) -> str:
    return f"{_LIMITS[name]:,}"


def _shortened(save: str) -> str:
    """As in "Dex save", so that the table fits a phone."""
    return re.sub(r"^(Str|Dex|Con|Ref|Fort)\w+", r"\1", save)


@directive("benchmarks")
def benchmark_table(place: Place, game: str) -> Markup:
    listed = place.site.shared(benchmarks)[Game.named(game)]
    rows = [
        (each.name, each.dc.value, signed(each.attack.value), minus(each.dice.value), each.cm.value, each.attacks)
        for each in listed
    ]
    figures = table(["", "DC", "Attack", "Dice", "CM", "Attacks"], rows)
    saves = {key: Game.named(game).save_label(kind) for key, kind in SAVES.items() if key in listed[0].saves}
    shown = str if Game.named(game).saves_by_number else signed
    defences = [(each.name, each.ac, *(shown(each.saves.get(key, 0)) for key in saves)) for each in listed]
    figures += table(["", "AC", *map(_shortened, saves.values())], defences)
    return figures + fragment("matchup/benchmarks", benchmarks=listed)
