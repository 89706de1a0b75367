"""The reader's game, as the site-wide switch and the calculators offer it."""

from gripbook.app.kit.fields import Pick, When
from gripbook.engine.creatures.codec import SYSTEMS
from gripbook.engine.games import Game

GAME_NAMES = SYSTEMS
GAME_TAGS: dict[str, str] = {game: game.tag for game in Game.all()}

SYSTEM = Pick("system", "Game", GAME_NAMES, example=Game.all()[0])


def in_games(games: tuple[str, ...]) -> When:
    """For a field that counts only in these games. With none named, it counts in all."""
    return {SYSTEM.name: games} if games else {}
