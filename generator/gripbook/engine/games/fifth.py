"""5e, in its 2014 and 2024 rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from gripbook.engine.characters import fifth as classes
from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control import citations as cite
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.tags import FIFTH_TAGS
from gripbook.engine.creatures.attack import Attack, Score
from gripbook.engine.creatures.combatant import Alternative, Combatant, Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.games import D20_CLASS_DICE, Critical, Game
from gripbook.engine.health import DeathSaves
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import Figure

_SKILLS = {"athletics": "str", "acrobatics": "dex"}
_LEAST_CONCENTRATION_DC = 10


class Fifth(Game):
    __slots__ = ()

    label = tag = "5e"
    order = 1
    mode = Mode.FIFTH
    critical = Critical("twice the dice", dice_times=2)
    class_dice = D20_CLASS_DICE
    more_classes: ClassVar[Mapping[int, tuple[str, ...]]] = {8: ("artificer",)}
    block_keys = (
        "size",
        "challenge",
        "str",
        "dex",
        "con",
        "proficiency",
        "athletics",
        "acrobatics",
        "str_save",
        "dex_save",
        "con_save",
        "wis_save",
    )
    sheet_keys = ("str", "dex", "con", "proficiency", "athletics_trained", "acrobatics_trained", "con_save", "dex_save")
    advantage = "dice"
    concentration_dc = _LEAST_CONCENTRATION_DC
    hit_points = DeathSaves()
    tags = FIFTH_TAGS

    def working(self, creature: Creature) -> Working:
        found = _character(creature) if creature.is_character else _monster(creature)
        save = creature.modifier("con") if creature.con_save is None else creature.con_save
        return replace(
            found, save=_given("Constitution save", save), dodge=_given("Acrobatics", _skill(creature, "acrobatics"))
        )

    def completed(self, creature: Creature) -> Creature:
        return classes.completed(creature) if creature.classes else creature

    def shares(self, creature: Creature) -> Mapping[str, int]:
        strength, dexterity, constitution = (creature.modifier(score) or 0 for score in ("str", "dex", "con"))
        trained = proficiency(creature) or 0
        return {
            "athletics": strength + trained * (1 + creature.athletics_expert),
            "acrobatics": dexterity + trained * (1 + creature.acrobatics_expert),
            "str_save": strength + trained,
            "dex_save": dexterity + trained,
            "con_save": constitution + trained,
            "ac": dexterity if creature.is_lightly_armoured else 0,
        }

    def keyed(self, creature: Creature, attack: Attack) -> Attack:
        strength, dexterity = creature.modifier("str"), creature.modifier("dex")
        shown = attack.damage.bonus if attack.damage and attack.damage.pools else None
        if attack.bonus is not None and (trained := proficiency(creature)) is not None:
            shown = attack.bonus - trained
        score = Score.DEXTERITY if shown == dexterity != strength else Score.STRENGTH
        return attack.keyed(score, score)

    def attack_shares(self, creature: Creature, attack: Attack) -> tuple[int, int]:
        return creature.share(attack.hits_by) + (proficiency(creature) or 0), creature.share(attack.damage_by)

    def flurry(self, creature: Creature) -> int:
        return min(2, creature.levels_in("monk"))

    def concentration_after(self, damage: int, level: int) -> int:
        return max(_LEAST_CONCENTRATION_DC, damage // 2)

    def concentration_bonus(self, combatant: Combatant) -> int:
        own = combatant.creature.concentration
        return (combatant.save or 0) if own is None else own


def proficiency(creature: Creature) -> int | None:
    """The bonus as printed, or else by challenge or level. A character that gives neither is of first level."""
    rating = (creature.level or 1) if creature.is_character else creature.challenge_rating
    if creature.proficiency is not None or rating is None:
        return creature.proficiency
    return control_maximum.proficiency_by_challenge(rating)


def _monster(creature: Creature) -> Working:
    strength, dexterity, size = creature.strength, creature.dexterity, creature.size
    athletics, acrobatics = _skill(creature, "athletics"), _skill(creature, "acrobatics")
    attack = dice = maximum = None
    alternatives = []
    if creature.athletics is not None:
        attack = Figure.start("Athletics", creature.athletics, cite.MONSTER_ATTACK)
    elif strength is not None:
        attack = attack_bonus.fifth_edition(strength, proficiency(creature) or 0, athletics=creature.athletics_trained)
    if (own := creature.grabbing_attack) and own.bonus is not None:
        if attack and attack.value != own.bonus:
            alternatives.append(Alternative("attack", "By Strength (Athletics)", attack))
        attack = Figure.start(f"{own.name}, its own grappling attack", own.bonus, cite.MONSTER_ATTACK)
    if size and strength is not None:
        trained = creature.athletics is not None or creature.athletics_trained or creature.trained_by_feat
        dice = control_dice.for_monster(size, strength, trained=trained)
        if dexterity is not None and (bonus := proficiency(creature)) is not None:
            maximum = control_maximum.fifth_edition(strength, dexterity, bonus, size)
    found = Working(None, attack, dice, maximum, contest=_given("Athletics", athletics), alternatives=(*alternatives,))
    if athletics is None or acrobatics is None:
        return found
    dc, held_dc = grapple_dc.from_skills(athletics, acrobatics), grapple_dc.from_skills(athletics, athletics)
    return replace(found, dc=dc, held_dc=held_dc)


def _character(creature: Creature) -> Working:
    strength, dexterity, bonus = creature.score("str") or 0, creature.score("dex") or 0, proficiency(creature) or 0
    athletics, acrobatics = (_skill_working(creature, name) for name in _SKILLS)
    dc = [grapple_dc.from_skill(skill) for skill in (athletics, acrobatics)]
    return Working(
        max(dc, key=lambda figure: figure.value),
        attack_bonus.from_skill(athletics),
        control_dice.by_class(creature, modifier(strength)),
        control_maximum.fifth_edition(strength, dexterity, bonus, creature.size or Size.MEDIUM),
        held_dc=dc[0],
    )


def _skill_working(creature: Creature, name: str) -> dict[str, int]:
    """Its parts, by the words for them. The first is never left out."""
    key, title = _SKILLS[name], name.capitalize()
    if (whole := getattr(creature, name)) is not None:
        return {title: whole}
    expert, bonus = getattr(creature, f"{name}_expert"), proficiency(creature) or 0
    return {
        f"{creature.score_name(key)} {creature.score(key)}": creature.modifier(key) or 0,
        f"Proficiency in {title}": bonus * (expert or getattr(creature, f"{name}_trained")),
        f"Expertise in {title}": bonus * expert,
    }


def _skill(creature: Creature, name: str) -> int | None:
    known = getattr(creature, name) is not None or creature.score(_SKILLS[name]) is not None
    return sum(_skill_working(creature, name).values()) if known else None


def _given(label: str, value: int | None) -> Figure | None:
    return None if value is None else Figure.start(label, value)


FIFTH = Fifth("5e")
