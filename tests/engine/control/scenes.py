"""Setting up a hold and playing a technique from it. "a" acts on "b"; any other id is a bystander."""

from gripbook.engine.control.details import Details
from gripbook.engine.control.option import Options
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.state import Fact, Kind, State
from gripbook.engine.control.technique import find
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import from_figures, read_figures
from gripbook.engine.games import Game
from gripbook.engine.play import play

USUAL = {"dc": 15, "cm": 20, "attack": 4, "dice": "1d8+2"}


def combatant(who, game="5e", **figures):
    """From figures as a save of format 1 gives them."""
    return combatant_of(from_figures(game, read_figures(figures)), who)


def scene(game="osr", *, a=None, b=None, cp=0, held=0, facts=(), options=None, **details):
    """Both sides have the `USUAL` figures, but for `a` and `b`. Grappling is mutual only if `options` says so."""
    facts = [
        Fact(Kind(kind), *rest) for kind, *rest in [("control", "b", cp, "a"), ("control", "a", held, "b"), *facts]
    ]
    figures = {who: {} for fact in facts for who in (fact.who, fact.by) if who} | {"a": a or {}, "b": b or {}}
    cast = tuple(combatant(who, game, **{"name": who.upper(), **USUAL, **own}) for who, own in figures.items())
    state = State(Game.named(game), Options(**{"mutual": False, **(options or {})}), cast).after(facts)
    return Scene(state, "a", "b", Details(**details))


def technique(scene, key):
    return find(key, scene.state.mode)


def locked(scene, key):
    return technique(scene, key).locked(scene)


def chance(scene, key):
    assert locked(scene, key) is None
    return technique(scene, key).odds(scene).chance(lambda outcome: outcome.success)


def attack(scene, key="grapple"):
    """The first d20 that the technique asks for, as (bonus, target, edge)."""
    check = play(technique(scene, key).prepare(scene)).asking.question
    return check.bonus.value, check.target and check.target.value, check.edge


def outcome(scene, key, *faces, **choices):
    """The faces must be exactly those that the technique needs."""
    assert locked(scene, key) is None
    choices = {name: str(value) for name, value in choices.items()}
    played = play(lambda table: technique(scene, key).resolve(scene, table), faces, choices)
    assert played.asking is None
    return played.result


def result(scene, key, *faces, **choices):
    """What changes, such as {"cp": 3, "prone": 1, "own_prone": 1}. None if the technique fails."""
    success, facts, _ = outcome(scene, key, *faces, **choices)
    return {_name(fact): fact.value for fact in facts} if success else None


def _name(fact):
    if fact.kind is Kind.CONTROL:
        return {("a", "b"): "cp", ("b", "a"): "held"}.get((fact.by, fact.who), f"{fact.by}_on_{fact.who}")
    return f"own_{fact.kind}" if fact.who == "a" else str(fact.kind)
