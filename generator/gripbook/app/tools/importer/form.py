"""The fields that show what was read, and take corrections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gripbook.app.kit import creature_form
from gripbook.app.kit.creature_form import Edited, edited, texts_of
from gripbook.app.kit.fields import Field
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.statblocks.checks import NAMELESS, review

# What a character's sheet shows only when it has them.
_SOMETIMES = ("athletics_expert", "acrobatics_expert", "concentration", *creature_form.BONUSES, *creature_form.DRAINS)


class Reading(NamedTuple):
    """A field, with its text, and anything that is wrong with it or was noted about it."""

    field: Field[Any]
    value: str
    error: str
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Review:
    """Fields keep the places that they had before any correction, so that none moves while it is typed in."""

    asked: list[Reading]
    read: list[Reading]
    unsaid: list[Reading]
    attacks: list[tuple[list[Reading], list[Reading]]]
    abilities: list[tuple[str, list[Reading]]]
    other_notes: list[Note]


def corrected(creature: Creature, edits: Mapping[str, str]) -> Edited:
    """Correcting a value settles the notes about it."""
    now, errors = edited(creature, edits, correcting=True)
    settled = {name.partition(".")[0] for name in edits if name not in errors}
    return Edited(replace(now, notes=tuple(note for note in now.notes if note.key not in settled)), errors)


def _sheet_keys(creature: Creature) -> tuple[str, ...]:
    texts = texts_of(creature)
    given = (key for key in _SOMETIMES if texts.get(key) not in (None, "", "no"))
    return ("size", "str", "dex", "con", "wis", *creature_form.score_names(creature), "armoured", *given)


def form(original: Creature, edits: Mapping[str, str], now: Edited) -> Review:
    creature, game = now.creature, now.creature.game
    notes, at_first = review(creature), review(replace(original, system=game))
    was, texts = texts_of(original), texts_of(creature)
    if creature.name == NAMELESS:
        texts = {**texts, "name": ""}

    def reading(field: Field[Any], text: str) -> Reading:
        about = tuple(note for note in notes if note.key == field.name)
        return Reading(field, edits.get(field.name, text), now.errors.get(field.name, ""), about)

    names = (
        "name",
        "system",
        *(_sheet_keys(creature) if creature.is_character else game.block_keys),
        "ac",
        "hp",
        "feats",
        "attacks_per_round",
        *("unread",) * bool(original.unread),
    )
    parts = [each for each in creature_form.ability_fields(original, game) if each.main[0].name != "spell"]
    fields = (*creature_form.fields(creature, names), *(part.main[0] for part in parts))
    questions, noted = {note.key for note in at_first if note.kind == "question"}, {note.key for note in at_first}
    asked: list[Reading] = []
    read: list[Reading] = []
    unsaid: list[Reading] = []
    for field in fields:
        said = field.name in noted or was.get(field.name) or field.name == "size"
        (asked if field.name in questions else read if said else unsaid).append(
            reading(field, texts.get(field.name, ""))
        )

    def readings(listed: list[Field[Any]]) -> list[Reading]:
        return [reading(field, was.get(field.name, "")) for field in listed]

    attacks = [(readings(main), readings(more)) for main, more in creature_form.attack_fields(original)]
    abilities = [(switch.label, readings(more)) for (switch,), more in parts if more and creature.has(switch.name)]
    shown = {field.name for field in fields}
    return Review(asked, read, unsaid, attacks, abilities, [note for note in notes if note.key not in shown])
