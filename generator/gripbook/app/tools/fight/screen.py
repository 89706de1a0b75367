"""What is selected and half entered. It is saved with the fight after every tap, but is no part of its log."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from gripbook.app.kit.forms import fitting
from gripbook.engine.control.details import Hit
from gripbook.engine.control.state import Fact
from gripbook.engine.control.technique import read_details, techniques
from gripbook.engine.fight.acting import DAMAGE, Move
from gripbook.engine.fight.fight import Acted, Fight, Turn
from gripbook.engine.fight.log import Entry
from gripbook.engine.table import Edge

LOG_ROWS = 30


@dataclass
class Draft:
    """An action on its way in. Each of its `answers` is one tap, so that any can be taken back."""

    actor: str = ""
    target: str = ""
    technique: str = ""
    details: dict[str, Any] = field(default_factory=dict)
    answers: list[list[Any]] = field(default_factory=list)
    forced: bool = False
    by_faces: bool = False  # dice are entered one at a time, and not as totals
    amount: str = ""  # the pad is for "damage", "heal", "temporary" or "control", and not for a technique
    offset: int = 0  # added to the pad's keys
    considered: str = ""  # the answer to a choice that is being previewed
    others: bool = False  # the techniques that don't suit this pair are listed too
    adjusting: bool = False  # the modifiers are showing
    interrupted: list[str] = field(default_factory=list)  # the actor, target and technique that provoked this
    provoked: bool = False  # the opportunity attack that this provokes has been dealt with
    series: list[str] = field(default_factory=list)  # the key and title of the series that this is one move of
    queue: list[list[str]] = field(default_factory=list)  # the actor and technique of each move still to come
    # Of each so far: its actor and technique, then the successes, the text and the count of facts before it.
    made: list[list[Any]] = field(default_factory=list)
    succeeded: int = 0

    def move(self) -> Move:
        details, faces, totals, choices, called = dict(self.details), [], {}, {}, {}
        for kind, *answer in self.answers:
            if kind in ("faces", "rolled"):
                faces += answer
            elif kind == "total":
                totals[answer[0]] = answer[1]
            elif kind == "struck":
                details["verdict"], totals[DAMAGE] = Hit.HIT, answer[0]
            elif kind == "called":
                called[answer[0]] = answer[1]
            elif kind == "choice":
                choices[answer[0]] = answer[1]
            else:
                details[kind] = answer[0]
        declared = read_details(details)
        return Move(
            self.actor, self.technique, self.target, declared, tuple(faces), totals, choices, self.forced, called
        )

    @property
    def rolling(self) -> bool:
        """Once the app has rolled one die of an action, it rolls the rest."""
        return any(answer[0] == "rolled" for answer in self.answers)


@dataclass
class Area:
    """Who is about to be hurt together, and whether each takes half."""

    halved: dict[str, bool] = field(default_factory=dict)
    save: str = ""  # the kind of save whose DC the pad is asking for
    thrown: dict[str, list[Any]] = field(default_factory=dict)  # the saves that the app has rolled

    def share(self, caught: Iterable[str]) -> str:
        """Which they take: "full", "half", "mixed", or nothing."""
        halved = {self.halved.get(who) for who in caught}
        return "mixed" if len(halved) > 1 else {True: "half", False: "full", None: ""}[halved.pop()]


def taking_part(entries: Iterable[Entry], fight: Fight) -> list[str]:
    """Those in the fight whom these entries are about."""
    named: list[str] = []
    for fact in (fact for entry in entries for fact in entry.facts):
        if isinstance(fact, Fact):
            named += (fact.who, fact.by)
        elif isinstance(fact, Acted | Turn):
            named.append(fact.who)
    return [who for who in dict.fromkeys(named) if who in fight.members]


@dataclass
class Screen:
    """With no `pane`, it shows the combatants."""

    pane: str = ""
    draft: Draft = field(default_factory=Draft)
    recent: list[str] = field(default_factory=list)  # who took part in the last action
    earned: list[list[str]] = field(default_factory=list)  # the reminders that it earned
    log_rows: int = LOG_ROWS
    last: Draft = field(default_factory=Draft)  # the last action, for making it again
    area: Area = field(default_factory=Area)
    table_mode: str = ""  # the table's way of counting holds, when the fight was last known to suit it

    @classmethod
    def read(cls, saved: object) -> "Screen":
        """Whatever doesn't fit is dropped, since nothing here is worth refusing a fight for."""
        given = saved if isinstance(saved, dict) else {}
        draft, last = _draft(given.get("draft")), _draft(given.get("last"))
        return cls(**fitting(cls(), given), draft=draft, last=last, area=Area(**fitting(Area(), given.get("area"))))


def _draft(saved: object) -> Draft:
    draft = Draft(**fitting(Draft(), saved))
    if draft.technique and all(each.key != draft.technique.partition(":")[0] for each in techniques()):
        return Draft()  # It was a house rule that this site lacks.
    if type(edge := draft.details.get("edge")) is int:  # as format 1 kept it
        draft.details = draft.details | {"edge": Edge(edge).name.lower()}
    return draft
