"""What the party page asks. The page owns the saves: it sends them all, and stores those that come back as `writes`."""

from collections.abc import Callable
from dataclasses import asdict

from gripbook.app.bridge import Json
from gripbook.app.kit.forms import fitting, refusal_of
from gripbook.app.kit.fragments import render
from gripbook.app.kit.options import read_options, usable_options
from gripbook.app.kit.saves.documents import Party
from gripbook.app.kit.saves.links import link_to
from gripbook.app.kit.sheet.character_form import BLANK, LEVEL
from gripbook.app.kit.sheet.view import sheet_of
from gripbook.app.kit.stored import to_link
from gripbook.app.tools.party.roster import PARTY_NAME, Roster, Screen
from gripbook.engine.control.option import USUAL, Options
from gripbook.engine.creatures.creature import Creature
from gripbook.engine.creatures.figures import combatant_of
from gripbook.engine.errors import InputError


def respond(request: Json) -> Json:
    """A party that can't be read is named in `unreadable`, with why, and is left alone."""
    parties, unreadable = {}, {}
    for key, document in request["parties"].items():
        try:
            parties[key] = Party.read(document)
        except InputError as error:
            unreadable[key] = error.message
    roster, reply = Roster(dict(parties), Screen(**fitting(Screen(), request["screen"]))), {}
    try:
        if request["tap"]:
            tap: Callable[..., object] = getattr(roster, request["tap"][0])
            tap(*request["tap"][1:])
    except InputError as error:
        reply = refusal_of(error)
    now = roster.parties
    writes = {
        key: now[key].document() if key in now else None for key in parties | now if parties.get(key) != now.get(key)
    }
    html = draw(roster, request["root"], request["site"], read_options(usable_options(request["options"])))
    said = roster.screen.told if writes else ""
    return {
        **reply,
        "html": html,
        "screen": asdict(roster.screen),
        "writes": writes,
        "unreadable": unreadable,
        "say": said,
    }


def draw(roster: Roster, root: str, site: str = "", options: Options = USUAL) -> str:
    screen, chosen = roster.screen, roster.chosen
    parties = dict(sorted(roster.parties.items(), key=lambda each: (each[1].name.casefold(), each[0])))
    party = parties.get(screen.party)
    if screen.pane == "arrival":
        return render("party/arrival", root, arrivals=roster.arrivals, parties=parties)
    if screen.pane == "edit" or not parties:
        # The next to join is most likely of the same game and level as the last.
        last = party.members[-1].creature if party else BLANK
        level = {LEVEL.name: str(last.level)} if last.classes and not chosen else {}
        sheet = sheet_of(
            chosen or Creature("", last.system, edition=last.edition if last.classes else None), options, **level
        )
        return render("party/edit", root, screen=screen, party=party, chosen=chosen, first=not parties, sheet=sheet)
    if party and screen.pane == "rename":
        return render("party/rename", root, party=party, field=PARTY_NAME)
    if party and screen.pane == "send":
        sent = (Party.of_one(chosen) if chosen else party).document()
        return render(
            "party/send", root, sent=sent, chosen=chosen, link=link_to(f"{site}party/", sent), code=to_link(sent)
        )
    figures = {
        key: [combatant_of(each.creature, options=options) for each in party.members] for key, party in parties.items()
    }
    return render("party/list", root, screen=screen, parties=parties, figures=figures)
