"""Turns the arrow that was tapped into a rule, its odds, and what carrying on changes."""

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Exchange, Plan, Settled, Statistic
from gripbook.app.tools.wrestling import form, wording
from gripbook.engine.systems.wrestling.attempts import Attempt, attempt, refusal
from gripbook.engine.systems.wrestling.bout import Bout, Seat
from gripbook.engine.systems.wrestling.chart import Stage
from gripbook.engine.systems.wrestling.stages import Aftermath, wrestle
from gripbook.engine.table import Table


def exchange(bout: Bout, mover: Seat, to: Stage, inputs: Inputs) -> Exchange:
    stage = bout.position.stage
    if (move := bout.chart.move(stage, to)) is None:
        return Exchange(refusal=f"No arrow leads from {stage.label} to {to.label}.")
    if why := refusal(bout, mover, move):
        return Exchange(refusal=why)
    tried = attempt(bout, mover, move, form.read_help(inputs))

    def rule(table: Table) -> Settled:
        return _settled(bout, tried, wrestle(bout, tried, table, inputs[form.KEEP_GRIP], inputs.get(form.WEAPON)))

    plan = Plan(
        f"{bout.wrestler(mover).name}: {move.label}",
        rule,
        [Statistic("success", "Succeeds", tried.chance())],
        notes=["Escape Artist gives the better chance, so it is the roll."] if tried.is_skill else [],
        reminders=[f"{to.label}: {wording.STAGE_EFFECTS[to]}"],
    )
    return Exchange(plan, inputs.play(rule))


def _settled(before: Bout, tried: Attempt, outcome: Aftermath) -> Settled:
    after, victim = outcome.bout, before.position.opponent_of(tried.mover)
    data = {
        "stage": after.position.stage,
        "injuries": {injury.kind.lower(): injury.amount.value for injury in outcome.injuries},
        "conditions": list(after.conditions(victim)),
    }
    return Settled(
        "succeeds" if outcome.success else "fails",
        wording.result(before, tried, outcome),
        form.changes(before, after, after.after(tried.mover)),
        [(f"{injury.kind.capitalize()} damage", injury.amount) for injury in outcome.injuries],
        data,
    )
