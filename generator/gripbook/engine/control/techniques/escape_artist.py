"""Escape Artist: Pathfinder's skill stands in for a counter's attack roll, and its control only breaks the grip."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.advantage import with_edges
from gripbook.engine.control.control_roll import control_roll
from gripbook.engine.control.details import BONUS
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Source
from gripbook.engine.control.technique import ATTACK_DETAILS, FAILED, Outcome, Technique
from gripbook.engine.control.techniques import counter
from gripbook.engine.table import Check, Rule, Table
from gripbook.engine.working import Figure


def prepare(scene: Scene) -> Rule[Outcome]:
    details, control = scene.details, control_roll(scene)
    bonus = Figure.start("Escape Artist", scene.actor.escape_artist or 0, cite.RULING_ESCAPE_ARTIST)
    check = Check("Escape Artist", bonus.adjusted("Other modifiers", details[BONUS]), scene.target_standing.dc)
    check = with_edges(check, [*counter.loose_grip(scene), Source(details.edge, "the situation")], scene.state)

    def rule(table: Table) -> Outcome:
        if not (table.passes(check) if details.settled is None else details.settled):
            return FAILED
        broken = control.roll(table)
        return Outcome(True, (scene.held_becomes(scene.held - broken),) if broken else ())

    return rule


def suits(scene: Scene) -> bool:
    return scene.state.game == "pf1" and scene.actor.escape_artist is not None


def needs(scene: Scene) -> str | None:
    return counter.needs(scene) if suits(scene) else "Needs PF1's Escape Artist skill"


ESCAPE_ARTIST = Technique(
    "escape-artist",
    "Escape Artist",
    "Roll the skill against the holder's Grapple DC. Your control dice loosen the grip, but build no hold.",
    rule=cite.RULING_ESCAPE_ARTIST,
    order=70,
    prepare=prepare,
    needs=needs,
    suits=suits,
    escapes=True,
    scores=True,
    details=ATTACK_DETAILS,
)
