"""A creature being filled in from a block's fields. A value that can't be read becomes a note, never a default."""

import re
from typing import Any

from gripbook.engine.creatures.attack import ATTACK_ENTRIES, UNNAMED, Attack
from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.creatures.feature import Feature
from gripbook.engine.creatures.limits import MOST_ABILITIES, MOST_ATTACKS, MOST_NOTES
from gripbook.engine.creatures.save import Save
from gripbook.engine.dice import Dice
from gripbook.engine.errors import InputError
from gripbook.engine.notation import capitalised, signed
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.statblocks.block import Block
from gripbook.statblocks.checks import NAMELESS, NEEDED
from gripbook.statblocks.decoding import JOINERS

SIZE_WORDS = "|".join(Size)
COUNT_WORDS = {
    word: count
    for count, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"), 1
    )
}

SHORT_SIZES = {size[0]: size for size in Size} | {
    "man-sized": Size.MEDIUM,
    "dim": Size.DIMINUTIVE,
    "sm": Size.SMALL,
    "med": Size.MEDIUM,
    "lg": Size.LARGE,
    "grg": Size.GARGANTUAN,
    "garg": Size.GARGANTUAN,
    "col": Size.COLOSSAL,
}
# A number that goes on as dice, a decimal or a range isn't the number that it starts with.
_WHOLE = re.compile(r"\(?([+-]?) ?([0-9]{1,3}(?:,[0-9]{3})|[0-9]{1,5})(?:[.,]0++)?(?![0-9]|d[0-9]|[.,-][0-9]|[oOlI]\b)")
_NOTHING = re.compile(r"-++(?! ?[0-9])|(?:n/?a|none|null|nil)\b", re.I)
_DICE = re.compile(r"(?<![0-9])([0-9]{0,2}) ?d([0-9]{1,3})(?: ?([+-]) ?([0-9]{1,3})(?![0-9]| ?d[0-9]))?", re.I)
_TO_BONUS = r"(?: ?\((?:str|dex)[a-z]*\)|,(?= ?\+[0-9]+(?:,|$)))?[ :.=(]*+"
_DECIMALS = {"5": "1/2", "33": "1/3", "25": "1/4", "16": "1/6", "17": "1/6", "12": "1/8", "13": "1/8"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug")


def whole(text: str) -> int | None:
    """The whole number that the text starts with."""
    found = _WHOLE.match(text)
    return int(found[1] + found[2].replace(",", "")) if found else None


def is_dash(text: str) -> bool:
    """Whether the block says outright that there is no such figure."""
    return bool(_NOTHING.match(text))


def dice_in(text: str) -> Dice | None:
    """The first dice in the text."""
    if not (found := _DICE.search(text)):
        return None
    try:
        return Dice.parse(f"{found[1]}d{found[2]}{found[3] or ''}{found[4] or ''}")
    except InputError:
        return None


def attack_name(printed: str) -> str:
    """A block's plain "weapon" mustn't pass for an attack with no name, which is no move of its own."""
    name = printed.strip(" .,:;-")[:60].strip()
    return f"{UNNAMED} attack" if name.lower() == UNNAMED.lower() else name


def printable(text: str) -> str:
    """Joiners stay, since they belong to some emoji and to the spelling of some languages."""
    return "".join(each for each in text if each.isprintable() or each in JOINERS)


def quoted(text: str) -> str:
    return f"“{text[:40].strip()}{'…' if len(text) > 40 else ''}”"


class Draft:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.values: dict[str, Any] = {"name": NAMELESS, "system": block.system}
        self.notes = list(block.notes)
        self.attacks: list[Attack] = []
        self.abilities: dict[str, Feature | Dice | bool | None] = {}
        self.unread: list[str] = []

    def text(self, key: str) -> str:
        return self.block.fields.get(key, "")

    def put(self, key: str, value: object) -> None:
        """Keeps a value that is within its limits."""
        if value is None:
            return
        try:
            self.values[key] = ENTRIES[key].kind.load(value)
        except InputError as error:
            self.doubt(key, f"{ENTRIES[key].label} is given as {quoted(str(value))}. {error.message}")

    def guess(self, key: str, text: str) -> None:
        self.notes.append(Note("guess", key, text))

    def warn(self, key: str, text: str) -> None:
        self.notes.append(Note("warning", key, text))

    def doubt(self, key: str, text: str) -> None:
        """Leaves the value out, and asks for it if the figures need it."""
        self.values.pop(key, None)
        self.notes.append(Note("question" if key in NEEDED[self.block.system] else "warning", key, text))

    def unreadable(self, key: str) -> None:
        self.doubt(key, f"{ENTRIES[key].label} is given as {quoted(self.text(key))}, which can't be read.")

    def numbers(self, *keys: str) -> None:
        for key in keys:
            if (text := self.text(key)) and not is_dash(text):
                if (number := whole(text)) is None:
                    self.unreadable(key)
                self.put(key, number)
                self._check_fixed(key, text)

    def _check_fixed(self, key: str, text: str) -> None:
        """A summoned creature's figures depend on its summoner."""
        if key in self.values and re.match(r"[+-]? ?[0-9]+ ?(?:\+|plus) ?(?:[0-9]+ )?(?!hp)[a-z]{2}", text, re.I):
            self.warn(key, f"{ENTRIES[key].label} is given as {quoted(text)}. Only the first number was used.")

    def hit_points(self) -> None:
        """The average, on either side of the dice, and checked against them."""
        text = self.text("hp")
        if after := re.fullmatch(r"[0-9]+ ?d[0-9 +-]+\(([0-9]{1,4})(?: ?hp)?\).*", text):
            self.put("hp", int(after[1]))
            return
        self.numbers("hp")
        rolled = re.match(r"[0-9 ]+\(([0-9]{1,2}) ?d ?[0-9]{1,2}(?: ?\+ ?([0-9]{1,3}))?\)", text)
        if rolled and self.values.get("hp", 9999) < int(rolled[1]) + int(rolled[2] or 0):
            self.warn("hp", f"Hit points are given as {quoted(text)}, which those dice can't roll: check them.")

    def bonus(self, key: str, label: str, within: str) -> None:
        """From its own field, or else from a list such as "Athletics +5, Stealth +3"."""
        self.numbers(key)
        if key in self.values or not (text := self.text(within)):
            return
        # Some lists put the bonus first, as "+5 Athletics".
        if re.match(r"[+-][0-9]+ [a-z]", text, re.I):
            listed = re.findall(rf"([+-][0-9]+) (?:{label})", text, re.I)
        else:
            listed = re.findall(rf"(?<![a-z])(?:{label}){_TO_BONUS}(?=([+-]? ?[0-9][^,;]{{0,40}}))", text, re.I)
        if not listed:
            return
        self.put(key, whole(listed[0]))
        self._check_fixed(key, listed[0])
        if key in ("athletics", "acrobatics") and self.block.system == "5e":
            self._check_single(key, listed)

    def _check_single(self, key: str, listed: list[str]) -> None:
        if len(set(map(whole, listed))) > 1:
            self.warn(key, f"{key.title()} is given twice, with different bonuses. The first was used.")
        elif rider := re.match(r"[^(]{1,6}\([^()]*grappl[^()]*\)?", listed[0], re.I):
            self.warn(key, f"{key.title()} is given as {quoted(rider[0])}. Only the first number was used.")

    def scores(self) -> None:
        """Strength, Dexterity and Constitution, each checked against the modifier printed beside it."""
        for key in ("str", "dex", "con"):
            text, label = self.text(key), ENTRIES[key].label
            if re.match(r"\(?[+-] ?[0-9]", text):
                self.doubt(key, f"{label} is given as a modifier, {quoted(text)}, and the score is needed.")
                continue
            self.numbers(key)
            printed = re.match(r"[0-9]+ ?(?:\( ?|(?=[+-]))([+-]? ?[0-9]++)(?! [a-z])", text)
            score = self.values.get(key)
            if printed and score is not None and whole(printed[1]) != modifier(score):
                self.warn(
                    key,
                    f"{label} {score} has a modifier of {signed(modifier(score))}, but the block prints "
                    f"{printed[1][:9]}. The score was used: check it.",
                )

    def size(self) -> None:
        text = self.text("size").lower()
        named = re.match(rf"({SIZE_WORDS})(?:(?: or | to |, | ?/ ?)({SIZE_WORDS})(?!er|r))?", text)
        if named:
            size = max((Size(word) for word in named.groups() if word), key=lambda size: size.rank)
            self.put("size", size)
            other = re.search(rf"\b(?:{SIZE_WORDS}|smaller|larger)\b", f"{text[named.end() :][:12]} {self._forms()}")
            if second := named[2] or (other and other[0]):
                self.guess("size", f"The block allows {named[1].title()} or {second.title()}: {size.label} is used.")
        elif short := SHORT_SIZES.get(text.partition(" ")[0].rstrip(".")):
            self.put("size", short)
        elif text and not is_dash(text) and self.block.system != "osr":
            self.unreadable("size")

    def _forms(self) -> str:
        """Such as "Large in bear form"."""
        return subtype if "form" in (subtype := self.text("subtype").lower()) else ""

    def challenge(self) -> None:
        text = re.sub(r"^cr ?|^0 (?=1/)", "", re.sub(" ?/ ?", "/", self.text("challenge").lower()))
        if not text or is_dash(text):
            return
        if fraction := _fraction_in_date(text):
            self.put("challenge", fraction)
            self.guess("challenge", f"A spreadsheet seems to have turned the challenge {fraction} into {quoted(text)}.")
        elif decimal := re.match(r"0?[.,]([0-9]+)", text):
            self.put("challenge", _DECIMALS.get(decimal[1][:2].rstrip("0"), "0" if not decimal[1].strip("0") else text))
        elif found := re.match(
            r"(1/[0-9]+|[0-9]+)(?:[.,]0+)?(?![0-9]|[.,/-][0-9]| (?:to|or) [0-9]| [0-9](?![0-9,. ]*xp)\b)", text
        ):
            self.put("challenge", found[1].lstrip("0") or "0")
        else:
            self.unreadable("challenge")

    def attack(self, name: str, **details: Any) -> None:
        """Keeps the details that are within their limits."""
        name = attack_name(name)
        kept: dict[str, Any] = {}
        for key, value in details.items():
            if value is not None:
                try:
                    kept[key] = value if isinstance(value, Dice | Save) else ATTACK_ENTRIES[key].kind.load(value)
                except InputError:
                    self.warn("attacks", f"The {key} of {quoted(name)} is out of range, and was left out.")
        if name and name.isprintable() and len(self.attacks) < MOST_ATTACKS:
            self.attacks.append(Attack(capitalised(name), **kept))

    def creature(self) -> Creature:
        for key, longest in (("name", 100), ("source", 120), ("edition", 30), ("type", 60)):
            if text := printable(self.text(key)[:longest]).strip():
                self.put(key, text.lower() if key == "type" else _recased(text) if key == "name" else text)
        notes = (Note(note.kind, note.key, "".join(filter(str.isprintable, note.text))) for note in self.notes)
        values = {ENTRIES[key].name: value for key, value in self.values.items()}
        values["unread"] = tuple(dict.fromkeys(self.unread))[:MOST_ABILITIES]
        creature = Creature(**values, attacks=tuple(self.attacks), notes=tuple(dict.fromkeys(notes))[:MOST_NOTES])
        return creature.with_abilities(self.abilities)


def _recased(name: str) -> str:
    """Books print names in capitals, or in small capitals, which copy out as "oWLbear"."""
    if not (name.isupper() or re.match("[a-z]+[A-Z]", name)):
        return name
    name = re.sub(r"[^\W\d_]+(?:'[^\W\d_]+)?", lambda word: word[0].capitalize(), name)
    return re.sub(r"(?<= )(Of|The|And|In)(?= )", lambda word: word[0].lower(), name)


def _fraction_in_date(text: str) -> str | None:
    """Spreadsheets take 1/4 for the first of April or the fourth of January."""
    text = re.sub(rf"({'|'.join(_MONTHS)})[a-z]*\.?", lambda month: f"{_MONTHS.index(month[1]) + 1}m", text)
    date = re.fullmatch(r"(?:[0-9]{4}-)?0?([1-8])(m?)[-/. ] ?0?([1-8])(m?)([-/., ]+[0-9]{2,4})?(?:[ t]0?0:00.*)?", text)
    if not date or not (date[2] or date[4] or date[5] or text[:4].isdigit()):
        return None
    low, high = sorted((date[1], date[3]))
    return f"1/{high}" if low == "1" != high else None
