"""Every technique, one to a file, in the order that lists show them."""

from gripbook.engine.control.effects import Mode
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.technique import Technique
from gripbook.engine.control.techniques.bonus_grapple import BONUS_GRAPPLE
from gripbook.engine.control.techniques.brute_defense import BRUTE_DEFENSE
from gripbook.engine.control.techniques.coil import COIL
from gripbook.engine.control.techniques.constrict import CONSTRICT
from gripbook.engine.control.techniques.counter import COUNTER
from gripbook.engine.control.techniques.coup_de_grace import COUP_DE_GRACE
from gripbook.engine.control.techniques.drag import DRAG
from gripbook.engine.control.techniques.escape_artist import ESCAPE_ARTIST
from gripbook.engine.control.techniques.escape_strangle import ESCAPE_STRANGLE
from gripbook.engine.control.techniques.fling import FLING
from gripbook.engine.control.techniques.grapple import GRAPPLE
from gripbook.engine.control.techniques.inflict_pain import INFLICT_PAIN
from gripbook.engine.control.techniques.injure_grappling import INJURE_GRAPPLING
from gripbook.engine.control.techniques.injure_striking import INJURE_STRIKING
from gripbook.engine.control.techniques.instant_counter import INSTANT_COUNTER
from gripbook.engine.control.techniques.instant_grapple import INSTANT_GRAPPLE
from gripbook.engine.control.techniques.instant_injury import INSTANT_INJURY
from gripbook.engine.control.techniques.instant_takedown import INSTANT_TAKEDOWN
from gripbook.engine.control.techniques.instant_throw import INSTANT_THROW
from gripbook.engine.control.techniques.let_go import LET_GO
from gripbook.engine.control.techniques.recover import RECOVER
from gripbook.engine.control.techniques.shove import SHOVE
from gripbook.engine.control.techniques.stand import STAND
from gripbook.engine.control.techniques.strangle import STRANGLE
from gripbook.engine.control.techniques.strike import STRIKE
from gripbook.engine.control.techniques.strike_and_hold import STRIKE_AND_HOLD
from gripbook.engine.control.techniques.stunning_throw import STUNNING_THROW
from gripbook.engine.control.techniques.take_hold import TAKE_HOLD
from gripbook.engine.control.techniques.take_item import TAKE_ITEM
from gripbook.engine.control.techniques.takedown import TAKEDOWN
from gripbook.engine.control.techniques.weapon_grapple import WEAPON_GRAPPLE
from gripbook.engine.errors import InputError

TECHNIQUES = (
    GRAPPLE,
    WEAPON_GRAPPLE,
    STRIKE_AND_HOLD,
    BONUS_GRAPPLE,
    TAKE_HOLD,
    COUNTER,
    ESCAPE_ARTIST,
    BRUTE_DEFENSE,
    ESCAPE_STRANGLE,
    TAKEDOWN,
    STUNNING_THROW,
    INFLICT_PAIN,
    STRANGLE,
    TAKE_ITEM,
    INJURE_GRAPPLING,
    INJURE_STRIKING,
    STRIKE,
    COUP_DE_GRACE,
    COIL,
    CONSTRICT,
    DRAG,
    FLING,
    SHOVE,
    LET_GO,
    STAND,
    RECOVER,
)

# Each has the key of the technique that it stands in for.
INSTANT_TECHNIQUES = (
    INSTANT_GRAPPLE,
    INSTANT_COUNTER,
    INSTANT_TAKEDOWN,
    INSTANT_THROW,
    INSTANT_INJURY,
    STRIKE,
    DRAG,
    FLING,
    SHOVE,
    LET_GO,
    STAND,
)


def techniques_in(mode: Mode) -> tuple[Technique, ...]:
    return INSTANT_TECHNIQUES if mode is Mode.INSTANT else TECHNIQUES


def find(key: str, mode: Mode) -> Technique:
    for technique in techniques_in(mode):
        if technique.key == key:
            return technique
    keys = ", ".join(technique.key for technique in techniques_in(mode))
    under = "Under Instant Conditions, choose" if mode is Mode.INSTANT else "Choose"
    raise InputError(f"{under} from {keys}.", "technique")


def offered(scene: Scene) -> list[Technique]:
    """Those worth listing for this actor and target, whether locked or not."""
    return [technique for technique in techniques_in(scene.state.mode) if technique.offered(scene)]
