"""A monster's turn: which of its attacks it has made, and which are left.

Where turns aren't kept, a turn lasts until someone else makes an attack or the monster has made all of its own.
"""

from dataclasses import replace

from gripbook.engine.control.details import OPPORTUNITY
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Action, Outcome, Technique
from gripbook.engine.control.techniques import swallow
from gripbook.engine.control.techniques.each_turn import afflictions
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.fight.fight import Acted, Fight
from gripbook.engine.fight.groups import sharing_turn
from gripbook.engine.notation import counted

_ATTACK, _EACH_TURN = "attack", "each-turn"
_BEGUN = ":begun"
# Moves that come from an ability, and are none of its attacks, with that ability's key.
_ABILITY_MOVES = {"drag": "reel", "hurl": "fling", "engulf": "engulf", "web": "web", "death-roll": "death-roll"}
_MOST_MOVES = 200


def made(fight: Fight, who: str) -> list[str]:
    """The addresses of the moves that it has made this turn."""
    return [address for address, _ in fight.acted.moves] if fight.acted.who == who else []


def attacks_made(fight: Fight, who: str) -> int:
    """Of its attacks a round. One that needs a held foe, like a rake, is extra, and so is a move like Reel."""
    creature = fight[who].creature
    return sum(not address.startswith(_EACH_TURN) and not _is_extra(creature, address) for address in made(fight, who))


def spent(fight: Fight, scene: Scene, technique: Technique) -> str | None:
    """Why its turn has no room for this attack. A character has too many ways to gain one for that to be sure."""
    who, creature = scene.actor_id, scene.actor.creature
    named = creature.attack_called(technique.version) if technique.key == _ATTACK else None
    if not named or creature.is_character or scene.details[OPPORTUNITY] or not _its_turn(fight, who):
        return None
    if _is_extra(creature, technique.address):
        return "Already done this turn" if made(fight, who).count(technique.address) >= named.count else None
    most = scene.actor.attacks_per_round
    return f"Has already made {counted(most, 'attack')} this turn" if attacks_made(fight, who) >= most else None


def is_due(fight: Fight, address: str, actor: str, target: str) -> bool:
    """Whether a move that a reminder offers is still to come this turn."""
    if fight.acted.who != actor:
        return True
    if address.startswith(_EACH_TURN):
        return not {(address, target), (address + _BEGUN, target)} & set(fight.acted.moves)
    named = fight[actor].creature.attack_called(address.partition(":")[2])
    return fight.acted.moves.count((address, target)) < (named.count if named else 1)


def counted_off(fight: Fight, scene: Scene, technique: Technique, outcome: Outcome) -> list[Acted]:
    """The fact that adds this move to its turn, if that is worth keeping."""
    who, actor = scene.actor_id, scene.actor
    counts = technique.key == _EACH_TURN or technique.action in (Action.ATTACK, Action.TURN)
    if not counts or scene.details[OPPORTUNITY] or (fight.turn.who and not _its_turn(fight, who)):
        return []
    if not (actor.creature.named_attacks or technique.own):
        return [Acted()] if fight.acted.who else []
    goes_on = fight.acted.who == who and (fight.turn.round or not _starts_a_turn(fight, scene, technique))
    moves = (*(fight.acted.moves if goes_on else ()), (technique.address, scene.target_id), *_begun(scene, outcome))
    return [Acted(who, moves[-_MOST_MOVES:])]


def _its_turn(fight: Fight, who: str) -> bool:
    return who in sharing_turn(fight, fight.turn.who)


def _starts_a_turn(fight: Fight, scene: Scene, technique: Technique) -> bool:
    """Whether the last turn has no room for this move: it is one attack too many, or a second dose of damage."""
    who, creature = scene.actor_id, scene.actor.creature
    if technique.key == _EACH_TURN:
        return _each_own_turn(creature, technique.version) and not is_due(
            fight, technique.address, who, scene.target_id
        )
    return not _is_extra(creature, technique.address) and attacks_made(fight, who) >= scene.actor.attacks_per_round


def _each_own_turn(creature: Creature, ability: str) -> bool:
    return creature.feature(ability).when in (None, "own-turn")


def _begun(scene: Scene, outcome: Outcome) -> list[tuple[str, str]]:
    """Damage each turn that this move has brought on, and that so isn't due until the next."""
    now, was = afflictions(replace(scene, state=scene.state.after(outcome.facts))), afflictions(scene)
    new = (each.key for each in now if each not in was and _each_own_turn(scene.actor.creature, each.key))
    return [(f"{_EACH_TURN}:{key}{_BEGUN}", scene.target_id) for key in new]


def _is_extra(creature: Creature, address: str) -> bool:
    key, _, version = address.partition(":")
    if key == swallow.SWALLOW.key:
        return not swallow.is_an_attack(creature)
    if key in _ABILITY_MOVES:
        return creature.has(_ABILITY_MOVES[key])
    if key != _ATTACK or not (named := creature.attack_called(version)):
        return False
    # The printed roper's four attacks are its tendrils, and it bites as well.
    grabs = sum(each.count for each in creature.attacks if each.grabs)
    only_grabs_counted = creature.printed != Given() and grabs >= (creature.attacks_per_round or 1) > 1
    return named.needs_hold or (only_grabs_counted and not named.grabs)
