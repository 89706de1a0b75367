"""Facts as sentences."""

from collections.abc import Iterable

from gripbook.engine.control.carrying import Pace
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.effect_lists import EFFECTS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.state import Fact, Kind, State, apply
from gripbook.engine.control.techniques.strangle import points_to_black_out
from gripbook.engine.notation import counted

# For a value of 0, and for any other.
_WORDING = {
    Kind.ONE_HANDED: ("{by} holds with both hands.", "{by} holds with one hand."),
    Kind.STRANGLE: ("{who} can breathe again.", "{who} has {value} of the {limit} that it takes to black out."),
    Kind.PRONE: ("{who} stands up.", "{who} is prone."),
    Kind.STUNNED: ("{who} is no longer stunned.", "{who} is stunned for {turns}."),
    Kind.OUT: ("{who} is back in the fight.", "{who} is out of the fight."),
    Kind.CONSTRICTING: ("{who} stops constricting.", "{who} counts as restrained while constricting."),
    Kind.DAMAGE: ("{who} takes no damage.", "{who} takes {value} damage."),
    Kind.MOVED: ("{who} is not moved.", "{who} is moved {value} ft."),
    Kind.CARRIED: ("{who} is put down.", "{by} carries {who} off, and {pace}."),
    Kind.ENGULFED: ("{who} is no longer engulfed.", "{by} engulfs {who}."),
    Kind.LIMB: ("{by} is free to use that attack again.", "That hold comes from {by}’s {limb} attack."),
    Kind.SWALLOWED: ("{who} comes out of {by}.", "{by} swallows {who}."),
    Kind.CUT: ("The count of damage from inside starts again.", "{who} has dealt {value} damage from inside."),
    Kind.TAG: ("{who} is no longer {word}.", "{who} is {word}."),
    Kind.DRAINED: ("{who} loses no {word}.", "{who} loses {value} {word}."),
    Kind.WEBBED: ("{who} is not caught.", "{who} is caught in {by}’s {word}, which has a DC of {value}."),
    Kind.DISARMED: ("{who} keeps the item.", "{by} takes the item from {who}."),
}
_PACES: dict[int, str] = {pace: f"is {pace}" for pace in (Pace.ENCUMBERED, Pace.HEAVILY_ENCUMBERED)}


def narrate(state: State, facts: Iterable[Fact]) -> list[str]:
    """One sentence for each fact. `state` is the one before them."""
    sentences = []
    for fact in facts:
        sentences.append(_control(state, fact) if fact.kind == Kind.CONTROL else _other(state, fact))
        state = apply(state, fact)
    return sentences


def _control(state: State, fact: Fact) -> str:
    holder, victim, was = state[fact.by].name, state[fact.who].name, state.hold(fact.by, fact.who).control
    if not fact.value:
        return f"{holder} no longer holds {victim}." if was else f"{holder} has no hold on {victim}."
    if state.mode is Mode.INSTANT:
        return (
            f"{holder} has {victim} {EFFECTS[Mode.INSTANT][Condition(min(fact.value, Condition.INCAPACITATED))].name}."
        )
    change = f", {'up' if fact.value > was else 'down'} from {was}" if was and was != fact.value else ""
    return f"{holder} has {fact.value} control on {victim}{change}."


def _other(state: State, fact: Fact) -> str:
    who = state[fact.who]
    return _WORDING[fact.kind][bool(fact.value)].format(
        who=who.name,
        by=state[fact.by].name if fact.by else "",
        value=fact.value,
        word=fact.word,
        limb=fact.word.replace("-", " "),
        pace=_PACES.get(fact.value, "is not slowed"),
        turns=counted(fact.value, "turn"),
        limit=counted(points_to_black_out(who), "strangle point"),
    )
