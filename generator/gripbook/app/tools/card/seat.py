"""A card that follows the GM's fight, drawn from the part of it that the players' view holds."""

from gripbook.app.kit.fragments import render
from gripbook.app.kit.meter import condition_names
from gripbook.app.kit.options import read_options, usable_options
from gripbook.app.kit.saves.entries import read_log
from gripbook.app.tools.card.answers import answers
from gripbook.app.tools.card.card import STRANGER
from gripbook.engine.control import citations as cite
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import State
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.fight import trials
from gripbook.engine.fight.health import life_of

_ANYONE = "anyone"


def draw_seat(seats: object, me: str, facing: str, root: str) -> str:
    """The answers are about the foe whose name is `facing`, or else the one that matters most."""
    match seats:
        case {"options": dict(texts), "entry": entry}:
            fight = read_log([entry]).fight.under(read_options(usable_options(texts)))
        case _:
            raise InputError("This fight is too large to send with the characters’ sheets.")
    state = fight.ledger
    if not (life := life_of(fight, me)).is_up:
        return render("card/fallen", root, life=life, rule=cite.HIT_POINTS, trial=next(trials.due(fight, me), None))
    foes = [state[who] for who in _foes(state, state[me].id)]
    stranger = combatant_of(Creature(STRANGER, state.game), _ANYONE, state.options)
    foe = next((each for each in foes if each.name == facing), foes[0] if foes else stranger)
    scene, known = Scene(state.with_combatant(foe), me, foe.id), "dc" not in foe.assumed
    told = answers(scene, foe_known=known)
    return render("card/seat", root, scene=scene, foes=foes, foe=known, answers=told, names=condition_names(state.mode))


def _foes(state: State, me: str) -> list[str]:
    """Whoever has swallowed me, then my holders from the strongest, then those whom I hold."""
    holders = sorted(state.holds_on(me), key=lambda hold: -hold.control)
    found = (state.status(me).inside, *(hold.holder for hold in holders), *(hold.victim for hold in state.holds_by(me)))
    return list(dict.fromkeys(filter(None, found)))
