"""The attack roll, from both sides' conditions and feats."""

from collections.abc import Iterator
from dataclasses import dataclass

from gripbook.engine.control import citations as cite
from gripbook.engine.control.advantage import Source, with_edges
from gripbook.engine.control.scene import Hit, Scene, Sprawl
from gripbook.engine.creatures.combatant import Trait, Weapon
from gripbook.engine.games import Game
from gripbook.engine.table import Check, Edge, Table
from gripbook.engine.working import Figure


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack that is ready to roll. One that is `settled` needs no d20, and its check's notes say why."""

    check: Check
    settled: Hit | None = None
    criticals: bool = False
    confirm: bool = False

    def roll(self, table: Table) -> Hit:
        if self.settled is not None:
            return self.settled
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
        return Hit.HIT if self.check.attack_hits(face) else Hit.MISS


def grappling_attack(
    scene: Scene,
    *sources: Source,
    bonus: Figure | None = None,
    establishing: bool = False,
    extra_attack: bool = False,
) -> Attack:
    """Against the target's Grapple DC. `establishing` is a try for a first grip; `extra_attack` costs no action."""
    actor = scene.actor
    bonus = bonus or grappling_bonus(scene)
    for effects in scene.actor_standing.effects:
        bonus = bonus.adjusted(f"Being {effects.name}", 0 if effects.spares_grappling else effects.attack, effects.rule)
    for effects in scene.target_standing.effects:
        bonus = bonus.adjusted(f"Target is {effects.name}", effects.manoeuvres_against, effects.rule)
    edges = [*sources, *(_first_grip(scene) if establishing else ())]
    if actor.weapon is Weapon.REACH and not actor.has(Trait.WEAPON_GRAPPLER):
        edges.append(Source(Edge.DISADVANTAGE, "a reach weapon is in the way", cite.REACH_WEAPONS))
    return _attack(scene, Check("Grappling attack", bonus, scene.target_standing.dc), edges, extra_attack)


def grappling_bonus(scene: Scene) -> Figure:
    return Figure.start("Grappling attack bonus", scene.actor.attack, cite.ATTACK_ROLL)


def striking_attack(scene: Scene) -> Attack:
    """Against the target's AC, for which its Grapple DC stands in if the GM forces a strike without one."""
    actor = scene.actor
    bonus = Figure.start("Attack bonus", actor.attack if actor.weapon_attack is None else actor.weapon_attack)
    for effects in scene.actor_standing.effects:
        bonus = bonus.adjusted(f"Being {effects.name}", effects.attack, effects.rule)
    handy = (Weapon.UNARMED, Weapon.LIGHT, *([Weapon.ORDINARY] if actor.has(Trait.WEAPON_GRAPPLER) else []))
    cramped = scene.actor_standing.condition and actor.weapon not in handy
    edges = [Source(Edge.DISADVANTAGE, "no room for this weapon in a grapple", cite.STRIKE)] if cramped else []
    return _attack(scene, Check("Strike", bonus, scene.target_standing.ac or scene.target_standing.dc), edges, False)


def _attack(scene: Scene, check: Check, sources: list[Source], extra_attack: bool) -> Attack:
    state, details, bonus = scene.state, scene.details, check.bonus
    for effects in scene.target_standing.effects:
        bonus = bonus.adjusted(f"Target is {effects.name}", effects.melee_against, effects.rule)
    check = check._replace(bonus=bonus.adjusted("Other modifiers", details.bonus))
    check = with_edges(check, [*sources, *_every_attack(scene, extra_attack)], state)
    settled = details.settled
    if settled is None and (reason := needs_no_roll(scene)):
        settled, check = Hit.HIT, check._replace(notes=(reason,))
    criticals = state.game is not Game.OLD_SCHOOL or state.options.osr_criticals
    criticals &= not scene.target.has(Trait.NO_CRITICALS)
    return Attack(check, settled, criticals, state.game is Game.PATHFINDER and state.options.confirm_criticals)


def needs_no_roll(scene: Scene) -> str | None:
    """Why an attack on this target simply hits, if it does."""
    target = scene.target_standing
    if any(effects.hit_as_object for effects in target.effects):
        return "An incapacitated target is hit without a roll."
    if target.status.stunned and scene.state.options.hit_stunned:
        return "At this table a stunned target is hit without a roll."
    return None


def _every_attack(scene: Scene, extra_attack: bool) -> Iterator[Source]:
    actor, details = scene.actor, scene.details
    yield Source(details.edge, "the situation")
    for effects in scene.actor_standing.effects:
        if effects.disadvantage:
            yield Source(Edge.DISADVANTAGE, f"being {effects.name}", effects.rule)
    for effects in scene.target_standing.effects:
        if effects.exposed:
            yield Source(Edge.ADVANTAGE, f"the target is {effects.name}", effects.rule)
    if actor.has(Trait.GRAPPLER) and scene.control and not extra_attack and not details.opportunity:
        yield Source(Edge.ADVANTAGE, "the Grappler feat", cite.GRAPPLER)
    if details.opportunity and actor.has(Trait.DUNGEON_SPRAWL) and details.sprawl is not Sprawl.HINDER:
        yield Source(Edge.ADVANTAGE, "Dungeon Sprawl", cite.DUNGEON_SPRAWL)
    if details.opportunity and scene.target.has(Trait.WEAPON_GRAPPLER) and actor.weapon is not Weapon.UNARMED:
        yield Source(Edge.DISADVANTAGE, "the target is a Weapon Grappler", cite.WEAPON_GRAPPLER)


def _first_grip(scene: Scene) -> Iterator[Source]:
    if scene.actor.has(Trait.WRESTLING_MASTER):
        yield Source(Edge.ADVANTAGE, "a Wrestling Master's first grip", cite.WRESTLING_MASTER)
    # The feat has no effect on a grapple that has begun, even if its owner began it.
    sprawls = scene.target.has(Trait.DUNGEON_SPRAWL) and not scene.target_standing.helpless and not scene.held
    if sprawls and scene.details.sprawl is not Sprawl.PUNISH:
        yield Source(Edge.DISADVANTAGE, "the target's Dungeon Sprawl", cite.DUNGEON_SPRAWL)
