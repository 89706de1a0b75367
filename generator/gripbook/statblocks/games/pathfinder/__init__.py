"""Pathfinder, first edition."""

import re

from gripbook.engine.creatures.limits import MOST_FEATS
from gripbook.engine.notation import signed
from gripbook.statblocks.games.draft import Draft, is_dash, quoted
from gripbook.statblocks.games.pathfinder import attacks, holds
from gripbook.statblocks.games.pathfinder.specials import specials, split

_SAVES = {"con_save": "fort(?:itude)?", "dex_save": "ref(?:lex)?", "wis_save": "will"}
_RIDERS = re.compile(r"[+-]? ?[0-9]+ ?((?:[(\[][^()\[\]]*+[)\]]? ?)++|(?:[,;/] ?|(?<= ))[+-]?[0-9][^;]{0,80})")
_GRAPPLE = r"(?:grappl[a-z]*|grab\b)"
_NOT_A_RIDER = re.compile(rf"(?:can'?t|cannot|immune)[^0-9]*|(?<!or )(?<!and )maintain[a-z]* (?:a )?{_GRAPPLE}", re.I)


def fill(draft: Draft) -> None:
    draft.size()
    draft.scores()
    draft.challenge()
    draft.hit_points()
    draft.numbers("ac", "bab", "cmb", "cmd", "cmb_grapple", "cmd_grapple")
    _refuse_swapped(draft)
    _rider(draft, "cmb")
    _rider(draft, "cmd")
    for key, label in _SAVES.items():
        draft.bonus(key, label, "saves")
    draft.bonus("acrobatics", "acrobatics", "skills")
    draft.bonus("escape_artist", "escape ?artist", "skills")
    # Bonus feats end in a raised B, and those from other books in the book's initials.
    feats = (
        re.sub(r"(?<=[a-z)]) ?(?:B|APG|UC|UM|ACG|\[[A-Z]{1,4}\])$", "", feat)
        for feat in split(draft.text("feats"), "[,;]")
    )
    draft.put("feats", [feat for feat in feats if 1 < len(feat) <= 80 and feat.isprintable()][:MOST_FEATS])
    _special_cases(draft)
    found = specials(draft)
    attacks.fill(draft, found)
    holds.fill(draft, found)


def _rider(draft: Draft, key: str) -> None:
    """The figure for grappling in "+5 (+7 trip, +9 grapple)", "18 (20 vs. disarm and grapple)" or "(grapple +9)"."""
    base, found = draft.values.get(key), _RIDERS.match(draft.text(key))
    riders = _NOT_A_RIDER.sub("", found[1]).strip(" ,;/()[]") if found else ""
    if not re.search(_GRAPPLE, riders, re.I):
        return
    if base is None:
        draft.warn(f"{key}_grapple", f"{quoted(riders)} was left out, because its usual {key.upper()} isn't known.")
        return
    number = r"([+-]?[0-9]{1,3})(?![0-9])"
    pattern = rf"{_GRAPPLE}[^0-9+-]{{0,60}}{number}" if riders[0].isalpha() else rf"{number}[^0-9]{{0,60}}?{_GRAPPLE}"
    if not (rider := re.search(pattern, riders, re.I)):
        draft.warn(f"{key}_grapple", f"{quoted(riders)} says something about grappling that can't be read.")
        return
    figure = int(rider[1])
    if figure < base and (rider[1][0] == "+" or (key == "cmd" and figure < 0)):
        draft.guess(
            f"{key}_grapple", f"The {rider[1]} for grappling is below the {key.upper()}, so it was added to it."
        )
        figure += base
    draft.put(f"{key}_grapple", figure)


def _refuse_swapped(draft: Draft) -> None:
    """CMD is CMB plus 10 plus Dexterity, so only the clumsiest creature's two figures come close."""
    cmb, cmd = draft.values.get("cmb"), draft.values.get("cmd")
    if cmb is not None and cmd is not None and cmb >= cmd + 2:
        for key in ("cmb", "cmd"):
            draft.values.pop(f"{key}_grapple", None)
            draft.doubt(
                key, f"CMB {signed(cmb)} and CMD {cmd} look swapped: CMD is the higher. What is its {key.upper()}?"
            )


def _special_cases(draft: Draft) -> None:
    kind = f"{draft.text('type')} {draft.text('subtype')}".lower()
    swarm = "swarm" in kind
    draft.abilities["swarm"] = swarm
    draft.abilities["incorporeal"] = "incorporeal" in f"{kind} {draft.text('defences')}".lower()
    # An elemental's type is outsider, so these don't come by themselves.
    draft.abilities |= dict.fromkeys(("no-breath", "no-criticals"), "elemental" in kind)
    draft.put("no_strength", is_dash(draft.text("str")))
    unholdable = re.search(r"(?:can'?t|cannot) be [a-z, ]{0,40}grappled", draft.text("cmd"), re.I)
    no_cmd = is_dash(draft.text("cmd")) and not swarm
    draft.abilities["immune"] = bool(unholdable) or no_cmd or "grappl" in draft.text("immunities").lower()
    steady = re.search(r"(?:can'?t|cannot) be [a-z, ]{0,40}tripped", draft.text("cmd"), re.I)
    draft.abilities["immune-to-prone"] = bool(steady or re.search(r"prone|\btrip", draft.text("immunities"), re.I))
