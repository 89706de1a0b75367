"""The matchup calculator: who wins this grapple, and how soon?"""

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Switch
from gripbook.app.kit.formats import percent
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.matchup import report
from gripbook.app.kit.matchup.form import SideForm, options, rounds_field
from gripbook.app.kit.matchup.slices import Slices
from gripbook.app.kit.options import table_options
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Policy
from gripbook.engine.matchup.duel import MOST_STEPS, Duel
from gripbook.engine.matchup.findings import Findings, investigate

FIRST, SECOND = SIDES = SideForm("a", "A", tuple(Policy)), SideForm("b", "B", tuple(Policy))
ROUNDS = rounds_field(10)
SIMULATE = Switch(
    "simulate",
    "Simulate",
    hint="Plays many fights to estimate the odds. Use it when the numbers are too large for an exact answer.",
)


_SLICES: Slices[Findings] = Slices(report.SLICE_SECONDS, kept=16)


def answer(inputs: Inputs) -> Answer:
    duel, simulated = _duel(inputs), inputs[SIMULATE]
    if duel.steps > MOST_STEPS and not simulated:
        return _too_large(inputs, duel)
    found = report.worked_out(inputs, _SLICES, (duel, simulated), lambda: investigate(duel, simulated))
    if found is None:
        return report.unfinished(_SLICES.progress)
    names = duel.fighters[0].combatant.name, duel.fighters[1].combatant.name
    fates = report.fates(duel.until, duel.state.mode)
    verdict = report.verdict(found.forecast, names, fates)
    data = report.forecast_data(found.forecast) | {"verdict": verdict}
    for side, listed in zip(SIDES, found.finishers, strict=True):
        for finisher, reached in listed:
            figures = {"control": finisher.control, "reached": reached, "chance": str(finisher.chance)}
            data[f"{side.letter}_{finisher.technique.key}"] = figures
    view = {"duel": duel, "found": found, "names": names, "verdict": verdict, "fates": fates}
    view["sheets"] = report.sheets(duel.fighters, [side.attempts.turn for side in duel.sides])
    return Answer(", ".join(f"{names[side]} {percent(found.forecast.chance(side))}" for side in (0, 1)), data, view)


def _duel(inputs: Inputs) -> Duel:
    duel = Duel(
        Game.named(inputs[SYSTEM]),
        table_options(inputs),
        (FIRST.fighter(inputs), SECOND.fighter(inputs)),
        inputs[ROUNDS],
        (inputs[FIRST.hold], inputs[SECOND.hold]),
        until=(FIRST.aim(inputs), SECOND.aim(inputs)),
    )
    if len(duel.winners) > 1:
        raise InputError(
            "With this much starting control, both sides have already won. Lower it for one of them.", SECOND.hold.name
        )
    for side, fighter in zip(SIDES, duel.fighters, strict=True):
        if inputs[SIMULATE] and fighter.policy is Policy.BEST:
            raise InputError(
                "A simulation can't find the best play. Choose Always grapple (press) or Escape first (escape).",
                side.policy.name,
            )
    return duel


def _too_large(inputs: Inputs, duel: Duel) -> Answer:
    reason = f"This duel would take {duel.steps:,} steps to work out exactly, and the limit is {MOST_STEPS:,}."
    if not inputs.on_page:
        raise InputError(f"{reason} Try fewer rounds, or simulate=yes.", ROUNDS.name)
    fixed = {side.policy.name: Policy.ESCAPE.value for side in SIDES if inputs[side.policy] == Policy.BEST}
    view = {"too_large": reason, "simulation": {SIMULATE.name: "yes", **fixed}, "has_best": duel.has_best}
    return Answer("Too large to be exact", {}, view)


def _example(first: dict[str, str], second: dict[str, str]) -> dict[str, str]:
    return first | second | {SECOND.policy.name: Policy.ESCAPE.value}


CALCULATOR = Calculator(
    "matchup",
    "Who wins this grapple?",
    "Exact odds for a whole wrestling match, round by round.",
    (
        Group("", (SYSTEM, ROUNDS)),
        FIRST.group("Acts first"),
        SECOND.group("Acts second"),
        *(
            Group(title, (side.hold, side.until, side.con, *side.finer), folded=True)
            for side, title in (
                (FIRST, "Acts first: more details"),
                (SECOND, "Acts second: more details"),
            )
        ),
        Group("Exact or simulated", (SIMULATE,), folded=True),
    ),
    answer,
    rule="rules/odds/#duels",
    options=options(),
    examples={
        "5e": _example(FIRST.example("Ogre", 4, "2d6+4", 14, 33), SECOND.example("Fighter", 5, "1d10+3", 15, 21)),
        "pf1": _example(FIRST.example("Ogre", 9, "2d6+5", 18, 31), SECOND.example("Fighter", 7, "1d10+4", 18, 23)),
        "osr": _example(FIRST.example("Ogre", 4, "1d8", 11, 31), SECOND.example("Fighter", 3, "1d8+1", 13, 25)),
    },
    me=SECOND.letter,
    order=2,
    styles=("matchup",),
    keywords=("matchup", "duel", "versus", "who wins", "chance to win", "encounter"),
)
