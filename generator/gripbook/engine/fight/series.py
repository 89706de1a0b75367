"""Several moves on one target that are entered as one: a whole group's attack, or all of one creature's."""

from collections.abc import Iterator
from typing import NamedTuple

from gripbook.engine.control.scene import Scene
from gripbook.engine.control.standing import imposed_on, standing
from gripbook.engine.control.technique import Action, Technique, offered
from gripbook.engine.control.techniques.attack import ATTACK
from gripbook.engine.control.techniques.strike import STRIKE
from gripbook.engine.errors import InputError
from gripbook.engine.fight import health, routine
from gripbook.engine.fight.acting import Decision, Move, locked
from gripbook.engine.fight.fight import Count, Fight, Member
from gripbook.engine.fight.groups import group_name, group_of, sharing_turn
from gripbook.engine.fight.log import LONGEST_TEXT, Entry, Throw, changed_conditions

MOST_TIMES = 6
MOST_IN_PART = 7


class Series(NamedTuple):
    """`steps` are each an actor and a technique's address. `label` is for its key, and `title` for the log."""

    key: str
    label: str
    title: str
    steps: tuple[tuple[str, str], ...]


class Tally(NamedTuple):
    made: int = 0
    succeeded: int = 0


def offers(fight: Fight, move: Move) -> list[Series]:
    """Those that suit this actor, with the technique that it has chosen."""
    scene, chosen = move.scene(fight), move.find(fight)
    found = [*_by_group(fight, move, chosen), *_routine(fight, scene), *_repeats(fight, scene, chosen)]
    return list({each.steps: each for each in reversed(found) if len(each.steps) > 1}.values())[::-1]


def repeats(fight: Fight, move: Move) -> list[Series]:
    """The chosen attack any number of times, whatever the actor's sheet says."""
    scene, chosen = move.scene(fight), move.find(fight)
    return [_times(scene, chosen, times) for times in range(2, MOST_TIMES + 1) if is_attack(chosen)]


def can_make(fight: Fight, move: Move) -> bool:
    try:
        return not locked(fight, move.scene(fight), move.find(fight))
    except InputError:
        return False  # It has the name of the rest, but not that attack.


def next_attacker(fight: Fight, move: Move) -> str | None:
    """The next of its group who could do the same."""
    place = list(fight.members).index
    others = (each.id for each in _still_to_attack(fight, move.actor))
    # Outside a shared turn, nothing but the order tells who has attacked.
    shared = move.actor in sharing_turn(fight, fight.turn.who) and fight.grouped
    later = (who for who in others if shared or place(who) > place(move.actor))
    return next((who for who in later if can_make(fight, Move(who, move.technique, move.target))), None)


def extended(so_far: Entry, decision: Decision, tally: Tally) -> tuple[Entry, Tally]:
    """Each move becomes one note."""
    assert decision.entry
    text, facts, notes, dice, warning, tried = decision.entry
    line = " ".join((text, *map(_thrown, dice), *notes))[:LONGEST_TEXT]
    warning = so_far.warning or warning
    entry = Entry("", (*so_far.facts, *facts), (*so_far.notes, line), warning=warning, tried=(*so_far.tried, *tried))
    return entry, Tally(tally.made + 1, tally.succeeded + decision.success)


def summed_up(before: Fight, after: Fight, title: str, target: str, tally: Tally, *, done: bool) -> str:
    """How it went as a whole, and where that leaves the target."""
    said = [f"{title}, {tally.succeeded} of {tally.made} succeeded{'' if done else ' so far'}."]
    if target in after.members:
        held, name = standing(after.ledger, target).held, after[target].name
        if held and held != standing(before.ledger, target).held and not after.setting.instant:
            said.append(f"There is {held} control on {name} in all.")
        said += health.report(before, after, target)
        said += changed_conditions(before, after, {target})
    return " ".join(said)


def is_attack(technique: Technique) -> bool:
    return technique.targeted and technique.action is Action.ATTACK


def parts_of_group(fight: Fight, move: Move) -> list[Series]:
    """The first few of the group, for a mob that has more than one target."""
    chosen = move.find(fight)
    able = _able(fight, move, chosen)
    return [_together(fight, move, chosen, able[:count]) for count in range(2, min(len(able), MOST_IN_PART + 1))]


