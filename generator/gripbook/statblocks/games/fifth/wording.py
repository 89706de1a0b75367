"""The stock phrases of a 5e trait or action, in the wording of 2014 and of 2024. All text here is in small letters."""

import re
from typing import NamedTuple

from gripbook.engine.creatures.save import SAVE_KINDS, Save
from gripbook.engine.dice import Dice
from gripbook.engine.sizes import Size
from gripbook.statblocks.block import Action
from gripbook.statblocks.games.draft import COUNT_WORDS, SIZE_WORDS, dice_in

COUNT = rf"\b({'|'.join(COUNT_WORDS)}|[1-9])\b"
# A target that the creature must already hold.
HELD = re.compile(
    r"(?<!not )(?<!n't )grappled by\b|(?:it|the \w+) is (?:currently )?grappling"
    r"|that (?:is|has the) (?:\w+ or )?grappled|\b(?:one|a|each) grappled (?:creature|target)"
)
EACH_TURN = re.compile(r"at the (?:start|end|beginning) of (?:each|every|the [\w -]{1,30}'s next turn)")

_LONGEST = 2500
_TYPES = "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
_ROLL = re.compile(
    r"(?<![0-9d+-])(?:(?P<dice>[0-9]{0,2} ?d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?) ?\)?|(?P<flat>[0-9]{1,3}))"
    rf" ?(?:(?:points of )?(?P<type>{_TYPES})\b|damage|hit points)"
)
_ABILITY = r"(str|dex|con|int|wis|cha)[a-z]{0,9}"
_SAVE = re.compile(rf"dc ?([0-9]{{1,2}}) {_ABILITY} sav|\b{_ABILITY} sav(?:ing throw|e)[:,]? \(?dc ?([0-9]{{1,2}})")
_CONDITION = re.compile(
    r"(?<!n't )(?<!not )\b(prone|poisoned|paraly[sz]ed|stunned|blinded|frightened|charmed|deafened|incapacitated"
    r"|unconscious|petrified|cursed|diseased?)\b"
)
_OUTCOME = re.compile(r"(?:first )?failure|success|on a (?:fail|success)|if (?:the sav\w+(?: throw)?|it) fails[,.]")
_PARALYSES = re.compile(
    r"(?:until this poison ends|while poisoned), the target (?:is|has the) paralyzed"
    r"|\. the (?:poisoned )?target is paralyzed while poisoned"
)
_OTHER_EFFECTS = {"hit point maximum": "drained", "wound": "wounded", "pulled": "pulled", "pushed": "pushed"}
_LARGEST = re.compile(rf"\b({SIZE_WORDS})(?: size[d]?)? or smaller|no (?:larger|bigger) than ({SIZE_WORDS})")


class Passage(NamedTuple):
    """A trait or action. `head` is what comes before "Hit:" or "Failure:", and `effect` is the rest, or else all."""

    name: str
    text: str
    head: str
    effect: str

    @classmethod
    def of(cls, action: Action) -> "Passage":
        text = " ".join(action.text[:_LONGEST].lower().split())
        parts = re.split(r"\b(?:hit|failure) ?:", text, maxsplit=1)
        name = "".join(filter(str.isprintable, action.name.partition("(")[0]))
        return cls(name.strip(" .,:;-")[:60].strip(), text, parts[0], parts[-1].strip())

    def called(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})", self.name, re.I))


class Damage(NamedTuple):
    dice: Dice
    type: str | None
    start: int
    end: int


def counted(word: str) -> int:
    return COUNT_WORDS.get(word) or int(word)


def count_in(pattern: str, text: str) -> int | None:
    """The number where the pattern has #."""
    found = re.search(pattern.replace("#", COUNT), text)
    return counted(next(filter(None, found.groups()))) if found else None


def number_in(pattern: str, text: str) -> int | None:
    found = re.search(pattern.replace("#", "([0-9]{1,3})(?![0-9])"), text)
    return int(next(filter(None, found.groups()))) or None if found else None


def sentences(text: str) -> list[str]:
    return re.split(r"(?<!\bft)\. |\. (?=failure)", text)


def damages(text: str) -> list[Damage]:
    found = []
    for roll in _ROLL.finditer(text):
        # A bare number of hit points is more often a limit than a loss.
        if roll["flat"] and (roll[0].endswith("points") or text.startswith(" or more", roll.end())):
            continue
        if dice := dice_in(roll["dice"]) if roll["dice"] else int(roll["flat"]) and Dice.parse(roll["flat"]):
            found.append(Damage(dice, roll["type"], *roll.span()))
    return found


def first_damage(text: str) -> Damage | None:
    return next(iter(damages(text)), None)


def each_turn(text: str) -> Damage | None:
    """The damage that repeats. Two rolls of the same die, such as acid and fire, are added together."""
    for sentence in sentences(text):
        if (when := EACH_TURN.search(sentence)) and (rolls := damages(sentence)):
            before = [roll for roll in rolls if roll.start < when.start()]
            if len(before) > 1 and " plus " in sentence[before[-2].end : before[-1].start]:
                return _added(*before[-2:])
            return before[-1] if before else rolls[0]
    return None


def _added(one: Damage, other: Damage) -> Damage:
    both = re.fullmatch(r"([0-9]+)(d[0-9]+) ([0-9]+)\2", f"{one.dice} {other.dice}")
    if not both or not (dice := dice_in(f"{min(99, int(both[1]) + int(both[3]))}{both[2]}")):
        return one
    return one._replace(dice=dice, type=" and ".join(filter(None, (one.type, other.type))) or None)


def largest(text: str) -> Size | None:
    found = _LARGEST.search(text)
    return Size(found[1] or found[2]) if found else None


def save_at(text: str) -> int | None:
    found = _SAVE.search(text)
    return found.start() if found else None


def bare_save(text: str) -> Save | None:
    """The first saving throw's kind and DC. A sheet has no place for one of Intelligence or Charisma."""
    found = _SAVE.search(text)
    if not found or (kind := found[2] or found[3]) not in SAVE_KINDS:
        return None
    return Save(kind, int(found[1] or found[4]))


def outcome(text: str) -> str:
    """What the first saving throw decides: the rest of its sentence, and those after it on failing or passing."""
    first, *rest = sentences(text[save_at(text) or 0 :])
    return ". ".join([first, *(each for each in rest[:4] if _OUTCOME.match(each))])


def full_save(text: str) -> Save | None:
    if not (save := bare_save(text)):
        return None
    decided = outcome(text)
    # What it needs of its target, such as being charmed, is no part of what it does.
    decided = decided.partition("failure:")[2] or decided
    damage = first_damage(decided)
    if damage and (EACH_TURN.search(sentences(decided[damage.end :])[0]) or decided[: damage.end].endswith("points")):
        damage = None
    half = bool(damage and re.search(r"\bhalf\b", decided))
    return Save(save.kind, save.dc, damage.dice if damage else None, half, _condition(decided, text))


def _condition(decided: str, text: str) -> str | None:
    """The one that matters most at the table, or our word for an effect that is no condition."""
    if "petrified" in text and "restrained" in text:
        return "turning to stone"
    if named := _CONDITION.search(decided):
        if named[1] == "poisoned" and _PARALYSES.search(text):
            return "paralysed"
        return {"disease": "diseased", "paralyzed": "paralysed"}.get(named[1], named[1])
    return next((word for sign, word in _OTHER_EFFECTS.items() if sign in decided), None)
