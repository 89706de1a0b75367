"""A 5e block's text, in the 2014 or the 2024 layout."""

import re

from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.creature import Note
from gripbook.statblocks.forms.text.abilities import scores
from gripbook.statblocks.forms.text.labels import Labels
from gripbook.statblocks.games.fifth import MELEE

_LABELS = Labels(
    figures={
        "ac": "armou?r class|ac",
        "hp": "hit points|hp",
        "challenge": "challenge(?: rating)?(?: \\(cr\\))?|cr",
        "proficiency": "proficiency(?: bonus)?(?: \\(pb\\))?|prof\\.?(?: bonus)?|pb",
        "size": "size",
        "type": "type",
    },
    words={"saves": "saving throws|saves", "skills": "skills?(?:saves)?", "immunities": "(?:condition )?immunities"},
    others="speed|initiative|senses|languages|gear|(?:damage )?(?:resistances|vulnerabilities)|damage immunities"
    "|alignment|traits|actions",
)
_SECTION = re.compile(r"(?:traits|(?:bonus |legendary |lair |mythic )?actions|reactions):?$", re.I)
_TITLE = r"[A-Z][\w'-]{0,25}(?: (?:[A-Z][\w'-]{0,25}|of|the|and|or|with|\+[0-9])){0,4}(?: ?\([^()\n]{1,70}\))?"
_ENTRY = re.compile(
    rf"(?!Hit ?:|Failure|Success|Miss|Melee|Ranged|Attack\b|Weapon |\w+ damage)({_TITLE}|[A-Z]\w+ \w+) ?[.:](?![0-9])"
)
# Titles that end in a dash or a line end, or are in small letters, are known by what follows them.
_UNSTOPPED = re.compile(
    rf"^(?!actions\b)(?:(?!melee)([\w' ]{{2,30}}?(?: \([^()\n]{{1,40}}\))?)(?: ?[.-] ?|\n)(?={MELEE})"
    r"|(multiattack)[.\n-])",
    re.I | re.M,
)
# A skill in a list, as opposed to one in a sentence.
_LOOSE_SKILL = re.compile(r"(?:^|[,;] )((?:Athletics|Acrobatics)\s?:?\s?\+[0-9]+)", re.M)
_RUN_ON = re.compile(
    rf"(?:(?<=[.)] )|(?<=[a-z]\.)|(?<=Actions )|(?<=Actions))"
    rf"(?={_TITLE} ?\. ?(?:(?i:{MELEE})|Ranged|\w+ Saving Throw:)|Multiattack)"
)


def fill(block: Block, text: str, figures_start: int) -> None:
    # A name such as "Speed Demon" is no field, but those that are labelled can stand above the figures.
    fields = _LABELS.fields(text[:figures_start]) | _LABELS.fields(
        text[figures_start:], repeating=("immunities", "skills")
    )
    if loose := re.search(r"^Size (\w+)$", text, re.M):
        fields.setdefault("size", loose[1])
    fields["type"] = fields.get("type", "").partition(" ")[0]
    if not fields.get("skills"):
        fields["skills"] = ", ".join(_LOOSE_SKILL.findall(text[:2000]))
    table = scores(text)
    block.fields = fields | table.fields | block.fields
    if table.doubt:
        block.notes += [Note("question", key, table.doubt) for key in ("str", "dex")]
    block.fields["edition"] = "2024" if "str_save" in table.fields or "Attack Roll:" in text else "2014"
    block.actions = actions(text)


def actions(text: str) -> list[Action]:
    """Each begins with a title and a full stop, at the start of a line that doesn't carry on a sentence."""
    found: list[tuple[str, list[str]]] = []
    ended = True
    text = _UNSTOPPED.sub(lambda title: f"Actions\n{_capital(title[1] or title[2])}. ", text)
    for line in _RUN_ON.sub("\n", text).split("\n"):
        if _SECTION.match(line):
            found.append(("", []))
        elif (entry := _ENTRY.match(line)) and (ended or not found or not found[-1][0] or _is_attack(line, entry)):
            found.append((entry[1], [line[entry.end() :]]))
        elif found:
            found[-1][1].append(line)
        ended = bool(_SECTION.match(line)) or line.rstrip().endswith((".", ")", "!"))
    return [Action(name, " ".join(" ".join(lines).split())) for name, lines in found if name]


def _capital(title: str) -> str:
    return title.title() if title.islower() else title


def _is_attack(line: str, entry: re.Match[str]) -> bool:
    return line[entry.end() :].lstrip().startswith(("Melee", "Ranged")) or entry[1].startswith(
        ("Multiattack", "Incorp")
    )
