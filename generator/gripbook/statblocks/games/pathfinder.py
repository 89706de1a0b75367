"""Pathfinder, first edition."""

import re
from dataclasses import replace

from gripbook.engine.creatures.limits import MOST_FEATS
from gripbook.engine.notation import signed
from gripbook.statblocks.games.draft import COUNT_WORDS, Draft, dice_in, is_dash, quoted, whole

_SAVES = {"con_save": "fort(?:itude)?", "dex_save": "ref(?:lex)?", "wis_save": "will"}
_ATTACK = re.compile(
    rf"(?:(?P<count>[0-9]{{1,2}}|{'|'.join(COUNT_WORDS)}) )?"
    r"(?P<name>(?:\+[0-9] )?[a-z][a-z' -]{0,60}?) ?(?:\([a-z -]{1,30}\) ?(?=[+-][0-9]))?"
    r"(?P<bonuses>[+-] ?[0-9]{1,3}(?: ?/ ?[+-][0-9]{1,3}){0,9})?(?: melee)?(?: touch)? ?\((?P<effect>[^()]{0,200})",
    re.I,
)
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
        for feat in _listed(draft.text("feats"), "[,;]")
    )
    draft.put("feats", [feat for feat in feats if 1 < len(feat) <= 80 and feat.isprintable()][:MOST_FEATS])
    _special_cases(draft)
    _attacks(draft)
    _unattached_grab(draft)


def _listed(text: str, separator: str) -> list[str]:
    """Split, except inside brackets."""
    parts, start = [], 0
    for found in re.finditer(rf"\([^()]*+\)|({separator})", text):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _rider(draft: Draft, key: str) -> None:
    """The figure for grappling in "+5 (+7 trip, +9 grapple)", "18 (20 vs. disarm and grapple)" or "(grapple +9)"."""
    base, found = draft.values.get(key), _RIDERS.match(draft.text(key))
    riders = _NOT_A_RIDER.sub("", found[1]).strip(" ,;/()[]") if found else ""
    if not re.search(_GRAPPLE, riders, re.I):
        return
    if base is None:
        draft.warn(
            f"{key}_grapple", f"{quoted(riders)} was left out, because the figure that it goes with is in doubt."
        )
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
    draft.put("no_strength", is_dash(draft.text("str")))
    unholdable = re.search(r"(?:can'?t|cannot) be [a-z, ]{0,40}grappled", draft.text("cmd"), re.I)
    no_cmd = is_dash(draft.text("cmd")) and not swarm
    draft.abilities["immune"] = bool(unholdable) or no_cmd or "grappl" in draft.text("immunities").lower()
    draft.abilities["immune-to-prone"] = "prone" in draft.text("immunities").lower()
    if constrict := re.search(r"constrict ?(?:\(|(?=[0-9]))([^()]{0,60})", draft.text("special"), re.I):
        draft.abilities["constrict"] = dice_in(constrict[1])


def _attacks(draft: Draft) -> None:
    """Routines are joined by "or", and the longest gives the attacks in a round."""
    most = 0
    for routine in _listed(draft.text("melee"), r"\bor\b"):
        swings = 0
        for text in _listed(routine, r"[,;]|\band\b"):
            if found := _ATTACK.match(text):
                bonuses = (found["bonuses"] or "").split("/")
                each = (found["count"] or "1").lower()
                count = (COUNT_WORDS.get(each) or int(each)) * len(bonuses)
                swings += count
                draft.attack(
                    found["name"],
                    bonus=whole(bonuses[0]),
                    damage=dice_in(found["effect"].partition("plus")[0]),
                    count=count,
                    reach=_reach(draft.text("reach"), found["name"]),
                    grabs=bool(re.search(r"grab|attach|adhesive", found["effect"], re.I)),
                )
        most = max(most, swings)
    draft.put("attacks_per_round", most or None)


def _unattached_grab(draft: Draft) -> None:
    grabs = re.search(r"\bgrab\b", draft.text("special"), re.I)
    if grabs and draft.attacks and not any(attack.grabs for attack in draft.attacks):
        draft.attacks[0] = replace(draft.attacks[0], grabs=True)
        draft.guess("attacks", "It has grab, but no attack says so. The first is taken to grab.")


def _reach(text: str, attack: str) -> int | None:
    """From "10 ft. (20 ft. with tentacle)"."""
    stem = re.escape(attack.lower().split()[-1].removesuffix("s"))
    own = re.search(rf"(?<![0-9])([0-9]{{1,3}}) ?f[et.]+ with [a-z, ]{{0,40}}{stem}", text, re.I)
    return int(own[1]) if own else whole(text)
