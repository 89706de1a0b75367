"""The effects of every condition in each of the four modes. Rolls and the tables on the pages both read these."""

from dataclasses import replace

from gripbook.engine.control import citations as cite
from gripbook.engine.control.conditions import HELD_CONDITIONS, Condition
from gripbook.engine.control.effects import Actions, Effects, Mode, Speed

STUN_RECOVERY_DC = 15
COUP_DE_GRACE_DC = 10

_RANGED = "Ranged attackers have advantage too."
_SILENCED = "Can be silenced by the holder’s hand, and carried like an object."


def _out(name: str, rule: str, *notes: str) -> Effects:
    return Effects(name, rule, actions=Actions.NONE, reactions=False, move=Speed.NONE, notes=notes)


def _listed(rule: str, *held: Effects) -> dict[Condition, Effects]:
    return {Condition.FREE: Effects("free", rule), **dict(zip(HELD_CONDITIONS, held, strict=True))}


def _table(rule: str = cite.EFFECTS_TABLE) -> dict[Condition, Effects]:
    cover = "May have cover behind the holder."
    return _listed(
        rule,
        Effects("grabbed", rule, must_drag=True, miscast=2),
        Effects("grappled", rule, attack=-2, defence=-2, move=Speed.HALF, must_drag=True, miscast=3),
        Effects("restrained", rule, attack=-5, defence=-5, move=Speed.NONE, miscast=5),
        replace(_out("incapacitated", rule, cover, _SILENCED), hit_as_object=True, fails_saves=True),
    )


def _fifth(rule: str = cite.FIFTH_CONDITIONS) -> dict[Condition, Effects]:
    grappled = Effects("grappled", rule, reactions=False, move=Speed.HALF, must_drag=True)
    restrained = Effects("restrained", rule, disadvantage=True, exposed=True, reactions=False, move=Speed.NONE)
    return _listed(
        rule,
        Effects("grabbed", rule, must_drag=True),
        replace(grappled, notes=("Takes no other reaction either, and gains no bonus to speed.",)),
        replace(restrained, poor_saves=True, notes=(_RANGED,)),
        replace(_out("incapacitated", rule, _RANGED, _SILENCED), exposed=True, fails_saves=True),
    )


def _pathfinder(rule: str = cite.PATHFINDER_CONDITIONS) -> dict[Condition, Effects]:
    grabbed = Effects("grabbed", rule, attack=-2, spares_grappling=True, defence=-1, move=Speed.HALF, must_drag=True)
    grappled = replace(grabbed, name="grappled", defence=-2, reactions=False, move=Speed.NONE, must_drag=False)
    pinned = Effects("pinned", rule, defence=-4, loses_dexterity=True, actions=Actions.ESCAPE, reactions=False)
    concentration = "Needs a concentration check to cast."
    hiding = "Cannot hide from the holder. Turning invisible gives only +2 against grappling attacks."
    pinned_notes = (
        "May use Escape Artist to get free, and may speak and think.",
        "Casts only spells with no somatic or material component, and needs a concentration check.",
    )
    coup = f"Open to sneak attacks, and to a coup de grace: Fortitude DC {COUP_DE_GRACE_DC} + damage, or die."
    return _listed(
        rule,
        replace(grabbed, notes=("Cannot run or charge.", concentration)),
        replace(grappled, notes=("Can do nothing that needs two hands.", concentration, hiding)),
        replace(pinned, move=Speed.NONE, notes=pinned_notes),
        replace(_out("helpless", rule, coup, _SILENCED), dexterity_zero=True, melee_against=4, fails_saves=True),
    )


def _instant(rule: str = cite.INSTANT_CONDITIONS) -> dict[Condition, Effects]:
    return _listed(
        rule,
        Effects("clinched", rule, attack=-2, defence=-2, move=Speed.NONE),
        Effects("hindered", rule, attack=-5, defence=-5, move=Speed.NONE, dex_saves=-5),
        Effects("pinned", rule, attack=-10, defence=-5, actions=Actions.ESCAPE, move=Speed.NONE, fails_dex_saves=True),
        replace(_out("helpless", rule, "Speaks only with the holder’s leave."), defence=-5, fails_dex_saves=True),
    )


def _instant_holder(rule: str = cite.INSTANT_CONDITIONS) -> dict[Condition, Effects]:
    def saves(penalty: str) -> tuple[str]:
        return (f"{penalty} Dexterity saves while keeping the hold.",)

    return _listed(
        rule,
        Effects("holding a clinch", rule, must_drag=True),
        Effects("hindering a foe", rule, defence=-2, must_drag=True, notes=saves("Has −2 to")),
        Effects("holding a pin", rule, defence=-5, move=Speed.NONE, notes=saves("Has −5 to")),
        Effects("holding a foe helpless", rule, defence=-5, move=Speed.NONE, notes=saves("Fails")),
    )


EFFECTS = {Mode.TABLE: _table(), Mode.FIFTH: _fifth(), Mode.PATHFINDER: _pathfinder(), Mode.INSTANT: _instant()}

# Instant Conditions have these, by the victim's condition, in place of the Attacking Grappler table.
INSTANT_HOLDER = _instant_holder()

_PRONE = Effects("prone", cite.PRONE)
_INSTANT_PRONE = replace(
    _PRONE,
    attack=-2,
    melee_against=2,
    dex_saves=-2,
    notes=("Ranged attackers take −2.", "Takes melee damage with dice one size larger."),
)
PRONE = {
    Mode.TABLE: _INSTANT_PRONE,
    Mode.FIFTH: replace(
        _PRONE,
        disadvantage=True,
        exposed=True,
        notes=("Attackers from further off have disadvantage.", "Can only crawl, or stand up."),
    ),
    Mode.PATHFINDER: replace(
        _PRONE,
        attack=-4,
        defence=-4,
        notes=(
            "Gains +4 AC instead against ranged attacks, and can shoot nothing but a crossbow.",
            "Standing up is a move action, and provokes an attack.",
        ),
    ),
    Mode.INSTANT: _INSTANT_PRONE,
}
# The modes in which melee damage to a prone creature is a die type larger.
PRONE_STEPS_DAMAGE = (Mode.TABLE, Mode.INSTANT)

SWALLOWED = Effects("swallowed", cite.SWALLOW, reactions=False, notes=("Is blinded, and out of reach from outside.",))
ENGULFED = Effects("engulfed", cite.ENGULF, notes=("Cannot breathe.",))


def out_of_reach(effects: Effects) -> Effects:
    """For one who is swallowed: less what is about attacks on it, and what being swallowed says already."""
    notes = () if effects.name == _PRONE.name else tuple(note for note in effects.notes if note != _RANGED)
    return replace(effects, exposed=False, melee_against=0, manoeuvres_against=0, reactions=True, notes=notes)


_STUNNED = _out("stunned", cite.STUNNED)
STUNNED = {
    Mode.TABLE: _STUNNED,
    Mode.FIFTH: replace(
        _STUNNED,
        fails_saves=True,  # the book counts the stunned as incapacitated
        notes=(f"Recovers on a DC {STUN_RECOVERY_DC} Constitution save as each turn starts.",),
    ),
    Mode.PATHFINDER: replace(
        _STUNNED, defence=-2, loses_dexterity=True, manoeuvres_against=4, notes=("Drops anything held.",)
    ),
    Mode.INSTANT: _STUNNED,
}
