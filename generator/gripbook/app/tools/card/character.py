"""The form that a player fills in once: the scores from a character sheet, or the four figures themselves."""

from dataclasses import replace
from typing import Any

from gripbook.app.kit import creature_form
from gripbook.app.kit.creature_form import BONUSES, FIELDS, FIGURES, Part, edited, texts_of
from gripbook.app.kit.fields import Field, Pick
from gripbook.app.kit.forms import Form, required, value_of
from gripbook.app.kit.games import GAME_NAMES, in_games
from gripbook.engine.control.control_dice import DIE_TYPES
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH, proficiency

_NOVICE = Creature("", FIFTH, hit_die=DIE_TYPES[0])
_IF_BLANK = {key: _NOVICE.score(key) for key in ("str", "dex", "con")} | {"proficiency": proficiency(_NOVICE)}


def _class_pick(game: Game) -> Pick:
    classes = {sides: ", ".join(game.class_dice.get(sides, ())) for sides in DIE_TYPES}
    options = {str(sides): f"d{sides}: {names}".removesuffix(": ") for sides, names in classes.items()}
    return Pick(f"class_{game}", "Class", options, blank="Choose, by hit die", when=in_games((game,)))


def _score(key: str) -> Field[Any]:
    games = tuple(game for game in Game.all() if key in game.sheet_keys)
    called = " ".join(f"In {game.label}, {game.labels[key]}." for game in games if key in game.labels)
    field = FIELDS[key]
    return replace(field, hint=called or field.hint, placeholder=str(_IF_BLANK.get(key, "")), when=in_games(games))


SYSTEM = Pick("system", "Game", GAME_NAMES, default=Game.all()[0])
BLANK = Creature("", SYSTEM.default)
_CLASSES = {game: _class_pick(game) for game in Game.all()}
_SCORES = [*map(_score, dict.fromkeys(key for game in Game.all() for key in game.sheet_keys)), FIELDS["hp"]]
MAIN = (FIELDS["name"], SYSTEM, *_CLASSES.values(), *sorted(_SCORES, key=lambda field: field.control == "switch"))


def shown(creature: Creature) -> dict[str, Any]:
    """For `fragments/card/edit.html`."""
    return {
        "main": MAIN,
        "figures": [FIELDS[name] for name in FIGURES],
        "body": creature_form.fields(creature, (*BONUSES, "size", "attacks_per_round", "ac")),
        "attacks": creature_form.attack_fields(creature),
        "abilities": _abilities(creature),
        "values": texts_of(creature) | {pick.name: str(creature.hit_die or "") for pick in _CLASSES.values()},
    }


def _abilities(creature: Creature) -> list[Part]:
    """A character has feats, and none of the abilities that only a stat block gives figures for."""
    parts = creature_form.ability_fields(creature, *Game.all())
    return [
        each for each in parts if each.main[0].name != "spell" and (not each.more or creature.has(each.main[0].name))
    ]


def character(was: Creature, form: Form) -> Creature:
    """Only what counts in the game chosen is kept."""
    game = Game.named(value_of(SYSTEM, form))
    required(FIELDS["name"], form)
    others = (*MAIN, *(part.main[0] for part in _abilities(was)))
    blanks = {field.name: "" for field in others if game not in field.when.get("system", (game,))}
    hit_die = value_of(_CLASSES[game], form) or ""
    creature = edited(was, {**form, **blanks, "system": game, "hit_die": hit_die}).or_refuse()
    if not (hit_die or creature.typed.dc is not None or creature.typed.cm):
        raise InputError("Choose a class, or type your Grapple DC and Control Maximum below.", _CLASSES[game].name)
    working = combatant_of(creature).working
    for figure in ("attack", "dc", "cm") if hit_die else ("dc", "cm"):
        if getattr(working, figure) is None:
            raise FIELDS[game.sheet_needs[figure] if hit_die else figure].refusal()
    return creature


def upgraded(figures: Creature, sheet: Form) -> Creature:
    """Format 1 kept the form's text, and the `figures` that it gave. Any that the scores don't give stay typed in."""
    die = sheet.get("die") or sheet.get("osr_die")
    if not die:
        return figures
    renamed = {"athletics": "athletics_trained", "acrobatics": "acrobatics_trained", "agile": "agile-maneuvers"}
    wanted = (*figures.game.sheet_keys, *BONUSES, *renamed.values())
    scores = {key: text for name, text in sheet.items() if (key := renamed.get(name, name)) in wanted}
    cleared = dict.fromkeys((*FIGURES, "held_dc", "str_bonus", "dex_bonus"), "")
    creature = edited(figures, cleared | scores | {"hit_die": die.removeprefix("d")}, correcting=True).creature
    now, was = combatant_of(creature), combatant_of(figures)
    differing = {name: getattr(was, name) for name in FIGURES if getattr(was, name) != getattr(now, name)}
    return replace(creature, typed=replace(creature.typed, **differing))
