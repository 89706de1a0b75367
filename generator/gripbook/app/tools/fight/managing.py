"""The taps that run the fight around its actions: undo, who is in it, whose turn it is."""

from collections.abc import Mapping, Sequence
from typing import Any

from gripbook.app.kit.creature_form import FIELDS, edited
from gripbook.app.kit.forms import Form, required, value_of
from gripbook.app.kit.saves.documents import Party, fight_document, snapshot
from gripbook.app.kit.sheet import character_form
from gripbook.app.kit.sheet.arrivals import arrivals
from gripbook.app.kit.stored import creature_in
from gripbook.app.tools.fight import forms
from gripbook.app.tools.fight.acting import cancel
from gripbook.app.tools.fight.screen import LOG_ROWS, Draft, Screen, taking_part
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import tap
from gripbook.engine.control.abilities.spell import SPELL
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.creatures.flat import from_figures
from gripbook.engine.errors import InputError
from gripbook.engine.fight import roster, turns
from gripbook.engine.fight.fight import Member, Setting, Side, Turn
from gripbook.engine.fight.overrides import override
from gripbook.engine.games import Game


@tap
def undo(sitting: Sitting) -> None:
    """While an action is half entered, what is taken back is its last answer, or else its choice of who."""
    draft = sitting.draft
    if sitting.screen.pane or not draft.actor or (draft.provoked and not draft.answers):
        rewind(sitting, sitting.log.done - 1)
    elif draft.answers:
        draft.answers.pop()
        draft.considered = ""
    else:
        cancel(sitting)


@tap
def redo(sitting: Sitting) -> None:
    rewind(sitting, sitting.log.done + 1)


@tap
def rewind(sitting: Sitting, done: int) -> None:
    sitting.log.go_to(max(done, 1) if sitting.tutorial else done)
    screen = sitting.screen
    sitting.screen = Screen(screen.pane if screen.pane in ("log", "order") else "", log_rows=screen.log_rows)
    sitting.screen.recent = taking_part(sitting.log.entries[max(0, done - 1) : done + 1], sitting.log.fight)


@tap
def show(sitting: Sitting, pane: str) -> None:
    screen = sitting.screen
    if screen.pane == "edit":
        screen.draft = Draft()
    screen.pane, screen.log_rows = pane, LOG_ROWS


@tap
def more_log(sitting: Sitting) -> None:
    sitting.screen.log_rows *= 4


@tap
def add(sitting: Sitting, form: Form) -> None:
    required(FIELDS["name"], form)
    creature = edited(Creature("", sitting.setting.game), form).or_refuse()
    _check_figures(creature, ("dc",) if sitting.setting.instant else ("dc", "cm"))
    join(sitting, [Member("", creature, Side(value_of(forms.SIDE, form)))] * value_of(forms.HOW_MANY, form))


@tap
def add_character(sitting: Sitting, form: Form) -> None:
    creature = character_form.character(Creature("", sitting.setting.game), form)
    join(sitting, [Member("", creature, Side.PARTY)], creature.game)


@tap
def add_monster(sitting: Sitting, row: Mapping[str, Any]) -> None:
    join(sitting, [Member("", creature_in(row))], Game.named(row["game"]))


@tap
def add_party(sitting: Sitting, document: Mapping[str, Any], pane: str = "") -> None:
    party = Party.read(document)
    present = [(each.id, each.creature) for each in sitting.fight.members.values() if each.side is Side.PARTY]
    arrived = arrivals((member.creature for member in party.members), present)
    missing = [member for member, each in zip(party.members, arrived, strict=True) if not each.copies]
    if not missing:
        raise InputError(f"Everyone in “{party.name}” is in this fight already.")
    join(sitting, missing, party.game, pane)


@tap
def add_spell(sitting: Sitting, form: Form) -> None:
    name, dice = forms.read_spell(form)
    figures = {"name": name, "dc": required(forms.SAVE_DC, form), "dice": dice, "traits": [SPELL.key]}
    join(sitting, [Member("", from_figures(sitting.setting.game, figures))])


@tap
def edit(sitting: Sitting, form: Form) -> None:
    fight, who = sitting.fight, sitting.draft.actor
    if not who:
        return
    totals = [total.fact(form) for total in forms.totals(fight, who)]
    was = fight[who].creature
    creature = character_form.character(was, form) if was.is_character else edited(was, form).or_refuse()
    _check_figures(creature, ("dc",))
    side = Side(value_of(forms.SIDE, {"side": fight[who].side, **form}))
    if entry := override(fight, Member(who, creature, side), totals):
        sitting.record(entry, who)
    else:
        show(sitting, "")


@tap
def remove(sitting: Sitting) -> None:
    if sitting.draft.actor:
        sitting.record(roster.leave(sitting.fight, sitting.draft.actor))


@tap
def settle(sitting: Sitting, form: Form) -> None:
    game, instant, title = (value_of(field, form) for field in forms.SETTING)
    setting = Setting(Game.named(game), instant, title or "")
    if setting == sitting.setting:
        show(sitting, "")
    else:
        sitting.record(roster.reset(sitting.fight, setting))


@tap
def next_turn(sitting: Sitting) -> None:
    sitting.record(turns.next_turn(sitting.fight))
    sitting.screen.recent = [sitting.fight.turn.who]


@tap
def stop_turns(sitting: Sitting) -> None:
    sitting.record(turns.stop_turns(sitting.fight), pane="order")


@tap
def move_up(sitting: Sitting, who: str) -> None:
    sitting.record(turns.move_up(sitting.fight, who), pane="order")


@tap
def initiative(sitting: Sitting, form: Form) -> None:
    sitting.record(turns.sort_by_initiative(sitting.fight, forms.read_initiatives(sitting.fight, form)), pane="order")


@tap
def start_turns(sitting: Sitting, form: Form) -> None:
    sitting.record(turns.start_turns(sitting.fight, forms.read_initiatives(sitting.fight, form)))
    sitting.screen.recent = [sitting.fight.turn.who]


@tap
def set_turn(sitting: Sitting, form: Form) -> None:
    turn = Turn(required(forms.ROUND, form), form.get("turn", ""))
    sitting.record(turns.set_turn(sitting.fight, turn), turn.who)


@tap
def carry_on(sitting: Sitting) -> None:
    """Makes a new fight that starts where this one stands."""
    sitting.made = fight_document(sitting.origin, sitting.option_texts, [snapshot(sitting.fight)])
    show(sitting, "")


@tap
def begin(sitting: Sitting) -> None:
    if sitting.tutorial and not sitting.log.entries:
        sitting.record(sitting.tutorial.script.opening)
    show(sitting, "")


def _check_figures(creature: Creature, needed: tuple[str, ...]) -> None:
    combatant = combatant_of(creature)
    for name in needed:
        if getattr(combatant.working, name) is None and not combatant.why_unholdable:
            raise FIELDS[name].refusal()


def join(
    sitting: Sitting, members: Sequence[Member], game: Game | None = None, pane: str = "", title: str = ""
) -> None:
    """The first to join settle which game it is. A `title` names a fight that has no name yet."""
    fight, setting = sitting.fight, sitting.setting._replace(title=sitting.setting.title or title)
    if game and not fight.members:
        setting = setting._replace(game=game)
    entry = roster.join(fight, members, None if sitting.log.done and setting == fight.setting else setting)
    if stranger := next((each for each in members if each.creature.system != setting.game), None):
        warning = f"The figures of {stranger.name} are for {stranger.creature.game.label}"
        entry = entry._replace(warning=f"{warning}, and this fight is {setting.game.label}.")
    sitting.record(entry, pane=pane)
