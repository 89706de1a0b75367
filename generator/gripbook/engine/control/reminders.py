"""What a table is apt to forget: attacks provoked, reactions open, and what an action has earned.

Those here are for everyone. Abilities and table options add their own.
"""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.details import OPPORTUNITY
from gripbook.engine.control.grips import harm
from gripbook.engine.control.reach import reach
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.standing import condition_of, imposed_on
from gripbook.engine.control.state import Kind, State
from gripbook.engine.control.technique import Outcome, Technique, is_legal
from gripbook.engine.control.techniques.each_turn import EACH_TURN, afflictions
from gripbook.engine.control.techniques.let_go import LET_GO, spare_control


def provokes(scene: Scene, technique: Technique) -> bool:
    """Only a new grip does, and not a natural attack, a grab back, or an attack that was itself provoked."""
    if not technique.opens_grip or not scene.state.game.grips_provoke(scene.state.options):
        return False
    exempt = scene.control or scene.held or scene.details[OPPORTUNITY]
    return not exempt and all(each.provokes for each in scene.actor.abilities) and scene.target_standing.can_react


def before(scene: Scene, technique: Technique) -> Iterator[Reminder]:
    """For when a technique has been declared, and no dice rolled."""
    if provokes(scene, technique):
        text = f"This is a new grip, so {scene.target.name} may first strike or grapple."
        yield Reminder(text, cite.OPPORTUNITY_ATTACKS, "grapple", scene.target_id, scene.actor_id)
    for rule in scene.target_rules:
        yield from rule.before(scene, technique) if rule.before else ()


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    """What this outcome has just earned. `open_to` says what stays open."""
    if not outcome.success or not technique.targeted:
        return
    if newly_incapacitated(scene, outcome):
        yield Reminder(f"{scene.target.name} can be silenced, or carried like an object.", cite.INCAPACITATE)
    for rule in scene.actor_rules:
        yield from rule.after(scene, technique, outcome) if rule.after else ()
    if any(fact.kind is Kind.MOVED for fact in outcome.facts):
        yield from _after_moving(scene, scene.state.after(outcome.facts), together=technique.key == "drag")


def newly_incapacitated(scene: Scene, outcome: Outcome) -> bool:
    now = imposed_on(scene.state.after(outcome.facts), scene.target_id)
    return now is Condition.INCAPACITATED > scene.target_standing.imposed


def open_to(state: State, who: str) -> Iterator[Reminder]:
    """What this combatant may do for no attack, as things stand."""
    name, alone = state[who].name, Scene(state, who)
    if state.holds_on(who) and is_legal("brute-defense", alone):
        yield Reminder(
            f"{name} may try to shrug the grip off, with a brute defense.", cite.BRUTE_DEFENSE, "brute-defense", who
        )
    if state.status(who).stunned and is_legal("recover", alone):
        yield Reminder(f"{name} may save against the stun as each turn starts.", cite.STUNNED, "recover", who)
    for other in _entangled_with(state, who):
        yield from _each_turn(Scene(state, who, other), (None, "own-turn", "touch"))
        yield from _each_turn(Scene(state, other, who), ("their-turn",))
    for status in state.swallowed_by(who)[:1]:
        if is_legal("spit-out", Scene(state, who, status.who)):
            yield Reminder(
                f"{name} must save, or spit out all that it has swallowed.", cite.SWALLOW, "spit-out", who, status.who
            )
    for hold in state.holds_by(who):
        scene = Scene(state, who, hold.victim)
        for rule in scene.actor_rules:
            yield from rule.holding(scene) if rule.holding else ()
        if text := _why_let_go(scene):
            yield Reminder(text, LET_GO.rule, LET_GO.key, who, hold.victim)


def _entangled_with(state: State, who: str) -> list[str]:
    pairs = [*(hold[:2] for hold in state.holds), *((each.inside, each.who) for each in state.statuses if each.inside)]
    return list(dict.fromkeys(other for pair in pairs if who in pair for other in pair if other != who))


def _each_turn(scene: Scene, times: tuple[str | None, ...]) -> Iterator[Reminder]:
    for ability in afflictions(scene):
        feature = scene.actor.creature.feature(ability.key)
        if feature.when in times:
            whose = scene.target.name if feature.when == "their-turn" else scene.actor.name
            when = "On each touch" if feature.when == "touch" else f"As {whose}’s turn starts"
            text = f"{when}, {scene.target.name} {harm(feature)}."
            yield Reminder(text, ability.rule, f"{EACH_TURN.key}:{ability.key}", scene.actor_id, scene.target_id)


def _why_let_go(scene: Scene) -> str | None:
    name, victim = scene.actor.name, scene.target.name
    if scene.state.status(scene.target_id).out:
        return f"{victim} is out of the fight, so {name} can let go."
    if scene.state.hold(scene.actor_id, scene.target_id).engulfed or not (spare := spare_control(scene)):
        return None
    eased = condition_of(scene.state.after([scene.control_becomes(scene.control - spare)]), scene.actor_id)
    relief = f"only {eased}" if eased else "unhampered"
    return f"{name} can let go of {spare} control to be {relief}, and {victim} stays {scene.target_standing.name}."


def _after_moving(scene: Scene, after: State, *, together: bool) -> Iterator[Reminder]:
    """The distance between the two is known, but not where anyone else stands."""
    holds = [hold for hold in after.holds if scene.target_id in hold[:2]]
    for hold in holds:
        if scene.actor_id in hold[:2] and not together:
            holder, victim, feet = after[hold.holder].name, after[hold.victim].name, reach(after, *hold[:2])
            yield Reminder(f"{holder} can reach {feet} ft, and so still holds {victim}.", cite.GRIPS_END)
    if any(scene.actor_id not in hold[:2] for hold in holds):
        yield Reminder(
            f"Any other hold on or by {scene.target.name} ends if the two are now out of reach.", cite.GRIPS_END
        )
