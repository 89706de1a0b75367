"""The two fighters as the form describes them, and the fields that record a change."""

from dataclasses import dataclass

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange.fields import written
from gripbook.app.tools.unarmed import form
from gripbook.app.tools.unarmed.form import FighterFields
from gripbook.engine.sizes import Size
from gripbook.engine.systems.unarmed.attacks import Fist, Method
from gripbook.engine.systems.unarmed.brawler import Brawler
from gripbook.engine.systems.unarmed.charts import ChartRow, Style
from gripbook.engine.systems.unarmed.fighters import Armour, Fighter
from gripbook.engine.systems.unarmed.harm import Harm, Pull, a_round_later
from gripbook.engine.systems.unarmed.manoeuvres import Action, Footing, Grip, Location, Prize
from gripbook.engine.systems.unarmed.training import Calling, Training, objection
from gripbook.engine.systems.unarmed.turn import Turn


@dataclass(frozen=True, kw_only=True)
class Corner(Brawler):
    """A brawler, with the fields that it came from and any `objection` to its training."""

    fields: FighterFields
    objection: str | None

    def harm_fields(self, harm: Harm) -> dict[str, str]:
        return written(self.fields.bruises, harm.bruises) | written(self.fields.wounds, harm.wounds)

    def hold_fields(self, hold: ChartRow | None) -> dict[str, str]:
        """For a new hold, or none."""
        key = next((key for key, name in form.HOLDS.items() if hold and name == hold.name), "")
        return {self.fields.hold.name: key, self.fields.held_for.name: ""}

    def grip_fields(self, grip: Grip | None) -> dict[str, str]:
        tied = written(self.fields.grip_tied, bool(grip and grip.tied))
        return {self.fields.grip.name: grip.prize.value if grip else ""} | tied

    def next_round(self) -> dict[str, str] | None:
        """The change that a round passing makes to a stun, if any."""
        later = a_round_later(self.out)
        return None if later == self.out else {self.fields.out.name: later}

    def refreshed(self, harm: Harm) -> dict[str, str]:
        """Between fights, with only this harm left."""
        recovered = {self.fields.exposed.name: "no", self.fields.out.name: "", self.fields.prone.name: "no"}
        return self.harm_fields(harm) | self.hold_fields(None) | self.grip_fields(None) | recovered


@dataclass(frozen=True, eq=False)
class Brawl:
    corners: tuple[Corner, Corner]
    actor: Corner
    target: Corner
    turn: Turn

    @classmethod
    def read(cls, inputs: Inputs) -> "Brawl":
        you, foe = _corner(inputs, form.YOU), _corner(inputs, form.FOE)
        actor, target = (you, foe) if inputs[form.ACTOR] == you.fields.side else (foe, you)
        turn = Turn(
            actor,
            target,
            Action(inputs[form.ACTION]),
            _method(inputs, actor.fields),
            location=Location(inputs[form.LOCATION]),
            move=form.CALLED_MOVES.get(inputs[form.CALLED_MOVE]),
            one_handed=inputs[form.ONE_HANDED],
            footing=Footing(inputs[form.FOOTING]),
            allies=inputs[form.ALLIES],
            prize=Prize(inputs[form.PRIZE]),
            easy_target=inputs[form.EASY],
        )
        return cls((you, foe), actor, target, turn)

    def fresh(self) -> dict[str, str]:
        return self.actor.refreshed(Harm()) | self.target.refreshed(Harm())

    def rested(self) -> dict[str, str]:
        return self.actor.refreshed(self.actor.harm.rested()) | self.target.refreshed(self.target.harm.rested())


def _corner(inputs: Inputs, fields: FighterFields) -> Corner:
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
        exposed=inputs[fields.exposed],
    )
    harm = Harm(inputs[fields.bruises], inputs[fields.wounds])
    level = inputs.get(fields.level) or fields.level.high
    unlawful = objection(training, Calling(inputs[fields.calling]), level)
    hold, out = form.CALLED_MOVES.get(inputs.get(fields.hold) or ""), inputs.get(fields.out) or ""
    grip = Grip(Prize(prize), inputs[fields.grip_tied]) if (prize := inputs.get(fields.grip)) else None
    held_for, prone = inputs[fields.held_for], inputs[fields.prone]
    return Corner(fighter, harm, hold, held_for, out, prone, grip, fields=fields, objection=unlawful)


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
