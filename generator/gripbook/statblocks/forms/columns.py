"""Fields with names, as a spreadsheet's columns and most JSON have: which name is which, and which game it is."""

import re
from functools import lru_cache

from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.creature import Note
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.statblocks.block import Block, Problem, of_another_game
from gripbook.statblocks.decoding import plain
from gripbook.statblocks.forms import kind_line
from gripbook.statblocks.forms.text import traits
from gripbook.statblocks.forms.text.abilities import scores
from gripbook.statblocks.forms.text.fifth import actions
from gripbook.statblocks.games.draft import is_dash, quoted, whole
from gripbook.statblocks.games.old_school.attacks import ASCENDING

_ABILITIES = {"str": "strength", "dex": "dexterity", "con": "constitution", "wis": "wisdom"}
_NAMES = {
    "name": "name creature monster monstername creaturename npc npcname",
    "system": "system game ruleset",
    "edition": "edition",
    "source": "source book sourcebook documenttitle",
    "size": "size creaturesize sizecategory sz",
    "type": "type creaturetype monstertype meta sizetype",
    "subtype": "subtype subtypes subtype1 creaturesubtype",
    "challenge": "challenge cr challengerating challengeratingdecimal challengeratingtext crdecimal monstercr",
    "level": "challengelevel cl clxp",
    "monster_level": "monsterlevel level lv",
    "proficiency": "proficiency proficiencybonus pb prof profbonus",
    "scores": "abilityscores abilitiyscores abilities stats pf1estats",
    "bab": "bab baseatk baseattack baseattackbonus",
    "hit_dice": "hitdice hd hitdie",
    "hit_dice_extra": "hdmod hdmodifier hdbonus hdplus",
    "ac": "ac armorclass armourclass",
    "ascending_ac": "aac ascendingac",
    "armour": "armor armour armordesc armordetail acclass",
    "hp": "hp hitpoints avghp averagehp maxhp",
    "skills": "skills skill skill1 skill2 skill3 skill4 skill5 skill6 skillproficiencies skillsaves skillbonuses",
    **{
        key: f"{key} {key[:3]} {key[:4]} {key}bonus {key}mod {key}modifier "
        f"{key}skill skill{key} skills{key} skillbonus{key}"
        for key in ("athletics", "acrobatics")
    },
    "escape_artist": "escapeartist",
    "saves": "saves savingthrows",
    "save": "save savingthrow sv",
    "cmb": "cmb combatmaneuverbonus combatmanoeuvrebonus",
    "cmd": "cmd combatmaneuverdefense combatmanoeuvredefence",
    "feats": "feats",
    "melee": "melee attacks attack atk att noofattacks",
    "ranged": "ranged",
    "racial": "racialmodifiers racialmods",
    "thac0": "thac0 thaco",
    "attack_bonus": "attackbonus",
    "damage": "damage dmg",
    "reach": "reach",
    "special": "special specialattacks",
    "defences": "defensiveabilities",
    "immunities": "conditionimmunities immunities immune",
    "grapple": "grapple grp",
    "third_edition": "baseattackgrapple baseatkgrapple baseatkgrp babgrapple babgrp facereach leveladjustment",
    "actions": "actions",
    "bonus_actions": "bonusactions",
    "reactions": "reactions",
    "traits": "traits specialabilities",
    "fortitude": "fort fortitude",
    "reflex": "ref reflex",
    "will": "will",
    **{key: f"{key} {name} {key}score {name}score {key}points abilityscore{name}" for key, name in _ABILITIES.items()},
    **{f"{key}_save": f"{key}save {name}save savingthrow{name}" for key, name in _ABILITIES.items()},
    **{f"{key}_modifier": f"{key}mod {name}mod {key}modifier {name}modifier" for key, name in _ABILITIES.items()},
}
_KEYS = {name: key for key, names in _NAMES.items() for name in names.split()}
PASSAGES = ("traits", "actions", "bonus_actions", "reactions")
_THREE_SAVES = {"fortitude": "con_save", "reflex": "dex_save", "will": "wis_save"}
_GAMES = {
    FIFTH: r"(?:d&?n?d ?|dungeons (?:&|and) dragons ?)?5(?:e|th|\.[125]|$)|fifth",
    PATHFINDER: r"(?:pf|pathfinder)(?:rpg)? ?(?:1e?|1st.*|first.*)?$",
    OLD_SCHOOL: r"osr|ose|old.?school|s&w|swords|b/?x|basic|bfrpg|labyrinth|[ao]d&d|becmi|" + ASCENDING,
}


@lru_cache(maxsize=512)
def key_of(name: str) -> str | None:
    """Whatever its capitals, spaces and punctuation. "Armour Class (AC)" is ac, but "Str (mod)" is not str."""
    name = plain(name[:80]).lower()
    if "grap" in name and (figure := re.search("cm[bd]", name)):
        return f"{figure[0]}_grapple"
    whole_name = _KEYS.get(re.sub("[^a-z0-9]", "", name))
    return whole_name or _KEYS.get(re.sub("[^a-z0-9]", "", name.partition("(")[0]))


