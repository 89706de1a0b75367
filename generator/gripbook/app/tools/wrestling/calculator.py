"""The wrestling flowchart: tap a move, roll it, and carry the bout on."""

from functools import partial

from gripbook.app.kit import Answer, Calculator, Inputs
from gripbook.app.kit.exchange import Exchange
from gripbook.app.kit.formats import minus
from gripbook.app.tools.wrestling import diagram, form, turn, wording
from gripbook.engine.systems.wrestling import RULES
from gripbook.engine.systems.wrestling.attempts import wrestling_dc
from gripbook.engine.systems.wrestling.bout import Bout, Seat
from gripbook.engine.systems.wrestling.chart import FINISHES, Stage
from gripbook.engine.systems.wrestling.conditions import CONDITIONS
from gripbook.engine.systems.wrestling.routes import Planner
from gripbook.engine.systems.wrestling.stages import unrolled_actions
from gripbook.engine.systems.wrestling.survey import survey

_ROUTES_SHOWN = 3


def answer(inputs: Inputs) -> Answer:
    bout, mover, helped = form.read_bout(inputs), Seat(inputs[form.MOVER]), form.read_help(inputs)
    dc = wrestling_dc(bout, mover, helped.opposing)
    chart, finish = survey(bout, mover, helped), _finish(inputs, bout, mover)
    to = inputs.get(form.TO)
    exchange = Exchange.of(lambda: turn.plan(bout, mover, Stage(to), inputs), inputs) if to else None
    data: dict[str, object] = {
        "dc": dc.value,
        "wab": bout.wab(mover).value,
        "moves": {sign.move.to: str(sign.chance) for sign in chart if sign.is_open},
    }
    view = {
        "form": form,
        "exchange": exchange,
        "bout": bout,
        "mover": mover,
        "dc": dc,
        "signs": chart,
        "diagram": diagram,
        "conditions": CONDITIONS,
        "choose": partial(form.position_values, bout.position),
        "unrolled": _unrolled(bout, mover),
        "fresh": form.changes(bout, Bout(bout.wrestlers), Seat.ATTACKER) if bout.has_begun else None,
        "plan": finish.view,
    }
    title = f"{bout.wrestler(Seat.ATTACKER).name} against {bout.wrestler(Seat.DEFENDER).name}"
    if exchange is None:
        return Answer(f"{wording.standing(bout)} (DC {minus(dc.value)})", {**data, **finish.data}, view, title=title)
    data |= exchange.data() | dict(finish.data)
    return Answer(exchange.headline, data, view, step=exchange.step(), title=title)


def _unrolled(bout: Bout, mover: Seat) -> dict[str, dict[str, str]]:
    """The steps that need no dice, each with the fields that it changes."""
    return {
        f"{bout.wrestler(mover).name}: {label.lower()}": form.changes(bout, after, mover)
        for label, after in unrolled_actions(bout, mover).items()
    }


def _finish(inputs: Inputs, bout: Bout, mover: Seat) -> Answer:
    """The part of the answer about the best way to finish."""
    rounds, goal, team = inputs[form.ROUNDS], inputs[form.GOAL], bout.team(mover)
    planner = Planner(bout, team, FINISHES if goal == form.GOAL.default else (Stage(goal),))
    routes = planner.routes(rounds)[:_ROUTES_SHOWN]
    adapting, resisted = planner.best_chance(rounds, resisted=False), planner.best_chance(rounds, resisted=True)
    data = {
        "route": [move.to for move in routes[0].moves] if routes else None,
        "route_chance": float(routes[0].chance) if routes else 0.0,
        "best_chance": adapting,
        "resisted_chance": resisted,
    }
    return Answer("", data, {"routes": routes, "team": team, "adapting": adapting, "resisted": resisted})


CALCULATOR = Calculator(
    "wrestling",
    "Wrestling flowchart",
    "Tap the wrestler whose turn it is, tap a bold arrow to pick a move, then roll.",
    form.GROUPS,
    answer,
    rule=RULES,
    me="creature",
    play=form.PLAY,
    order=70,
    tool="wrestling",
    styles=("exchange", "wrestling"),
    keywords=("WAB", "choke", "throw", "reversal", "route"),
    result_first=True,
)
