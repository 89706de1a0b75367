"""The wrestling flowchart: tap a move, roll it, and carry the bout on."""

from functools import partial
from typing import NamedTuple

from gripbook.app.calculator import Answer, Calculator, Inputs
from gripbook.app.formats import minus, percent
from gripbook.app.wrestling import form, wording
from gripbook.app.wrestling.diagram import BOXES
from gripbook.app.wrestling.flowchart import signs
from gripbook.engine.play import DiceTable
from gripbook.engine.wrestling import RULES
from gripbook.engine.wrestling.attempts import Attempt, attempt, refusal, wrestling_dc
from gripbook.engine.wrestling.bout import Bout, Seat
from gripbook.engine.wrestling.chart import FINISHES, Stage
from gripbook.engine.wrestling.conditions import CONDITIONS
from gripbook.engine.wrestling.routes import Planner
from gripbook.engine.wrestling.stages import Outcome, unrolled_actions, wrestle

_ROUTES_SHOWN = 3


class Button(NamedTuple):
    """Carries the bout on."""

    label: str
    values: dict[str, object]
    log: str


def answer(inputs: Inputs) -> Answer:
    bout, mover, helped = form.read_bout(inputs), Seat(inputs[form.MOVER]), form.read_help(inputs)
    dc = wrestling_dc(bout, mover, helped.opposing)
    chart, plan = signs(bout, mover, helped), _plan(inputs, bout, mover)
    move = _move(inputs, bout, mover, Stage(to)) if (to := inputs.get(form.TO)) else None
    data = {
        "dc": dc.value,
        "wab": bout.wab(mover).value,
        "moves": {sign.move.to: str(sign.chance) for sign in chart if sign.is_open},
    }
    view = {
        "bout": bout,
        "mover": mover,
        "dc": dc,
        "signs": chart,
        "boxes": BOXES,
        "conditions": CONDITIONS,
        "choose": partial(form.position_values, bout.position),
        "unrolled": _unrolled(bout, mover),
        "plan": plan.view,
        "move": move.view if move else None,
    }
    if move is None:
        return Answer(f"{wording.standing(bout)} (DC {minus(dc.value)})", {**data, **plan.data}, view)
    return Answer(move.headline, {**data, **move.data, **plan.data}, view)


def _unrolled(bout: Bout, mover: Seat) -> list[Button]:
    buttons = [
        Button(label, form.bout_values(after, mover), f"{bout.wrestler(mover).name}: {label.lower()}.")
        for label, after in unrolled_actions(bout, mover).items()
    ]
    fresh = Bout(bout.wrestlers)
    if bout.position.stage is not Stage.START or bout.harms != fresh.harms:
        buttons.append(Button("New bout", form.bout_values(fresh, Seat.ATTACKER), "A new bout."))
    return buttons


def _move(inputs: Inputs, bout: Bout, mover: Seat, to: Stage) -> Answer:
    """The part of the answer about the move that was picked."""
    stage = bout.position.stage
    move = bout.chart.move(stage, to)
    why = refusal(bout, mover, move) if move else f"No arrow leads from {stage.label} to {to.label}."
    if why or move is None:
        return Answer(f"{to.label} isn't open", {"legal": False, "reason": why}, {"to": to, "refusal": why})

    tried = attempt(bout, mover, move, form.read_help(inputs))
    played = inputs.play(
        partial(wrestle, bout, tried, keep_grip=inputs[form.KEEP_GRIP], weapon=inputs.get(form.WEAPON))
    )
    chance, outcome = tried.chance(), played.result
    data: dict[str, object] = {"legal": True, "bonus": tried.check.bonus.value, "odds": {"success": str(chance)}}
    view = {
        "to": to,
        "refusal": None,
        "tried": tried,
        "chance": chance,
        "played": played,
        "effect": wording.STAGE_EFFECTS[to],
    }
    if outcome is None:
        return Answer(f"{move.label}: {percent(chance)}", data, view)
    return Answer(
        f"{move.label}: {'success' if outcome.success else 'failure'}",
        data | _outcome_data(outcome, bout.position.opponent_of(mover)),
        view | {"told": wording.result(bout, tried, outcome), "onward": _onward(bout, tried, outcome, played.faces)},
    )


def _outcome_data(outcome: Outcome, victim: Seat) -> dict[str, object]:
    return {
        "success": outcome.success,
        "stage": outcome.bout.position.stage,
        "damage": {injury.kind.lower(): injury.amount.value for injury in outcome.injuries},
        "conditions": list(outcome.bout.conditions(victim)),
    }


def _onward(bout: Bout, tried: Attempt, outcome: Outcome, faces: tuple[int, ...]) -> list[Button]:
    """A thrower has two ways to go on, and anyone else one."""
    endings = {"Carry on": outcome}
    if outcome.success and tried.move.to is Stage.THROW:
        endings = {
            label: wrestle(bout, tried, DiceTable(faces), keep)
            for label, keep in (("Keep the grip", True), ("Let go", False))
        }
    return [
        Button(label, form.bout_values(end.bout, end.bout.after(tried.mover)), wording.result(bout, tried, end))
        for label, end in endings.items()
    ]


def _plan(inputs: Inputs, bout: Bout, mover: Seat) -> Answer:
    """The part of the answer about the best way to finish."""
    rounds, goal = inputs[form.ROUNDS], inputs[form.GOAL]
    team = (mover, *(seat for seat in bout.seats if seat is not mover and seat.sides_with(mover)))
    planner = Planner(bout, team, FINISHES if goal == form.GOAL.default else (Stage(goal),))
    routes = planner.routes(rounds)[:_ROUTES_SHOWN]
    adapting, resisted = planner.best_chance(rounds, resisted=False), planner.best_chance(rounds, resisted=True)
    data = {
        "route": [move.to for move in routes[0].moves] if routes else None,
        "route_chance": float(routes[0].chance) if routes else 0.0,
        "best_chance": adapting,
        "resisted_chance": resisted,
    }
    view = {"routes": routes, "team": team, "adapting": adapting, "resisted": resisted}
    return Answer("", data, view | {"rounds": form.ROUNDS, "goal": form.GOAL})


CALCULATOR = Calculator(
    "wrestling",
    "Wrestling flowchart",
    "Tap a move to see its odds, roll it, and carry the bout on.",
    form.GROUPS,
    answer,
    rule=RULES,
    order=70,
    tool="wrestling",
    styles=("wrestling",),
    keywords=("WAB", "choke", "throw", "reversal", "route"),
    result_first=True,
)
