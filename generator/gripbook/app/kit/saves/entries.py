"""Log entries as they are saved, checked strictly on the way in. docs/file-formats.md describes the format."""

import re
from collections.abc import Sequence
from typing import Any, cast

from gripbook.app.kit.forms import clean_name
from gripbook.app.kit.stored import stored_creature
from gripbook.engine.control.state import OF_HOLD, Fact, Kind
from gripbook.engine.creatures.codec import write_creature
from gripbook.engine.errors import InputError
from gripbook.engine.fight.fight import (
    Acted,
    Count,
    Counted,
    Fight,
    FightFact,
    Grouped,
    Lasting,
    Left,
    Member,
    Ordered,
    Setting,
    Shaken,
    Side,
    Turn,
    apply,
)
from gripbook.engine.fight.log import (
    LONGEST_TEXT,
    MOST_COMBATANTS,
    MOST_ENTRIES,
    MOST_FACTS,
    MOST_POINTS,
    Entry,
    Log,
    Throw,
    Tried,
    check_size,
)
from gripbook.engine.games import Game
from gripbook.engine.values import OneOf, Text

_BETWEEN_TWO = (*OF_HOLD, Kind.SWALLOWED)
_WORD = Text(100)
_KINDS = frozenset(Kind)
_COUNTS = frozenset(Count)
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,31}")


def write_entry(entry: Entry) -> dict[str, Any]:
    """Leaves out the parts that are optional and empty."""
    written = {
        "text": entry.text,
        "facts": [_write_fact(fact) for fact in entry.facts],
        "notes": list(entry.notes),
        "dice": [[label, list(faces), total, against] for label, faces, total, against in entry.dice],
        "warning": entry.warning,
        "tried": list(map(list, entry.tried)),
    }
    return {key: value for key, value in written.items() if value or key == "text"}


def read_log(written: object) -> Log:
    """With every entry done."""
    if not isinstance(written, list):
        raise InputError("Its log should be a list.")
    if len(written) > MOST_ENTRIES:
        raise InputError(f"Its log has {len(written):,} entries, and the most is {MOST_ENTRIES:,}.")
    lists = (entry.get("facts") for entry in written if isinstance(entry, dict))
    if sum(len(facts) for facts in lists if isinstance(facts, list)) > MOST_FACTS:
        raise InputError(f"Its log has more than {MOST_FACTS:,} facts.")
    log = Log()
    for number, entry in enumerate(written, 1):
        try:
            log.record(_read_entry(entry, log.fight))
        except InputError as error:
            raise InputError(f"Entry {number} of its log is wrong. {error.message}") from None
    return log


def check_readable(entry: Entry, fight: Fight) -> None:
    """An entry that could be written but not read back would spoil the whole save."""
    _read_entry(write_entry(entry), fight)


def is_id(text: object) -> bool:
    return isinstance(text, str) and bool(_ID.fullmatch(text))


def write_member(member: Member) -> dict[str, Any]:
    """Without its id."""
    return write_creature(member.creature) | {"side": member.side.value} | ({"hidden": True} if member.hidden else {})


def read_member(written: object, game: Game, who: str = "") -> Member:
    creature = stored_creature(written, game)
    given = cast(dict[str, object], written)
    if not isinstance(hidden := given.get("hidden", False), bool):
        raise InputError("A combatant's “hidden” is wrong. It should be true or false.")
    try:
        return Member(who, creature, Side(OneOf(tuple(Side)).load(given.get("side") or Side.FOES)), hidden)
    except InputError as error:
        raise InputError(f"A combatant's “side” is wrong. {error.message}") from None


def _write_fact(fact: FightFact) -> list[Any]:
    match fact:
        case Fact(kind, who, value, by, word):
            return [kind.value, who, value, *([by, word] if word else [by] if by else [])]
        case Acted(who, moves):
            return ["acted", who, *map(list, moves)]
        case Counted(count, who, value):
            return [count.value, who, value]
        case Member():
            return ["creature", fact.id, write_member(fact)]
        case Left(who):
            return ["left", who]
        case Turn(number, who):
            return ["turn", number, who]
        case Ordered(order):
            return ["order", *order]
        case Grouped(on):
            return ["grouped", on]
        case Lasting():
            return ["lasting", *fact]
        case Shaken(who, dcs):
            return ["concentration", who, *dcs]
        case Setting(game, instant, title):
            return ["setting", game, instant, title]


