"""Words the chosen action: its odds, what to know before rolling, and what carrying on changes."""

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.kit.exchange.fields import written
from gripbook.app.tools.unarmed import form
from gripbook.app.tools.unarmed.brawl import Brawl
from gripbook.engine.notation import signed
from gripbook.engine.odds import Odds, odds
from gripbook.engine.systems.unarmed.attacks import Deed, chart_bonus
from gripbook.engine.systems.unarmed.fighters import ARMED_DEFENDER, EXPOSURE
from gripbook.engine.systems.unarmed.harm import Pull
from gripbook.engine.systems.unarmed.manoeuvres import CALLED_INITIATIVE, Action
from gripbook.engine.systems.unarmed.turn import Turn, TurnEnd


def plan(brawl: Brawl, inputs: Inputs) -> Plan:
    turn = brawl.turn
    deeds = odds(turn.rule())
    shock = inputs[brawl.target.fields.shock] if inputs[form.KNOCKOUTS] == "shock" else None
    damage = deeds.mean(lambda deed: deed.damage.value)
    label = turn.method.style.label if turn.action is Action.ATTACK else form.ACTIONS[turn.action]
    return Plan(
        f"{turn.actor.fighter.name}: {label.lower()}",
        lambda table: _settled(brawl, turn.play(table, shock)),
        _chances(turn, deeds),
        [Statistic("damage", "Average damage", damage)] if damage else [],
        _notes(turn),
        _reminders(turn),
    )


def _chances(turn: Turn, deeds: Odds[Deed]) -> list[Statistic]:
    hits = "Hits" if turn.action in (Action.ATTACK, Action.CALLED_SHOT, Action.SAP) else "Succeeds"
    others = [
        Statistic("knockout", "Knocks out", deeds.chance(lambda deed: deed.knockout)),
        Statistic("hold", "Gets a hold", deeds.chance(lambda deed: deed.takes_hold)),
        Statistic("breaks_free", "Breaks free", deeds.chance(lambda deed: turn.is_held and deed.breaks_hold)),
    ]
    success = Statistic("success", hits, deeds.chance(lambda deed: deed.success))
    return [success, *(other for other in others if other.value)]


def _notes(turn: Turn) -> list[str]:
    actor, target, style = turn.actor.fighter, turn.target.fighter, turn.method.style
    notes = {
        f"{actor.name} is out of hit points.": turn.actor.is_spent,
        f"{actor.name} is on the ground.": turn.actor.prone,
        f"{actor.name} grabs for {turn.prize.of(target.name)}.": turn.action is Action.GRAB,
        f"{actor.name} hasn't learned {style.label.lower()}, which takes a proficiency slot.": not actor.training.knows(
            style
        ),
        f"{target.name} is armed, and strikes first at {signed(ARMED_DEFENDER)} to hit and damage.": (
            turn.target_strikes_first
        ),
        "The blow is pulled.": turn.method.pull is not Pull.NOTHING,
        f"To see whether the blow numbs or disables, enter {target.name}'s hit points.": (
            turn.is_called_blow and target.hit_points is None
        ),
        f"Announce this before you roll initiative, which it makes {CALLED_INITIATIVE} worse.": turn.terms.called,
        f"{actor.name}'s AC is {EXPOSURE} worse until their next attack.": turn.terms.exposing,
    }
    return [note for note, applies in notes.items() if applies]


def _reminders(turn: Turn) -> list[str]:
    reminders = ["You get one extra attack a round if both hands are empty."] if turn.has_extra_attack else []
    if turn.action is Action.ATTACK and chart_bonus(turn.actor.fighter, turn.method):
        reminders.append("These odds assume that you pick the best move your roll allows.")
    return reminders


def _settled(brawl: Brawl, end: TurnEnd) -> Settled:
    deed, damage = end.deed, end.deed.damage
    data = {"move": deed.move.name if deed.move else None, "damage_dealt": damage.value, "knockout": deed.knockout}
    data["tied"] = any(side.grip and side.grip.tied for side in (end.actor, end.target))
    figures = [("Damage", damage)] if damage.steps else []
    result = "succeeds" if deed.success else "fails"
    return Settled(result, _sentences(brawl.turn, end), _changes(brawl, end), figures, data)


def _sentences(turn: Turn, end: TurnEnd) -> list[str]:
    deed, actor, target = end.deed, turn.actor.fighter.name, turn.target.fighter.name
    done = f"{actor}: {deed.move.name.lower()}" if deed.move else f"{actor} {deed.effect}"
    sentences = [f"{done}, for {deed.damage.value} damage." if deed.damage.steps else f"{done}."]
    if deed.takes_hold:
        sentences.append("This move is a hold, which can be kept next round.")
    if deed.contest:
        sentences += _grips(turn, end)
    if deed.floors:
        sentences.append(f"{target} is on the ground.")
    if deed.knockout:
        sentences.append(f"{target} is {end.target.out}.")
    if end.target.is_spent and not turn.target.is_spent:
        sentences.append(f"{target} is out of hit points.")
    if turn.target.hold and not end.target.hold:
        sentences.append(f"The {turn.target.hold.name.lower()} is broken.")
    return sentences


def _grips(turn: Turn, end: TurnEnd) -> list[str]:
    """Who has what, after a Strength contest."""
    actor, target = turn.actor.fighter.name, turn.target.fighter.name
    sides = ((turn.actor.grip, end.actor.grip, actor, target), (turn.target.grip, end.target.grip, target, actor))
    told = []
    for before, after, holder, owner in sides:
        if after and (after != before or after.is_contested):
            told.append(after.told(holder, owner))
        elif before and not after:
            told.append(f"{holder} loses hold of {before.prize.of(owner)}.")
    return told


def _changes(brawl: Brawl, end: TurnEnd) -> dict[str, str]:
    """Beyond the damage and the exposure, a field is written only if the action touched it."""
    actor, target = brawl.actor, brawl.target
    changes = target.harm_fields(end.target.harm) | written(actor.fields.exposed, end.actor.fighter.exposed)
    if end.actor.held_for > actor.held_for:
        changes |= written(actor.fields.held_for, end.actor.held_for)
    elif end.deed.takes_hold or end.actor.hold != actor.hold:
        changes |= actor.hold_fields(end.actor.hold)
    if end.deed.floors:
        changes |= written(target.fields.prone, end.target.prone)
    for corner, after in ((actor, end.actor), (target, end.target)):
        if after.fighter.armed != corner.fighter.armed or (end.deed.disarms and corner is target):
            changes |= written(corner.fields.armed, after.fighter.armed)
        if after.grip != corner.grip:
            changes |= corner.grip_fields(after.grip)
    if end.deed.knockout:
        changes[target.fields.out.name] = end.target.out
    if end.target.hold != target.hold:
        changes |= target.hold_fields(end.target.hold)
    return changes
