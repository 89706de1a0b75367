"""Turns the chosen action into a rule, its odds, and what carrying on changes."""

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.kit.exchange.fields import written
from gripbook.app.kit.formats import minus
from gripbook.app.tools.toss import form, wording
from gripbook.app.tools.toss.scene import Scene
from gripbook.engine.systems.toss.hold import Action, Fate, Grapple
from gripbook.engine.systems.toss.repertoire import Repertoire, lands_prone


def plan(scene: Scene, action: Action, inputs: Inputs) -> Plan:
    act, mauling = scene.repertoire.rule(action), scene.repertoire.maulings.get(action)
    return Plan(
        f"{scene.grapple.actor(action).name}: {action}",
        lambda table: _settled(scene.grapple, action, act(table), inputs),
        _chances(scene.repertoire, action),
        [Statistic("damage", "Average damage", mauling.damage)] if mauling else [],
        _notes(scene, action, inputs),
        [wording.ACTION_RULES[action]],
    )


def _notes(scene: Scene, action: Action, inputs: Inputs) -> list[str]:
    if action is not Action.TOSS:
        return ["The original rules give no roll for a pin, so we chose this one."] if action is Action.PIN else []
    feet = scene.grapple.advantage.max_range
    aiming = [] if inputs.given(form.TARGET_AC) else ["To throw the victim at someone, enter the target's AC."]
    return [f"The victim flies up to {feet} ft and takes {minus(scene.tossing.dice)} damage.", *aiming]


def _chances(repertoire: Repertoire, action: Action) -> list[Statistic]:
    success, flight = repertoire.chance(action), repertoire.flight
    if mauling := repertoire.maulings.get(action):
        return [Statistic("success", "Does damage", success), Statistic("keeps_hold", "Keeps the hold", mauling.keeps)]
    if action is not Action.TOSS:
        return [Statistic("success", "Succeeds", success)]
    gates = (
        ("success", "Lifts the victim", success),
        ("strikes", "Hits the target", flight.strikes),
        ("fells", "Knocks them down", flight.fells),
    )
    return [Statistic(key, label, chance) for key, label, chance in gates if chance is not None]


def _settled(before: Grapple, action: Action, fate: Fate, inputs: Inputs) -> Settled:
    changes = form.choice_values(fate.hold) | {form.EXTRA.name: ""}
    data: dict[str, object] = {"hold": fate.hold, "damage_dealt": fate.damage}
    if fate.damage:
        changes |= written(form.TAKEN, inputs[form.TAKEN] + fate.damage)
    if lands_prone(action, fate):
        changes |= written(form.PRONE, True)
    if action is Action.TOSS:
        data |= {"target_hit": fate.struck, "target_prone": fate.felled}
    result = "succeeds" if fate.success else "fails"
    return Settled(result, wording.result(before, action, fate), changes, data=data)
