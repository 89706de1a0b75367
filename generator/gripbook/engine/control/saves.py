"""Saving throws: the one that resists pain, strangling and stuns, and those that a monster calls for."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import Standing
from gripbook.engine.control.state import Fact, Kind
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.creatures.save import Save
from gripbook.engine.games import Game
from gripbook.engine.table import Check, Edge, Roll, Table
from gripbook.engine.working import Figure


def constitution_save(saver: Combatant, game: Game, dc: Figure | None = None) -> Check:
    """An old-school saving throw has its own number to roll, which takes the place of a DC."""
    if game.saves_by_number and dc and saver.save is not None:
        number = Figure.start("Saving throw", saver.save, cite.RULING_OLD_SCHOOL_BONUSES)
        return Check("Saving throw", Figure(0), number)
    if game.saves_by_number or saver.save is None:
        return Check(game.save_label("con"), Figure.start("Constitution bonus", saver.con_bonus), dc)
    return Check(game.save_label("con"), Figure.start("Save bonus", saver.save), dc)


# For a save whose block gives no DC, by a creature with no number of its own to roll.
_USUAL_DC = 15
_OF_THE_BODY = ("str", "dex")
_AS_PRINTED = "suffers what the block says"


def own_save(scene: Scene, dc: Figure) -> Check:
    """The actor's Constitution save."""
    return _hampered(constitution_save(scene.actor, scene.state.game, dc), scene.actor_standing)


def resisting(scene: Scene, dc: Figure | None = None) -> Check:
    """The target's Constitution save."""
    return _hampered(constitution_save(scene.target, scene.state.game, dc), scene.target_standing)._replace(
        by_target=True
    )


def saving_throw(scene: Scene, save: Save) -> Check:
    """The target's, against something that the actor does."""
    saver, game, stands = scene.target, scene.state.game, scene.target_standing
    dc = Figure.start("Save DC" if save.dc else "No DC is given, so", save.dc or _USUAL_DC, cite.NAMED_ATTACKS)
    if save.kind == "con":
        return resisting(scene, dc)
    if game.saves_by_number:
        return resisting(scene, dc)._replace(label="Saving throw")
    bonus = Figure.start("Save bonus", getattr(saver, f"{save.kind}_save") or 0)
    check = _hampered(Check(game.save_label(save.kind), bonus, dc, by_target=True), stands, save.kind)
    if save.kind in _OF_THE_BODY and (poor := [each.name for each in stands.effects if each.poor_saves]):
        return check._replace(edge=Edge.DISADVANTAGE, notes=(f"Disadvantage: being {poor[0]}.",))
    return check


def _cannot_make(stands: Standing, save: Save) -> bool:
    """Whether it fails with no roll, because the save needs movement."""
    return any(
        (each.fails_saves and save.kind in _OF_THE_BODY) or (each.fails_dex_saves and save.kind == "dex")
        for each in stands.effects
    )


def makes_save(scene: Scene, save: Save, table: Table) -> bool:
    return not _cannot_make(scene.target_standing, save) and table.passes(saving_throw(scene, save))


def fails_save(scene: Scene, save: Save, table: Table) -> bool:
    """For a move that is this save and no attack roll, so that a verdict from the table settles it."""
    settled = scene.details.settled
    return not makes_save(scene, save, table) if settled is None else bool(settled)


def _hampered(check: Check, stands: Standing, kind: str = "con") -> Check:
    for each in stands.effects:
        if penalty := each.saves + each.dex_saves * (kind == "dex"):
            check = check._replace(bonus=check.bonus.plus(f"Being {each.name}", penalty, each.rule))
    return check


def suffers(scene: Scene, save: Save, table: Table, *, failed: bool) -> tuple[Fact, ...]:
    """The save's own damage and condition."""
    facts = []
    if save.damage and (failed or save.half):
        rolled = max(0, table.read(Roll("Damage for the save" + ", to be halved" * (not failed), save.damage), int))
        facts.append(scene.to_target(Kind.DAMAGE, rolled if failed else rolled // 2))
    condition = (save.condition or "").lower() if failed else ""
    if condition == "prone":
        facts += [] if scene.target.creature.has("immune-to-prone") else [scene.to_target(Kind.PRONE)]
    elif condition:
        facts.append(scene.stuns(1) if condition == "stunned" else scene.to_target(Kind.TAG, word=condition))
    return tuple(facts)


def save_words(save: Save, game: Game) -> str:
    """As in "a DC 13 Dexterity save"."""
    if game.saves_by_number or save.dc is None:
        return "a saving throw"
    return f"a DC {save.dc} {game.save_label(save.kind)}"


def stakes(save: Save) -> str:
    """What failing it costs, as in "takes 2d6 damage (half on a success) and is stunned"."""
    damage = f"takes {save.damage} damage" + " (half on a success)" * save.half if save.damage else ""
    return " and ".join(filter(None, (damage, save.condition and f"is {save.condition.lower()}"))) or _AS_PRINTED
