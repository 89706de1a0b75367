"""Turns the arrow that was tapped into a rule, its odds, and what carrying on changes."""

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.tools.wrestling import form, wording
from gripbook.engine.systems.wrestling.attempts import Attempt, attempt_to_reach
from gripbook.engine.systems.wrestling.bout import Bout, Seat
from gripbook.engine.systems.wrestling.chart import Stage
from gripbook.engine.systems.wrestling.stages import Aftermath, wrestle
from gripbook.engine.table import Table


def plan(bout: Bout, mover: Seat, to: Stage, inputs: Inputs) -> Plan:
    tried = attempt_to_reach(bout, mover, to, form.read_help(inputs))

    def rule(table: Table) -> Settled:
        return _settled(bout, tried, wrestle(bout, tried, table, inputs[form.KEEP_GRIP], inputs.get(form.WEAPON)))

    return Plan(
        f"{bout.wrestler(mover).name}: {tried.move.label}",
        rule,
        [Statistic("success", "Succeeds", tried.chance())],
        notes=["Escape Artist gives the better chance, so roll that."] if tried.is_skill else [],
        reminders=[f"{to.label}: {wording.STAGE_EFFECTS[to]}"],
    )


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
