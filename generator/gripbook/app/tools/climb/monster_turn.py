"""The monster's actions."""

from collections.abc import Callable, Sequence

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.tools.climb import form
from gripbook.app.tools.climb.scene import Scene, Seat
from gripbook.engine.errors import InputError
from gripbook.engine.odds import Odds, odds
from gripbook.engine.systems.climb import retaliation
from gripbook.engine.systems.climb.creatures import Climber
from gripbook.engine.systems.climb.retaliation import LARGEST_UNDERFOOT, Hazard, Suffered
from gripbook.engine.systems.climb.zones import Zone
from gripbook.engine.table import Table

Blow = Callable[[Sequence[Climber], Table], Sequence[Suffered]]


def attack(scene: Scene, inputs: Inputs) -> Plan:
    dice, limb, reach = inputs[form.DICE], _limb(inputs), inputs[form.REACH]

    def blow(victims: Sequence[Climber], table: Table) -> list[Suffered]:
        return [retaliation.swat(scene.monster, victim, dice, table, limb, reach) for victim in victims]

    return _plan(scene, f"{scene.name} attacks {scene.active.climber.name}", [scene.active], blow, "is hit")


def big_attack(scene: Scene, inputs: Inputs) -> Plan:
    limb = _limb(inputs)
    hazard = retaliation.big_attack(scene.monster, inputs[form.DICE], inputs[form.SAVE_DC], limb)
    if not retaliation.endangers(hazard, scene.active.climber):
        raise InputError(
            f"Against anything bigger than {LARGEST_UNDERFOOT.label}, make an ordinary attack.", form.ACTION.name
        )

    def blow(victims: Sequence[Climber], table: Table) -> list[Suffered]:
        return [retaliation.dodge(scene.monster, victim, hazard, table, limb) for victim in victims]

    title = f"{scene.name} swings at {scene.active.climber.name}"
    return _plan(scene, title, [scene.active], blow, "fails the save", _terms(hazard))


def crush(scene: Scene, _: Inputs) -> Plan:
    zone = scene.active.climber.zone
    if zone is None:
        raise InputError(f"{scene.active.climber.name} is on the ground. Choose a climber to crush.", form.ACTION.name)
    victims = [seat for seat in scene.seats if seat.climber.zone is zone]
    return _endured(scene, f"{scene.name} slams its {scene.place(zone)}", victims, retaliation.crush(scene.monster))


def shake(scene: Scene, _: Inputs) -> Plan:
    victims = [seat for seat in scene.seats if seat.climber.zone]
    if not victims:
        raise InputError("Nobody is on the monster, so there is nobody to shake off.", form.ACTION.name)
    return _endured(scene, f"{scene.name} shakes itself", victims, retaliation.shake(scene.monster))


def trample(scene: Scene, inputs: Inputs) -> Plan:
    deliberate = inputs[form.ACTION] == "trample"
    hazard = retaliation.trample(scene.monster, deliberate, inputs.get(form.TRAMPLE_DICE), inputs.get(form.TRAMPLE_DC))
    if scene.active.climber.zone or not retaliation.endangers(hazard, scene.active.climber):
        raise InputError(f"Choose someone {LARGEST_UNDERFOOT.label} or smaller who is on the ground.", form.ACTION.name)
    title = f"{scene.name} {'tramples' if deliberate else 'strides through'} {scene.active.climber.name}"
    return _endured(scene, title, [scene.active], hazard, "The usual dice and DC are our reconstruction.")


def _limb(inputs: Inputs) -> Zone | None:
    return Zone(limb) if (limb := inputs.get(form.LIMB)) else None


def _terms(hazard: Hazard) -> str:
    return f"It does {hazard.damage}; {hazard.save} DC {hazard.dc.value} {'negates' if hazard.negated else 'halves'}."


def _endured(scene: Scene, title: str, seats: Sequence[Seat], hazard: Hazard, *notes: str) -> Plan:
    def blow(victims: Sequence[Climber], table: Table) -> Sequence[Suffered]:
        return retaliation.endure(hazard, victims, table)

    return _plan(scene, title, seats, blow, "fails the save", _terms(hazard), *notes)


def _plan(scene: Scene, title: str, seats: Sequence[Seat], blow: Blow, struck: str, *notes: str) -> Plan:
    def rule(table: Table) -> Settled:
        return _settled(seats, blow([seat.climber for seat in seats], table))

    chances, averages = [], []
    for seat in seats:
        outcomes = _alone(blow, seat.climber)
        name, end = seat.climber.name, seat.fields.suffix
        falls, hit = outcomes.chance(lambda fate: fate.falls), outcomes.chance(lambda fate: fate.struck)
        if seat.climber.zone:
            chances.append(Statistic(f"falls{end}", f"{name} falls", falls, "bad"))
        if hit != falls or not seat.climber.zone:
            chances.append(Statistic(f"struck{end}", f"{name} {struck}", hit, "bad"))
        damage = outcomes.mean(lambda fate: fate.damage.value)
        averages.append(Statistic(f"damage{end}", f"Average damage to {name}", damage))
    reeling = [f"{scene.name} is {effect}." for effect in scene.monster.injuries.effects(Zone.HEAD)]
    return Plan(title, rule, chances, averages, [*reeling, *notes])


def _alone(blow: Blow, victim: Climber) -> Odds[Suffered]:
    """Nobody's fate depends on another's save, so each one's odds can be found without the rest."""
    return odds(lambda table: blow([victim], table)[0])


def _settled(seats: Sequence[Seat], fates: Sequence[Suffered]) -> Settled:
    sentences, figures = [], []
    changes: dict[str, str] = {}
    for seat, (_, damage, falls) in zip(seats, fates, strict=True):
        name = seat.climber.name
        grip = " and falls" if falls else " and holds on" if seat.climber.zone else ""
        sentences.append(f"{name} takes {damage.value or 'no damage'}{grip}.")
        changes |= seat.damaged(damage.value) | (seat.moved(None) if falls else {})
        figures += [(f"Damage to {name}", damage)] if damage.steps else []
    hurt = any(fate.damage.value for fate in fates)
    result = "falls" if any(fate.falls for fate in fates) else "hurt" if hurt else "unhurt"
    data = {"damage_dealt": sum(fate.damage.value for fate in fates)}
    return Settled(result, sentences, changes, figures, data)
