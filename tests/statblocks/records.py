"""The Fen Gripper in each kind of JSON."""

ARM = "Melee Weapon Attack: +7 to hit, reach 15 ft., one target. Hit: 7 (1d6 + 4) damage, and it is grappled."
SCORES = {"strength": 19, "dexterity": 8, "constitution": 16}
SHORT = {name[:3]: score for name, score in SCORES.items()}
COMMON = {"name": "Fen Gripper", "hit_points": 68, "hit_dice": "8d10", "actions": [{"name": "Arm", "desc": ARM}]}

DATABASE = {
    **COMMON,
    **SCORES,
    "size": "Large",
    "armor_class": [{"type": "natural", "value": 14}],
    "challenge_rating": 5,
    "proficiencies": [
        {"value": 7, "proficiency": {"name": "Skill: Athletics"}},
        {"value": 6, "proficiency": {"name": "Saving Throw: CON"}},
    ],
    "condition_immunities": [{"index": "grappled", "name": "Grappled"}],
}
OPEN5E_1 = {
    **COMMON,
    **SCORES,
    "size": "Large",
    "armor_class": 14,
    "cr": 5.0,
    "constitution_save": 6,
    "strength_save": None,
    "skills": {"athletics": 7},
    "condition_immunities": "grappled, prone",
}
OPEN5E_2 = {
    **COMMON,
    "size": {"name": "Large", "key": "large"},
    "armor_class": 14,
    "challenge_rating_decimal": "5.000",
    "proficiency_bonus": None,
    "ability_scores": SCORES,
    "saving_throws": {"constitution": 6},
    "skill_bonuses": {"athletics": 7},
    "resistances_and_immunities": {"condition_immunities": [{"name": "Grappled"}]},
}
FIVE_ETOOLS = {
    **SHORT,
    "name": "Fen Gripper",
    "source": "Fens",
    "size": ["L"],
    "ac": [{"ac": 14, "from": ["natural armor"]}],
    "hp": {"average": 68},
    "cr": {"cr": "5", "lair": "9"},
    "save": {"con": "+6"},
    "skill": {"athletics": "+7"},
    "conditionImmune": [{"conditionImmune": ["grappled"], "note": "in water"}],
    "action": [
        {
            "name": "Arm",
            "entries": ["{@atk mw} {@hit 7}, reach 15 ft. {@h}7 ({@damage 1d6 + 4}); it is {@condition grappled|PHB}."],
        }
    ],
}
IMPROVED_INITIATIVE = {
    "Name": "Fen Gripper",
    "Type": "Large monstrosity, unaligned",
    "AC": {"Value": 14},
    "HP": {"Value": 68},
    "Abilities": {name.title(): score for name, score in SHORT.items()},
    "Saves": [{"Name": "Con", "Modifier": 6}],
    "Skills": [{"Name": "Athletics", "Modifier": 7}],
    "ConditionImmunities": ["grappled"],
    "Challenge": "5",
    "Actions": [{"Name": "Arm", "Content": ARM}],
}
ACTOR = {
    "abilities": {name: {"value": score, "proficient": int(name == "con")} for name, score in SHORT.items()},
    "attributes": {"ac": {"calc": "natural", "flat": 14}, "hp": {"value": 3, "max": 68}},
    "details": {"cr": 5},
    "traits": {"size": "lg", "ci": {"value": ["grappled"]}},
    "skills": {"ath": {"value": 1, "ability": "str"}, "acr": {"value": 0}},
}
WEAPON = {
    "description": {"value": "<p>[[/attack extended]]. It is &amp;Reference[grappled apply=false].</p>"},
    "activities": {"a": {"type": "attack"}},
    "range": {"reach": 15},
    "damage": {"base": {"number": 1, "denomination": 6}},
}
OLDER_WEAPON = {
    "description": {"value": f"<p>{ARM}</p>"},
    "actionType": "mwak",
    "range": {"value": 15},
    "damage": {"parts": [["1d6 + @mod", "bludgeoning"]]},
}
FOUNDRY = {"name": "Fen Gripper", "system": ACTOR, "items": [{"name": "Arm", "type": "weapon", "system": WEAPON}]}
FOUNDRY_9 = {"name": "Fen Gripper", "data": ACTOR, "items": [{"name": "Arm", "type": "weapon", "data": OLDER_WEAPON}]}
PRINTED = {
    "name": "Fen Gripper",
    "meta": "Large monstrosity, unaligned",
    "Armor Class": "14 (natural armor)",
    "Hit Points": "68 (8d10 + 24)",
    **{name.upper(): str(score) for name, score in SHORT.items()},
    "Saving Throws": "CON +6",
    "Skills": "Athletics +7",
    "Condition Immunities": "Grappled",
    "Challenge": "5 (1,800 XP)",
    "Actions": f"<p><strong>Arm.</strong> {ARM}</p>",
}
RECORDS = {
    "5e-database": DATABASE,
    "Open5e v1": OPEN5E_1,
    "Open5e v2": OPEN5E_2,
    "5etools": FIVE_ETOOLS,
    "Improved Initiative": IMPROVED_INITIATIVE,
    "Foundry": FOUNDRY,
    "Foundry 9": FOUNDRY_9,
    "printed labels": PRINTED,
}
