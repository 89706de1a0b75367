"""The taps that run the fight around its actions: undo, who is in it, and how it is set up."""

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
from gripbook.app.tools.fight.repeating import take_back_move
from gripbook.app.tools.fight.screen import LOG_ROWS, Area, Draft, taking_part
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import tap
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError
from gripbook.engine.fight import roster
from gripbook.engine.fight.fight import Member, Setting, Side
from gripbook.engine.fight.overrides import override
from gripbook.engine.games import Game


@tap
def undo(sitting: Sitting) -> None:
    """While an action is half entered, what is taken back is its last answer, or else its choice of who."""
    draft = sitting.draft
    if sitting.screen.pane in ("area", "tag", "cast"):
        show(sitting, "")
    elif sitting.screen.pane or not draft.actor or (draft.provoked and not draft.answers):
        rewind(sitting, sitting.log.done - 1)
    elif draft.answers:
        draft.answers.pop()
        draft.considered = ""
    elif draft.made:
        take_back_move(sitting)
    else:
        cancel(sitting)


@tap
def redo(sitting: Sitting) -> None:
    rewind(sitting, sitting.log.done + 1)


@tap
def rewind(sitting: Sitting, done: int) -> None:
    sitting.log.go_to(max(done, 1) if sitting.tutorial else done)
    screen, recent = sitting.screen, taking_part(sitting.log.entries[max(0, done - 1) : done + 1], sitting.log.fight)
    sitting.clear(screen.pane if screen.pane in ("log", "order") else "", recent)
    sitting.screen.log_rows = screen.log_rows


@tap
def show(sitting: Sitting, pane: str) -> None:
    screen = sitting.screen
    if screen.pane in ("edit", "area", "cast"):
        screen.draft, screen.area = Draft(), Area()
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
def edit(sitting: Sitting, form: Form) -> None:
    fight, who = sitting.fight, sitting.draft.actor
    if not who:
        return
    totals = [total.fact(form) for total in forms.totals(fight, who)]
    was = fight[who].creature
    creature = character_form.character(was, form) if was.is_character else edited(was, form).or_refuse()
    _check_figures(creature, ("dc",))
    form = {**forms.placing(fight[who]), **form}
    member = Member(who, creature, Side(value_of(forms.SIDE, form)), value_of(forms.HIDDEN, form))
    if entry := override(fight, member, totals):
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
    sitting.screen.table_mode = sitting.table_mode


@tap
def follow_table(sitting: Sitting, switch: bool) -> None:
    """Answers whether to count holds as the table options now do."""
    if switch and sitting.at_odds_with_table:
        sitting.record(roster.reset(sitting.fight, sitting.setting._replace(instant=not sitting.setting.instant)))
    sitting.screen.table_mode = sitting.table_mode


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
    if sitting.audience.foes_arrive_hidden:
        members = [each._replace(hidden=each.hidden or each.side is Side.FOES) for each in members]
    entry = roster.join(fight, members, None if sitting.log.done and setting == fight.setting else setting)
    if stranger := next((each for each in members if each.creature.system != setting.game), None):
        warning = f"The figures of {stranger.name} are for {stranger.creature.game.label}"
        entry = entry._replace(warning=f"{warning}, and this fight is {setting.game.label}.")
    sitting.record(entry, pane=pane)
