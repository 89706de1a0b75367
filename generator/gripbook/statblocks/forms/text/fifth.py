"""A 5e block's text, in the 2014 or the 2024 layout."""

import re
from itertools import islice

from gripbook.engine.creatures.creature import Note
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms.text.abilities import scores
from gripbook.statblocks.forms.text.labels import Labels
from gripbook.statblocks.games.draft import quoted
from gripbook.statblocks.games.fifth.attacks import MELEE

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
_LISTS = ("skills", "immunities")
_FIGURES = [
    re.compile(label, re.I)
    for label in (r"\b(?:challenge|cr)\b", r"\bcha(?:risma)?\b", r"\b(?:hit ?points|hp)\W{1,3}[0-9]")
]
_PROSE = re.compile(rf"^(?:actions:?$|variant\b)|{MELEE} ?:|(?-i:(?<!ft)\. [A-Z][a-z]* [a-z]+ [a-z])", re.I | re.M)
_LATE_LIST = re.compile(
    r"(?:Skills?|(?:Condition )?Immunities)[:.]? "
    r"(?P<list>[^.\n]{0,120}?(?:(?P<skill>Athletics|Acrobatics) ?\+[0-9]|[Gg]rappled).{0,120})"
)
# A skill in a list, as opposed to one in a sentence.
_LOOSE_SKILL = re.compile(r"(?:^|[,;] )((?:Athletics|Acrobatics)\s?:?\s?\+[0-9]+)", re.M)
_RUN_ON = re.compile(
    rf"(?:(?<=[.)] )|(?<=[a-z]\.)|(?<=Actions )|(?<=Actions))"
    rf"(?={_TITLE} ?\. ?(?:(?i:{MELEE})|Ranged|\w+ Saving Throw:)|Multiattack)"
)


def fill(block: Block, text: str, figures_start: int) -> None:
    # A name such as "Speed Demon" is no field, but those that are labelled can stand above the figures.
    fields = _LABELS.fields(text[:figures_start]) | _LABELS.fields(text[figures_start:])
    prose_start = _prose_start(text, figures_start)
    head = text[:prose_start]
    lists = _LABELS.fields(head[:figures_start]) | _LABELS.fields(head[figures_start:], repeating=_LISTS)
    # A tentacle or a web has an AC and hit points of its own.
    fields |= {key: lists.get(key, "") for key in (*_LISTS, "ac", "hp")}
    if loose := re.search(r"^Size (\w+)$", text, re.M):
        fields.setdefault("size", loose[1])
    fields["type"] = fields.get("type", "").partition(" ")[0]
    if not fields.get("skills"):
        fields["skills"] = ", ".join(_LOOSE_SKILL.findall(head[:2000]))
    _note_late_lists(block, fields, text[prose_start:])
    table = scores(text)
    block.fields = fields | table.fields | block.fields
    if table.doubt:
        block.notes += [Note("question", key, table.doubt) for key in ("str", "dex")]
    block.fields["edition"] = "2024" if "str_save" in table.fields or "Attack Roll:" in text else "2014"
    block.actions = actions(text)


def _prose_start(text: str, figures_start: int) -> int:
    """Below its last figure come traits, actions and variants, which may speak of skills that it doesn't have."""
    firsts = (mark.search(text, figures_start) for mark in _FIGURES)
    prose = _PROSE.search(text, max((found.end() for found in firsts if found), default=figures_start))
    return prose.start() if prose else len(text)


def _note_late_lists(block: Block, fields: dict[str, str], prose: str) -> None:
    """A list on a line of its own may have been put out of place by copying, unless it is a variant's."""
    for late in islice(_LATE_LIST.finditer(prose), 4):
        field, word = ("skills", late["skill"].lower()) if late["skill"] else ("immunities", "grappled")
        key = word if late["skill"] else "immune"
        if word in fields[field].lower():
            continue
        alone = prose[late.start() - 1 : late.start()] == "\n" and not re.search(r"[.]$|[0-9] [a-z]+ [a-z]", late[0])
        if alone and not fields[field] and not re.search("variant|template", prose[: late.start()], re.I):
            fields[field] = late["list"]
            block.notes.append(
                Note("guess", key, f"{quoted(late[0])} is below the stat block, and is taken as part of it.")
            )
        else:
            block.notes.append(Note("guess", key, f"{quoted(late[0])} is in the description, and was left out."))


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
    return line[entry.end() :].lstrip().startswith(("Melee", "Ranged", "One creature")) or entry[1].startswith(
        ("Multiattack", "Incorp")
    )
