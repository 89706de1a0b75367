"""What a table is apt to forget: attacks provoked, reactions open, and what an action has earned."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import condition_of, imposed_on
from gripbook.engine.control.state import Kind, State
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.control.techniques import counter, let_go, techniques_in
from gripbook.engine.control.techniques.brute_defense import BRUTE_DEFENSE
from gripbook.engine.control.techniques.coil import COIL
from gripbook.engine.control.techniques.constrict import CONSTRICT
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.control.techniques.inflict_pain import INFLICT_PAIN
from gripbook.engine.control.techniques.recover import RECOVER
from gripbook.engine.creatures.combatant import Trait
from gripbook.engine.games import Game


class Reminder(NamedTuple):
    """Where it suggests an action, `technique` is its key, and `actor` and `target` are ids."""

    text: str
    rule: str
    technique: str = ""
    actor: str = ""
    target: str = ""


def provokes(scene: Scene, technique: Technique) -> bool:
    """Only a new grip does, and not a natural attack, a grab back, or an attack that was itself provoked."""
    state = scene.state
    if not technique.opens_grip or (state.game is Game.OLD_SCHOOL and not state.options.osr_opportunity):
        return False
    exempt = scene.control or scene.held or scene.actor.has(Trait.NATURAL) or scene.details.opportunity
    return not exempt and scene.target_standing.can_react


def before(scene: Scene, technique: Technique) -> Iterator[Reminder]:
    """For when a technique has been declared, and no dice rolled."""
    if provokes(scene, technique):
        text = f"A new grip provokes: {scene.target.name} may first strike or grapple."
        yield Reminder(text, cite.OPPORTUNITY_ATTACKS, GRAPPLE.key, scene.target_id, scene.actor_id)
    if technique is counter.COUNTER and not scene.details.blunt and counter.may_blunt(scene):
        yield Reminder(f"{scene.target.name} may spend a reaction to blunt this counter.", cite.WRESTLING_MASTER)


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    """What this outcome has just earned. `open_to` says what stays open."""
    if not outcome.success or not technique.targeted:
        return
    state, actor, target = scene.state.after(outcome.facts), scene.actor, scene.target
    if technique.opens_grip and not scene.control and _legal(COIL, Scene(state, actor.id, target.id)):
        yield Reminder(
            f"{actor.name} may follow at once with its coils.", cite.CONSTRICTION, COIL.key, actor.id, target.id
        )
    if imposed_on(state, target.id) is Condition.INCAPACITATED > scene.target_standing.imposed:
        yield Reminder(f"{target.name} can be silenced, or carried like an object.", cite.INCAPACITATE)
        if state.options.sweeping_up and technique.opens_grip:
            yield Reminder(f"{actor.name} may sweep up another foe in reach.", cite.SWEEPING_UP, GRAPPLE.key, actor.id)
    if technique is INFLICT_PAIN and state.options.morale:
        yield Reminder(f"{target.name} checks morale, and may give up.", cite.INFLICT_PAIN)
    if any(fact.kind is Kind.MOVED for fact in outcome.facts) and _parted(state, scene, technique):
        yield Reminder(f"Any grip on or by {target.name} ends if it is now out of reach.", cite.GRIPS_END)


def open_to(state: State, who: str) -> Iterator[Reminder]:
    """What this combatant may do for no attack, as things stand."""
    name, alone = state[who].name, Scene(state, who)
    if state.holds_on(who) and _legal(BRUTE_DEFENSE, alone):
        yield Reminder(f"{name} may try a brute defense.", BRUTE_DEFENSE.rule, BRUTE_DEFENSE.key, who)
    if state.status(who).stunned and _legal(RECOVER, alone):
        yield Reminder(f"{name} may save to recover at the start of its turn.", RECOVER.rule, RECOVER.key, who)
    for hold in state.holds_by(who):
        scene = Scene(state, who, hold.victim)
        victim = scene.target.name
        if scene.actor.constrict and not state.status(who).constricting and _legal(CONSTRICT, scene):
            yield Reminder(f"{name} may constrict {victim}.", CONSTRICT.rule, CONSTRICT.key, who, hold.victim)
        if state.status(hold.victim).out:
            text = f"{victim} is out of the fight, so {name} can let go."
            yield Reminder(text, cite.LET_GO, let_go.LET_GO.key, who, hold.victim)
        elif spare := let_go.spare_control(scene):
            eased = condition_of(state.after([scene.control_becomes(hold.control - spare)]), who)
            text = f"{name} can let go of {spare} to be only {eased}, and {victim} stays {scene.target_standing.name}."
            yield Reminder(text, cite.LET_GO, let_go.LET_GO.key, who, hold.victim)


def _legal(technique: Technique, scene: Scene) -> bool:
    return technique in techniques_in(scene.state.mode) and not technique.locked(scene)


def _parted(state: State, scene: Scene, technique: Technique) -> bool:
    """Whether the moved target is in a grip that didn't travel with it."""
    along = {scene.actor_id, scene.target_id} if technique.key == "drag" else {scene.target_id}
    return any(scene.target_id in hold[:2] and not along.issuperset(hold[:2]) for hold in state.holds)
