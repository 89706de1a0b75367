"""All that is worked out about one duel: who wins it, and how soon each side could try a finisher."""

from typing import NamedTuple

from gripbook.engine.matchup.dogpile import Dogpile, settle
from gripbook.engine.matchup.duel import Duel
from gripbook.engine.matchup.finishers import Finisher, finishers, race_for
from gripbook.engine.matchup.forecast import Forecast, forecast
from gripbook.engine.matchup.work import Work, stage


class Findings(NamedTuple):
    """For each side, each of its finishers with the chance of getting the hold for it."""

    forecast: Forecast
    finishers: list[list[tuple[Finisher, float]]]


def investigate(duel: Duel, simulated: bool) -> Work[Findings]:
    found = Findings((yield from stage(_solve(duel, simulated), 0, 0.85)), [[], []])
    races: dict[Duel, Forecast] = {}
    for index, listed in enumerate(found.finishers):
        for finisher in finishers(duel, index):
            if (race := race_for(duel, index, finisher)) not in races:
                start = 0.85 + 0.075 * index
                races[race] = yield from stage(_solve(race, simulated), start, start + 0.075)
            listed.append((finisher, races[race].chance(index)))
    return found


def _solve(duel: Duel, simulated: bool) -> Work[Forecast]:
    if not simulated:
        return forecast(duel)
    first, second = duel.fighters
    pile = Dogpile(duel.game, duel.options, first, 1, second, duel.rounds, duel.holds, duel.until)
    return settle(pile, try_exactly=False)
