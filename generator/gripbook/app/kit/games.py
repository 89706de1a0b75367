"""The reader's game, as the site-wide switch and the calculators offer it."""

from gripbook.app.kit.fields import Pick
from gripbook.engine.games import Game

GAME_NAMES = {game.value: game.label for game in Game}
GAME_TAGS = {Game.FIFTH.value: "5e", Game.PATHFINDER.value: "PF", Game.OLD_SCHOOL.value: "OSR"}

SYSTEM = Pick("system", "Game", GAME_NAMES, example=Game.FIFTH.value)
