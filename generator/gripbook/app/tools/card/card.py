"""What My card keeps: a character, perhaps a foe, and the control between them. docs/fight-files.md has the format."""

from typing import Any, NamedTuple

from gripbook.app.kit.stored import stored_creature
from gripbook.app.tools.card.character import upgraded
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.techniques.engulf import engulfed
from gripbook.engine.control.techniques.swallow import swallowed
from gripbook.engine.creatures.codec import write_creature
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.fight.log import most_control
from gripbook.engine.games import Game

ME, FOE = "me", "foe"


class Card(NamedTuple):
    """`held` is all the control on the character, and `applied` its own."""

    character: Creature
    foe: Creature | None = None
    held: int = 0
    applied: int = 0
    prone: bool = False
    inside: str = ""  # the foe has "swallowed" or "engulfed" it

    @property
    def game(self) -> Game:
        return self.character.game

    def scene(self, options: Options) -> Scene:
        most = most_control(options.mode(self.game))
        # Nothing that depends on a stranger's figures is shown.
        foe = self.foe or Creature("The foe", self.game)
        state = State(self.game, options, (combatant_of(self.character, ME, options), combatant_of(foe, FOE, options)))
        facts = (
            Fact(Kind.CONTROL, ME, min(self.held, most), FOE),
            Fact(Kind.CONTROL, FOE, min(self.applied, most), ME),
            Fact(Kind.PRONE, ME, self.prone),
            *([Fact(Kind(self.inside), ME, 1, FOE)] if self.inside else []),
        )
        return Scene(state.after(facts), ME, FOE)

    def settled(self, options: Options) -> "Card":
        """Without any grip that the rules would end."""
        state = self.scene(options).state
        scene = Scene(state.after(consequences(state)), ME, FOE)
        still = scene.is_swallowed or scene.state.hold(FOE, ME).engulfed
        return self._replace(held=scene.held, applied=scene.control, inside=self.inside if still else "")

    def taken_in(self, how: str, options: Options) -> "Card":
        """Swallowed or engulfed by its foe, with the control that the rules then give."""
        turned = Scene(self.scene(options).state, FOE, ME)
        facts = swallowed(turned) if how == Kind.SWALLOWED else engulfed(turned)
        scene = Scene(turned.state.after(facts), ME, FOE)
        return self._replace(held=scene.held, applied=scene.control, inside=how)

    def to_json(self) -> dict[str, Any]:
        sheets = {"character": write_creature(self.character), "foe": self.foe and write_creature(self.foe)}
        return {"game": self.game, **self._asdict(), **sheets}

    @classmethod
    def from_json(cls, data: object) -> "Card":
        match data:
            case {"held": int(held), "applied": int(applied), "prone": bool(prone), **rest} if min(held, applied) >= 0:
                game, sheet = Game.named(rest.get("game")), rest.get("sheet", {})
                inside = str(rest.get("inside", ""))
                if (
                    inside in ("", Kind.SWALLOWED, Kind.ENGULFED)
                    and isinstance(sheet, dict)
                    and all(isinstance(text, str) for text in sheet.values())
                ):
                    foe = stored_creature(rest["foe"], game) if rest.get("foe") else None
                    return cls(
                        upgraded(stored_creature(rest.get("character"), game), sheet), foe, held, applied, prone, inside
                    )
        raise InputError("A card has a game, a character and its control.")
