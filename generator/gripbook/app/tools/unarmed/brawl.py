"""The two fighters as the form describes them, and the fields that record a change."""

from dataclasses import dataclass

from gripbook.app.kit import Inputs
from gripbook.app.tools.unarmed import form
from gripbook.app.tools.unarmed.form import FighterFields
from gripbook.engine.sizes import Size
from gripbook.engine.systems.unarmed.attacks import Fist, Method
from gripbook.engine.systems.unarmed.charts import ChartRow, Style
from gripbook.engine.systems.unarmed.fighters import Armour, Fighter
from gripbook.engine.systems.unarmed.harm import Harm, Pull
from gripbook.engine.systems.unarmed.manoeuvres import EXPOSURE
from gripbook.engine.systems.unarmed.training import Calling, Training, objection


@dataclass(frozen=True, eq=False)
class Corner:
    """A fighter, with the fields that it came from. `hold` names the hold it has, and `out` a knockout."""

    fields: FighterFields
    fighter: Fighter
    harm: Harm
    hold: str
    held_for: int
    out: str
    objection: str | None

    @property
    def is_down(self) -> bool:
        return bool(self.out) or self.spent_by(self.harm)

    def spent_by(self, harm: Harm) -> bool:
        return self.fighter.hit_points is not None and harm.total >= self.fighter.hit_points

    def harmed(self, harm: Harm) -> dict[str, str]:
        fields = (self.fields.bruises, self.fields.wounds)
        return {field.name: str(min(form.MOST_DAMAGE, points)) for field, points in zip(fields, harm, strict=True)}

    def holding(self, move: ChartRow | None) -> dict[str, str]:
        """A new hold, or none."""
        key = next((key for key, name in form.HOLDS.items() if move and name == move.name), "")
        return {self.fields.hold.name: key, self.fields.held_for.name: ""}

    def refreshed(self, harm: Harm) -> dict[str, str]:
        """Between fights, with only this harm left."""
        return self.harmed(harm) | self.holding(None) | {self.fields.exposed.name: "no", self.fields.out.name: ""}


@dataclass(frozen=True, eq=False)
class Brawl:
    sides: tuple[Corner, Corner]
    actor: Corner
    target: Corner
    method: Method

    @classmethod
    def read(cls, inputs: Inputs) -> "Brawl":
        you, foe = _side(inputs, form.YOU), _side(inputs, form.FOE)
        actor, target = (you, foe) if inputs[form.ACTOR] == you.fields.side else (foe, you)
        return cls((you, foe), actor, target, _method(inputs, actor.fields))

    def fresh(self) -> dict[str, str]:
        you, foe = self.sides
        return you.refreshed(Harm()) | foe.refreshed(Harm())

    def rested(self) -> dict[str, str]:
        """What lasts becomes wounds, so that the next fight's quarter is taken from that fight alone."""
        you, foe = self.sides
        return you.refreshed(Harm(wounds=you.harm.lasting)) | foe.refreshed(Harm(wounds=foe.harm.lasting))


def _side(inputs: Inputs, fields: FighterFields) -> Corner:
    training = Training(
        inputs[fields.punching], inputs[fields.wrestling], inputs[fields.martial_arts], inputs[form.MARTIAL_CULTURE]
    )
    fighter = Fighter(
        name=inputs[fields.name],
        thac0=inputs[fields.thac0],
        ac=inputs[fields.ac],
        strength=inputs[fields.strength],
        dexterity=inputs[fields.dexterity],
        hit_points=inputs.get(fields.hit_points),
        size=Size(inputs[fields.size]),
        legs=inputs[fields.legs],
        armour=Armour(inputs[fields.armour]),
        armed=inputs[fields.armed],
        training=training,
        modifier=inputs[form.MODIFIER],
        exposure=EXPOSURE * inputs[fields.exposed],
    )
    harm = Harm(inputs[fields.bruises], inputs[fields.wounds])
    level = inputs.get(fields.level) or fields.level.high
    unlawful = objection(training, Calling(inputs[fields.calling]), level)
    hold = form.HOLDS.get(inputs.get(fields.hold) or "", "").lower()
    return Corner(fields, fighter, harm, hold, inputs[fields.held_for], inputs.get(fields.out) or "", unlawful)


def _method(inputs: Inputs, fields: FighterFields) -> Method:
    return Method(
        style=Style(inputs[fields.style]),
        pull=Pull(inputs[form.PULL]),
        fist=Fist(inputs[fields.fist]),
        cestus_dice=inputs[fields.cestus_dice] if inputs[fields.fist] == Fist.CESTUS else None,
        cestus_specialist=inputs[fields.cestus_specialist],
        cestus_knockouts=inputs[form.CESTUS_KNOCKOUTS],
        chart_bonus=inputs.get(form.CHART_BONUS),
    )
