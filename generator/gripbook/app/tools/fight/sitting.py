"""Everything that one tap reads or changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gripbook.app.kit.saves.entries import check_readable
from gripbook.app.tools.fight.screen import Draft, Screen
from gripbook.app.tools.fight.tutorial import Lesson, Tutorial
from gripbook.engine.control.effects import Mode
from gripbook.engine.control.option import Options
from gripbook.engine.fight.fight import Fight, Setting
from gripbook.engine.fight.log import Entry, Log
from gripbook.engine.games import Game
from gripbook.engine.games.fifth import FIFTH


@dataclass
class Audience:
    """The GM's choices about the players' view. With `backstage`, this fight stays out of it."""

    figures_shown: bool = False
    foes_arrive_hidden: bool = False
    backstage: bool = False


@dataclass
class Sitting:
    """`game` is the reader's, for a fight that has none yet. `origin` is the id that its copies share."""

    log: Log = field(default_factory=Log)
    screen: Screen = field(default_factory=Screen)
    options: Options = field(default_factory=Options)
    option_texts: Mapping[str, str] = field(default_factory=dict)
    own_options: bool = False
    game: Game = FIFTH
    origin: str = ""
    address: str = ""
    tutorial: Tutorial | None = None
    revision: int = 0
    audience: Audience = field(default_factory=Audience)
    # What the tap gives back, besides the screen.
    recorded: bool = False
    amended: bool = False  # the entry takes the place of the last one
    made: dict[str, Any] | None = None
    _played: tuple[Fight, Fight] | None = None

    @property
    def fight(self) -> Fight:
        """A tap asks for this many times."""
        if not self._played or self._played[0] is not self.log.fight:
            self._played = self.log.fight, self.log.fight.under(self.options)
        return self._played[1]

    @property
    def draft(self) -> Draft:
        return self.screen.draft

    @property
    def setting(self) -> Setting:
        """Until anything has happened, a fight follows the reader's game and the table's options."""
        return self.log.fight.setting if self.log.done else Setting(self.game, self.options.effects == Mode.INSTANT)

    def lesson(self) -> Lesson | None:
        return self.tutorial.lesson(self.fight, self.log.done) if self.tutorial else None

    @property
    def table_mode(self) -> str:
        return "instant" if self.options.effects == Mode.INSTANT else "points"

    @property
    def at_odds_with_table(self) -> bool:
        """Whether the table options have come to count holds another way than this fight, and nobody has said which."""
        own = "instant" if self.setting.instant else "points"
        return not (self.own_options or self.tutorial) and self.table_mode not in (own, self.screen.table_mode or own)

    def record(self, entry: Entry, *involved: str, pane: str = "", amending: bool = False) -> None:
        check_readable(entry, self.log.previous if amending else self.log.fight)
        self.log.record(entry, amending=amending)
        self.clear(pane, [who for who in involved if who in self.log.fight.members])
        self.recorded, self.amended = True, amending

    def clear(self, pane: str, recent: list[str]) -> None:
        self.screen = Screen(pane, recent=recent, table_mode=self.screen.table_mode)
