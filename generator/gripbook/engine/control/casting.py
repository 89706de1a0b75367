"""Casting a spell while held."""

from dataclasses import dataclass

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Actions, Mode
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.table import Check, Roll, Table
from gripbook.engine.working import Figure

SPELL_LEVELS = range(1, 10)
_MISCAST = Roll("Miscast", Dice.of(1, 6))


@dataclass(frozen=True, slots=True)
class Casting:
    """What stands between a caster and its spell: nothing, a bar, a d6 or a check. `why` says which in words."""

    why: str
    barred: bool = False
    miscast: int = 0
    check: Check | None = None

    @property
    def question(self) -> Check | Roll | None:
        return self.check or (_MISCAST if self.miscast else None)

    def succeeds(self, table: Table) -> bool:
        if self.check:
            return table.passes(self.check)
        if self.miscast:
            return table.read(_MISCAST, lambda face: face > self.miscast)
        return not self.barred


def casting(
    game: Game,
    options: Options,
    condition: Condition,
    *,
    level: int = 1,
    bonus: int = 0,
    grappler_cmb: int = 0,
    gestures: bool = True,
) -> Casting:
    """`bonus` is the caster's for concentration. `gestures` is any somatic or material component."""
    mode = options.mode(game)
    effects = EFFECTS[mode][condition]
    if effects.actions is Actions.NONE or (mode is Mode.INSTANT and effects.actions is Actions.ESCAPE):
        return Casting(f"No spell can be cast while {effects.name}.", barred=True)
    if effects.actions is Actions.ESCAPE and gestures:
        return Casting(f"No spell with a somatic or material component can be cast while {effects.name}.", barred=True)
    own_check = mode is Mode.TABLE and options.concentration and game.concentrates
    if condition and (own_check or mode is Mode.PATHFINDER):
        dc = _concentration_dc(game.concentration_dc if own_check else None, condition, level, grappler_cmb)
        check = Check("Concentration", Figure.start("Concentration bonus", bonus), dc)
        return Casting(f"Pass a DC {dc.value} concentration check, or the spell is lost.", check=check)
    if effects.miscast:
        faces = f"1–{effects.miscast}" if effects.miscast > 1 else "a 1"
        return Casting(f"Roll a d6. On {faces}, the spell and its slot are lost.", miscast=effects.miscast)
    safe = f"Being {effects.name} does not put the spell at risk"
    if not condition:
        return Casting(f"{safe}.")
    listed = "Instant Conditions put" if mode is Mode.INSTANT else "5e's list of conditions puts"
    risk = "a concentration check" if options.concentration and game.concentrates else "a roll to miscast"
    other = f"Only a GM who chooses the effects table, a harsher option, would call for {risk}."
    return Casting(f"No roll is needed. {safe}, because {listed} no such limit on casting. {other}")


def casting_in(scene: Scene, level: int, *, gestures: bool = True, cmb: int | None = None) -> Casting:
    """For the actor, as it stands. `cmb` is that of its best holder, unless it is given."""
    state, stands = scene.state, scene.actor_standing
    if unable := [each.name for each in stands.effects[1:] if each.actions is Actions.NONE]:
        return Casting(f"No spell can be cast while {unable[0]}.", barred=True)
    if cmb is None:
        cmb = max((state[hold.holder].attack for hold in state.holds_on(scene.actor_id)), default=0)
    bonus = state.game.concentration_bonus(scene.actor)
    return casting(
        state.game, state.options, stands.condition, level=level, bonus=bonus, grappler_cmb=cmb, gestures=gestures
    )


def _concentration_dc(fixed: int | None, condition: Condition, level: int, grappler_cmb: int) -> Figure:
    if fixed:
        return Figure.start("The lowest DC for a concentration save", fixed, cite.CASTING)
    if condition is Condition.GRABBED:
        dc = Figure.start("Grabbed", 15, cite.CASTING)
    else:
        dc = Figure.start("Grappled or pinned", 10, cite.CASTING).plus("The grappler's CMB", grappler_cmb, cite.CASTING)
    return dc.plus("The spell's level", level, cite.CASTING)
