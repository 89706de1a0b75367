"""An old-school block's text, with a field to a line or all on one."""

import re

from gripbook.statblocks.block import Block
from gripbook.statblocks.forms.text import traits
from gripbook.statblocks.forms.text.labels import Labels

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
        "|(?:no\\.|number) (?:appearing|enc\\.?|encountered)|hoard class|intelligence|%\\sin lair",
    },
    words={
        "melee": "(?:no\\.? of |#)?(?:attacks?(?! bonus)|atks?|att)\\.?|#at",
        "special": "special(?: attacks| abilities)?|(?-i:SA)(?![A-Z])",
    },
    others="(?-i:AL|NA|TT|SV|Save|STR)",
    in_sentences=True,
)
_UNWRAPPED = re.compile(r"\n(?=[A-Z@])|(?<=\.)\n")


def fill(block: Block, text: str, figures_start: int) -> None:
    start = text.rfind("\n", 0, figures_start) + 1
    for key, value in (*LABELS.each(text[start:]), *LABELS.each(text[:start])):
        # The description follows the last field with no label between.
        value = " ".join(_UNWRAPPED.split(value, maxsplit=1)[0].split()).strip(" ;,.")
        block.fields.setdefault(key, value)
    block.actions = traits.old_school(text[figures_start:], LABELS.pattern)