def block(place: str, fields: dict[str, str]) -> Block | Problem:
    """`fields` are by key, with no empty ones."""
    fields = (
        fields
        | scores(fields.get("scores", "")).fields
        | kind_line.fields_of(fields.get("type", ""))
        | {key: fields[key] for key in ("size", *_ABILITIES) if key in fields}
    )
    fields |= {key: fields[save] for save, key in _THREE_SAVES.items() if save in fields}
    named = f"{place} ({fields['name'][:60]})" if "name" in fields else place
    if _is_third_edition(fields):
        return of_another_game(place, fields.get("name", ""), "D&D 3.5")
    game = _game(fields)
    if game is None and "system" in fields:
        return Problem(named, f"The game {quoted(fields['system'])} isn't known. Write 5e, PF1 or old-school.")
    if game is None:
        return Problem(named, "There are no ability scores, CMD or Hit Dice here, so there is nothing to work from.")
    if game == PATHFINDER and "system" not in fields and not fields.keys() & {"cmd", "bab"} and _are_modifiers(fields):
        return of_another_game(place, fields.get("name", ""), "PF2")
    prose = "\nActions\n".join(fields.get(key, "") for key in (*PASSAGES, "melee"))
    found = Block(place, game, fields, actions(prose) if game == FIFTH else traits.in_field(game, fields))
    found.fields = {key: " ".join(value.split()) for key, value in fields.items()}
    _doubt_modifiers(found)
    return found


def disagreement(key: str) -> Note:
    """For two columns or keys that mean the same, and hold different values."""
    label = ENTRIES[key].label if key in ENTRIES else key.replace("_", " ").capitalize()
    return Note("warning", key, f"{label} is given twice, with different values. The first was used.")


def _is_third_edition(fields: dict[str, str]) -> bool:
    """It has a grapple bonus where Pathfinder has CMB and CMD, and skills that Pathfinder did away with."""
    if "system" in fields:
        return bool(re.match(r"(?:d&?n?d ?)?v?3(?:\.?[05]|e|rd)", fields["system"], re.I))
    has_grapple = "third_edition" in fields or fields.keys() >= {"bab", "grapple"}
    slashed = re.fullmatch(r"[+-][0-9]+ ?/ ?[+-][0-9]+", fields.get("bab", ""))
    skills = re.search(r"\b(?:listen|spot|move silently):? [+-]?[0-9]", fields.get("skills", ""), re.I)
    skills = skills if "str" in fields else None
    return not fields.keys() & {"cmb", "cmd"} and bool(has_grapple or slashed or skills)


def _game(fields: dict[str, str]) -> Game | None:
    if "system" in fields:
        return next((game for game, names in _GAMES.items() if re.match(names, fields["system"], re.I)), None)
    given = {key for key, value in fields.items() if not is_dash(value)}
    three_saves = given >= {"fortitude", "will"} or re.search(r"\bfort.{1,40}\bwill\b", fields.get("saves", ""), re.I)
    if given & {"cmb", "cmd", "bab"} or (three_saves and "str" in given):
        return PATHFINDER
    abilities = given & {"str", "dex", "str_modifier", "dex_modifier"}
    hit_dice = fields.get("hit_dice", "")
    rolled = re.search("[0-9]d[0-9]", hit_dice)
    if hit_dice and not (rolled and {"size", "challenge"} <= given):
        return FIFTH if abilities and (rolled or given & {"challenge", "proficiency", "size"}) else OLD_SCHOOL
    return FIFTH if abilities or {"size", "challenge"} <= given else None


def _abilities(fields: dict[str, str]) -> list[int]:
    numbers = (whole(fields.get(key, "")) for key in _ABILITIES)
    return [number for number in numbers if number is not None]


def _are_modifiers(fields: dict[str, str]) -> bool:
    """A column headed Str may hold modifiers, and a spreadsheet drops their plus signs."""
    given = _abilities(fields)
    return bool(given) and (min(given) < 0 or (len(given) > 2 and max(given) < 8))


def _doubt_modifiers(found: Block) -> None:
    if found.system == OLD_SCHOOL:
        return
    text = "These look like modifiers, such as +3. Enter the ability score itself, such as 16."
    if _are_modifiers(found.fields) or found.fields.keys() & {"str", "str_modifier"} == {"str_modifier"}:
        for key in ("str", "dex"):
            found.fields.pop(key, None)
            found.notes.append(Note("question", key, text))
        found.fields.pop("con", None)
    elif len(given := _abilities(found.fields)) == 2 and max(given) < 6:
        found.notes.append(
            Note("warning", "str", "These are low for ability scores. Check that they aren't modifiers.")
        )
