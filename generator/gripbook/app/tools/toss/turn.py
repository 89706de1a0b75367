"""Turns the chosen action into a rule, its odds, and what carrying on changes."""

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Exchange, Plan, Settled, Statistic
from gripbook.app.kit.formats import minus
from gripbook.app.tools.toss import form, wording
from gripbook.app.tools.toss.scene import Scene
from gripbook.engine.systems.toss.hold import Action, Fate, Grapple
from gripbook.engine.table import Table


def exchange(scene: Scene, action: Action, inputs: Inputs) -> Exchange:
    grapple = scene.grapple
    if why := grapple.refusal(action):
        return Exchange(refusal=why)

    def rule(table: Table) -> Settled:
        return _settled(grapple, action, scene.rules[action](table), inputs)

    actor = grapple.victim if action is Action.ESCAPE else grapple.holder
    mauling = scene.prospects.get(action)
    plan = Plan(
        f"{actor.name}: {action}",
        rule,
        _chances(scene, action),
        [Statistic("damage", "Average damage", mauling.damage)] if mauling else [],
        _notes(scene, action, inputs),
        [wording.ACTION_RULES[action]],
    )
    return Exchange(plan, inputs.play(rule))


def _notes(scene: Scene, action: Action, inputs: Inputs) -> list[str]:
    if action is not Action.TOSS:
        return ["The roll is our reconstruction."] if action is Action.PIN else []
    aiming = [] if inputs.given(form.TARGET_AC) else ["To aim at a creature, give the target's AC."]
    return [f"Up to {scene.grapple.advantage.max_range} ft, for {minus(scene.tossing.dice)}.", *aiming]


def _chances(scene: Scene, action: Action) -> list[Statistic]:
    success = scene.chance(action)
    if mauling := scene.prospects.get(action):
        return [Statistic("success", "Does damage", success), Statistic("keeps_hold", "Keeps the hold", mauling.keeps)]
    if action is not Action.TOSS:
        return [Statistic("success", "Succeeds", success)]
    gates = (("strikes", "Hits the target", scene.flight.strikes), ("fells", "Fells it", scene.flight.fells))
    later = [Statistic(key, label, chance) for key, label, chance in gates if chance is not None]
    return [Statistic("success", "Lifts", success), *later]


def _settled(before: Grapple, action: Action, outcome: Fate, inputs: Inputs) -> Settled:
    changes = form.choice_values(outcome.hold) | {form.EXTRA.name: ""}
    data: dict[str, object] = {"hold": outcome.hold, "damage_dealt": outcome.damage}
    if outcome.damage:
        changes[form.TAKEN.name] = str(min(form.MOST_DAMAGE, inputs[form.TAKEN] + outcome.damage))
    if action is Action.TOSS:
        data |= {"target_hit": outcome.struck, "target_prone": outcome.felled}
        changes |= {form.PRONE.name: "yes"} if outcome.success else {}
    result = "succeeds" if outcome.success else "fails"
    return Settled(result, wording.result(before, action, outcome), changes, data=data)
