"""The taps that make a move more than once: for a whole group, for each of an actor's attacks, or just again."""

from random import SystemRandom

from gripbook.app.tools.fight.screen import Draft
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import tap
from gripbook.engine.control.technique import declarable
from gripbook.engine.fight import series
from gripbook.engine.fight.acting import Decision, Move, decide
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.health import life_of
from gripbook.engine.fight.log import Entry
from gripbook.engine.health import Life


@tap
def several(sitting: Sitting, key: str) -> None:
    """Chooses a series, or with the one that is chosen, goes back to a single move."""
    draft, fight = sitting.draft, sitting.fight
    if not (draft.target and draft.technique) or draft.answers or draft.made:
        return
    kinds = (series.offers, series.repeats, series.parts_of_group)
    offered = (each for find in kinds for each in find(fight, draft.move()))
    chosen = next((each for each in offered if each.key == key), None)
    if not chosen or draft.series[:1] == [key]:
        draft.series, draft.queue = [], []
        return
    (actor, technique), *rest = chosen.steps
    sitting.screen.draft = _step(draft, actor, technique, [list(step) for step in rest])
    sitting.draft.series = [key, chosen.title]
    sitting.draft.forced = draft.forced and technique == draft.technique


@tap
def again(sitting: Sitting, actor: str) -> None:
    """The last move once more, by the same actor or another of its kind."""
    if (last := sitting.screen.last).technique and {actor, last.target} <= sitting.fight.members.keys():
        sitting.screen.draft = _step(last, actor, last.technique, [])


def again_for(fight: Fight, last: Draft) -> list[str]:
    """Who could make the last move again: its actor, and the next of its group."""
    if not last.technique or not {last.actor, last.target} <= fight.members.keys():
        return []
    move = Move(last.actor, last.technique, last.target)
    if not series.is_attack(move.find(fight)) or fight.ledger.status(last.target).out:
        return []
    return [*[last.actor] * series.can_make(fight, move), *filter(None, [series.next_attacker(fight, move)])]


def add_to_series(sitting: Sitting, decision: Decision) -> None:
    """Adds a finished move to its series' one entry. If the app rolled that move, it rolls the rest too."""
    draft, log, fight = sitting.draft, sitting.log, sitting.fight
    begun, rolling, was = bool(draft.made), draft.rolling, _downness(fight, draft.target)
    before = log.previous.under(sitting.options) if begun else fight
    entry, tally = log.entries[log.done - 1] if begun else Entry(""), series.Tally(len(draft.made), draft.succeeded)
    made = [*draft.made, [draft.actor, draft.technique, draft.succeeded, entry.text, len(entry.facts)]]
    step: Draft | None = draft
    while step and decision.entry:
        fight, (entry, tally) = fight.after(decision.entry.facts), series.extended(entry, decision, tally)
        # Nobody goes on attacking a foe who has just fallen or died.
        over = draft.target not in fight.members or _downness(fight, draft.target) > was
        earned, last, step = decision.earned, step, None if over else _next(fight, step)
        if not (step and rolling):
            break
        decision = decide(fight, step.move(), SystemRandom(), ask_choices=False)
    text = series.summed_up(before, fight, draft.series[1], draft.target, tally, done=not step)
    sitting.record(entry._replace(text=text), draft.target, last.actor, amending=begun)
    sitting.screen.earned, sitting.screen.last = [list(each) for each in earned], remembered(last)
    if step:
        step.series, step.made, step.succeeded = draft.series, made, tally.succeeded
        sitting.screen.draft = step


def take_back_move(sitting: Sitting) -> None:
    """In the middle of a series, goes back to the last move that was entered."""
    draft, log = sitting.draft, sitting.log
    *earlier, (actor, technique, succeeded, text, facts) = draft.made
    if earlier:
        entry, moves = log.entries[log.done - 1], slice(len(earlier))
        shorter = entry._replace(
            text=text, facts=entry.facts[:facts], notes=entry.notes[moves], tried=entry.tried[moves]
        )
        sitting.record(shorter, amending=True)
    else:
        log.go_to(log.done - 1)
    step = _step(draft, actor, technique, [[draft.actor, draft.technique], *draft.queue])
    step.series, step.made, step.succeeded = draft.series, earlier, succeeded
    sitting.screen.draft = step


def _downness(fight: Fight, who: str) -> int:
    return fight.ledger.status(who).out + (life_of(fight, who) is Life.DEAD)


def remembered(draft: Draft) -> Draft:
    """What is needed to make the move again."""
    return _step(draft, draft.actor, draft.technique, []) if draft.target else Draft()


def _next(fight: Fight, draft: Draft) -> Draft | None:
    """Those who can no longer make their move are passed over."""
    steps = (_step(draft, actor, key, draft.queue[place:]) for place, (actor, key) in enumerate(draft.queue, 1))
    return next((step for step in steps if series.can_make(fight, step.move())), None)


def _step(like: Draft, actor: str, technique: str, queue: list[list[str]]) -> Draft:
    known = declarable()
    kept = {name: value for name, value in like.details.items() if name in known and not known[name].once}
    return Draft(actor, like.target, technique, kept, by_faces=like.by_faces, queue=queue)
