"""Changes to a creature that last for a while: a rage, a spell, a drained score."""

from gripbook.engine.control.ability import abilities
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.differences import differences, left_as_typed
from gripbook.engine.fight.fight import Fight
from gripbook.engine.fight.log import Entry, settled
from gripbook.engine.notation import capitalised


def switched(fight: Fight, who: str, key: str, *, on: bool) -> Entry:
    """Starts or ends the temporary ability with that `key`."""
    was = fight[who].creature
    text = f"{abilities()[key].name} {'starts' if on else 'ends'} for {was.name}."
    return _changed(fight, who, was.with_ability(key, on), text)


def drained(fight: Fight, who: str, score: str, points: int) -> Entry:
    """`score` is "str", "dex" or "con". Negative points restore it."""
    was = fight[who].creature
    text = f"{was.name} {'loses' if points >= 0 else 'regains'} {abs(points)} {was.score_name(score)}."
    return _changed(fight, who, was.drained(score, points), text)


def _changed(fight: Fight, who: str, creature: Creature, text: str) -> Entry:
    member = fight[who]._replace(creature=creature)
    before, after = fight.ledger[who], fight.after([member]).ledger[who]
    told = ", ".join(differences(before, after, played=True))
    notes = (told and f"{capitalised(told)}.", left_as_typed(before, after))
    unknown = "" if told else f"None of the figures of {creature.name} comes from that, so none has changed."
    return settled(fight, Entry(text, (member,), tuple(filter(None, (*notes, unknown)))))
