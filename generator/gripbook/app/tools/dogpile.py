"""The dogpile calculator: how many of these bring that down?"""

from gripbook.app.kit import Answer, Calculator, Group, Inputs, Number
from gripbook.app.kit.formats import percent
from gripbook.app.kit.games import SYSTEM
from gripbook.app.kit.matchup import report
from gripbook.app.kit.matchup.form import SideForm, options, rounds_field
from gripbook.app.kit.matchup.slices import Slices
from gripbook.app.kit.options import table_options
from gripbook.engine.control.conditions import Condition
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.matchup.attempts import Policy
from gripbook.engine.matchup.dogpile import MOST_ATTACKERS, MOST_ATTACKS_IN_A_FIGHT, Dogpile, how_many, rounds_allowed
from gripbook.engine.matchup.forecast import Forecast
from gripbook.engine.matchup.work import Work
from gripbook.engine.notation import counted

_FIXED = (Policy.PRESS, Policy.ESCAPE)
ATTACKER = SideForm("a", "Attacker", _FIXED)
DEFENDER = SideForm("b", "Defender", _FIXED, usual=Policy.ESCAPE)
COUNT = Number("count", "Attackers", 1, MOST_ATTACKERS, example="4")
ROUNDS = rounds_field(3)

_SLICES: Slices[tuple[dict[int, Forecast], int | None]] = Slices(report.SLICE_SECONDS, kept=16)


def answer(inputs: Inputs) -> Answer:
    pile = Dogpile(
        Game.named(inputs[SYSTEM]),
        table_options(inputs),
        ATTACKER.fighter(inputs),
        inputs[COUNT],
        DEFENDER.fighter(inputs),
        inputs[ROUNDS],
        (inputs[ATTACKER.hold], 0),
        (ATTACKER.aim(inputs), Condition.INCAPACITATED),
    )
    found = report.worked_out(inputs, _SLICES, pile, lambda: _within_limit(pile))
    if found is None:
        return report.unfinished(_SLICES.progress)
    by_count, enough = found
    forecast = by_count[pile.count]
    names = f"{pile.attacker.combatant.name} ×{pile.count}", pile.defender.combatant.name
    fates = report.fates(pile.until, pile.options.mode(pile.game))
    aim = f"{names[1]} {fates[0]} within {counted(pile.rounds, 'round')} more often than not"
    takes = f"about {enough}" if _too_close_to_call(by_count) else enough
    verdict = (
        f"It takes {takes} of them to leave {aim}." if enough else f"Even {MOST_ATTACKERS} of them won't leave {aim}."
    )
    if never := pile.defender.combatant.why_never(pile.until[0]):
        verdict = f"No number of them can leave {names[1]} {fates[0]}. {never}."
    counts = {str(count): {"a_wins": each.chance(0), "margin": each.margin(0)} for count, each in by_count.items()}
    data = report.forecast_data(forecast) | {"enough": enough, "by_count": counts, "verdict": verdict}
    view = {"pile": pile, "forecast": forecast, "names": names, "fates": fates}
    view["sheets"] = report.sheets((pile.attacker, pile.defender), pile.own_turns)
    headline = f"{names[0]} win {percent(forecast.chance(0))} of the time"
    return Answer(headline, data, view | {"by_count": by_count, "enough": enough, "verdict": verdict, "never": never})


def _within_limit(pile: Dogpile) -> Work[tuple[dict[int, Forecast], int | None]]:
    if (allowed := (yield from rounds_allowed(pile))) < pile.rounds:
        raise InputError(
            f"This dogpile is too long to work out. Even {MOST_ATTACKERS} attackers would still be fighting after "
            f"{MOST_ATTACKS_IN_A_FIGHT:,} attacks, which is the limit. Enter {allowed} rounds or fewer.",
            ROUNDS.name,
        )
    return (yield from how_many(pile))


def _too_close_to_call(by_count: dict[int, Forecast]) -> bool:
    return any(abs(each.chance(0) - 0.5) < each.margin(0) for each in by_count.values())


CALCULATOR = Calculator(
    "dogpile",
    "How many does it take?",
    "The odds when a pack of identical attackers piles onto one defender.",
    (
        Group("", (SYSTEM, COUNT, ROUNDS)),
        ATTACKER.group("Each attacker"),
        DEFENDER.group("The defender"),
        Group("Attackers: more details", (ATTACKER.hold, ATTACKER.until, *ATTACKER.finer), folded=True),
        Group("Defender: saves, size and feats", DEFENDER.finer, folded=True),
    ),
    answer,
    rule="rules/odds/#dogpiles",
    options=options("strangling"),
    examples={
        "5e": ATTACKER.example("Goblin", -1, "1d6-1", 12, 10) | DEFENDER.example("Guard", 1, "1d8+1", 11, 18),
        "pf1": ATTACKER.example("Goblin", 0, "1d6", 12, 9) | DEFENDER.example("Fighter", 4, "1d10+3", 15, 18),
        "osr": ATTACKER.example("Kobold", 1, "1d8", 10, 15) | DEFENDER.example("Fighter", 3, "1d8+1", 13, 25),
    },
    me=DEFENDER.letter,
    order=3,
    styles=("matchup",),
    keywords=("dogpile", "pile on", "swarm", "mob", "gang up", "overbear", "how many kobolds"),
)
