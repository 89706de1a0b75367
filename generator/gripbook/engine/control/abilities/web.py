"""A web or a net. Throwing it is a technique."""

from gripbook.engine.control import citations as cite
from gripbook.engine.control.ability import Ability
from gripbook.engine.control.grips import victims
from gripbook.engine.control.saves import save_words
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.notation import signed


def plays(creature: Creature) -> str:
    feature = creature.feature("web")
    how = "" if feature.bonus is None else f" on a hit, at {signed(feature.bonus)} against AC"
    how = f" that fails {save_words(feature.save, creature.game)}" if feature.save else how
    return f"It catches a {victims(feature)}{how}. The foe is restrained, and the web then holds by itself."


def way_out(creature: Creature) -> str:
    dc = creature.feature("web").dc
    return f"To get out of its web, counter against {f'DC {dc}' if dc else 'its Grapple DC'} until no control is left."


WEB = Ability(
    "web",
    "Web",
    "Throws a web or a net, which then holds by itself.",
    rule=cite.MONSTER_WEB,
    order=118,
    matters_to=(),
    seizes=True,
    reads=("bonus", "save", "dc", "largest"),
    plays=plays,
    way_out=way_out,
)
