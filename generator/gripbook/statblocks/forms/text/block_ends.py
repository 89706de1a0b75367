"""Knows the last lines of a block, so that none is taken for the name of the creature below."""

import re

from gripbook.engine.games import Game
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.statblocks.forms.text.page import Page

_FIELD = re.compile(r"(?:languages|skills|senses|feats|base atk|organization|treasure|morale)\b(?! of)", re.I)
_LAST_FIELD = re.compile(r"(?:alignment|environment|gear|habitat|save as|special|type|sq|tt|al)\b", re.I)
# These can begin a name too, as in "Gear Golem", so only what follows them tells.
_OTHER_FIELD = re.compile(
    r"(?:sq|cmb|cmd|racial modifiers|special (?:attacks|qualities|defenses)|(?:combat|other) gear)\b"
    r"|(?:gear|environment|habitat|ecology|alignment|immune|resist|weaknesses|melee|ranged|hoard|possessions)"
    r"(?::| (?-i:[a-z0-9+](?!f )))",
    re.I,
)
_SECTION = re.compile(r"(?:special abilities|ecology|(?:bonus |legendary |lair |re)?actions|traits):?$", re.I)
# An old-school block may give its treasure and morale above its figures, but none of these.
_D20_FIELD = re.compile(rf"(?:skills|senses|feats|base atk|sq)\b|{_SECTION.pattern}", re.I)


def bars_names(page: Page, index: int, game: Game | None) -> bool:
    """Whether this line belongs to the creature before, so that no name of the next can be above it."""
    text = page.lines[index].text
    if game == OLD_SCHOOL:
        return bool(_D20_FIELD.match(text))
    before = page.lines[index - 1].text if index else ""
    is_wrapped = before.endswith((",", ";")) or (text[:1].islower() and "," in before)
    return _is_labelled(text) or bool(_SECTION.match(text)) or (is_wrapped and _is_labelled(before))


def _is_labelled(text: str) -> bool:
    return bool(_FIELD.match(text) or _OTHER_FIELD.match(text))


def is_field(page: Page, index: int) -> bool:
    """Whether this line is the end of the block above, as "Languages Deep Speech" is, on one line or two."""
    text = page.lines[index].text
    before = page.lines[index - 1].text if index else ""
    return bool(_FIELD.match(text) or _LAST_FIELD.match(text) or before.endswith((",", ":")))
