"""The fields for a character's class and level."""

from gripbook.app.kit.fields import Number, Pick, When
from gripbook.engine.control.control_dice import DIE_TYPES
from gripbook.engine.creatures import limits
from gripbook.engine.games import Game

OTHER = "other"

_GAMES_OF: dict[str, tuple[str, ...]] = {}
for _game in Game.all():
    for _name in _game.hit_dice():
        _GAMES_OF[_name] = (*_GAMES_OF.get(_name, ()), _game)
# Safari greys out another game's classes where other browsers hide them, so those of one game alone come last.
_CLASSES = sorted(_GAMES_OF, key=lambda name: (_GAMES_OF[name] if len(_GAMES_OF[name]) == 1 else (), name))


def class_field(name: str = "class", *, blank: str = "Choose", example: str = "", when: When | None = None) -> Pick:
    options = {each: each.capitalize() for each in _CLASSES} | {OTHER: "Another class"}
    return Pick(name, "Class", options, blank=blank, example=example, when=when or {}, games_of=_GAMES_OF)


def level_field(name: str = "level", *, default: str = "", example: str = "", when: When | None = None) -> Number:
    return Number(name, "Level", limits.LEVEL.low, limits.LEVEL.high, default=default, example=example, when=when or {})


def die_field(name: str, of_class: Pick) -> Pick:
    options = {str(sides): f"d{sides}" for sides in DIE_TYPES}
    return Pick(name, "The class's hit die", options, blank="Choose", when={of_class.name: (OTHER,)})
