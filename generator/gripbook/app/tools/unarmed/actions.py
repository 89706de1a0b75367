"""Turns the chosen action into a rule, its odds, and what carrying on changes."""

from fractions import Fraction

from gripbook.app.kit import Inputs
from gripbook.app.kit.exchange import Plan, Settled, Statistic
from gripbook.app.tools.unarmed import form
from gripbook.app.tools.unarmed.brawl import Brawl
from gripbook.engine.errors import InputError
from gripbook.engine.notation import signed
from gripbook.engine.odds import Odds, odds
from gripbook.engine.systems.unarmed import attacks, manoeuvres
from gripbook.engine.systems.unarmed.attacks import Deed
from gripbook.engine.systems.unarmed.charts import Style
from gripbook.engine.systems.unarmed.fighters import ARMED_DEFENDER
from gripbook.engine.systems.unarmed.harm import Harm, Pull, time_out
from gripbook.engine.systems.unarmed.manoeuvres import CALLED_INITIATIVE, EXPOSURE, Footing, Location, Manoeuvre, Terms
from gripbook.engine.table import Rule, Table


def plan(brawl: Brawl, inputs: Inputs) -> Plan:
    action = inputs[form.ACTION]
    act = _rule(action, brawl, inputs)
    outcomes = odds(act)
    shock = inputs[brawl.target.fields.shock] if inputs[form.KNOCKOUTS] == "shock" else None

    def rule(table: Table) -> Settled:
        outcome = act(table)
        return _settled(action, brawl, outcome, time_out(table, shock) if outcome.knockout else "")

    damage = outcomes.mean(lambda outcome: outcome.damage.value)
    averages = [Statistic("damage", "Average damage", damage)] if damage else []
    label = brawl.method.style.label if action == "attack" else form.ACTIONS[action]
    title = f"{brawl.actor.fighter.name}: {label.lower()}"
    return Plan(
        title, rule, _chances(action, brawl, outcomes), averages, _notes(action, brawl), _reminders(action, brawl)
    )


def _rule(action: str, brawl: Brawl, inputs: Inputs) -> Rule[Deed]:
    actor, target, method = brawl.actor.fighter, brawl.target.fighter, brawl.method
    if action == "hold" and not brawl.actor.hold:
        raise InputError(f"{actor.name} has no hold to keep. Wrestle for one.", form.ACTION.name)
    one_handed, location = inputs[form.ONE_HANDED], Location(inputs[form.LOCATION])
    move = form.CALLED_MOVES.get(inputs[form.CALLED_MOVE])
    rules: dict[str, Rule[Deed]] = {
        "attack": lambda table: attacks.attack(actor, target, method, table, held=bool(brawl.target.hold)),
        "hold": lambda table: attacks.keep_hold(actor, target, brawl.actor.held_for, method.pull, table),
        "called-shot": lambda table: (
            manoeuvres.called_move(actor, target, method, move, table)
            if method.style is Style.WRESTLING
            else manoeuvres.called_blow(actor, target, method, location, table)
        ),
        "disarm": lambda table: manoeuvres.disarm(actor, target, method, table),
        "grab": lambda table: manoeuvres.grab(actor, target, method, table, one_handed),
        "parry": lambda table: manoeuvres.parry(actor, target, method, table),
        "pin": lambda table: manoeuvres.pin(actor, target, method, table),
        "trip": lambda table: manoeuvres.trip(actor, target, method, table, Footing(inputs[form.FOOTING])),
        "sap": lambda table: manoeuvres.sap(actor, target, method, table),
        "overbear": lambda table: manoeuvres.overbear(actor, target, table, inputs[form.ALLIES]),
        "struggle": lambda table: manoeuvres.struggle(actor, target, table, one_handed),
    }
    return rules[action]


