"""A monster's turn: which of its attacks it has made, and which are left.

Where turns aren't kept, a turn lasts until someone else makes an attack or the monster has made all of its own.
"""

from gripbook.engine.control.details import OPPORTUNITY
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Action, Technique
from gripbook.engine.creatures.creature import Creature, Given
from gripbook.engine.fight.fight import Acted, Fight
from gripbook.engine.notation import counted

_ATTACK, _EACH_TURN = "attack", "each-turn"
_MOST_MOVES = 200


def made(fight: Fight, who: str) -> list[str]:
    """The addresses of the moves that it has made this turn."""
    return [address for address, _ in fight.acted.moves] if fight.acted.who == who else []


def attacks_made(fight: Fight, who: str) -> int:
    """Of its attacks a round. One that needs a held foe, like a rake, is extra."""
    creature = fight[who].creature
    return sum(not address.startswith(_EACH_TURN) and not _is_extra(creature, address) for address in made(fight, who))


def spent(fight: Fight, scene: Scene, technique: Technique) -> str | None:
    """Why its turn has no room for this attack. Only a table that keeps turns can be sure of that."""
    who, creature = scene.actor_id, scene.actor.creature
    named = creature.attack_called(technique.version) if technique.key == _ATTACK else None
    if not named or fight.turn.who != who or scene.details[OPPORTUNITY]:
        return None
    if _is_extra(creature, technique.address):
        return "It has done that this turn" if made(fight, who).count(technique.address) >= named.count else None
    most = scene.actor.attacks_per_round
    return f"It has made its {counted(most, 'attack')} this turn" if attacks_made(fight, who) >= most else None


def is_due(fight: Fight, address: str, actor: str, target: str) -> bool:
    """Whether a move that a reminder offers is still to come this turn."""
    if fight.acted.who != actor:
        return True
    if address.startswith(_EACH_TURN):
        late = attacks_made(fight, actor) and fight[actor].creature.feature(address.partition(":")[2]).when != "touch"
        return not late and (address, target) not in fight.acted.moves
    named = fight[actor].creature.attack_called(address.partition(":")[2])
    return fight.acted.moves.count((address, target)) < (named.count if named else 1)


def counted_off(fight: Fight, scene: Scene, technique: Technique) -> list[Acted]:
    """The fact that adds this move to its turn, if that is worth keeping."""
    who, actor = scene.actor_id, scene.actor
    counts = technique.key == _EACH_TURN or technique.action in (Action.ATTACK, Action.TURN)
    if not counts or scene.details[OPPORTUNITY] or fight.turn.who not in ("", who):
        return []
    if not (actor.creature.named_attacks or technique.own):
        return [Acted()] if fight.acted.who else []
    over = not fight.turn.round and attacks_made(fight, who) >= actor.attacks_per_round
    goes_on = fight.acted.who == who and (not over or _is_extra(actor.creature, technique.address))
    moves = (*(fight.acted.moves if goes_on else ()), (technique.address, scene.target_id))
    return [Acted(who, moves[-_MOST_MOVES:])]


def _is_extra(creature: Creature, address: str) -> bool:
    key, _, version = address.partition(":")
    if key != _ATTACK or not (named := creature.attack_called(version)):
        return False
    # The printed roper's four attacks are its tendrils, and it bites as well.
    grabs = sum(each.count for each in creature.attacks if each.grabs)
    only_grabs_counted = creature.printed != Given() and grabs >= (creature.attacks_per_round or 1) > 1
    return named.needs_hold or (only_grabs_counted and not named.grabs)
