"""One fighter seizes one ogre, and the ogre answers, in each system that can express it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from gripbook.app.formats import percent
from gripbook.engine.abilities import modifier
from gripbook.engine.control import control_dice, control_maximum, techniques
from gripbook.engine.control.combatant import Combatant
from gripbook.engine.control.games import Game
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.odds import odds
from gripbook.engine.play import Played, play
from gripbook.engine.sizes import Size
from gripbook.engine.table import Result, Rule
from gripbook.engine.toss.creature import Creature
from gripbook.engine.toss.hold import Grapple
from gripbook.engine.wrestling.attempts import attempt
from gripbook.engine.wrestling.bout import Bout, Seat
from gripbook.engine.wrestling.chart import Stage
from gripbook.engine.wrestling.stages import wrestle
from gripbook.engine.wrestling.wrestler import Wrestler
from gripbook.publish.directive import Place, directive
from gripbook.publish.directives._beats import Beat, tell

D20 = 14
# Thrash and toss's MAB and MAD are the same sums as Pathfinder's CMB and CMD.
FIGHTER = Creature("Fighter", strength=18, dexterity=12, bab=4)
OGRE = Creature("Ogre", Size.LARGE, strength=21, dexterity=8, bab=3)
HIDE_ARMOUR = -3


@directive("against-an-ogre")
def against_an_ogre(_: Place, system: str) -> Markup:
    return tell(_SYSTEMS[system]())


def _played(rule: Rule[Result], *other_dice: int) -> tuple[Played[Result], Result]:
    played = play(rule, (D20, *other_dice))
    if played.result is None:
        raise ValueError("the example needs more dice")
    return played, played.result


def _succeeds(chance: Fraction) -> str:
    return f"Succeeds: {percent(chance)}."


def _control_points() -> Iterator[Beat]:
    game = Game.PATHFINDER
    dice = {
        FIGHTER: control_dice.for_character(control_dice.class_die(game, "fighter"), modifier(FIGHTER.strength)),
        OGRE: control_dice.for_monster(OGRE.size, OGRE.strength),
    }
    fighter, ogre = (
        Combatant(
            id=who.name,
            name=who.name,
            dc=who.mad().value,
            cm=control_maximum.pathfinder(who.strength, who.dexterity, who.bab, who.size).value,
            attack=who.mab().value,
            dice=dice[who].value,
            size=who.size,
        )
        for who in (FIGHTER, OGRE)
    )
    state = State(game, combatants=(fighter, ogre))
    for say, key, actor, target, faces in (
        (f"The fighter grapples. The ogre's Control Maximum is {ogre.cm}.", "grapple", fighter, ogre, (6,)),
        ("The ogre counters.", "counter", ogre, fighter, (3, 4)),
    ):
        technique, scene = techniques.find(key, state.mode), Scene(state, actor.id, target.id)
        played, outcome = _played(partial(technique.resolve, scene), *faces)
        chance = technique.odds(scene, {}).chance(lambda outcome: outcome.success)
        yield Beat(say, _succeeds(chance), played, " ".join(narrate(state, outcome.facts)))
        state = state.after(outcome.facts)


def _wrestling() -> Iterator[Beat]:
    fighter, ogre = (Wrestler(who.name, who.size, strength=who.strength, dexterity=who.dexterity, bab=who.bab) for who in (FIGHTER, OGRE))
    bout = Bout((fighter, replace(ogre, armour_penalty=HIDE_ARMOUR)))
    for say, seat, other, start in (
        ("The fighter goes straight for a dominant position.", Seat.ATTACKER, Seat.DEFENDER, Stage.START),
        ("The ogre tries to reverse it.", Seat.DEFENDER, Seat.ATTACKER, Stage.DOMINANT),
    ):
        move = bout.chart.move(start, Stage.DOMINANT)
        if move is None:
            raise ValueError("the chart has no such arrow")
        tried = attempt(bout, seat, move)
        played, result = _played(partial(wrestle, bout, tried))
        bout = result.bout
        loser = f"{bout.wrestler(other).name} has taken {bout.harm(other).nonlethal} nonlethal damage"
        outcome = f"{bout.wrestler(seat).name} is on top. {loser}." if result.success else "It fails."
        yield Beat(say, _succeeds(tried.chance()), played, outcome)


def _toss() -> Iterator[Beat]:
    grapple = Grapple(FIGHTER, OGRE)
    for say, action in (("The fighter grabs.", Grapple.grab), ("The ogre tries to escape.", Grapple.escape)):
        rule = partial(action, grapple)
        played, outcome = _played(rule)
        grapple = replace(grapple, hold=outcome.hold)
        now = f"{OGRE.name} is {grapple.victim_condition}, and {FIGHTER.name} is {grapple.holder_condition}."
        yield Beat(say, _succeeds(odds(rule).chance(lambda outcome: outcome.success)), played, now)


_SYSTEMS: dict[str, Callable[[], Iterator[Beat]]] = {"control": _control_points, "wrestling": _wrestling, "toss": _toss}
