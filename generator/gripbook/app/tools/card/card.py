"""What My card keeps: a character, perhaps a foe, and the control between them. docs/fight-files.md has the format."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gripbook.app.tools.fight import figures
from gripbook.app.tools.fight.entries import read_game
from gripbook.engine.control.conditions import Condition
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import Member
from gripbook.engine.fight.log import MOST_POINTS
from gripbook.engine.games import Game

ME, FOE = "me", "foe"
# Nothing that depends on these figures is shown.
_STRANGER = Combatant(FOE, "The foe", dc=10)


class Card(NamedTuple):
    """`sheet` is the form as it was filled in. `held` is all the control on the character, and `applied` its own."""

    game: Game
    character: Member
    sheet: Mapping[str, str]
    foe: Member | None = None
    held: int = 0
    applied: int = 0
    prone: bool = False

    def scene(self, options: Options) -> Scene:
        most = int(max(Condition)) if options.mode(self.game) is Mode.INSTANT else MOST_POINTS
        foe = self.foe.called(self.foe.name, FOE).combatant if self.foe else _STRANGER
        state = State(self.game, options, (self.character.called(self.character.name, ME).combatant, foe))
        facts = (
            Fact(Kind.CONTROL, ME, min(self.held, most), FOE),
            Fact(Kind.CONTROL, FOE, min(self.applied, most), ME),
            Fact(Kind.PRONE, ME, self.prone),
        )
        return Scene(state.after(facts), ME, FOE)

    def settled(self, options: Options) -> "Card":
        """Without any grip that the rules would end."""
        state = self.scene(options).state
        scene = Scene(state.after(consequences(state)), ME, FOE)
        return self._replace(held=scene.held, applied=scene.control)

    def to_json(self) -> dict[str, Any]:
        foe = self.foe and figures.to_json(self.foe)
        return self._asdict() | {"game": self.game.value, "character": figures.to_json(self.character), "foe": foe}

    @classmethod
    def from_json(cls, data: object) -> "Card":
        match data:
            case {"sheet": dict(sheet), "held": int(held), "applied": int(applied), "prone": bool(prone), **rest} if (
                min(held, applied) >= 0 and all(isinstance(text, str) for text in sheet.values())
            ):
                foe = figures.from_json(rest["foe"]) if rest.get("foe") else None
                character = figures.from_json(rest.get("character"))
                return cls(read_game(rest.get("game")), character, sheet, foe, held, applied, prone)
        raise InputError("A card has a game, a character, its sheet and its control.")
