"""The line under a creature's name: "Large monstrosity, neutral evil", or "N Huge animal (aquatic)"."""

import re

from gripbook.statblocks.games.draft import SIZE_WORDS

_TYPES = (
    r"aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical\s?beast"
    r"|monstrosity|monstrous\s?humanoid|ooze|outsider|plant|undead|vermin"
    rf"|swarm\s?of\s?(?:{SIZE_WORDS})\s?[a-z]{{3,14}}"
)
_PEOPLES = (
    r"human|dwarf|elf|gnome|halfling|orc|dragonborn|tiefling|aasimar|goliath|drow|duergar|genasi|goblin|hobgoblin"
    r"|goblinoid|bugbear|kobold|gnoll|lizardfolk"
)
_SIZE = rf"(?:{SIZE_WORDS})(?:(?:\sor\s|\sto\s|/)(?:{SIZE_WORDS}|smaller|larger))?"
_ALIGNMENT = r"(?:typically\s)?(?:lawful|chaotic|neutral|unaligned|any\b|true\sneutral|no\salignment)"
_SUBTYPE = r"(?:\s?\((?P<subtype>[^()]{1,100})\))?"

# A known type may end the line. A home-made one needs an alignment on one side to tell it from prose.
KIND = re.compile(
    rf"(?P<aligned>(?<![A-Za-z])(?:[LNC][GNE]|N|(?i:[lc][gne]|n[ge])\s)\s?)?(?i:(?P<size>{_SIZE})(?:-sized)?,?\s?"
    rf"(?:(?P<type>{_TYPES})s?(?![a-z](?<!(?-i:[A-Z])))"
    rf"|(?!(?:{SIZE_WORDS})\b)(?P<other>[a-z]{{3,20}}(?:[ -][a-z]{{2,20}}){{0,2}}?)(?=\s?[,(\n]))"
    rf"{_SUBTYPE}(?P<alignment>[\s,;]{{0,3}}{_ALIGNMENT})?)"
)


def fields(kind: re.Match[str]) -> dict[str, str]:
    found = {"size": kind["size"], "type": kind["type"] or kind["other"], "subtype": kind["subtype"] or ""}
    return {key: " ".join(value.split()) for key, value in found.items()}


def fields_of(text: str) -> dict[str, str]:
    """Of a field that may hold such a line."""
    kind = KIND.match(f"{text[:200]}\n")
    return fields(kind) if kind else in_any_order(text)


def of_a_people(line: str, is_named: bool) -> dict[str, str]:
    """Of a line such as "Medium Dwarf". Unless it has a name above it, "Huge Crab" is a name itself."""
    found = re.fullmatch(rf"({_SIZE}),? ([a-z][a-z' -]{{2,30}}?){_SUBTYPE}(?:[,;] [a-z -]{{2,30}})?", line, re.I)
    if found and re.search(rf"\b(?:{_PEOPLES})$", found[2], re.I) and (is_named or found[1].lower() == "medium"):
        return {"size": found[1], "type": "humanoid", "subtype": found[2]}
    return {"size": found[1], "type": found[2], "subtype": found["subtype"] or ""} if found and is_named else {}


def in_any_order(line: str) -> dict[str, str]:
    """Of a short line with a size and a type in it somewhere, as "Legendary large dragon" or "Fiend (Huge)"."""
    if len(line) > 80 or line.endswith("."):
        return {}
    size, kind = (re.search(rf"\b(?:{words})\b", line, re.I) for words in (_SIZE, _TYPES))
    subtype = re.search(r"\(([^()]+)\)", line)
    return {"size": size[0], "type": kind[0], "subtype": subtype[1] if subtype else ""} if size and kind else {}
