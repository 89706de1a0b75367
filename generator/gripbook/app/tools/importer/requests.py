"""Answers the import page. It keeps nothing between requests, except a collection that is being read."""

from binascii import a2b_base64

from gripbook.app.bridge import Json
from gripbook.app.kit.fragments import render
from gripbook.app.kit.slots import code_of
from gripbook.app.tools.importer.form import corrected, form
from gripbook.engine.control.telling import tell
from gripbook.engine.creatures.codec import read_creature, write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import as_played, combatant_of
from gripbook.engine.creatures.index import row
from gripbook.statblocks.checks import review
from gripbook.statblocks.reading import read


def respond(request: Json) -> Json:
    """Reads a `text` or a `file` in base 64, or part of a `collection`, or else shows a `creature` with its `edits`."""
    if "collection" in request:
        # Reading zips is a further download, which a paste doesn't need.
        from gripbook.app.tools.importer import collecting

        return collecting.respond(request, _monster)
    if "creature" in request:
        return _shown(read_creature(request["creature"]), request["edits"], request["root"])
    reading = read(a2b_base64(request["file"]) if "file" in request else request["text"])
    return {"monsters": list(map(_monster, reading.creatures)), "problems": list(map(str, reading.problems))}


def _monster(creature: Creature) -> Json:
    """As it is saved. `attention` is the most pressing kind of note that it has."""
    attention = next((note.kind for note in review(creature)), None)
    return {"creature": write_creature(creature), "row": row(creature), "attention": attention}


def _shown(original: Creature, edits: dict[str, str], root: str) -> Json:
    now = corrected(original, edits)
    html = render(
        "importer/creature",
        root,
        form=form(original, edits, now),
        combatant=combatant_of(now.creature),
        creature=now.creature,
        played=as_played(now.creature),
        told=tell(as_played(now.creature)),
        code=code_of(now.creature),
    )
    return {"html": html, "monster": _monster(now.creature), "valid": not now.errors}
