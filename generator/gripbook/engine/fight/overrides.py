"""The GM's last word: any figure or running total can be set outright, and the log says so."""

from collections.abc import Iterator, Sequence

from gripbook.engine.control.narration import narrate
from gripbook.engine.control.state import Fact
from gripbook.engine.creatures.attack import Attack, Weapon
from gripbook.engine.creatures.codec import ENTRIES, GIVEN_ENTRIES
from gripbook.engine.fight.fight import Count, Counted, Fight, Member
from gripbook.engine.fight.log import LONGEST_TEXT, Entry, settled
from gripbook.engine.fight.roster import listed

_FIGURES = {"dc": "DC", "cm": "CM", "attack": "attack", "dice": "control dice"}
# These are told as the figures, attacks and abilities that they give.
_UNTOLD = ("typed", "printed", "attacks", "abilities", "lacks", "notes", "text")
_COUNTS = {Count.WOUNDS: "damage taken", Count.REACTED: "reactions used", Count.INITIATIVE: "initiative"}


def override(fight: Fight, member: Member, totals: Sequence[Fact | Counted] = ()) -> Entry | None:
    """A changed sheet for one member, as for a rage, and new totals to do with it. None if nothing would change."""
    was = fight[member.id]
    totals = [fact for fact in totals if fight.after([fact]) != fight]
    if member == was and not totals:
        return None
    changes = [
        *_changes(fight, fight.after([member]), member.id),
        *(
            f"{_COUNTS[fact.kind]} {fight.count(fact.kind, fact.who)} → {fact.value}"
            for fact in totals
            if isinstance(fact, Counted)
        ),
    ]
    said = narrate(fight.ledger, [fact for fact in totals if isinstance(fact, Fact)])
    told = f"{was.name}: {', '.join(changes)}." if changes else f"{was.name}’s sheet is changed."
    text, *notes = [told[:LONGEST_TEXT], *said] if changes or not said else said
    if kept := _left_as_typed(was, member):
        notes.append(f"Its {kept} stayed as typed. Clear one under Edit to have it worked out.")
    facts = (*([member] if member != was else []), *totals)
    return settled(fight, Entry(text, facts, tuple(notes), warning="Set by the GM, not by a roll." if totals else ""))


def _left_as_typed(was: Member, now: Member) -> str:
    """The figures that a change of score didn't reach, which the GM may have expected it to."""
    old, new = was.creature, now.creature
    rescored = (old.strength, old.dexterity, old.str_bonus) != (new.strength, new.dexterity, new.str_bonus)
    typed = {name: label for name, label in _FIGURES.items() if getattr(new.typed, name) is not None}
    kept = [label for name, label in typed.items() if getattr(old.typed, name) == getattr(new.typed, name)]
    return listed(kept) if rescored else ""


def _changes(before: Fight, after: Fight, who: str) -> Iterator[str]:
    old, new = _described(before, who), _described(after, who)
    for name in old | new:
        was, now = old.get(name), new.get(name)
        if was is not now and (was is True or now is True):
            yield f"{'gains' if now else 'loses'} “{name}”"
        elif was != now:
            yield f"{name} {_shown(was)} → {_shown(now)}"


def _described(fight: Fight, who: str) -> dict[str, object]:
    """Its sheet, and then the figures that follow, by the words for them."""
    creature, combatant = fight[who].creature, fight.ledger[who]
    labels = {key: entry.label for key, entry in ENTRIES.items()} | dict(creature.game.labels)
    sheet = {labels[key]: getattr(creature, entry.name) for key, entry in ENTRIES.items() if key not in _UNTOLD}
    figures = {
        label: None if name in combatant.assumed else getattr(combatant, name) for name, label in _FIGURES.items()
    }
    finer = {entry.label: getattr(creature.typed, key) for key, entry in GIVEN_ENTRIES.items() if key not in _FIGURES}
    abilities = {ability.name: creature.dice_of(ability.key) or True for ability in creature.abilities}
    attacks = {attack.name: _attack(attack) for attack in creature.attacks}
    return {**sheet, **figures, **finer, **attacks, **abilities, "side": fight[who].side}


def _attack(attack: Attack) -> str:
    bonus = None if attack.bonus is None else f"{attack.bonus:+}"
    extra = attack.extra_damage and f"plus {attack.extra_damage}"
    weapon = None if attack.weapon is Weapon.UNARMED else attack.weapon
    return " ".join(map(str, filter(None, (weapon, bonus, attack.damage, extra, attack.grabs and "and grabs"))))


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " and ".join(value) or "none"
    return "none" if value in (None, "") else str(value)
