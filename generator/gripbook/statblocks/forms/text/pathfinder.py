"""A Pathfinder block's text."""

import re

from gripbook.statblocks.block import Block
from gripbook.statblocks.forms.text import traits
from gripbook.statblocks.forms.text.abilities import scores
from gripbook.statblocks.forms.text.labels import Labels, first_values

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
        "melee": "(?-i:M)elee|(?<=\\n)melee",
        "ranged": "(?-i:Ranged|RANGED)",
        "special": "special attacks?",
        "racial": "(?-i:Racial Modifiers)",
        "feats": "feats",
        "skills": "skills",
        "immunities": "immune",
        "defences": "defensive abilities",
    },
    others="(?-i:Space|Speed|Languages|SQ|XP|Init|Resist|SR|DR|Int|Environment)"
    "|weaknesses|spell-?like|(?:combat |other )?gear|offen[cs]e|defen[cs]e\\n|statistics|tactics|ecology"
    "|special abilities",
)
_ABILITIES = ("str", "dex", "con")
_WITHOUT_RAGE = re.compile(
    r"Base\sStatistics(?:.{0,900}?(?=\nStatistics\n)|.{0,900}?(?=\nStr [^\n]{0,90}\nBase\s?At)|[^\n]*)", re.I | re.S
)
# The figures of a stomach or a tongue, as in "swallow whole (2d6, AC 15, 9 hp)".
_PART = re.compile(r"\([^()]{0,120}\bAC\s?[0-9][^()]{0,120}\)")
_BRACKETS = re.compile(r"\([^()]{0,250}\)")
_SCORES = re.compile(r"\bStr\s?:?\s?(?:(?:[0-9]{1,2}|-+)[^\n,;]{0,30}[,;\s]|[^\n,;+-]{0,4}[,;])\s?Dex", re.I)
_BASE_ATTACK = re.compile(r"Base\s?Atk", re.I)
_PROSE = re.compile(r"\n(?=[^()\n]{0,80}? [a-z]+ [a-z]+ [a-z]+)")


def fill(block: Block, text: str, figures_start: int) -> None:
    above, whole = text[:figures_start], _WITHOUT_RAGE.sub("\n", text[figures_start:])
    text = _PART.sub("()", whole)
    labelled = list(LABELS.each(text))
    fields = first_values(labelled) | _special_attacks(whole)
    block.actions = traits.pathfinder(whole)
    if traits.is_always_free(whole):
        fields["defences"] = f"{fields.get('defences', '')}, freedom of movement"
    # With no skills or languages after them, the feats run on into the description.
    if feats := next((value for key, value in labelled if key == "feats"), ""):
        fields["feats"] = " ".join(_PROSE.split(feats)[0].split())
    # "+1 Dex, -1 size" and "1d4 Str" come before the scores themselves.
    base_attack = _BASE_ATTACK.search(text)
    earlier = list(_SCORES.finditer(text, 0, base_attack.start())) if base_attack else []
    if statistics := earlier[-1] if earlier else _SCORES.search(text):
        table = LABELS.fields(text[statistics.start() : statistics.start() + 300].replace("Ø", "-"))
    else:
        table = scores(text).fields
    fields = {key: value for key, value in fields.items() if key not in _ABILITIES}
    fields |= {key: table[key] for key in _ABILITIES if key in table}
    # A web or a spell may have a CMB of its own, higher up.
    if base_attack:
        beside = LABELS.fields(text[base_attack.start() : base_attack.start() + 400])
        fields |= {key: beside[key] for key in ("cmb", "cmd") if key in beside}
    heading = LABELS.fields(above)
    block.fields = fields | {key: heading[key] for key in ("challenge", "size") if key in heading} | block.fields


def _special_attacks(text: str) -> dict[str, str]:
    """Labels within its brackets, such as a stomach's AC, don't end this field."""
    labels = LABELS.pattern.finditer(_BRACKETS.sub(lambda found: "_" * len(found[0]), text))
    if not (label := next((each for each in labels if each.lastgroup == "special"), None)):
        return {}
    following = next(labels, None)
    value = text[label.end() : following.start() if following else len(text)][:1000]
    return {"special": " ".join(value.split()).strip(" ;,")}
