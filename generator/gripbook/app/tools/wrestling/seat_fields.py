"""The fields that describe one wrestler. Every seat has the same set, under its own prefix."""

from collections.abc import Mapping

from gripbook.app.kit import Group, Inputs, Number, Parsed, Pick, Slot, Switch, Text, size_field
from gripbook.app.kit.exchange.fields import written
from gripbook.app.kit.sheet_fields import limited, optional_bonus, score
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.sizes import Size
from gripbook.engine.systems.wrestling.armour import FORM, armour_penalty
from gripbook.engine.systems.wrestling.bout import Harm, Seat
from gripbook.engine.systems.wrestling.wrestler import Style, Wrestler

MOST_DAMAGE = 99_999


class SeatFields:
    def __init__(self, seat: Seat, example: Mapping[str, str]) -> None:
        self.title = seat.capitalize()
        self.when = {"ally": ("yes",)} if seat is Seat.ALLY else {}
        self.own = own = "" if seat is Seat.ATTACKER else f"{seat}_"
        wab = (f"{own}wab",)

        self.size = size_field(f"{own}size", "Size", example=example["size"])
        self.strength = score(f"{own}str", "Strength score", example["str"])
        self.dexterity = score(f"{own}dex", "Dexterity score", example["dex"])
        self.bab = limited(
            f"{own}bab", "Base attack", limits.BASE_ATTACK, default="0", example=example["bab"], resets=wab
        )
        self.armour = Parsed(
            f"{own}armour",
            "Armour",
            armour_penalty,
            FORM,
            hint="Its name or its check penalty",
            example=example["armour"],
        )
        styles = {style.value: style.label for style in Style}
        self.style = Pick(f"{own}style", "Style", styles, default=Style.FORCE, resets=wab)

        self.name = Text(f"{own}name", "Name", example=example["name"])
        self.wab = Number(f"{own}wab", "Wrestling bonus", -40, 100, hint="Leave blank to have it worked out")
        self.escape_artist = optional_bonus(f"{own}escape_artist", "Escape Artist", "The total skill bonus")
        self.own_armour = Parsed(
            f"{own}own_armour",
            "Armour's own penalty",
            armour_penalty,
            FORM,
            hint="Not counting armour training or a shield",
        )
        self.strength_damage = Number(f"{own}str_damage", "Strength damage", 0, 999, default="0")
        self.dexterity_damage = Number(f"{own}dex_damage", "Dexterity damage", 0, 999, default="0")
        self.nonlethal = Number(f"{own}nonlethal", "Nonlethal damage", 0, MOST_DAMAGE, default="0")
        self.lethal = Number(f"{own}lethal", "Lethal damage", 0, MOST_DAMAGE, default="0")
        self.prone = Switch(f"{own}prone", "Prone")
        self.disabled = Switch(f"{own}disabled", "Disabled")
        self.unconscious = Switch(f"{own}unconscious", "Unconscious")

    def groups(self) -> tuple[Group, Group]:
        main = (self.name, self.size, self.strength, self.dexterity, self.bab, self.armour, self.style)
        rare = (self.wab, self.escape_artist, self.own_armour, *self.harm_fields())
        own = tuple(field.name for field in (*main, *rare))
        position = () if self.when else ("from", "top", "under", "to")
        slot = Slot(f"{self.own}creature", self.title, self._inherited, game=PATHFINDER, resets=own, ends=position)
        return (
            Group(self.title, main, when=self.when, slot=slot),
            Group(f"{self.title}: bonuses and injuries", rare, folded=True, when=self.when),
        )

    def wrestler(self, inputs: Inputs) -> Wrestler:
        return Wrestler(
            inputs.get(self.name) or self.title,
            Size(inputs[self.size]),
            inputs[self.strength],
            inputs[self.dexterity],
            inputs[self.bab],
            Style(inputs[self.style]),
            inputs.get(self.armour) or 0,
            inputs.get(self.own_armour),
            inputs.get(self.wab),
            inputs.get(self.escape_artist),
        )

    def harm(self, inputs: Inputs) -> Harm:
        return Harm._make(inputs[field] for field in self.harm_fields())

    def changes(self, before: Harm, after: Harm) -> dict[str, str]:
        values: dict[str, str] = {}
        for field, old, new in zip(self.harm_fields(), before, after, strict=True):
            if new != old:
                values |= written(field, new)
        return values

    def _inherited(self, creature: Creature, _: Inputs) -> dict[str, object]:
        own, names = Wrestler.of(creature), ("name", "size", "strength", "dexterity", "bab", "escape_artist")
        return {getattr(self, name).name: getattr(own, name) for name in names} | {self.armour.name: own.armour_penalty}

    def harm_fields(self) -> tuple[Number | Switch, ...]:
        """In the order of `Harm`."""
        damage = (self.nonlethal, self.lethal, self.strength_damage, self.dexterity_damage)
        return (*damage, self.prone, self.disabled, self.unconscious)
