"""What a creature still lacks, and where its values disagree. Worked out afresh, so corrections settle them."""

from collections.abc import Iterator

from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.creatures.codec import ENTRIES
from gripbook.engine.creatures.creature import Creature, Note
from gripbook.engine.games.fifth import FIFTH
from gripbook.engine.games.old_school import OLD_SCHOOL
from gripbook.engine.games.pathfinder import PATHFINDER
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier

NAMELESS = "Unnamed creature"
_NO_NAME = Note("question", "name", "No name was found. What is this creature called?")
# The keys without which a game's figures can't be worked out.
NEEDED: dict[str, tuple[str, ...]] = {
    FIFTH: ("size", "str", "dex", "challenge"),
    PATHFINDER: ("size", "str", "dex", "bab", "cmb", "cmd"),
    OLD_SCHOOL: ("hit_dice",),
}
# Dodge, deflection, feats and rage move printed figures a little down, or a good way up, from their bare parts.
_LEEWAY = {"cmb": range(-3, 7), "cmd": range(-3, 13)}
# Grab, feats and racial bonuses together.
_RIDERS = range(-4, 17)


def review(creature: Creature) -> tuple[Note, ...]:
    """Everything that the GM should see: questions first, then warnings, then guesses."""
    asked = {note.key: note for note in creature.notes if note.kind == "question"}
    questions = [asked.get(key) or _question(creature, key) for key in _missing(creature)]
    if creature.name == NAMELESS:
        questions.insert(0, asked.get("name", _NO_NAME))
    others = [note for note in creature.notes if note.kind != "question"]
    if creature.system == FIFTH:
        others += _fifth_edition(creature)
    elif creature.system == PATHFINDER:
        others += _pathfinder(creature)
    return (*questions, *sorted(others, key=lambda note: note.kind != "warning"))


def _missing(creature: Creature) -> list[str]:
    if creature.is_character:
        # A class gives the rest, and a score that a player left blank is average.
        asked = [note.key for note in creature.notes if note.kind == "question" and note.key in ENTRIES]
        needed = () if creature.classes else creature.game.sheet_needs.values()
        return [key for key in dict.fromkeys((*asked, *needed)) if ENTRIES[key].of(creature) is None]
    excused = set()
    if creature.proficiency is not None:
        excused.add("challenge")
    if creature.no_strength:
        excused.add("str")
    if any(ability.unholdable for ability in creature.abilities):
        excused |= {"cmb", "cmd"}
    return [key for key in NEEDED[creature.system] if key not in excused and ENTRIES[key].of(creature) is None]


def _question(creature: Creature, key: str) -> Note:
    text = f"{ENTRIES[key].label} wasn't found in the block."
    if key == "challenge":
        text = "No challenge rating or proficiency bonus was found, and the Control Maximum needs one."
    elif (parts := _from_parts(creature).get(key)) is not None:
        text += f" Worked out from its base attack bonus, ability scores and size, it would be {parts}."
    return Note("question", key, text)


def _fifth_edition(creature: Creature) -> Iterator[Note]:
    rating = creature.challenge_rating
    if rating is not None and rating > 30:
        yield Note("warning", "challenge", f"Challenge {rating} is above 5e's highest, which is 30: check it.")
    if rating is not None and creature.proficiency not in (None, usual := proficiency_by_challenge(rating)):
        given = creature.proficiency
        text = f"Challenge {rating} usually has a proficiency bonus of +{usual}. The block's +{given} was used."
        yield Note("warning", "proficiency", text)
    # A character's sheet gives a whole bonus only where an item or a feature makes it unusual.
    for skill, ability in () if creature.classes else (("athletics", "str"), ("acrobatics", "dex")):
        bonus, score = ENTRIES[skill].of(creature), ENTRIES[ability].of(creature)
        if bonus is not None and score is not None and not 0 <= bonus - modifier(score) <= 2 * _most(creature) + 1:
            text = f"{skill.title()} {signed(bonus)} doesn't go with {ENTRIES[ability].label} {score}: check both."
            yield Note("warning", skill, text)
    for key in ("str", "dex"):
        if (score := ENTRIES[key].of(creature)) is not None and not 1 <= score <= 30:
            yield Note("warning", key, f"{ENTRIES[key].label} {score} is outside 5e's range of 1 to 30: check it.")


def _most(creature: Creature) -> int:
    """The highest that its proficiency bonus may be."""
    rating = creature.challenge_rating
    return max(creature.proficiency or 0, proficiency_by_challenge(30 if rating is None else rating))


def _pathfinder(creature: Creature) -> Iterator[Note]:
    for key, parts in _from_parts(creature).items():
        given = ENTRIES[key].of(creature)
        if given is not None and given - parts not in _LEEWAY[key]:
            text = f"{key.upper()} {given} is far from the {parts} that its base attack, abilities and size make."
            yield Note("warning", key, f"{text} It is used as given: check them.")
    for key in ("cmb", "cmd"):
        usual, grappling = ENTRIES[key].of(creature), ENTRIES[f"{key}_grapple"].of(creature)
        if usual is not None and grappling is not None and grappling - usual not in _RIDERS:
            text = f"Its figure for grappling, {grappling}, is far from its usual {key.upper()} of {usual}: check both."
            yield Note("warning", f"{key}_grapple", text)


def _from_parts(creature: Creature) -> dict[str, int]:
    """Pathfinder's own CMB and CMD, before feats and magic."""
    if None in (creature.strength, creature.dexterity, creature.size, creature.bab):
        return {}
    shares = PATHFINDER.shares(creature)
    return {"cmb": shares["cmb"], "cmd": 10 + shares["cmd"]}
