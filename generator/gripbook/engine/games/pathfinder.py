"""Pathfinder's first edition."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from gripbook.engine.characters import pathfinder as classes
from gripbook.engine.characters.pathfinder import SIZE_BONUS
from gripbook.engine.control import attack_bonus, control_dice, control_maximum, grapple_dc
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.control.tags import PATHFINDER_TAGS
from gripbook.engine.creatures.attack import Attack, Score
from gripbook.engine.creatures.combatant import Combatant, Working
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.dice import Dice
from gripbook.engine.games import D20_CLASS_DICE, Critical, Game
from gripbook.engine.health import BelowZero
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.working import DiceFigure, Figure

# The levels at which a monk’s flurry gains an attack.
_FLURRY_LEVELS = (1, 8, 15)


class Pathfinder(Game):
    __slots__ = ()

    # The Open Game License forbids claiming to suit a trademark, so only the credits give the full name.
    label = tag = "PF1"
    order = 2
    mode = Mode.PATHFINDER
    critical = Critical("the total is doubled", total_times=2)
    class_dice = D20_CLASS_DICE
    more_classes: ClassVar[Mapping[int, tuple[str, ...]]] = {
        6: ("arcanist", "witch"),
        8: (
            "alchemist",
            "hunter",
            "inquisitor",
            "investigator",
            "magus",
            "oracle",
            "shaman",
            "skald",
            "summoner",
            "warpriest",
        ),
        10: ("bloodrager", "brawler", "cavalier", "gunslinger", "slayer", "swashbuckler"),
    }
    block_keys = (
        *("size", "challenge", "str", "dex", "con", "bab", "cmb", "cmb_grapple", "cmd", "cmd_grapple"),
        *("con_save", "dex_save", "wis_save", "escape_artist", "no_strength"),
    )
    sheet_keys = ("str", "dex", "con", "bab", "cmb", "cmd", "con_save", "dex_save", "escape_artist")
    sheet_needs: ClassVar[Mapping[str, str]] = {"attack": "cmb", "dc": "cmd"}
    labels: ClassVar[Mapping[str, str]] = {"con_save": "Fortitude", "dex_save": "Reflex", "wis_save": "Will"}
    bare_hands = Dice.of(1, 3)
    saves: ClassVar[Mapping[str, str]] = {"str": "Strength", "dex": "Reflex", "con": "Fortitude", "wis": "Will"}
    wrestles_inside = True
    opportunity_is_reaction = False
    hit_points = BelowZero()
    tags = PATHFINDER_TAGS

    def working(self, creature: Creature) -> Working:
        save = None if creature.con_save is None else Figure.start("Fortitude", creature.con_save)
        if creature.has("swarm") and creature.cmd is None:
            return Working(save=save)
        dc = attack = dice = maximum = contest = None
        if creature.cmd is not None:
            dc = _added_up(creature, classes.maneuver_defence, grapple_dc.pathfinder(creature.cmd))
            dc = grapple_dc.with_extra(dc, _rider(creature.cmd, creature.cmd_grapple))
        if creature.cmb is not None:
            attack = _added_up(creature, classes.maneuver_bonus, attack_bonus.pathfinder(creature.cmb))
            contest = attack if creature.classes else None
            attack = attack_bonus.with_extra(attack, _rider(creature.cmb, creature.cmb_grapple))
        strength, dexterity, size, bab = creature.score("str"), creature.score("dex"), creature.size, creature.bab
        if creature.is_character:
            size, bab = size or Size.MEDIUM, bab or 0
        if size and strength is not None and dexterity is not None:
            dice = _dice(creature, size, strength, dexterity)
            if bab is not None:
                maximum = control_maximum.pathfinder(strength, dexterity, bab, size, agile=is_agile(creature))
        return Working(dc, attack, dice, maximum, contest=contest, save=save)

    def completed(self, creature: Creature) -> Creature:
        return classes.completed(creature) if creature.classes else creature

    def resized(self, damage: Dice, sizes: int) -> Dice:
        return classes.resized(damage, sizes)

    def shares(self, creature: Creature) -> Mapping[str, int]:
        strength, dexterity, constitution = (creature.modifier(score) or 0 for score in ("str", "dex", "con"))
        size = creature.size or Size.MEDIUM
        base = (creature.bab or 0) + SIZE_BONUS[size]
        nimble = is_agile(creature) or size.rank <= Size.TINY.rank
        return {
            "cmb": base + (dexterity if nimble else strength),
            "cmd": base + strength + dexterity,
            "escape_artist": dexterity,
            "dex_save": dexterity,
            "con_save": constitution,
            "ac": (dexterity if creature.is_lightly_armoured else 0) - SIZE_BONUS[size],
        }

    def keyed(self, creature: Creature, attack: Attack) -> Attack:
        finesse = creature.no_strength or creature.has_feat("Weapon Finesse")
        added = attack.damage.bonus if attack.damage else 0
        # Two hands or a sole natural attack add half as much again, and a secondary attack only half.
        shares = (Score.STRENGTH, Score.STRENGTH_AND_A_HALF, Score.HALF_STRENGTH)
        damage_by = next((score for score in shares if creature.share(score) == added), Score.STRENGTH)
        return attack.keyed(Score.DEXTERITY if finesse else Score.STRENGTH, damage_by)

    def attack_shares(self, creature: Creature, attack: Attack) -> tuple[int, int]:
        base = (creature.bab or 0) - SIZE_BONUS[creature.size or Size.MEDIUM]
        return base + creature.share(attack.hits_by), creature.share(attack.damage_by)

    def initiative(self, combatant: Combatant) -> Dice:
        return super().initiative(combatant) + 4 * combatant.creature.has_feat("Improved Initiative")

    def flurry(self, creature: Creature) -> int:
        """A flurry also counts monk levels as base attack bonus, which may give it another attack."""
        if not (monk := creature.levels_in("monk")):
            return 0
        bab = (creature.bab or 0) + monk - monk * 3 // 4
        attacks = 1 + (bab - 1) // 5 + sum(monk >= level for level in _FLURRY_LEVELS)
        return max(0, attacks - (creature.attacks_per_round or 1))

    def concentration_after(self, damage: int, level: int) -> int:
        return 10 + damage + level

    def confirms_criticals(self, options: Options) -> bool:
        return bool(options.confirm_criticals)


def is_agile(creature: Creature) -> bool:
    return creature.has("agile-maneuvers")


def _dice(creature: Creature, size: Size, strength: int, dexterity: int) -> DiceFigure:
    agile = is_agile(creature)
    if creature.is_character:
        ability, score = ("Dexterity", dexterity) if agile else ("Strength", strength)
        return control_dice.by_class(creature, modifier(score), ability)
    trained = creature.trained_by_feat
    return control_dice.for_monster(size, strength, trained=trained, agile_dexterity=dexterity if agile else None)


def _added_up(creature: Creature, adding: Callable[[Creature], Figure], given: Figure) -> Figure:
    """A character's CMB or CMD shows how it adds up, unless another was typed."""
    return added if creature.classes and (added := adding(creature)) == given else given


def _rider(usual: int, grappling: int | None) -> int:
    return 0 if grappling is None else grappling - usual


PATHFINDER = Pathfinder("pf1")
