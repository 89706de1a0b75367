"""An old-school block's text, with a field to a line or all on one."""

import re

from gripbook.statblocks.block import Block
from gripbook.statblocks.forms.text import traits
from gripbook.statblocks.forms.text.labels import Labels
from gripbook.statblocks.games.draft import SIZE_WORDS

LABELS = Labels(
    figures={
        "ac": "armou?r class|a?ac",
        "hit_dice": "hit dic?e|(?<![0-9])hd(?!: (?:hd|ac))",
        "hp": "hit points|hp",
        "save": "(?:saving throws?|saves?|sv|st)(?:\\s(?-i:D)(?=[0-9]))?",
        "challenge": "challenge level(?:/xp)?|cl(?:/ ?xp)?|hde(?:/xp)?",
        "size": "size",
        "damage": "damage(?:/attack)?|dmg|dam|(?-i:D)(?=\\s[0-9]+[d-])",
        "thac0": "thac[0o]",
        "attack_bonus": "attack bonus",
        "elsewhere": "move(?:ment)?|mv|morale|ml|xp|save as|init|alignment|treasure(?: type)?|frequency"
        "|(?:no\\.|number) (?:appearing|enc\\.?|encountered)|hoard class|intelligence|%\\sin lair"
        "|(?-i:Speed|Fly|Swim|Burrow|Enc|Encounters|Act)",
    },
    words={
        "melee": "(?:no\\.? of |#)?(?:attacks?(?! bonus)|atks?|att)\\.?|#at",
        "special": "special(?: attacks| abilities)?|(?-i:S[AP])(?![A-Z])",
    },
    others="(?-i:AL|Crit|MV|NA|TT|SV|Save|STR)",
    in_sentences=True,
)
# Shadowdark's Level follows its alignment, and Dolmenwood's comes before its Armour Class.
LEVEL = (
    r"(?:al:?\s[lnc][a-z]{0,6}|ch\s?[+-]\s?[0-9]{1,2})[,;]?\s?lv:?\s?(?=[0-9\n])"
    r"|level:?\s(?=[0-9]{1,2},?\sac:?\s[0-9]{1,2},?\shp)"
)
# Dungeon Crawl Classics opens an entry with these, and may reach its Armour Class only some lines later.
OPENING = r"init:?\s[^;:]{1,30};\s?atk\b"
# Dolmenwood's line of size, type, intelligence and alignment.
KIND = r"[^\n]{4,40}?-\s?(?:mindless|animal intelligence|semi-intelligent|sentient|genius)\s?-[^\n.]{3,40}$"

_LEVEL = re.compile(rf"(?<![a-z])(?:{LEVEL})([0-9]*+(?:/[0-9]+)?)", re.I)
_SIZE = re.compile(rf"^(?={KIND})({SIZE_WORDS})\b", re.I | re.M)
_ACTION_DICE = re.compile(r"\bAct:?\s([0-9]{1,2}d[0-9]{1,2}(?:\s?\+\s?[0-9]d[0-9]{1,2}){0,5})")
_UNWRAPPED = re.compile(r"\n(?=[A-Z@])|(?<=\.)\n")


def fill(block: Block, text: str, figures_start: int) -> None:
    start = text.rfind("\n", 0, figures_start) + 1
    level = _LEVEL.search(text, start, figures_start + 500)
    is_shadowdark = bool(level and level[0][0] not in "Ll")
    # Its Level is the last of a Shadowdark creature's figures.
    end = level.end() if level and is_shadowdark else None
    for key, value in (*LABELS.each(text[start:end]), *LABELS.each(text[:start])):
        # The description follows the last field with no label between.
        value = " ".join(_UNWRAPPED.split(value, maxsplit=1)[0].split()).strip(" ;,.")
        block.fields.setdefault(key, value)
    if level:
        block.fields |= {"system": "shadowdark" if is_shadowdark else "dolmenwood", "monster_level": level[1]}
        if size := _SIZE.search(text, 0, figures_start):
            block.fields.setdefault("size", size[1])
    elif action_dice := _ACTION_DICE.search(text, start, figures_start + 700):
        block.fields |= {"system": "dcc", "action_dice": " ".join(action_dice[1].split())}
    block.actions = traits.old_school(text[end or figures_start :], LABELS.pattern, stopped=is_shadowdark)
