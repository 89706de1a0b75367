"""A forecast in words and as JSON."""

from collections.abc import Callable, Hashable, Iterable

from gripbook.app.kit import Answer, Inputs
from gripbook.app.kit.formats import percent
from gripbook.app.kit.matchup.slices import Slices
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.matchup.attempts import Fighter
from gripbook.engine.matchup.forecast import Forecast
from gripbook.engine.matchup.grabs import Turn, left_out
from gripbook.engine.matchup.work import Done, Work, finish
from gripbook.engine.notation import counted

SLICE_SECONDS = 0.025
_CLEAR_LEAD = 0.1


def worked_out(inputs: Inputs, slices: Slices[Done], key: Hashable, begin: Callable[[], Work[Done]]) -> Done | None:
    """None while a page must ask again."""
    return slices.advance(key, begin) if inputs.on_page else finish(begin())


def unfinished(progress: float) -> Answer:
    return Answer(f"Working it out: {int(progress * 10) * 10}%", {}, {"progress": progress}, more=True)


def fates(aims: Iterable[Condition], mode: Mode) -> list[str]:
    """What each side must do to the other, in the words of the conditions in play."""
    return ["helpless" if aim is Condition.INCAPACITATED else EFFECTS[mode][aim].name for aim in aims]


def sheets(fighters: Iterable[Fighter], turns: Iterable[Turn]) -> list[tuple[str, Turn, list[str]]]:
    """For each side whose sheet has more than figures: its name, how it takes hold, and what of it is left out."""
    found = [
        (fighter.combatant.name, turn, left_out(fighter.combatant.creature))
        for fighter, turn in zip(fighters, turns, strict=True)
    ]
    return [(name, turn, unplayed) for name, turn, unplayed in found if turn.grabs or turn.unusable or unplayed]


def forecast_data(found: Forecast) -> dict[str, object]:
    return {
        "a_wins": found.chance(0),
        "b_wins": found.chance(1),
        "a_wins_by_round": found.wins[0],
        "b_wins_by_round": found.wins[1],
        "typical_length": found.typical_length,
        "exact": not found.trials,
        "trials": found.trials,
        "margin": max(found.margin(0), found.margin(1)),
    }


def verdict(found: Forecast, names: tuple[str, str], fates: list[str]) -> str:
    """One plain sentence."""
    lead = int(found.chance(1) > found.chance(0))
    ahead, behind = (percent(found.chance(side)) for side in (lead, 1 - lead))
    rounds, length = counted(len(found.wins[0]), "round"), found.typical_length
    if not found.trials and found.wins[lead][0] == 1:
        return f"{names[lead]} has {names[1 - lead]} {fates[lead]} from the start."
    if not found.trials and not found.chance(lead):
        return f"Neither can win within {rounds}."
    if length is None:
        edge = f"{names[lead]} wins {ahead} of the time, and {names[1 - lead]} {behind}"
        return f"Most likely they are still at it after {rounds}: {edge}."
    over = f"it is usually over by round {length}" if length > 1 else "it is usually over in the first round"
    if found.chance(lead) - found.chance(1 - lead) < _CLEAR_LEAD:
        return f"It is close: {names[lead]} wins {ahead} of the time and {names[1 - lead]} {behind}, and {over}."
    return (
        f"{names[lead]} wins {ahead} of the time, leaving {names[1 - lead]} {fates[lead]} within {rounds}, and {over}."
    )
