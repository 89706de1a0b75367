"""One fighter seizes one ogre, and the ogre answers, by control points. The other systems' scripts match it."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from gripbook.app.kit.formats import percent
from gripbook.engine.control import control_dice, control_maximum
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.control.technique import find
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.play import play
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size
from gripbook.engine.systems.toss.grappler import Grappler
from gripbook.publish.directive import Place, directive
from gripbook.publish.directives._beats import Beat, tell

D20 = 14
# Thrash and toss's MAB and MAD are the same sums as Pathfinder's CMB and CMD.
FIGHTER = Grappler("Fighter", strength=18, dexterity=12, bab=4)
OGRE = Grappler("Ogre", Size.LARGE, strength=21, dexterity=8, bab=3)


@directive("control-against-an-ogre")
def against_an_ogre(_: Place) -> Markup:
    return tell(_control_points())


def _control_points() -> Iterator[Beat]:
    game = PATHFINDER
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
        technique, scene = find(key, state.mode), Scene(state, actor.id, target.id)
        played = play(partial(technique.resolve, scene), (D20, *faces))
        if (outcome := played.result) is None:
            raise ValueError("the example needs more dice")
        chance = technique.odds(scene, {}).chance(lambda outcome: outcome.success)
        yield Beat(say, f"Succeeds: {percent(chance)}.", played, " ".join(narrate(state, outcome.facts)))
        state = state.after(outcome.facts)
