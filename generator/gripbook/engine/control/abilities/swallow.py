"""Swallow whole. Being swallowed is a state apart from control; the moves in and out are techniques."""

from collections.abc import Iterator

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.details import Detail, Details
from gripbook.engine.control.grips import harm, victims
from gripbook.engine.control.saves import save_words
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.technique import Outcome, Technique, is_legal
from gripbook.engine.creatures.attack import Attack
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.feature import Feature

HIGH_ROLL = Detail("high_roll", "Its bite rolled high enough to swallow", once=True, games=("osr",))


def _bite(feature: Feature) -> str:
    return f"its {feature.attack.lower()}" if feature.attack else "its attack"


def high_roll(feature: Feature) -> str:
    """As in "its bite rolls a natural 20", or empty if it doesn't swallow that way."""
    high = [f"rolls a natural {feature.on_roll}" + " or more" * (feature.on_roll < 20)] if feature.on_roll else []
    high += [f"hits by {feature.margin} or more"] if feature.margin else []
    return f"{_bite(feature)} {' or '.join(high)}" if high else ""


def gulping_attack(creature: Creature) -> Attack | None:
    """The one that swallows by itself on a high roll, if it has one."""
    feature = creature.feature("swallow")
    return (creature.attack_called(feature.attack) or creature.main_attack) if high_roll(feature) else None


def plays(creature: Creature) -> str:
    feature, game = creature.feature("swallow"), creature.game
    bite = _bite(feature)
    if high := high_roll(feature):
        said = f"If {high}, it swallows a {victims(feature)}."
    else:
        how = f" with a hit from {bite}" if feature.attack else ""
        how = (
            " with a grappling attack" + f", and deals {bite}'s damage" * bool(feature.attack)
            if game.wrestles_inside
            else how
        )
        how = f" unless the foe makes {save_words(feature.save, game)}" if feature.save else how
        said = f"It swallows a grappled {victims(feature)}{how}."
    said += f" That deals {feature.first} damage." if feature.first else ""
    each_turn = f" The victim {harm(feature)} as each of the monster's turns starts." if feature.dice else ""
    return said + each_turn + (f" There is room for {feature.room}." if feature.room else "")


def way_out(creature: Creature) -> str:
    feature = creature.feature("swallow")
    inner = "" if feature.inner_ac is None else f", against AC {feature.inner_ac},"
    save = f"make a DC {feature.dc} {creature.game.save_label('con')} or " if feature.dc else ""
    ways = (
        "One who is swallowed comes out when the monster dies, and can strike it from inside.",
        feature.inner_hp and f"Dealing {feature.inner_hp} damage from inside{inner} cuts a way out.",
        feature.threshold and f"After {feature.threshold} damage from inside in one turn, it must {save}spit them out.",
        creature.game.wrestles_inside and "A counter from inside gets them back to its mouth, grappled.",
    )
    return " ".join(way for way in ways if isinstance(way, str))


def after(scene: Scene, technique: Technique, outcome: Outcome) -> Iterator[Reminder]:
    """A hit that was called at the table doesn't say how high the die was."""
    feature = scene.actor.creature.feature("swallow")
    bite = gulping_attack(scene.actor.creature)
    if not (bite and technique.address == f"attack:{bite.key}" and scene.details.settled):
        return
    pair = (scene.actor_id, scene.target_id)
    if is_legal("swallow", Scene(scene.state.after(outcome.facts), *pair, Details(high_roll=True))):
        text = f"If {high_roll(feature)}, {scene.actor.name} swallows {scene.target.name}."
        yield Reminder(text, cite.SWALLOW, "swallow", *pair, HIGH_ROLL.key)


def holding(scene: Scene) -> Iterator[Reminder]:
    if is_legal("swallow", scene):
        text = f"{scene.actor.name} may swallow {scene.target.name}."
        yield Reminder(text, cite.SWALLOW, "swallow", scene.actor_id, scene.target_id)


SWALLOW = Ability(
    "swallow",
    "Swallow",
    "Swallows a grappled foe whole.",
    rule=cite.SWALLOW,
    order=111,
    matters_to=(),
    seizes=True,
    reads=(
        "attack",
        "save",
        "largest",
        "room",
        "first",
        "dice",
        "damage_type",
        "threshold",
        "dc",
        "inner_ac",
        "inner_hp",
        "on_roll",
        "margin",
    ),
    afflicts=lambda scene: scene.has_swallowed,
    after=after,
    holding=holding,
    plays=plays,
    way_out=way_out,
)
