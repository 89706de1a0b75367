"""A creature's grappling figures, to copy out. Templates have this as the filter `summary`."""

from collections.abc import Iterator

from gripbook.app.kit import markdown
from gripbook.app.kit.formats import minus
from gripbook.app.kit.markdown import Item
from gripbook.app.kit.meter import condition_names
from gripbook.engine.control.conditions import thresholds
from gripbook.engine.control.telling import Told, tell
from gripbook.engine.creatures.assumptions import stand_ins
from gripbook.engine.creatures.combatant import Combatant
from gripbook.engine.notation import counted, listed, signed


def summary(combatant: Combatant, told: Told | None = None) -> str:
    """`told` is for a page that has more to say of its moves than its sheet does."""
    creature = combatant.creature
    about = (creature.calling, creature.size and creature.size.label, creature.game.label)
    items = (*_figures(combatant), *_deeds(combatant, told or tell(creature)))
    return markdown.write(combatant.name, ", ".join(filter(None, about)), items)


def _figures(it: Combatant) -> Iterator[Item]:
    """One that its sheet doesn't settle is left out, since a stand-in would pass for a fact once it is pasted."""
    found, written = it.working, it.written
    if it.why_unholdable:
        yield Item(text=f"{it.why_unholdable}.")
    if found.dc:
        yield Item("Grapple DC", minus(it.dc))
    if found.attack:
        yield Item("Grappling attack", signed(it.attack))
    if found.dice:
        yield Item("Control dice", minus(it.dice))
    if it.cm is not None:
        yield Item("Control Maximum", f"{it.cm}{_bands(it, it.cm)}")
    body = ("" if it.ac is None else f"AC {minus(it.ac)}", counted(it.hp, "hit point") if it.hp else "")
    if not it.is_spell:
        yield Item(text=", ".join((*filter(None, body), f"{counted(it.attacks_per_round, 'attack')} a round")))
    drained = (f"{points} {written.score_name(key)} drained" for key, points in written.lost.items())
    if changes := [*(each.name for each in written.temporaries), *drained]:
        yield Item(text=f"These figures include {listed(changes)}.")
    if written.is_character and not it.assumed and (assumed := stand_ins(it)):
        yield Item(text=f"Until you enter more, this assumes {assumed}.")


def _bands(it: Combatant, maximum: int) -> str:
    names = condition_names(it.creature.game.mode)
    reached = ((condition, span) for condition, span in thresholds(maximum).items() if not it.why_never(condition))
    bands = [f"{names[condition].lower()} at {span}" for condition, span in reached if span]
    return f" ({', '.join(bands)})" if bands else ""


def _deeds(it: Combatant, told: Told) -> Iterator[Item]:
    for deed in (*told.attacks, *told.abilities):
        yield Item(f"{deed.name} ×{deed.times}." if deed.times > 1 else f"{deed.name}.", deed.text)
    if it.creature.unread:
        yield Item(text=f"Play these as its stat block says: {', '.join(it.creature.unread)}.")
    if not it.written.is_character:
        yield Item("Getting away.", " ".join(told.ways_out))
