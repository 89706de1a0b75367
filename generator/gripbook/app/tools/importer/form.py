"""The fields that show what was read, and take corrections."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from gripbook.app.tools.importer.corrections import Corrected
from gripbook.engine.creatures.creature import ATTACK_ENTRIES, ENTRIES, MOST_ATTACKS, SYSTEMS, Attack, Creature, Note
from gripbook.engine.games import Game
from gripbook.engine.values import Entry, Flag, OneOf, Several, Text, Whole
from gripbook.statblocks.checks import review

_KEYS: dict[str, str] = {
    Game.FIFTH: "size challenge str dex con proficiency athletics acrobatics ac hp con_save feats",
    Game.PATHFINDER: "size challenge str dex bab cmb cmb_grapple cmd cmd_grapple ac hp con_save escape_artist feats",
    Game.OLD_SCHOOL: "hit_dice size ac hp save",
}
_IN_EVERY_GAME = ("attacks_per_round", "constrict", "swarm", "incorporeal", "immune")
_PATHFINDER_LABELS = {"con_save": "Fortitude"}
_ATTACK_KEYS = ("name", "bonus", "damage", "reach", "grabs")


class Field(NamedTuple):
    """`control` is flag, choice, digits (never negative), words or short."""

    name: str
    label: str
    control: str
    value: str
    options: Mapping[str, str]
    error: str
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Form:
    """Fields keep the places that they had before any correction, so that none moves while it is typed in."""

    asked: list[Field]
    read: list[Field]
    unsaid: list[Field]
    attacks: list[list[Field]]
    other_notes: list[Note]


def form(original: Creature, edits: Mapping[str, str], now: Corrected) -> Form:
    system = now.creature.system
    notes = review(now.creature)
    at_first = review(replace(original, system=system))
    labels = _PATHFINDER_LABELS if system == Game.PATHFINDER else {}

    def field(name: str, entry: Entry, value: object) -> Field:
        text = edits.get(name, _typed(value))
        about = tuple(note for note in notes if note.key == name)
        label = labels.get(name, entry.label)
        return Field(name, label, _control(entry), text, _options(entry), now.errors.get(name, ""), about)

    keys = ["name", "system", *_KEYS[system].split(), *_IN_EVERY_GAME]
    keys += ["no_strength"] if system == Game.PATHFINDER else []
    questions = {note.key for note in at_first if note.kind == "question"}
    noted = {note.key for note in at_first}
    asked, read, unsaid = [], [], []
    for key in keys:
        shown = field(key, ENTRIES[key], now.creature.value(key))
        if key in questions:
            asked.append(shown)
        elif key in noted or _typed(original.value(key)) or key == "size":
            read.append(shown)
        else:
            unsaid.append(shown)
    attacks = [
        [field(f"attacks.{index}.{key}", ATTACK_ENTRIES[key], getattr(attack, key)) for key in _ATTACK_KEYS]
        for index, attack in enumerate((*original.attacks, Attack(""))[:MOST_ATTACKS])
    ]
    return Form(asked, read, unsaid, attacks, [note for note in notes if note.key not in keys])


def _typed(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return "; ".join(value) if isinstance(value, tuple) else str(value)


def _control(entry: Entry) -> str:
    kind = entry.kind
    if isinstance(kind, Whole):
        return "short" if kind.low < 0 else "digits"
    return {Flag: "flag", OneOf: "choice", Text: "words", Several: "words"}.get(type(kind), "short")


def _options(entry: Entry) -> Mapping[str, str]:
    if entry.key == "system":
        return SYSTEMS
    if isinstance(entry.kind, OneOf):
        return {"": "Not given"} | {option: option.capitalize() for option in entry.kind.options}
    return {}