def _chances(action: str, brawl: Brawl, outcomes: Odds[Deed]) -> list[Statistic]:
    hits = "Hits" if action in ("attack", "called-shot", "sap") else "Succeeds"
    breaks = outcomes.chance(lambda outcome: outcome.breaks_hold)
    others = [
        Statistic("knockout", "Knocks out", outcomes.chance(lambda outcome: outcome.knockout)),
        Statistic("hold", "Gets a hold", outcomes.chance(lambda outcome: outcome.move and outcome.move.hold)),
        Statistic("breaks_free", "Breaks free", breaks if brawl.target.hold else Fraction(0)),
    ]
    success = Statistic("success", hits, outcomes.chance(lambda outcome: outcome.success))
    return [success, *(other for other in others if other.value)]


def _terms(action: str, brawl: Brawl) -> Terms:
    manoeuvre = next((manoeuvre for manoeuvre in Manoeuvre if manoeuvre == action), None)
    return manoeuvres.terms(manoeuvre, brawl.target.fighter.armed) if manoeuvre else Terms()


def _notes(action: str, brawl: Brawl) -> list[str]:
    actor, target, style = brawl.actor.fighter, brawl.target.fighter, brawl.method.style
    terms, attacking = _terms(action, brawl), action == "attack"
    notes = {
        f"{actor.name} is {brawl.actor.out or 'out of hit points'}.": brawl.actor.is_down,
        f"{actor.name} hasn't learned {style.label.lower()}, which takes a slot.": not actor.training.knows(style),
        f"{target.name} is armed, and strikes first at {signed(ARMED_DEFENDER)} to hit and damage.": (
            target.armed and attacking
        ),
        "The blow is pulled.": brawl.method.pull is not Pull.NOTHING,
        f"To see whether the blow numbs or disables, give {target.name}'s hit points.": (
            action == "called-shot" and style is not Style.WRESTLING and target.hit_points is None
        ),
        f"Announce it before initiative, which is {CALLED_INITIATIVE} worse.": terms.called,
        f"{actor.name}'s AC is {EXPOSURE} worse until their next attack.": terms.exposing,
    }
    return [note for note, applies in notes.items() if applies]


def _reminders(action: str, brawl: Brawl) -> list[str]:
    actor, method = brawl.actor.fighter, brawl.method
    extra = actor.training.extra_attacks(method.style) and not actor.armed
    reminders = {
        "One extra attack a round, if both hands are empty.": extra,
        "Odds are for the best move in reach.": attacks.chart_bonus(actor, method),
    }
    return [reminder for reminder, applies in reminders.items() if applies and action == "attack"]


def _settled(action: str, brawl: Brawl, outcome: Deed, knocked_out: str) -> Settled:
    actor, target, move, damage = brawl.actor, brawl.target, outcome.move, outcome.damage
    deed = f"{actor.fighter.name}: {move.name.lower()}" if move else f"{actor.fighter.name} {outcome.effect}"
    sentences = [f"{deed}, for {damage.value} damage." if damage.steps else f"{deed}."]
    bruises, wounds = target.harm
    harm = Harm(bruises, wounds + damage.value) if outcome.lasting else Harm(bruises + damage.value, wounds)
    changes = target.harmed(harm) | {actor.fields.exposed.name: "yes" if _terms(action, brawl).exposing else "no"}
    if action == "hold":
        longer = {actor.fields.held_for.name: str(min(form.MOST_ROUNDS, actor.held_for + 1))}
        changes |= longer if outcome.success else actor.holding(None)
    if outcome.disarms:
        changes[target.fields.armed.name] = "no"
    if move and move.hold:
        sentences.append("It is a hold.")
        changes |= actor.holding(move)
    if move and move.floors:
        sentences.append(f"{target.fighter.name} is on the ground.")
    if knocked_out:
        sentences.append(f"{target.fighter.name} is {knocked_out}.")
        changes[target.fields.out.name] = knocked_out
    spent = target.spent_by(harm)
    if spent and not target.spent_by(target.harm):
        sentences.append(f"{target.fighter.name} is out of hit points.")
    if target.hold and (spent or outcome.breaks_hold):
        sentences.append(f"The {target.hold} is broken.")
        changes |= target.holding(None)
    data = {"move": move.name if move else None, "damage_dealt": damage.value, "knockout": outcome.knockout}
    figures = [("Damage", damage)] if damage.steps else []
    return Settled("succeeds" if outcome.success else "fails", sentences, changes, figures, data)