def _read_entry(written: object, fight: Fight) -> Entry:
    if not isinstance(written, dict) or "text" not in written or not written.keys() <= set(Entry._fields):
        raise InputError("An entry has text, and may have facts, notes, dice, a warning and what was tried.")
    facts: list[FightFact] = []
    for fact in _list(written.get("facts", []), MOST_FACTS):
        # Each fact is checked against the fight that the last one left.
        if facts:
            fight = apply(fight, facts[-1])
            check_size(fight, ())
        facts.append(_read_fact(fact, fight))
    return Entry(
        _text(written["text"]),
        tuple(facts),
        tuple(map(_text, _list(written.get("notes", []), 1_000))),
        tuple(map(_read_throw, _list(written.get("dice", []), MOST_COMBATANTS))),
        _text(written.get("warning", "")),
        tuple(map(_read_tried, _list(written.get("tried", []), 1_000))),
    )


def _read_fact(written: object, fight: Fight) -> FightFact:
    match written:
        case ["creature" | "figures", str(who), given] if is_id(who):
            return read_member(given, fight.setting.game, who)
        case ["left", str(who)] if who != fight.turn.who:
            return Left(fight[who].id)
        case [str(kind), str(who), value, str(by), word] if kind in _KINDS and by != who and (by or kind == Kind.TAG):
            return Fact(Kind(kind), fight[who].id, _number(value), by and fight[by].id, _WORD.load(word))
        case ["setting", game, bool(instant), str(title)]:
            return Setting(Game.named(game), instant, clean_name(title))
        case [str(kind), str(who), value] if kind in _COUNTS:
            return Counted(Count(kind), fight[who].id, _number(value, signed=kind == Count.INITIATIVE))
        case [str(kind), str(who), value] if kind in _KINDS and kind not in _BETWEEN_TWO:
            return Fact(Kind(kind), fight[who].id, _number(value))
        case [str(kind), str(who), value, str(by)] if kind in _KINDS and by != who:
            return Fact(Kind(kind), fight[who].id, _number(value), fight[by].id)
    return _read_timing(written, fight)


def _read_timing(written: object, fight: Fight) -> FightFact:
    """The facts about turns, and what ends with them."""
    match written:
        case ["turn", number, str(who)] if bool(number) == bool(who):
            return Turn(_number(number), who and fight[who].id)
        case ["order", *order] if _is_order(order, fight):
            return Ordered(tuple(map(str, order)))
        case ["acted", str(who), *moves] if all(map(_is_move, moves)):
            made = tuple((address, target) for address, target in cast(list[list[str]], moves))
            return Acted(who and fight[who].id, made)
        case ["grouped", bool(on)]:
            return Grouped(on)
        case ["lasting", str(who), str(word), number, str(whose), bool(at_end), str(caster), level]:
            if bool(number) == bool(whose) and word in ("", *fight.ledger.status(who).tags):
                whose, caster = (each and fight[each].id for each in (whose, caster))
                return Lasting(fight[who].id, word, _number(number), whose, at_end, caster, _number(level))
        case ["concentration", str(who), *dcs]:
            return Shaken(fight[who].id, tuple(map(_number, dcs)))
    kind = written[0] if isinstance(written, list) and written and isinstance(written[0], str) else "?"
    raise InputError(f"Its “{kind[:40]}” fact is of no known form, or could not have happened.")


def _is_move(move: object) -> bool:
    return isinstance(move, list) and len(move) == 2 and all(isinstance(part, str) for part in move)


def _is_order(order: Sequence[object], fight: Fight) -> bool:
    return all(map(is_id, order)) and sorted(map(str, order)) == sorted(fight.members)


def _read_throw(written: object) -> Throw:
    match written:
        case [label, faces, total, against]:
            target = None if against is None else _number(against, signed=True)
            return Throw(_text(label), tuple(map(_number, _list(faces, 500))), _number(total, signed=True), target)
    raise InputError("Dice are written as a label, the faces, the total and the number to meet.")


def _read_tried(written: object) -> Tried:
    match written:
        case [str(actor), str(target), name, bool(success)] if is_id(actor) and is_id(target or actor):
            return Tried(actor, target, _text(name), success)
    raise InputError("What was tried is written as two ids, the name of the move, and whether it succeeded.")


def _list(value: object, most: int) -> list[object]:
    if not isinstance(value, list) or len(value) > most:
        raise InputError(f"Facts, notes, dice and faces are lists; this one may have up to {most:,} items.")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise InputError(f"Its words should be text of up to {LONGEST_TEXT:,} characters.")
    return value


def _number(value: object, *, signed: bool = False) -> int:
    low = -MOST_POINTS if signed else 0
    if type(value) is not int or not low <= value <= MOST_POINTS:
        raise InputError(f"Its numbers should be whole, from {low:,} to {MOST_POINTS:,}.")
    return value
