"""A Pathfinder block's text."""

import re

from gripbook.statblocks.block import Block
from gripbook.statblocks.forms.text.abilities import scores
from gripbook.statblocks.forms.text.labels import Labels

LABELS = Labels(
    figures={
        "challenge": "cr",
        "ac": "ac|armou?r class",
        "hp": "hp|hit points",
        "con_save": "fort(?:itude)?",
        "dex_save": "ref(?:lex)?",
        "wis_save": "will",
        "reach": "reach",
        "str": "str(?:ength)?",
        "dex": "dex(?:terity)?",
        "con": "con(?:stitution)?",
        "bab": "base at(?:k|tack)\\.?(?: bonus)?|bab",
        "cmb": "cmb",
        "cmd": "cmd",
        "size": "size",
    },
    words={
        "melee": "(?-i:M)elee",
        "special": "special attacks?",
        "feats": "feats",
        "skills": "skills",
        "immunities": "immune",
        "defences": "defensive abilities",
    },
    others="(?-i:Ranged|RANGED|Space|Speed|Languages|SQ|XP|Init|Resist|SR|DR|Int|Racial Modifiers|Environment)"
    "|weaknesses|spell-?like|(?:combat |other )?gear|offen[cs]e|defen[cs]e\\n|statistics|tactics|ecology"
    "|special abilities",
)
_WITHOUT_RAGE = re.compile(r"Base\sStatistics(?:.{0,900}?(?=\nStatistics\n|\nStr )|[^\n]*)", re.I | re.S)
_SCORES = re.compile(r"\bStr\s?:?\s?(?:[0-9]{1,2}|-+)[^\n,;]{0,8}[,;\s]{1,3}Dex", re.I)


def fill(block: Block, text: str, figures_start: int) -> None:
    above, text = text[:figures_start], _WITHOUT_RAGE.sub("\n", text[figures_start:])
    fields = LABELS.fields(text)
    # "+1 Dex, -1 size" and "1d4 Str" come before the scores themselves.
    if statistics := _SCORES.search(text):
        below = LABELS.fields(text[statistics.start() : statistics.start() + 300])
        fields |= {key: below[key] for key in ("str", "dex", "con") if key in below}
    else:
        table = scores(text).fields
        fields = {key: value for key, value in fields.items() if key not in ("str", "dex", "con")}
        fields |= {key: table[key] for key in ("str", "dex", "con") if key in table}
    heading = LABELS.fields(above)
    block.fields = fields | {key: heading[key] for key in ("challenge", "size") if key in heading} | block.fields
