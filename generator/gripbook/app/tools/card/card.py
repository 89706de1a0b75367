"""What one card keeps: a character, its foes, and the control between them. docs/file-formats.md has the format."""

from collections import Counter
from typing import Any, NamedTuple

from gripbook.app.kit.stored import stored_creature
from gripbook.app.tools.card.format_1 import upgraded
from gripbook.engine.control.consequences import consequences
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.control.recounting import recounted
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

ME = "me"
MOST_FOES = 12
STRANGER = "The foe"
POINTS, STEPS = "points", "steps"
_DAMAGED = "A card has a game, a character and its control."


class Foe(NamedTuple):
    """`held` is its control on the character, and `applied` the character's on it. A stranger has no `creature`."""

    creature: Creature | None = None
    held: int = 0
    applied: int = 0
    inside: str = ""  # it has "swallowed" or "engulfed" the character
    # The two amounts as they stood in the other way of counting, to give back if the table returns to it.
    held_before: int = 0
    applied_before: int = 0


class Card(NamedTuple):
    """The answers are about the foe that it is `facing`. In its scene, each foe's id is its place in the list."""

    character: Creature
    foes: tuple[Foe, ...] = (Foe(),)
    facing: int = 0
    prone: bool = False
    counting: str = ""  # its control is in POINTS or STEPS; a new card, or an early save, doesn't say

    @property
    def game(self) -> Game:
        return self.character.game

    @property
    def foe(self) -> Foe:
        return self.foes[self.facing]

    def with_foe(self, **changes: Any) -> "Card":
        foes = (foe._replace(**changes) if place == self.facing else foe for place, foe in enumerate(self.foes))
        return self._replace(foes=tuple(foes))

    def scene(self, options: Options) -> Scene:
        most, facts = most_control(options.mode(self.game)), [Fact(Kind.PRONE, ME, self.prone)]
        # Nothing that depends on a stranger's figures is shown.
        sheets = [foe.creature or Creature(STRANGER, self.game) for foe in self.foes]
        combatants, names = [combatant_of(self.character, ME, options)], Counter(sheet.name for sheet in sheets)
        for place, (foe, sheet) in enumerate(zip(self.foes, sheets, strict=True)):
            who, kind = str(place), "Foe" if sheet.name == STRANGER else sheet.name
            numbered = names[sheet.name] > 1 or (sheet.name == STRANGER and len(sheets) > 1)
            combatants.append(combatant_of(sheet.called(f"{kind} {place + 1}") if numbered else sheet, who, options))
            facts += [
                Fact(Kind.CONTROL, ME, min(foe.held, most), who),
                Fact(Kind.CONTROL, who, min(foe.applied, most), ME),
            ]
            facts += [Fact(Kind(foe.inside), ME, 1, who)] if foe.inside else []
        return Scene(State(self.game, options, tuple(combatants)).after(facts), ME, str(self.facing))

    def counted_for(self, options: Options) -> "Card":
        """With its control in points or in steps, whichever the table now counts."""
        wanted = STEPS if options.mode(self.game) is Mode.INSTANT else POINTS
        past_steps = any(max(foe.held, foe.applied) > most_control(Mode.INSTANT) for foe in self.foes)
        now = self._replace(counting=self.counting or (POINTS if past_steps else wanted))
        if now.counting == wanted:
            return now
        earlier = (foe._replace(held=foe.held_before, applied=foe.applied_before) for foe in now.foes)
        before = now._replace(foes=tuple(earlier), counting=wanted)
        # The earlier amounts come back if they still mean the same. The holds on the character count as one.
        before_as_now, fresh = before._recounted(options), now._recounted(options)
        same_held = [foe.held for foe in before_as_now.foes] == [foe.held for foe in now.foes]
        foes = (
            foe._replace(
                held=foe.held_before if same_held else new.held,
                applied=foe.applied_before if old.applied == foe.applied else new.applied,
                held_before=foe.held,
                applied_before=foe.applied,
            )
            for foe, old, new in zip(now.foes, before_as_now.foes, fresh.foes, strict=True)
        )
        return before._replace(foes=tuple(foes))

    def _recounted(self, options: Options) -> "Card":
        state = self.scene(options.but(effects=Mode.INSTANT.value if self.counting == STEPS else "usual")).state
        return self._as_in(state.after(recounted(state)))

    def settled(self, options: Options) -> "Card":
        """Without any grip that the rules would end."""
        state = self.scene(options).state
        return self._as_in(state.after(consequences(state)))

    def taken_in(self, how: str, options: Options) -> "Card":
        """Swallowed or engulfed by its foe, with the control that the rules then give."""
        turned = Scene(self.scene(options).state, str(self.facing), ME)
        return self._as_in(turned.state.after(swallowed(turned) if how == Kind.SWALLOWED else engulfed(turned)))

    def _as_in(self, state: State) -> "Card":
        foes = []
        for place, foe in enumerate(self.foes):
            hold, who = state.hold(str(place), ME), str(place)
            inside = Kind.SWALLOWED if state.status(ME).inside == who else Kind.ENGULFED if hold.engulfed else ""
            foes.append(foe._replace(held=hold.control, applied=state.hold(ME, who).control, inside=str(inside)))
        return self._replace(foes=tuple(foes))

    def to_json(self) -> dict[str, Any]:
        foes = [foe._asdict() | {"creature": foe.creature and write_creature(foe.creature)} for foe in self.foes]
        return {"game": self.game, **self._asdict(), "character": write_creature(self.character), "foes": foes}

    @classmethod
    def from_json(cls, data: object) -> "Card":
        """Format 1 had one foe, whose keys were the card's own."""
        if not isinstance(data, dict):
            raise InputError(_DAMAGED)
        game = Game.named(data.get("game"))
        match {"foes": [data | {"creature": data.get("foe")}], "facing": 0, "sheet": {}} | data:
            case {"foes": list(foes), "facing": int(facing), "prone": bool(prone), "sheet": dict(sheet)} if (
                0 <= facing < len(foes) <= MOST_FOES
                and all(isinstance(text, str) for text in sheet.values())
                and (counting := data.get("counting", "")) in ("", POINTS, STEPS)
            ):
                character = upgraded(stored_creature(data.get("character"), game), sheet)
                return cls(character, tuple(_read_foe(foe, game) for foe in foes), facing, prone, counting)
        raise InputError(_DAMAGED)


def _read_foe(data: object, game: Game) -> Foe:
    match {"held_before": 0, "applied_before": 0} | data if isinstance(data, dict) else None:
        case {"held": int(held), "applied": int(applied), "held_before": int(was), "applied_before": int(had), **rest}:
            inside = rest.get("inside", "")
            if inside in ("", Kind.SWALLOWED, Kind.ENGULFED) and min(held, applied, was, had) >= 0:
                creature = stored_creature(rest["creature"], game) if rest.get("creature") else None
                return Foe(creature, held, applied, str(inside), was, had)
    raise InputError(_DAMAGED)
