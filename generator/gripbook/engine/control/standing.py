"""Where one combatant stands: its condition and why, what that does to it, and its Grapple DC now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import Condition, condition_at, holder_condition
from gripbook.engine.control.effect_lists import (
    EFFECTS,
    ENGULFED,
    INSTANT_HOLDER,
    PRONE,
    STUNNED,
    SWALLOWED,
    out_of_reach,
)
from gripbook.engine.control.effects import Actions, Effects, Mode, Speed
from gripbook.engine.control.size_table import SIZE_TABLE
from gripbook.engine.control.state import State, Status
from gripbook.engine.control.tags import tag_key
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.notation import capitalised
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure


@dataclass(frozen=True, slots=True)
class Standing:
    """`imposed` is the condition from the control `held` on it, and `own` the one from the control it has `applied`."""

    combatant: Combatant
    status: Status
    maximum: int | None
    held: int
    applied: int
    imposed: Condition
    own: Condition
    why: str
    effects: tuple[Effects, ...]  # its condition's first, then prone, stunned and the like
    restraints: tuple[Effects, ...]  # the same, leaving out what its own holds do to it
    dc: Figure
    ac: Figure | None

    @property
    def condition(self) -> Condition:
        return max(self.imposed, self.own)

    @property
    def name(self) -> str:
        """The condition in the words of the mode in play, such as "pinned"."""
        return self.effects[0].name

    @property
    def summary(self) -> str:
        """Its condition and the reason, in sentences."""
        return f"{capitalised(self.combatant.name)} is {self.name}. {self.why}".strip()

    @property
    def helpless(self) -> bool:
        """Incapacitated, stunned or out: it takes no actions, and keeps no grip."""
        return any(effects.actions is Actions.NONE for effects in self.effects)

    @property
    def can_react(self) -> bool:
        return all(effects.reactions for effects in self.effects)


# For each id, the last state that was asked about. Hashing a whole state would take longer than answering.
_latest: dict[str, tuple[State, Standing]] = {}


def standing(state: State, who: str) -> Standing:
    if who not in _latest or _latest[who][0] is not state:
        _latest[who] = state, _standing(state, who)
    return _latest[who][1]


def _standing(state: State, who: str) -> Standing:
    combatant, status, mode = state[who], state.status(who), state.mode
    maximum = maximum_of(state, who)
    held, applied = _held(state, who), _applied(state, who)
    imposed, own = imposed_on(state, who), _own_condition(state, who)
    besides = (PRONE[mode],) * status.prone + (STUNNED[mode],) * bool(status.stunned)
    besides += (ENGULFED,) * any(hold.engulfed for hold in state.holds_on(who))
    besides += tuple(each for each in tagged_with(state, who) if not (status.stunned and each.name == "stunned"))
    worst = _condition_effects(state, max(imposed, own))
    if mode is Mode.INSTANT and applied and not combatant.is_spell:
        worst = _worse_of(worst, INSTANT_HOLDER[_step(applied)]) if imposed or own else INSTANT_HOLDER[_step(applied)]
    effects, restraints = (worst, *besides), (_condition_effects(state, imposed), *besides)
    if status.inside:
        effects, restraints = ((*map(out_of_reach, each), SWALLOWED) for each in (effects, restraints))
    return Standing(
        combatant,
        status,
        maximum,
        held,
        applied,
        imposed,
        own,
        _why(state, who, maximum, worst if own > imposed else None),
        effects,
        restraints,
        _defence(_base_dc(state, combatant, held), combatant, effects),
        None if combatant.ac is None else _defence(Figure.start("Armour Class", combatant.ac), combatant, effects),
    )


def tagged_with(state: State, who: str) -> list[Effects]:
    """What its tags do, for those that do something in this game."""
    return [state.game.tags[key] for tag in state.status(who).tags if (key := tag_key(tag)) in state.game.tags]


def condition_of(state: State, who: str) -> Condition:
    """Its condition alone, which is much quicker than its whole standing."""
    return max(imposed_on(state, who), _own_condition(state, who))


def imposed_on(state: State, who: str) -> Condition:
    """Its condition from all the control on it, leaving its own holds aside."""
    status = state.status(who)
    if status.out:
        return Condition.INCAPACITATED
    if status.inside:
        return Condition.GRAPPLED if state.mode is Mode.PATHFINDER else Condition.RESTRAINED
    held = _held(state, who)
    if not held:
        return Condition.FREE
    if state.mode is Mode.INSTANT:
        return min(_step(held), state[who].worst)
    maximum = maximum_of(state, who)
    return Condition.FREE if maximum is None else min(condition_at(held, maximum), state[who].worst)


def size_against(combatant: Combatant, foe: Combatant) -> Size:
    """Its size as that foe finds it."""
    outmatched = any(each.shrinks_foes for each in foe.abilities) and combatant.size.steps_above(foe.size) > 0
    return combatant.size.shifted(-1) if outmatched else combatant.size


def maximum_of(state: State, who: str, *attackers: str) -> int | None:
    """Its Control Maximum, which is that of a size smaller while a smaller Wrestling Master holds or attacks it."""
    combatant = state[who]
    if combatant.cm is not None:
        for foe in (*attackers, *[hold.holder for hold in state.holds if hold.victim == who]):
            if state[foe].abilities and (size := size_against(combatant, state[foe])) is not combatant.size:
                unsized = ceil(combatant.cm / SIZE_TABLE[combatant.size].modifier)
                return max(1, int(unsized * SIZE_TABLE[size].modifier))
    return combatant.cm


def total_control(mode: Mode, holds: Sequence[int]) -> int:
    """Points add up; of Instant steps, the worst counts."""
    return max(holds, default=0) if mode is Mode.INSTANT else sum(holds)


def _held(state: State, who: str) -> int:
    return total_control(state.mode, [hold.control for hold in state.holds if hold.victim == who])


def _applied(state: State, who: str) -> int:
    """Holding what it has engulfed is no effort."""
    return total_control(state.mode, [hold.control for hold in state.holds if hold.holder == who and not hold.engulfed])


def _step(steps: int) -> Condition:
    return Condition(min(steps, Condition.INCAPACITATED))


def _own_condition(state: State, who: str) -> Condition:
    if state.status(who).constricting:
        return Condition.RESTRAINED
    if not state.options.mutual or state.mode is Mode.INSTANT or (maximum := state[who].cm) is None:
        return Condition.FREE
    return holder_condition(_applied(state, who), maximum)


def _condition_effects(state: State, condition: Condition) -> Effects:
    effects = EFFECTS[state.mode][condition]
    if state.options.grappled_reactions and state.mode is Mode.FIFTH and condition is Condition.GRAPPLED:
        return replace(effects, reactions=True, notes=())
    return effects


def _worse_of(victim: Effects, holder: Effects) -> Effects:
    if holder.defence >= victim.defence:
        return victim
    name = f"{victim.name} and {holder.name}"
    return replace(victim, name=name, defence=holder.defence, move=Speed.NONE, notes=victim.notes + holder.notes)


def _why(state: State, who: str, maximum: int | None, own: Effects | None) -> str:
    """`own` is its condition, if that comes from its own holds."""
    status, name, held = state.status(who), state[who].name, _held(state, who)
    if status.out:
        return f"{capitalised(name)} is out of the fight."
    if status.inside:
        return f"{capitalised(name)} is inside {state[status.inside].name}."
    if own:
        holding = f"Keeping up {_applied(state, who)} control"
        return (
            f"{'Constricting' if status.constricting else holding} is such an effort that {name} counts as {own.name}."
        )
    if not held or maximum is None or state.mode is Mode.INSTANT:
        return ""
    smaller = f" A Wrestling Master treats {name} as one size smaller." * (maximum != state[who].cm)
    if held > maximum:
        return f"{held} control is past {name}’s maximum of {maximum}.{smaller}"
    return f"There is {held} control on {name}, whose maximum is {maximum}.{smaller}"


def _base_dc(state: State, combatant: Combatant, held: int) -> Figure:
    if combatant.is_spell:
        return Figure.start("The spell's save DC", combatant.dc, cite.RULING_SPELLS)
    dc = Figure.start("Grapple DC", combatant.dc, cite.GRAPPLE_DC)
    if held and state.options.limited_acrobatics and combatant.held_dc is not None:
        return dc.replaced("Held, so Athletics only", combatant.held_dc, cite.LIMITED_ACROBATICS)
    return dc


def _defence(figure: Figure, combatant: Combatant, suffered: tuple[Effects, ...]) -> Figure:
    for effects in suffered:
        figure = figure.adjusted(effects.name.capitalize(), effects.defence, effects.rule)
    dexterity = combatant.dex_bonus or 0
    if any(effects.dexterity_zero for effects in suffered):
        return figure.adjusted("Dexterity counts as 0", modifier(0) - dexterity, cite.RULING_PATHFINDER_LIST)
    if any(effects.loses_dexterity for effects in suffered):
        return figure.adjusted("No Dexterity bonus", -max(0, dexterity), cite.RULING_PATHFINDER_LIST)
    return figure
