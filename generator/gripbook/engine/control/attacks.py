"""The attack roll, from both sides' conditions and feats."""

from collections.abc import Iterator
from dataclasses import dataclass

from gripbook.engine.control import citations as cite
from gripbook.engine.control.abilities.weapon_grappler import WEAPON_GRAPPLER
from gripbook.engine.control.advantage import with_edges
from gripbook.engine.control.details import BONUS, Hit
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Modifier, Source, SpecialRule, Swing
from gripbook.engine.creatures.attack import Attack, Weapon
from gripbook.engine.table import Check, Edge, Table
from gripbook.engine.working import Figure


@dataclass(frozen=True, slots=True)
class AttackRoll:
    """An attack that is ready to roll. One that is `settled` needs no d20, and its check's notes say why."""

    check: Check
    settled: Hit | None = None
    criticals: bool = False
    confirm: bool = False
    least: Hit = Hit.HIT  # what any hit counts as

    def roll(self, table: Table) -> Hit:
        if self.settled is not None:
            return self.settled and max(self.settled, self.least)
        hit = table.check(self.check, self._band)
        if hit is Hit.CRITICAL and self.confirm and not table.hits(self.check._replace(label="Confirm the critical")):
            return Hit.HIT
        return hit

    def lands(self, table: Table) -> bool:
        """For a technique to which a critical adds nothing."""
        return table.hits(self.check) if self.settled is None else bool(self.settled)

    def score(self, table: Table, step: int) -> int:
        """0 on a miss; otherwise 1, and 1 more for each full `step` by which the roll is made."""
        if self.settled is not None:
            return int(bool(self.settled))
        check = self.check
        return table.check(check, lambda face: 1 + max(0, check.margin(face)) // step if check.attack_hits(face) else 0)

    def _band(self, face: int) -> Hit:
        if face == 20 and self.criticals:
            return Hit.CRITICAL
        return self.least if self.check.attack_hits(face) else Hit.MISS


def grappling_attack(
    scene: Scene,
    *sources: Source,
    bonus: Figure | None = None,
    establishing: bool = False,
    extra_attack: bool = False,
    counter: bool = False,
) -> AttackRoll:
    """Against the target's Grapple DC. `establishing` is a try for a first grip; `extra_attack` costs no action."""
    actor = scene.actor
    bonus = bonus or grappling_bonus(scene)
    for effects in scene.actor_standing.effects:
        bonus = bonus.adjusted(f"Being {effects.name}", 0 if effects.spares_grappling else effects.attack, effects.rule)
    for effects in scene.target_standing.effects:
        bonus = bonus.adjusted(f"Target is {effects.name}", effects.manoeuvres_against, effects.rule)
    edges = list(sources)
    if actor.weapon is Weapon.REACH and not actor.has(WEAPON_GRAPPLER):
        edges.append(Source(Edge.DISADVANTAGE, "a reach weapon is in the way", cite.REACH_WEAPONS))
    check = Check("Grappling attack", bonus, scene.target_standing.dc)
    return _attack(
        scene, check, edges, Swing(grappling=True, first_grip=establishing, extra=extra_attack, counter=counter)
    )


def grappling_bonus(scene: Scene) -> Figure:
    return Figure.start("Grappling attack bonus", scene.actor.attack, cite.ATTACK_ROLL)


def striking_attack(
    scene: Scene, named: Attack | None = None, *, grabs: bool = False, ac: Figure | None = None
) -> AttackRoll:
    """With its main attack, or one that is `named`. With no AC known, it can be called but must not be rolled."""
    actor = scene.actor
    own, weapon = (named.bonus, named.weapon) if named else (actor.weapon_attack, actor.weapon)
    bonus = Figure.start(named.name if named else "Attack bonus", actor.attack if own is None else own)
    for effects in scene.actor_standing.effects:
        bonus = bonus.adjusted(f"Being {effects.name}", effects.attack, effects.rule)
    handy = (Weapon.UNARMED, Weapon.LIGHT, *([Weapon.ORDINARY] if actor.has(WEAPON_GRAPPLER) else []))
    cramped = scene.actor_standing.condition and weapon not in handy
    edges = [Source(Edge.DISADVANTAGE, "no room for this weapon in a grapple", cite.STRIKE)] if cramped else []
    ac = ac or scene.target_standing.ac
    check = Check("Strike", bonus, ac or scene.target_standing.dc, lacks_ac=ac is None)
    return _attack(scene, check, edges, Swing(grappling=False, first_grip=grabs and not scene.control))


def _attack(scene: Scene, check: Check, sources: list[Source], swing: Swing) -> AttackRoll:
    state, details, bonus = scene.state, scene.details, check.bonus
    for effects in scene.target_standing.effects:
        bonus = bonus.adjusted(f"Target is {effects.name}", effects.melee_against, effects.rule)
    sources = [*sources, *_from_conditions(scene)]
    for rule, modifier in _from_special_rules(scene, swing):
        if isinstance(modifier, Source):
            sources.append(modifier)
        elif modifier:
            bonus = bonus.plus(rule.name, modifier, rule.rule)
    check = with_edges(check._replace(bonus=bonus.adjusted("Other modifiers", details[BONUS])), sources, state)
    settled = details.settled
    if settled is None and (reason := needs_no_roll(scene)):
        settled, check = Hit.HIT, check._replace(notes=(reason,))
    criticals = state.game.has_criticals(state.options) and scene.target.suffers_criticals
    least = (
        Hit.CRITICAL if criticals and any(each.suffers_criticals for each in scene.target_standing.effects) else Hit.HIT
    )
    return AttackRoll(check, settled, criticals, state.game.confirms_criticals(state.options), least)


def needs_no_roll(scene: Scene) -> str | None:
    """Why an attack on this target simply hits, if it does."""
    target = scene.target_standing
    if still := [effects.name for effects in target.effects if effects.hit_as_object]:
        return f"{'An' if still[0][0] in 'aeiou' else 'A'} {still[0]} target is hit without a roll."
    if target.status.stunned and scene.state.options.hit_stunned:
        return "At this table a stunned target is hit without a roll."
    return None


def _from_conditions(scene: Scene) -> Iterator[Source]:
    yield Source(scene.details.edge, "the situation")
    for effects in scene.actor_standing.effects:
        if effects.disadvantage:
            yield Source(Edge.DISADVANTAGE, f"being {effects.name}", effects.rule)
        if effects.advantage:
            yield Source(Edge.ADVANTAGE, f"being {effects.name}", effects.rule)
    for effects in scene.target_standing.effects:
        if effects.exposed:
            yield Source(Edge.ADVANTAGE, f"the target is {effects.name}", effects.rule)
        if effects.elusive:
            yield Source(Edge.DISADVANTAGE, f"the target is {effects.name}", effects.rule)


def _from_special_rules(scene: Scene, swing: Swing) -> Iterator[tuple[SpecialRule, Modifier]]:
    yield from ((rule, rule.attacking(scene, swing)) for rule in scene.actor_rules if rule.attacking)
    yield from ((rule, rule.defending(scene, swing)) for rule in scene.target_rules if rule.defending)
