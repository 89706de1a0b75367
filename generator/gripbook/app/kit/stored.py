"""A creature as a save or a link holds it, and JSON as the text of a link."""

import binascii
import json
import zlib
from collections.abc import Mapping
from typing import Any

from gripbook.app.kit.forms import clean_name
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import from_figures, read_figures
from gripbook.engine.errors import InputError

LONGEST_FILE = 10_000_000
LONGEST_LINK = 30_000

_TO_LINK = str.maketrans("+/", "-_", "=")
_FROM_LINK = str.maketrans("-_", "+/")
_CUT_SHORT = "This link is damaged, or was cut short on its way. Ask for it again, or for the exported file."


def stored_creature(record: object, game: str) -> Creature:
    """Format 1 kept only figures, and no `system`: they become figures typed over a blank sheet of this `game`."""
    if not isinstance(record, dict):
        raise InputError("A combatant should be an object, with a name.")
    given = {key: value for key, value in record.items() if key not in ("side", "hidden") and value != ""}
    try:
        if "system" in given:
            return read_creature(given)
        if missing := [key for key in ("name", "dc") if given.get(key) is None]:
            raise InputError("It must be given.", missing[0])
        name = {"name": clean_name(given["name"])} if isinstance(given["name"], str) else {}
        return from_figures(game, read_figures(given | name))
    except InputError as error:
        raise InputError(f"A combatant's “{error.field or 'name'}” is wrong. {error.message}") from None


def creature_in(row: Mapping[str, Any]) -> Creature:
    """From a row of the bestiary's index, to join a fight or face a card."""
    if "creature" not in row:
        raise InputError(f"{row['name']} was picked before Gripbook was updated. Reload, and pick it again.")
    creature = stored_creature(row["creature"], row["game"])
    if "dc" in (combatant := combatant_of(creature)).assumed and not combatant.why_unholdable:
        raise InputError(
            f"{creature.name} has no Grapple DC, so it can't join as it is. Add it by name, with figures of yours."
        )
    return creature


def to_link(document: object) -> str:
    packed = zlib.compress(json.dumps(document, separators=(",", ":")).encode(), 9)
    return binascii.b2a_base64(packed, newline=False).decode().translate(_TO_LINK)


def from_link(code: str) -> str:
    """The JSON, as text."""
    if len(code) > LONGEST_LINK:
        raise InputError(f"This link is longer than {LONGEST_LINK:,} characters. Ask for the exported file.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(binascii.a2b_base64(code.translate(_FROM_LINK) + "=="), LONGEST_FILE).decode()
    except (ValueError, zlib.error):
        raise InputError(_CUT_SHORT) from None
    if not unpacker.eof:
        raise InputError(_CUT_SHORT)
    return text
