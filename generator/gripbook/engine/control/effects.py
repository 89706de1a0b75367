"""What a condition does, in the terms that every mode shares."""

from dataclasses import dataclass
from enum import StrEnum

from gripbook.engine.notation import signed


class Mode(StrEnum):
    """Which list says what the conditions do."""

    TABLE = "table"
    FIFTH = "5e"
    PATHFINDER = "pf1"
    INSTANT = "instant"


class Actions(StrEnum):
    ANY = "any"
    ESCAPE = "escape"
    NONE = "none"


class Speed(StrEnum):
    FULL = "full"
    HALF = "half"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Effects:
    """One condition in one mode, complete in itself: a worse condition repeats what it keeps of a lesser one."""

    name: str
    rule: str
    attack: int = 0
    spares_grappling: bool = False  # `attack` leaves out rolls to grapple or get free
    disadvantage: bool = False  # on its own attacks
    advantage: bool = False
    poor_checks: bool = False  # disadvantage in contests
    saves: int = 0
    poor_saves: bool = False  # disadvantage on those of Strength and Dexterity
    fails_saves: bool = False  # those of Strength and Dexterity
    dex_saves: int = 0
    fails_dex_saves: bool = False
    defence: int = 0  # to its AC and Grapple DC
    exposed: bool = False  # melee attacks on it have advantage
    elusive: bool = False  # attacks on it have disadvantage
    suffers_criticals: bool = False  # every melee hit on it is one
    melee_against: int = 0
    manoeuvres_against: int = 0
    loses_dexterity: bool = False
    dexterity_zero: bool = False
    hit_as_object: bool = False
    actions: Actions = Actions.ANY
    reactions: bool = True
    move: Speed = Speed.FULL
    must_drag: bool = False
    miscast: int = 0  # the highest face of a d6 that loses a spell
    notes: tuple[str, ...] = ()

    @property
    def lines(self) -> tuple[str, ...]:
        """Everything above as short sentences, for a page or a card."""
        acts = self.actions is not Actions.NONE
        spared = ", except to grapple or get free" if self.spares_grappling else ""
        against = "gain" if self.melee_against > 0 else "take"
        said = (
            (not acts, "Takes no actions or reactions."),
            (self.actions is Actions.ESCAPE, "Can only try to get free."),
            (self.attack, f"Has {signed(self.attack)} to attacks{spared}."),
            (self.disadvantage, "Has disadvantage on attacks."),
            (self.advantage, "Has advantage on attacks."),
            (self.poor_checks, "Has disadvantage in contests."),
            (self.saves, f"Has {signed(self.saves)} to saves."),
            (self.poor_saves, "Has disadvantage on Strength and Dexterity saves."),
            (self.fails_saves, "Fails Strength and Dexterity saves, which need movement."),
            (self.dex_saves, f"Has {signed(self.dex_saves)} to Dexterity saves."),
            (self.fails_dex_saves, "Fails Dexterity saves."),
            (self.defence, f"Has {signed(self.defence)} to AC and Grapple DC."),
            (self.loses_dexterity, "Loses any Dexterity bonus to AC and Grapple DC."),
            (self.dexterity_zero, "Counts as having Dexterity 0."),
            (self.exposed, "Melee attackers have advantage."),
            (self.elusive, "Attackers have disadvantage."),
            (self.suffers_criticals, "Takes a critical from every melee hit."),
            (self.melee_against, f"Melee attackers {against} {signed(self.melee_against)}."),
            (self.manoeuvres_against, f"Foes gain {signed(self.manoeuvres_against)} to grapple."),
            (self.hit_as_object, "Is as easy to hit as an object."),
            (self.move is Speed.HALF, "Moves at half speed."),
            (self.move is Speed.NONE, "Cannot move."),
            (self.must_drag, "Moves only by dragging or flinging the foe."),
            (acts and not self.reactions, "Makes no opportunity attacks."),
            (self.miscast, f"Miscasts a spell on 1–{self.miscast} on a d6."),
        )
        return (*(line for applies, line in said if applies), *self.notes)
