"""A Foundry item in the words that a printed block would use. Its description holds links where the figures belong."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from gripbook.statblocks.block import Action
from gripbook.statblocks.forms.characters.formulas import worked_out
from gripbook.statblocks.forms.records.picking import at, items, number, text, verbatim

_LINK = re.compile(
    r"(?:\[\[(?P<command>[^\[\]]*+)\]\]|&(?:amp;)?Reference\[(?P<term>[^\[\]]*+)\]|@\w++\[[^\[\]]*+\])"
    r"(?:\{(?P<label>[^{}]*+)\})?"
)
_ABILITY = re.compile(r"\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b")
_DICE = re.compile(r"(?<![\w.@])[0-9]{0,3}d[0-9]{1,3}\b")


class Owner(NamedTuple):
    """What an item needs to know of its actor. `names` are those of its items, by id.

    Formulas that can't be worked out are added to `doubts`.
    """

    modifiers: Mapping[str, int]
    proficiency: int
    spellcasting: str
    names: Mapping[str, str]
    doubts: list[str]

    def modifier(self, ability: str) -> int:
        return self.modifiers.get(self.spellcasting if ability == "spellcasting" else ability, 0)


def action(name: str, system: Any, owner: Owner) -> Action:
    return Action(name, _Item(system, owner).prose())


class _Item:
    def __init__(self, system: Any, owner: Owner) -> None:
        self.system, self.owner = system, owner
        activities = at(system, "activities")
        self.activities: dict[str, Any] = activities if isinstance(activities, dict) else {}
        # A weapon may have one activity to throw it and another to strike with it.
        attacks = [each for each in self.activities.values() if at(each, "type") == "attack"]
        self.attack = min(attacks, key=self._is_ranged, default=None)

    def _is_ranged(self, attack: Any) -> bool:
        """An activity's own type comes before that of its weapon."""
        if kind := text(at(attack, "attack", "type", "value") or at(self.system, "actionType")):
            return kind in ("ranged", "rwak", "rsak")
        return text(at(self.system, "type", "value")).endswith("R")

    def _has(self, quality: str) -> bool:
        return bool(quality in items(at(self.system, "properties")) or at(self.system, "properties", quality))

    def prose(self) -> str:
        raw = at(self.system, "description", "value")
        prose = text(_LINK.sub(self._linked, raw[:6000]) if isinstance(raw, str) else "")
        if not self.attack and at(self.system, "actionType") not in ("mwak", "msak", "rwak", "rsak"):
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
        if self._is_ranged(self.attack):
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
            words = re.sub(r"type=|\b(?:average|extended)(?:=\w+)?", "", options)
            formula, *kinds = re.split(r" (?=[a-z]{3,}(?![\w(]))", words.strip())
            return self._worked_out(formula, self._score(activity), " ".join(kinds))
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
        # A natural weapon takes the better ability, as a finesse weapon does.
        either = self._has("fin") or (self.attack and at(self.system, "type", "value") == "natural")
        if at(activity, "attack", "type", "value") == "ranged" or at(self.system, "actionType") == "rwak":
            return self.owner.modifier("dex")
        return max(map(self.owner.modifier, ("str", "dex") if either else ("str",)))

    def _bonus(self) -> int:
        system, attack = self.system, self.attack
        formula = verbatim(at(attack, "attack", "bonus") or at(system, "attack", "bonus") or at(system, "attackBonus"))
        extra = self._fixed(formula[:300].lstrip("+ "), self._score(attack))
        trained = at(system, "proficient") not in (0, False)
        usual = self._score(attack) + self.owner.proficiency * trained + self._magic()
        return extra if at(attack, "attack", "flat") else usual + extra

    def _magic(self) -> int:
        return int(number(at(self.system, "magicalBonus"))) if self._has("mgc") else 0

    def _reach(self) -> str:
        """The range of a weapon that is thrown or shot is no reach, though Foundry copies it to the activity."""
        own, weapon = at(self.attack, "range"), at(self.system, "range")
        flies = at(weapon, "long") or self._has("thr") or text(at(self.system, "type", "value")).endswith("R")
        flight = number(at(weapon, "value")) if flies else None
        stated = [at(own, "value") if at(own, "override") else None, at(weapon, "reach")]
        implied = [] if flies else [at(own, "value"), at(weapon, "value")]
        feet = (each for each in map(number, (*stated, *implied)) if each and each != flight)
        return f"{next(feet, 10 if self._has('rch') else 5):g}"

    def _damage(self, activity: Any) -> str:
        """Such as "1d8+3 piercing plus 1d6 acid"."""
        score = self._score(activity)
        rolls = [self._roll(part, score) for part in items(at(activity, "damage", "parts"))[:4]]
        if activity is self.attack:
            older = ([*items(part), "", ""] for part in items(at(self.system, "damage", "parts"))[:4])
            rolls[:0] = [self._worked_out(verbatim(part[0]), score, text(part[1])) for part in older]
            if at(activity, "damage", "includeBase") is not False:
                rolls.insert(0, self._roll(at(self.system, "damage", "base"), score, is_base=True))
        return " plus ".join(filter(None, rolls))

    def _roll(self, part: Any, score: int, is_base: bool = False) -> str:
        """Foundry adds the modifier to a weapon's own dice, unless its formula already has it."""
        kind = text(next(iter(items(at(part, "types"))), None))
        count, sides = text(at(part, "number")), text(at(part, "denomination"))
        terms = [f"{count}d{sides}" if count and sides.strip("0") else "", verbatim(at(part, "bonus")).lstrip("+ ")]
        custom = verbatim(at(part, "custom", "formula")) if at(part, "custom", "enabled") else ""
        formula = custom or " + ".join(filter(None, terms))
        if is_base and formula:
            formula += " + @mod" * ("@mod" not in formula and bool(_DICE.search(formula))) + f" + {self._magic()}"
        return self._worked_out(formula, score, kind)

    def _fixed(self, formula: str, score: int) -> int:
        """What a formula comes to without its dice."""
        known = {f"abilities.{key}.mod": value for key, value in self.owner.modifiers.items()}
        known |= {"mod": score, "prof": self.owner.proficiency, "attributes.prof": self.owner.proficiency}
        fixed = worked_out(_DICE.sub("0", formula) or "0", known)
        if fixed is None:
            self.owner.doubts.append(formula)
        return int(fixed or 0)

    def _worked_out(self, formula: str, score: int, kind: str) -> str:
        """The first dice take all the fixed numbers, and any others follow as extra damage."""
        formula = re.sub(r"\[[^\[\]]*+\]", "", formula[:300])
        rolls, bonus = _DICE.findall(formula), self._fixed(formula, score)
        rolls[:1] = [f"{rolls[0]}{bonus:+d}".removesuffix("+0")] if rolls else [str(bonus)] * (bonus > 0)
        return " plus ".join(f"{roll} {kind}".strip() for roll in rolls)
