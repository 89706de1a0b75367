"""The monster's actions."""

from collections.abc import Sequence

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.tools.climb import form
from gripbook.app.tools.climb.scene import Scene, Seat
from gripbook.engine.systems.climb import onslaughts
from gripbook.engine.systems.climb.injuries import CONDITIONS
from gripbook.engine.systems.climb.onslaughts import Onslaught
from gripbook.engine.systems.climb.retaliation import Hazard, Suffered
from gripbook.engine.systems.climb.zones import Zone


def plan(scene: Scene, inputs: Inputs) -> Plan:
    deed, onslaught = _chosen(scene, inputs)
    seats = [scene.seat_of(victim) for victim in onslaught.victims]
    struck = "fails the save" if onslaught.hazard else "is hit"
    chances, averages = [], []
    for seat in seats:
        fates, name, end = onslaught.odds_for(seat.climber), seat.climber.name, seat.fields.suffix
        falls, hit = fates.chance(lambda fate: fate.falls), fates.chance(lambda fate: fate.struck)
        if seat.climber.zone:
            chances.append(Statistic(f"falls{end}", f"{name} falls", falls, "bad"))
        if hit != falls or not seat.climber.zone:
            chances.append(Statistic(f"struck{end}", f"{name} {struck}", hit, "bad"))
        damage = fates.mean(lambda fate: fate.damage.value)
        averages.append(Statistic(f"damage{end}", f"Average damage to {name}", damage))
    notes = _notes(scene, onslaught.hazard, inputs[form.ACTION])
    return Plan(f"{scene.name} {deed}", lambda table: _settled(seats, onslaught.play(table)), chances, averages, notes)


def _chosen(scene: Scene, inputs: Inputs) -> tuple[str, Onslaught]:
    """What the monster does, in words and ready to roll."""
    monster, target, party = scene.monster, scene.active.climber, [seat.climber for seat in scene.seats]
    limb = form.read_zone(inputs, form.LIMB)
    match inputs[form.ACTION]:
        case "attack":
            dice, reach = inputs[form.DICE], inputs[form.REACH]
            return f"attacks {target.name}", onslaughts.attack(monster, target, dice, limb, reach)
        case "big-attack":
            dice, dc = inputs[form.DICE], inputs[form.SAVE_DC]
            return f"swings at {target.name}", onslaughts.big_attack(monster, target, dice, dc, limb)
        case "crush":
            return f"slams its {scene.place(target.zone)}", onslaughts.crush(monster, target, party)
        case "shake":
            return "shakes itself", onslaughts.shake(monster, party)
    deliberate = inputs[form.ACTION] == "trample"
    trample = onslaughts.trample(
        monster, target, deliberate, inputs.get(form.TRAMPLE_DICE), inputs.get(form.TRAMPLE_DC)
    )
    return f"{'tramples' if deliberate else 'strides through'} {target.name}", trample


def _notes(scene: Scene, hazard: Hazard | None, action: str) -> list[str]:
    notes = [f"{scene.name} is {effect}." for effect in scene.monster.injuries.effects(Zone.HEAD)]
    notes += [f"A {name} monster {CONDITIONS[name]}." for name in scene.monster.injuries.conditions]
    if hazard:
        saving = "avoids it" if hazard.negated else "halves it"
        notes.append(f"This does {hazard.damage} damage. A DC {hazard.dc.value} {hazard.save} save {saving}.")
    if action in ("stride", "trample"):
        notes.append("The original rules give no dice or DC for this, so we chose them. You can enter your own.")
    return notes


def _settled(seats: Sequence[Seat], fates: Sequence[Suffered]) -> Settled:
    sentences, figures = [], []
    changes: dict[str, str] = {}
    for seat, (_, damage, falls) in zip(seats, fates, strict=True):
        name = seat.climber.name
        grip = " and falls" if falls else " and holds on" if seat.climber.zone else ""
        sentences.append(f"{name} takes {damage.value or 'no'} damage{grip}.")
        changes |= seat.damaged(damage.value) | (seat.moved(None) if falls else {})
        figures += [(f"Damage to {name}", damage)] if damage.steps else []
    hurt = any(fate.damage.value for fate in fates)
    result = "falls" if any(fate.falls for fate in fates) else "hurt" if hurt else "unhurt"
    data = {"damage_dealt": sum(fate.damage.value for fate in fates)}
    return Settled(result, sentences, changes, figures, data)
