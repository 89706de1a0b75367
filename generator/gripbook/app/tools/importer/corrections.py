"""Applies what a GM typed to a creature as it was read."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gripbook.engine.creatures.creature import ATTACK_ENTRIES, ENTRIES, MOST_ATTACKS, Attack, Creature
from gripbook.engine.errors import InputError
from gripbook.engine.values import Entry

# A rider is a whole figure, so it keeps its distance from the one that it rides on.
_RIDERS = {"cmb": "cmb_grapple", "cmd": "cmd_grapple"}


class Corrected(NamedTuple):
    """A field with an error keeps the value that was read."""

    creature: Creature
    errors: dict[str, str]


def corrected(creature: Creature, edits: Mapping[str, str]) -> Corrected:
    """`edits` are by key, and for attacks like "attacks.0.bonus". Correcting a value settles the notes about it."""
    errors: dict[str, str] = {}
    values = _parsed(Creature, ENTRIES, edits, "", errors)
    for key, rider in _RIDERS.items():
        was, now, riding = creature.value(key), values.get(key), creature.value(rider)
        if now is not None and None not in (was, riding) and rider not in edits:
            values |= _parsed(Creature, ENTRIES, {rider: str(riding + now - was)}, "", errors)
    attacks = []
    for index, attack in enumerate((*creature.attacks, Attack(""))[:MOST_ATTACKS]):
        attack = replace(attack, **_parsed(Attack, ATTACK_ENTRIES, edits, f"attacks.{index}.", errors))
        if attack.name:
            attacks.append(attack)
    settled = {name.partition(".")[0] for name in edits if name not in errors}
    notes = tuple(note for note in creature.notes if note.key not in settled)
    return Corrected(replace(creature, **values, attacks=tuple(attacks), notes=notes), errors)


def _parsed(
    record: type, entries: Mapping[str, Entry], edits: Mapping[str, str], prefix: str, errors: dict[str, str]
) -> dict[str, Any]:
    values = {}
    for key, entry in entries.items():
        if (text := edits.get(prefix + key)) is None or key in ("attacks", "notes"):
            continue
        try:
            # An empty field means that the block doesn't say, and an attack without a name is dropped.
            cleared = not text.strip() and (hasattr(record, entry.name) or record is Attack)
            values[entry.name] = getattr(record, entry.name, "") if cleared else entry.kind.parse(text)
        except InputError as error:
            errors[prefix + key] = error.message
    return values
