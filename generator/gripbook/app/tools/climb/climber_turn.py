"""A climber's actions."""

from fractions import Fraction

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.tools.climb import form
from gripbook.app.tools.climb.scene import Scene, injured
from gripbook.engine.odds import odds
from gripbook.engine.systems.climb import moving, striking
from gripbook.engine.systems.climb.moving import Progress
from gripbook.engine.systems.climb.striking import Blow, Critical, Hit, Weapon
from gripbook.engine.table import Table

_PROGRESS = {Progress.CLIMBS: "climbs to the {}", Progress.STAYS: "stays on the {}", Progress.FALLS: "falls"}
_TONES = ((Progress.CLIMBS, "good"), (Progress.STAYS, "plain"), (Progress.FALLS, "bad"))


def climb(scene: Scene, inputs: Inputs) -> Plan:
    monster, seat, climber = scene.monster, scene.active, scene.active.climber
    to = moving.zone_to_climb(monster, climber, form.read_zone(inputs, form.TO))

    def rule(table: Table) -> Settled:
        progress = moving.climb(monster, climber, table)
        zone = progress.ends_on(climber.zone, to)
        words = _PROGRESS[progress].format(scene.place(zone))
        return Settled(progress.value, [f"{climber.name} {words}."], seat.moved(zone))

    moves = moving.moves_needed(monster, climber)
    notes = [f"Takes {'half a move' if moves < 1 else 'one move' if moves == 1 else f'{moves} moves'}."]
    if to not in monster.map.within_reach(climber.zone):
        notes.append(f"The {scene.place(to)} is out of reach, unless you leap, fly or the GM allows it.")
    outcomes = odds(lambda table: moving.climb(monster, climber, table)).chances()
    chances = [Statistic(end.value, end.capitalize(), outcomes.get(end, Fraction(0)), tone) for end, tone in _TONES]
    return Plan(f"{climber.name} tries for the {scene.place(to)}", rule, chances, notes=notes)


def catch(scene: Scene, inputs: Inputs) -> Plan:
    seat, climber = scene.active, scene.active.climber
    to = moving.zone_to_catch(scene.monster, climber, form.read_zone(inputs, form.TO))

    def catches(table: Table) -> bool:
        return moving.catch_hold(scene.monster, climber, table, inputs.get(form.CATCH_DC))

    def rule(table: Table) -> Settled:
        if catches(table):
            return Settled("catches", [f"{climber.name} catches hold of the {scene.place(to)}."], seat.moved(to))
        return Settled("falls", [f"{climber.name} hits the ground."], seat.moved(None))

    chances = [Statistic("catches", "Catches hold", odds(catches).chance())]
    notes = ["Ask the GM first. The original rules give no DC for this, so we chose one."]
    return Plan(f"{climber.name} grabs at the {scene.place(to)}", rule, chances, notes=notes)


def strike(scene: Scene, inputs: Inputs) -> Plan:
    monster, climber = scene.monster, scene.active.climber
    zone, attack = striking.zone_to_strike(climber), _attack(scene, inputs)

    def rule(table: Table) -> Settled:
        hit, damage, injures = striking.strike(monster, zone, attack, table)
        if hit is Hit.MISS:
            return Settled(hit.value, [f"{climber.name} misses."], data={"damage_dealt": 0})
        verb = "scores a critical hit on" if hit is Hit.CRITICAL else "hits"
        sentences = [f"{climber.name} {verb} the {scene.place(zone)} for {damage.value} damage."]
        changes = scene.damaged(damage.value)
        if injures:
            injuries = monster.injuries.worsened(zone)
            sentences.append(f"Injured: {'; '.join(injuries.effects(zone))}.")
            changes |= injured(injuries)
        data = {"damage_dealt": damage.value, "injures": injures}
        return Settled(hit.value, sentences, changes, [("Damage", damage)], data)

    expected = striking.strike_odds(monster, zone, attack)
    chances = [
        Statistic("hits", "Hits", expected.hits),
        Statistic("critical", "Critical hit", expected.critical),
        Statistic("injures", "Causes an injury", expected.injures),
    ]
    averages = [Statistic("damage", "Average damage", expected.damage)]
    notes = [f"A hit here does {striking.damage_dice(attack, zone)} damage."]
    if attack.weapon is Weapon.RANGED:
        notes.append("A ranged attack needs the GM's permission, and some way to hang on.")
    return Plan(f"{climber.name} strikes the {scene.place(zone)}", rule, chances, averages, notes)


def _attack(scene: Scene, inputs: Inputs) -> Blow:
    fields = scene.active.fields
    return Blow(
        bonus=inputs[fields.attack],
        dice=inputs[fields.dice],
        weapon=Weapon(inputs[fields.weapon]),
        save_dc=inputs.get(form.SPELL_DC),
        injuring=inputs[form.INJURING],
        smaller_die=inputs[form.SMALLER_DIE],
        critical=Critical(inputs[form.CRITICAL]),
    )
