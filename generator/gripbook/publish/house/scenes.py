"""Typical scenes to try a house rule in."""

from collections.abc import Iterator, Sequence
from itertools import product

from gripbook.engine.control.ability import Ability
from gripbook.engine.control.conditions import HELD_CONDITIONS
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Option, Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.creatures.codec import read_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.dice import Dice
from gripbook.engine.games import Game
from gripbook.engine.rulebook import Plugin

_ACTOR, _TARGET = "actor", "target"
# Each game takes those that its sheets have.
_SCORES = {
    "str": 16,
    "dex": 12,
    "con": 14,
    "str_bonus": 2,
    "dex_bonus": 0,
    "con_bonus": 1,
    "size": "large",
    "save": 14,
    "challenge": "2",
    "hit_dice": "4",
    "proficiency": 2,
    "bab": 3,
    "level_bonus": 2,
    "cmb": 6,
    "cmd": 17,
}


def creatures(game: Game) -> list[Creature]:
    """Each leaves different things blank. The last two are as a calculator and My card may know them."""
    claws = {"name": "Claws", "bonus": 5, "damage": "2d6+3"}
    sheets: list[tuple[dict[str, object], tuple[str, ...]]] = [
        ({"name": "a character", "hit_die": 10, "ac": 16, "hp": 30}, game.sheet_keys),
        ({"name": "a monster", "ac": 13, "hp": 40, "attacks": [claws]}, game.block_keys),
        ({"name": "a creature with only typed figures", "typed": {"dc": 13, "cm": 14, "attack": 4, "dice": "1d8"}}, ()),
        ({"name": "a creature with only a Grapple DC", "typed": {"dc": 13}}, ()),
    ]
    return [
        read_creature({"system": game, **sheet, **{key: _SCORES[key] for key in keys if key in _SCORES}})
        for sheet, keys in sheets
    ]


def scenes(in_play: Sequence[Plugin]) -> Iterator[Scene]:
    """In every game, with points and without. Both sides have these abilities, and these options are in force."""
    gifts = {each.key: Dice.of(1, 6) if each.has_dice else True for each in in_play if isinstance(each, Ability)}
    for game, effects, settings in product(Game.all(), ("usual", Mode.INSTANT), _settings(in_play)):
        options = Options(effects=effects, **settings)
        character, monster, typed, stranger = (each.with_abilities(gifts) for each in creatures(game))
        spell = stranger.with_ability("spell")
        for actor, target in (character, monster), (monster, typed), (typed, character), (character, stranger):
            pair = (combatant_of(actor, _ACTOR, options), combatant_of(target, _TARGET, options))
            yield from _positions(Scene(State(game, options, pair), _ACTOR, _TARGET))
        pair = (combatant_of(character, _ACTOR, options), combatant_of(spell, _TARGET, options))
        yield Scene(State(game, options, pair).after([Fact(Kind.CONTROL, _ACTOR, 2, _TARGET)]), _ACTOR, _TARGET)


def described(scene: Scene) -> str:
    mode = " with Instant Conditions" * scene.instant
    if not scene.target_id:
        return f"{scene.actor.name} with no target, in {scene.state.game.label}{mode}"
    holds = f"scene.control {scene.control} and scene.held {scene.held}"
    return f"{scene.actor.name} against {scene.target.name}, in {scene.state.game.label}{mode}, with {holds}"


def _settings(in_play: Sequence[Plugin]) -> list[dict[str, bool | str]]:
    """Enough of them to give each option each of its unusual values."""
    unusual = {
        each.key: [value for value in each.choices or (True, False) if value != each.usual]
        for each in in_play
        if isinstance(each, Option)
    }
    most = max(map(len, unusual.values()), default=1)
    return [{key: values[turn % len(values)] for key, values in unusual.items()} for turn in range(most)]


def _positions(start: Scene) -> Iterator[Scene]:
    _, grappled, restrained, _ = holds = [start.control_becomes(start.control_for(each)) for each in HELD_CONDITIONS]
    held = start.held_becomes(2 if start.instant else 6)
    positions = [
        [],
        *([hold] for hold in holds),
        [held],
        [held, grappled, Fact(Kind.PRONE, _ACTOR, 1)],
        [restrained, start.to_target(Kind.PRONE), start.stuns(1)],
    ]
    return (Scene(start.state.after(facts), _ACTOR, _TARGET) for facts in positions)
