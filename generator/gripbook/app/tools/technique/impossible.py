"""States typed into the technique calculator that can't be, or can't last."""

from gripbook.app.kit import Inputs, details
from gripbook.app.kit.attempt import sentences
from gripbook.app.tools.technique.two_sides import ACTOR, CP, GRIPS, HELD, TARGET, TARGET_DICE, typed_facts
from gripbook.engine.control.abilities.wrestling_master import BLUNT
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.standing import standing
from gripbook.engine.control.state import Fact, Hold, Kind, State
from gripbook.engine.control.techniques.strangle import points_to_black_out
from gripbook.engine.errors import InputError
from gripbook.engine.notation import counted

# The odds pair each total of these dice with each of the counter's.
_MOST_BLUNTING = 48


def settled(inputs: Inputs, typed: State) -> tuple[State, list[str]]:
    """Refuses what can't be. What can't last, such as an incapacitated holder's grip, it ends, and says so."""
    if typed.mode is Mode.INSTANT:
        _check_steps(inputs)
    _check_holds(inputs, typed)
    _check_strangles(inputs, typed)
    if inputs[details.FIELDS[BLUNT.key]]:
        _check_blunting(inputs)
    slipped = [hold for hold in typed.holds if typed[hold.victim].why_unholdable or _is_inside(typed, hold)]
    facts = [Fact(Kind.CONTROL, hold.victim, 0, hold.holder) for hold in slipped]
    facts += consequences(typed.after(facts))
    return typed.after(facts), sentences(narrate(typed, facts))


def _is_inside(state: State, hold: Hold) -> bool:
    return bool(state.status(hold.victim).inside or state.status(hold.holder).inside)


def _check_steps(inputs: Inputs) -> None:
    steps = {field: fact.value for field, fact in typed_facts(inputs).items() if fact.kind is Kind.CONTROL}
    for field, most in (steps | {GRIPS.name: max(inputs.get(GRIPS) or (0,))}).items():
        if most > Condition.INCAPACITATED:
            raise InputError(
                "Instant Conditions count steps: 0 free, 1 clinched, 2 hindered, 3 pinned, 4 helpless.", field
            )


def _check_holds(inputs: Inputs, typed: State) -> None:
    swallowed = [field for field, fact in typed_facts(inputs).items() if fact.kind is Kind.SWALLOWED]
    if len(swallowed) > 1:
        raise InputError("Each can't be inside the other. Clear one.", swallowed[1])
    if inputs[CP] and typed[TARGET].is_spell:
        raise InputError("A spell can hold you, but you can't hold a spell. Enter 0.", CP.name)
    if inputs[CP] and inputs[HELD] and all(standing(typed, who).helpless for who in (ACTOR, TARGET)):
        raise InputError(
            "Each would be holding the other while unable to act, which can't happen. Lower one hold.", HELD.name
        )


def _check_blunting(inputs: Inputs) -> None:
    if not inputs.given(TARGET_DICE):
        raise InputError(
            f"A Wrestling Master rolls these to weaken a counter. Enter {TARGET_DICE.allowed}.", TARGET_DICE.name
        )
    if inputs[TARGET_DICE].bare.maximum > _MOST_BLUNTING:
        raise InputError(f"Dice that blunt a counter may together show at most {_MOST_BLUNTING}.", TARGET_DICE.name)


def _check_strangles(inputs: Inputs, typed: State) -> None:
    limit = points_to_black_out(typed[TARGET])
    for field, (kind, who, points, by, _) in typed_facts(inputs).items():
        if kind is not Kind.STRANGLE:
            continue
        if not typed.hold(by, who).control:
            raise InputError("A strangle needs a hold. Enter the strangler's control, or clear these.", field)
        if who == TARGET and points >= limit and not typed.status(TARGET).out:
            advice = "Mark the foe as unconscious, or enter the foe's Constitution bonus."
            raise InputError(f"The foe blacks out at {counted(limit, 'point')}. {advice}", field)
