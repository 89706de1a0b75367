"""Every optional rule and switchable ruling. A field's name is also its name in addresses and saves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gripbook.engine.control import citations as cite
from gripbook.engine.control.effects import Mode
from gripbook.engine.games import Game

_USUAL_MODE = {Game.FIFTH: Mode.FIFTH, Game.PATHFINDER: Mode.PATHFINDER, Game.OLD_SCHOOL: Mode.TABLE}


@dataclass(frozen=True, slots=True)
class Options:
    """`OPTIONS` says what each one means, and lists the values of those that are text."""

    effects: str = "usual"
    mutual: bool = True
    advantage: str = "usual"
    confirm_criticals: bool = False
    osr_criticals: bool = False
    osr_opportunity: bool = False
    enhanced_dex: bool = False
    limited_acrobatics: bool = False
    grappled_reactions: bool = False
    concentration: bool = True
    sweeping_up: bool = False
    brute_ties: bool = False
    hit_stunned: bool = False
    strangling: bool = True
    monks_throw: bool = False
    item_penalties: bool = True
    morale: bool = False

    def mode(self, game: Game) -> Mode:
        return _USUAL_MODE[game] if self.effects == "usual" else Mode(self.effects)


class Option(NamedTuple):
    """How to offer one field of `Options`. It is a switch unless it has `choices`, which map values to wording."""

    label: str
    help: str
    rule: str
    games: tuple[Game, ...] = tuple(Game)
    choices: Mapping[str, str] | None = None


OPTIONS = {
    "effects": Option(
        "What conditions do",
        "As usual, 5e and Pathfinder use their own lists, and old-school play uses the effects table.",
        cite.EFFECTS_TABLE,
        choices={
            "usual": "As usual for the game",
            "table": "The effects table",
            "5e": "The 5e list",
            "pf1": "The Pathfinder list",
            "instant": "Instant Conditions, with no control points",
        },
    ),
    "mutual": Option(
        "Grappling is mutual",
        "The Attacking Grappler table: the control you apply gives you a condition too.",
        cite.RULING_MUTUAL,
    ),
    "advantage": Option(
        "Advantage and disadvantage",
        "As usual, 5e rolls two dice and the other games add or take 5.",
        cite.ADVANTAGE,
        choices={
            "usual": "As usual for the game",
            "dice": "Roll two dice",
            "5": "5, once",
            "3": "3, once",
            "2": "2 for each source",
        },
    ),
    "confirm_criticals": Option(
        "Confirm criticals",
        "A natural 20 doubles control only if a second attack roll hits.",
        cite.RULING_CRITICALS,
        (Game.PATHFINDER,),
    ),
    "osr_criticals": Option(
        "A natural 20 adds 1",
        "It adds 1 to control, to damage and to the length of a stun.",
        cite.RULING_CRITICALS,
        (Game.OLD_SCHOOL,),
    ),
    "osr_opportunity": Option(
        "A new grip provokes",
        "For old-school games that have opportunity attacks.",
        cite.OPPORTUNITY_ATTACKS,
        (Game.OLD_SCHOOL,),
    ),
    "enhanced_dex": Option(
        "Enhanced Dexterity",
        "Dexterity adds to the Grapple DC as much as a fighter's Strength would.",
        cite.ENHANCED_DEXTERITY,
        (Game.OLD_SCHOOL,),
    ),
    "limited_acrobatics": Option(
        "Limited Acrobatics",
        "Acrobatics avoids a first grip. Once held, the Grapple DC uses Athletics.",
        cite.LIMITED_ACROBATICS,
        (Game.FIFTH,),
    ),
    "grappled_reactions": Option(
        "The grappled keep their reactions",
        "They still make opportunity attacks, until they are restrained.",
        cite.FIFTH_CONDITIONS,
        (Game.FIFTH,),
    ),
    "concentration": Option(
        "Concentration replaces miscasting",
        "Under the effects table, a held caster makes the game's own check and not the d6 roll.",
        cite.CASTING,
        (Game.FIFTH, Game.PATHFINDER),
    ),
    "sweeping_up": Option(
        "Sweeping up",
        "Incapacitating a foe with a grapple earns a grapple at another, like a cleave.",
        cite.SWEEPING_UP,
    ),
    "brute_ties": Option(
        "Brute defense wins ties", "A roll that only equals a grip still sheds it.", cite.RULING_BRUTE_DEFENSE
    ),
    "hit_stunned": Option(
        "The stunned are hit automatically", "Attacks on a stunned creature need no roll.", cite.RULING_STUNNED
    ),
    "strangling": Option(
        "Allow strangling", "It can fell a giant in a few turns, so some tables ban it.", cite.STRANGLE
    ),
    "monks_throw": Option("Only monks make stunning throws", "Anyone else needs a feat for it.", cite.STUNNING_THROW),
    "item_penalties": Option(
        "Small items are harder to take", "A penalty for the item's size, where one is given.", cite.TAKE_ITEM
    ),
    "morale": Option("Pain tests morale", "A foe stunned by pain checks morale, and may give up.", cite.INFLICT_PAIN),
}