def _by_group(fight: Fight, move: Move, chosen: Technique) -> Iterator[Series]:
    if able := _able(fight, move, chosen):
        yield _together(fight, move, chosen, able)._replace(key="group", label=f"All {len(able)} together")


def _together(fight: Fight, move: Move, chosen: Technique, group: list[Member]) -> Series:
    title = f"{group_name(group)} → {fight[move.target].name}: {chosen.name.lower()}"
    return Series(f"group*{len(group)}", str(len(group)), title, tuple((each.id, chosen.address) for each in group))


def _still_to_attack(fight: Fight, actor: str) -> list[Member]:
    """The rest of its group, starting with the next, less any who have attacked in the turn that they share."""
    group = group_of(fight, actor)
    place, now = [each.id for each in group].index(actor), fight.turn.round
    others = (*group[place + 1 :], *group[:place])
    return [each for each in others if not now or fight.count(Count.ATTACKED, each.id) != now]


def _able(fight: Fight, move: Move, chosen: Technique) -> list[Member]:
    """The actor, and those of its group who could join in."""
    group = [fight[move.actor], *_still_to_attack(fight, move.actor)] if is_attack(chosen) else []
    # Asking for each of a horde is slow, so one answers for all who are placed alike.
    placed = _placings(fight, group, move.target)
    asked = {how: who for who, how in placed.items()}
    can = {how: can_make(fight, Move(who, move.technique, move.target)) for how, who in asked.items()}
    able = [each for each in group if can[placed[each.id]]]
    return able if able and able[0].id == move.actor else []


def _placings(fight: Fight, group: list[Member], target: str) -> dict[str, object]:
    """For each of a group, what may set it apart from the rest where this target is concerned."""
    ledger = fight.ledger
    held = {hold.victim for hold in ledger.holds}
    apart = {target, fight.acted.who, *(each.who for each in ledger.statuses)}
    apart |= {who for hold in ledger.holds if target in hold[:2] for who in hold[:2]}
    apart |= {who for kind, who in fight.counts if kind is Count.REACTED}
    return {who: who if who in apart else who in held and imposed_on(ledger, who) for who, *_ in group}


def _routine(fight: Fight, scene: Scene) -> Iterator[Series]:
    """A monster's attacks in the order of its block, where they are all made in one turn."""
    actor = scene.actor
    named = [each for each in actor.creature.named_attacks if not each.needs_hold]
    steps = tuple((actor.id, f"{ATTACK.key}:{each.key}") for each in named for _ in range(each.count))
    whole = len(named) > 1 and len(steps) == actor.attacks_per_round and not actor.creature.is_character
    if whole and not routine.attacks_made(fight, actor.id):
        title = f"{actor.name} → {scene.target.name}: all attacks"
        yield Series("routine", f"All {len(steps)} attacks", title, steps)


def _repeats(fight: Fight, scene: Scene, chosen: Technique) -> Iterator[Series]:
    """As many of the chosen attack as it has a round, and a character's strikes with any flurry."""
    actor = scene.actor
    named = None if actor.creature.is_character else actor.creature.attack_called(chosen.version or None)
    if is_attack(chosen) and (named or not actor.creature.named_attacks or actor.creature.is_character):
        left = actor.attacks_per_round - routine.attacks_made(fight, actor.id)
        yield _times(scene, chosen, min(left, named.count) if named else actor.attacks_per_round)
    if actor.creature.is_character and (strike := _strike(scene, chosen)):
        most = actor.attacks_per_round + scene.state.game.flurry(actor.creature)
        yield from (_times(scene, strike, times) for times in range(max(actor.attacks_per_round, most - 1), most + 1))


def _strike(scene: Scene, chosen: Technique) -> Technique | None:
    strikes = (each for each in (chosen, *offered(scene)) if each.key in (ATTACK.key, STRIKE.key))
    return next((each for each in strikes if not each.opens_grip), None)


def _times(scene: Scene, technique: Technique, times: int) -> Series:
    title = f"{scene.actor.name} → {scene.target.name}: {technique.name.lower()}"
    steps = ((scene.actor_id, technique.address),) * times
    return Series(f"{technique.address}*{times}", f"{technique.name} ×{times}", title, steps)


def _thrown(throw: Throw) -> str:
    against = "" if throw.against is None else f" against {throw.against}"
    return f"{throw.label} {throw.total}{against}."
