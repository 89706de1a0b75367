"""Characters that come from outside: a link, a party's file, or another program's export."""

from binascii import a2b_base64
from dataclasses import replace

from gripbook.app.bridge import Json
from gripbook.app.kit.saves.documents import Document, Encounter, Party, read_document
from gripbook.app.kit.stored import from_link
from gripbook.engine.creatures.limits import MOST_NOTES
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Member, Side
from gripbook.engine.fight.log import MOST_COMBATANTS

_NO_CHARACTER = "No character was found in this file. It should be a JSON export from Foundry, D&D Beyond or Gripbook."


def respond(request: Json) -> Json:
    """A `link`, or a `file` in base 64, as a party. `problems` says what in the file gave nobody."""
    problems: list[str] = []
    if "link" in request:
        document = read_document(from_link(request["link"]))
    else:
        document, problems = _read_file(a2b_base64(request["file"]))
    if document["gripbook"] != Party.kind:
        found = "an encounter" if document["gripbook"] == Encounter.kind else "a whole fight"
        raise InputError(f"This is {found}, and not a character or a party. Open it on the Fight page.")
    return {"document": document, "problems": problems}


def _read_file(data: bytes) -> tuple[Document, list[str]]:
    # The readers are a large download, which a link doesn't need.
    from gripbook.statblocks.checks import review
    from gripbook.statblocks.decoding import decode
    from gripbook.statblocks.reading import NOTHING_FOUND, read

    if '"gripbook' in (text := decode(data)):
        return read_document(text), []
    try:
        reading = read(text)
    except InputError as error:
        raise InputError(_NO_CHARACTER if error.message == NOTHING_FOUND else error.message) from None
    problems = list(map(str, reading.problems))
    if not reading.creatures:
        raise InputError(" ".join(problems[:3]))
    if len(reading.creatures) > MOST_COMBATANTS:
        raise InputError(f"This file has more than {MOST_COMBATANTS} creatures. Open it under Import monsters.")
    reviewed = (replace(each, notes=tuple(review(each))[:MOST_NOTES]) for each in reading.creatures)
    members = tuple(Member("", each, Side.PARTY) for each in reviewed)
    return Party(
        members[0].name if len(members) == 1 else "The party", members[0].creature.game, members
    ).document(), problems
