"""A Foundry item in the words that a printed block would use. Its description holds links where the figures belong."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from gripbook.statblocks.block import Action
from gripbook.statblocks.forms.records.picking import at, items, number, text

_LINK = re.compile(
    r"(?:\[\[(?P<command>[^\[\]]*+)\]\]|&(?:amp;)?Reference\[(?P<term>[^\[\]]*+)\]|@\w++\[[^\[\]]*+\])"
    r"(?:\{(?P<label>[^{}]*+)\})?"
)
_ABILITY = re.compile(r"\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b")
_VARIABLE = re.compile(r"@mod\b|@abilities\.(\w{3})\.mod")


class Owner(NamedTuple):
    """What an item needs to know of its actor. `names` are those of its items, by id."""

    modifiers: Mapping[str, int]
    proficiency: int
    spellcasting: str
    names: Mapping[str, str]

    def modifier(self, ability: str) -> int:
        return self.modifiers.get(self.spellcasting if ability == "spellcasting" else ability, 0)


def action(name: str, system: Any, owner: Owner) -> Action:
    return Action(name, _Item(system, owner).prose())


class _Item:
    def __init__(self, system: Any, owner: Owner) -> None:
        self.system, self.owner = system, owner
        activities = at(system, "activities")
        self.activities: dict[str, Any] = activities if isinstance(activities, dict) else {}
        self.attack = self._first("attack")

    def prose(self) -> str:
        raw = at(self.system, "description", "value")
        prose = text(_LINK.sub(self._linked, raw[:6000]) if isinstance(raw, str) else "")
        kind = text(at(self.attack, "attack", "type", "value") or at(self.system, "actionType"))
        ranged = kind in ("ranged", "rwak", "rsak") or text(at(self.system, "type", "value")).endswith("R")
        if not self.attack and kind not in ("mwak", "msak", "rwak", "rsak"):
            return prose
        head, hit, effect = prose.partition("Hit:")
        damage = self._damage(self.attack)
        if hit and damage and re.match(r"[ (]*[0-9]", effect):
            # The item's own figures are the ones that Foundry rolls, so they replace the first that are written.
            rest = effect.partition("damage")[2]
            effect = (
                f"{damage.partition(' plus ')[0]} damage{rest}"
                if re.match(" ?plus", rest)
                else f"{damage} damage{rest}"
            )
        elif not hit:
            head, effect = "", f"{damage} damage. {prose}" if damage else prose
        target = re.search(r"\b(?:one|a) [^:]*", head)
        if ranged:
            return f"Ranged Attack: {self._bonus():+d} to hit, {target[0] if target else ''} Hit: {effect}"
        return (
            f"Melee Attack: {self._bonus():+d}, reach {self._reach()} ft. {target[0] if target else ''} Hit: {effect}"
        )

    def _first(self, kind: str) -> Any:
        return next((each for each in self.activities.values() if at(each, "type") == kind), None)

    def _linked(self, link: re.Match[str]) -> str:
        if link["label"] or link["command"] is None:
            return link["label"] or (link["term"] or "").partition(" apply")[0]
        verb, _, rest = link["command"].partition(" ")
        chosen = re.search(r"activity=(\w+)", rest)
        activity = self.activities.get(chosen[1]) if chosen else None
        if verb == "/item":
            return self.owner.names.get(rest.lstrip("."), rest)
        if verb == "lookup":
            return self._looked_up(rest.partition(" ")[0].lstrip("@"), activity)
        if verb == "/save":
            return self._save(rest, activity or self._first("save"))
        if verb == "/check":
            dc = re.search(r"\b[0-9]{1,2}\b", rest)
            return (
                f"DC {dc[0] if dc else text(at(activity or self._first('check'), 'check', 'dc', 'formula'))} Strength"
            )
        if verb == "/damage":
            return self._damage_link(rest, activity)
        return "" if verb == "/attack" else rest.partition("#")[0]

    def _damage_link(self, options: str, activity: Any) -> str:
        if re.match("[0-9]", options):
            return self._worked_out(re.sub(r"type=|\b(?:average|extended)(?:=\w+)?", "", options))
        dealing = (each for each in self.activities.values() if self._damage(each))
        damage = self._damage(activity or next(dealing, None))
        if "extended" in options:
            return f"Hit: {damage} damage" if damage else ""
        return damage

    def _looked_up(self, path: str, activity: Any) -> str:
        if path == "name":
            return "monster"
        if path == "save.dc.value":
            return self._dc(activity or self._first("save"))
        if path == "target.affects.labels.statblock":
            return "one creature"
        return text(at(activity, *path.split(".")))

    def _save(self, options: str, activity: Any) -> str:
        ability = _ABILITY.search(f"{options} {' '.join(map(text, items(at(activity, 'save', 'ability'))))}")
        dc = re.search(r"\b[0-9]{1,2}\b", options)
        words = " saving throw" if "long" in options else ""
        return f"DC {dc[0] if dc else self._dc(activity)} {ability[0] if ability else ''}{words}"

    def _dc(self, activity: Any) -> str:
        if ability := text(at(activity, "save", "dc", "calculation")):
            return str(8 + self.owner.proficiency + self.owner.modifier(ability))
        return text(at(activity, "save", "dc", "formula"))

    def _score(self, activity: Any) -> int:
        """The modifier that goes with that activity."""
        named = at(activity, "attack", "ability") or at(activity, "save", "dc", "calculation")
        if ability := text(named or at(self.system, "ability")):
            return self.owner.modifier(ability)
        finesse = "fin" in items(at(self.system, "properties")) or at(self.system, "properties", "fin")
        # A natural weapon takes the better ability, as a finesse weapon does.
        either = finesse or (self.attack and at(self.system, "type", "value") == "natural")
        if at(activity, "attack", "type", "value") == "ranged" or at(self.system, "actionType") == "rwak":
            return self.owner.modifier("dex")
        return max(map(self.owner.modifier, ("str", "dex") if either else ("str",)))

    def _bonus(self) -> int:
        system, attack = self.system, self.attack
        extra = int(number(at(attack, "attack", "bonus") or at(system, "attack", "bonus") or at(system, "attackBonus")))
        trained = at(system, "proficient") not in (0, False)
        return extra if at(attack, "attack", "flat") else self._score(attack) + self.owner.proficiency * trained + extra

    def _reach(self) -> str:
        if not self.attack and not at(self.system, "range", "long"):
            return text(at(self.system, "range", "value") or 5)
        return text(at(self.system, "range", "reach") or at(self.attack, "range", "value") or 5)

    def _damage(self, activity: Any) -> str:
        """Such as "1d8+3 piercing plus 1d6 acid"."""
        score = self._score(activity)
        rolls = [self._roll(part, score, 0) for part in items(at(activity, "damage", "parts"))[:4]]
        if activity is self.attack:
            older = (items(part) for part in items(at(self.system, "damage", "parts"))[:4])
            rolls[:0] = [self._worked_out(" ".join(map(text, part[:2])), score) for part in older]
            if at(activity, "damage", "includeBase") is not False:
                rolls.insert(0, self._roll(at(self.system, "damage", "base"), score, score))
        return " plus ".join(filter(None, rolls))

    def _roll(self, part: Any, score: int, added: int) -> str:
        kind = text(next(iter(items(at(part, "types"))), None))
        count, sides = text(at(part, "number")), text(at(part, "denomination"))
        if at(part, "custom", "enabled") and (formula := text(at(part, "custom", "formula"))):
            return f"{self._worked_out(formula, score)} {kind}"
        if not count or not sides.strip("0"):
            return ""
        written = text(at(part, "bonus"))
        bonus = int(number(self._worked_out(written, score))) + (0 if "@mod" in written else added)
        return f"{count}d{sides}{f'{bonus:+d}' if bonus else ''} {kind}"

    def _worked_out(self, formula: str, score: int = 0) -> str:
        formula = _VARIABLE.sub(lambda name: str(self.owner.modifier(name[1]) if name[1] else score), formula)
        return re.sub(r"\+ ?-", "-", formula).strip()
