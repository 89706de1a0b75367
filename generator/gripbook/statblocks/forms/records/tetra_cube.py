"""The .monster files of Tetra-cube's stat block generator. They store choices, and the totals are added up here."""

import re
from fractions import Fraction

from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.scores import modifier
from gripbook.statblocks.block import Action, Block
from gripbook.statblocks.forms.records.picking import Json, at, items, number, present, spelled_out, text
from gripbook.statblocks.forms.text.abilities import ORDER

_HIT_DICE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
_LIGHT = {"none": 10, "mage armor": 10, "padded": 11, "leather": 11, "studded": 12, "studded leather": 12}
_MEDIUM = {"hide": 12, "chain shirt": 13, "scale mail": 14, "breastplate": 14, "half plate": 15}
_HEAVY = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
# Such as [STR ATK], [WIS SAVE + 1], [DEX 2D6] or [3D6].
_SUM = re.compile(
    rf"\[(?=\w)(?P<score>{'|'.join(ORDER)})? ?(?:(?P<use>atk|save)|(?P<count>[0-9]{{0,2}})d(?P<sides>[0-9]{{1,3}}))?"
    r" ?(?P<more>[+-] ?[0-9]{1,3})?\]",
    re.I,
)


def recognises(record: Json) -> bool:
    return "strPoints" in record and "dexPoints" in record


def block(place: str, record: Json) -> Block:
    monster = _Monster(record)
    trained = {text(at(each, "name")).lower() for each in items(record.get("sthrows"))}
    fields = {
        **{key: text(record.get(key)) for key in ("name", "size", "type")},
        **{key: text(record.get(f"{key}Points")) for key in ("str", "dex", "con")},
        "subtype": text(record.get("tag")),
        "challenge": monster.challenge,
        "proficiency": str(monster.proficiency) if monster.is_custom else "",
        "ac": monster.armour_class(),
        "armour": {"hide": "hide armor", "studded": "studded leather"}.get(monster.armour, monster.armour),
        "hp": monster.hit_points(),
        "skills": ", ".join(map(monster.skill, items(record.get("skills")))),
        "saves": ", ".join(f"{key} {monster.modifier(key) + monster.proficiency}" for key in ORDER if key in trained),
        "immunities": spelled_out(record.get("conditions")),
    }
    entries = (each for key in ("abilities", "actions", "bonusActions", "reactions") for each in items(record.get(key)))
    actions = [Action(text(at(each, "name")), monster.written_out(text(at(each, "desc")))) for each in entries]
    return Block(place, FIFTH, present(fields), actions)


class _Monster:
    def __init__(self, record: Json) -> None:
        self.record = record
        self.armour = text(record.get("armorName")).lower()
        # A star stands for a challenge and a proficiency bonus that were typed in.
        self.is_custom = record.get("cr") == "*"
        self.challenge = text(record.get("customCr" if self.is_custom else "cr"))
        by_challenge = proficiency_by_challenge(Fraction(number(self.challenge)))
        self.proficiency = self._whole("customProf") if self.is_custom else by_challenge

    def _whole(self, key: str) -> int:
        return int(number(self.record.get(key)))

    def modifier(self, score: str) -> int:
        return modifier(self._whole(f"{score.lower()}Points") or 10)

    def skill(self, skill: object) -> str:
        name, times = text(at(skill, "name")), 2 if "ex" in text(at(skill, "note")) else 1
        score = text(at(skill, "stat")) or ("str" if name.lower() == "athletics" else "dex")
        return f"{name} {self.modifier(score) + times * self.proficiency:+d}"

    def armour_class(self) -> str:
        dexterity = self.modifier("dex")
        classes = (
            {name: base + dexterity for name, base in _LIGHT.items()}
            | {name: base + min(dexterity, 2) for name, base in _MEDIUM.items()}
            | _HEAVY
            | {"natural armor": 10 + dexterity + self._whole("natArmorBonus")}
        )
        if self.armour not in classes:
            return text(self.record.get("otherArmorDesc"))
        return str(classes[self.armour] + self._whole("shieldBonus"))

    def hit_points(self) -> str:
        count, sides = self._whole("hitDice"), _HIT_DICE.get(text(self.record.get("size")).lower())
        if self.record.get("customHP") or not (count and sides):
            return text(self.record.get("hpText"))
        return str(max(1, count * (sides + 1) // 2 + count * self.modifier("con")))

    def written_out(self, words: str) -> str:
        return _SUM.sub(self._total, re.sub(r"\[MONS?\]", "monster", words, flags=re.I))

    def _total(self, found: re.Match[str]) -> str:
        bonus = (self.modifier(found["score"]) if found["score"] else 0) + int(number(found["more"]))
        if found["sides"]:
            return f"{found['count'] or 1}d{found['sides']}{f'{bonus:+d}' if bonus else ''}"
        if (found["use"] or "").lower() == "save":
            return str(8 + self.proficiency + bonus)
        return f"{bonus + (self.proficiency if found['use'] else 0):+d}"
