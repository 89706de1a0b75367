"""Invented characters, in the shapes that Foundry VTT and D&D Beyond export."""

SCORES = ("str", "dex", "con", "int", "wis", "cha")


def item(kind, name, effects=(), **system):
    return {"_id": name.replace(" ", ""), "type": kind, "name": name, "system": system, "effects": list(effects)}


def effect(name, *changes, **more):
    listed = [{"key": key, "mode": mode, "value": value} for key, mode, value in changes]
    return {"name": name, "transfer": True, "disabled": False, "changes": listed, **more}


def fifth_class(name, levels, die, rolls=None, rules="2014"):
    rolls = rolls or ["max", *["avg"] * (levels - 1)]
    steps = [{"type": "HitPoints", "value": {str(level): roll for level, roll in enumerate(rolls, 1)}}]
    return item("class", name, levels=levels, hitDice=f"d{die}", advancement=steps, source={"rules": rules})


def dnd5e(*items, saves=("str", "con"), ac=None, **system):
    """Strength 16, Dexterity 14, Constitution 15, Wisdom 13 and Charisma 18, and proficient in Athletics."""
    scores = zip(SCORES, (16, 14, 15, 10, 13, 18), strict=True)
    usual = {
        "abilities": {key: {"value": value, "proficient": int(key in saves)} for key, value in scores},
        "attributes": {"ac": ac or {"calc": "default"}, "hp": {"max": None}},
        "skills": {"ath": {"value": 1}},
        "traits": {"size": "med"},
    }
    return {"name": "Tamsin Reed", "type": "character", "system": usual | system, "items": list(items)}


def change(target, formula, kind="untyped"):
    return {"target": target, "formula": formula, "type": kind}


def pf1_class(name, level, die, bab, good, **more):
    saves = {save: {"value": "high" if save in good else "low"} for save in ("fort", "ref", "will")}
    return item("class", name, **{"level": level, "hd": die, "hp": 30, "bab": bab, "savingThrows": saves} | more)


def pf1(*items, **system):
    """Strength 16, Dexterity 14, Constitution 12, Intelligence 17 and Wisdom 15."""
    scores = zip(SCORES, (16, 14, 12, 17, 15, 8), strict=True)
    usual = {
        "abilities": {key: {"value": value} for key, value in scores},
        "attributes": {"cmbAbility": "str"},
        "traits": {"size": "med"},
    }
    return {"name": "Corvin Ash", "type": "character", "system": usual | system, "items": list(items)}


def modifier(kind, of, value=None, **more):
    return {"type": kind, "subType": of, "value": value, **more}


def stats(*values):
    return [{"id": number, "value": value} for number, value in enumerate(values, 1)]


def beyond_class(name, level, die, first=True, **more):
    return {"level": level, "isStartingClass": first, "definition": {"name": name, "hitDice": die}, **more}


def gear(number, name, equipped=True, attuned=False, **definition):
    definition = {"id": number, "name": name, **definition}
    return {"id": number + 100, "equipped": equipped, "isAttuned": attuned, "definition": definition}


def beyond(**changed):
    """A fighter 5 with Strength 15, Dexterity 16, Constitution 14, Wisdom 12 and Charisma 16."""
    usual = {
        "name": "Wren Talley",
        "stats": stats(15, 16, 14, 10, 12, 16),
        "baseHitPoints": 31,
        "race": {"sizeId": 3, "size": None},
        "classes": [beyond_class("Fighter", 5, 10)],
    }
    return usual | changed


MONK = dnd5e(
    fifth_class("Monk", 5, 8, rules="2024"),
    item("weapon", "Quarterstaff", equipped=True, damage={"base": {"number": 1, "denomination": 6}}),
    item("feat", "Grappler", type={"value": "feat"}),
    item("equipment", "Charm", [effect("Luck", ("system.skills.acr.bonuses.check", 2, "+1"))], equipped=True),
    saves=("str", "dex"),
    ac={"calc": "unarmoredMonk"},
)
KNIGHT = pf1(
    pf1_class("Fighter", 6, 10, "high", ["fort"], fc={"hp": {"value": 6}}, classSkills={"clm": True}),
    item("race", "Half-orc", changes=[change("str", "2", "racial")]),
    item("feat", "Improved Grapple", subType="feat"),
    item("feat", "Toughness", subType="feat", changes=[change("mhp", "max(3, @attributes.hd.total)")]),
    item("feat", "Armor Training", subType="classFeat", changes=[change("mDexA", "floor((@class.level + 1) / 4)")]),
    item("equipment", "Half-plate", subType="armor", masterwork=True, armor={"value": 8, "dex": 0, "enh": 1, "acp": 7}),
    item("equipment", "Ring", subType="wondrous", changes=[change("ac", "1", "deflection")]),
    item(
        "weapon",
        "Greatsword",
        weaponSubtype="2h",
        actions=[{"damage": {"parts": [{"formula": "sizeRoll(2, 6, @size)"}]}}],
    ),
    skills={"esc": {"rank": 2}},
)
RANGER = beyond(
    classes=[beyond_class("Ranger", 5, 10)],
    modifiers={"class": [modifier("proficiency", "athletics")], "race": [modifier("bonus", "strength-score", 2)]},
    inventory=[
        gear(1, "Scale Mail", armorTypeId=2, armorClass=14),
        gear(2, "Shield", armorTypeId=4, armorClass=2),
        gear(3, "Rapier", attackType=1, damage={"diceString": "1d8"}, properties=[{"name": "Finesse"}]),
    ],
    feats=[{"definition": {"name": "Grappler"}}],
    characterValues=[{"typeId": 3, "value": 1}],
)
