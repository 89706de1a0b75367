"""What a creature still lacks, and where its values disagree. Worked out afresh, so corrections settle them."""

from collections.abc import Iterator

from gripbook.engine.control.control_maximum import proficiency_by_challenge
from gripbook.engine.creatures.creature import ENTRIES, Creature, Note
from gripbook.engine.creatures.figures import is_agile
from gripbook.engine.games import Game
from gripbook.engine.notation import signed
from gripbook.engine.scores import modifier
from gripbook.engine.sizes import Size

# The keys without which a game's figures can't be worked out.
NEEDED: dict[str, tuple[str, ...]] = {
    Game.FIFTH: ("size", "str", "dex", "challenge"),
    Game.PATHFINDER: ("size", "str", "dex", "bab", "cmb", "cmd"),
    Game.OLD_SCHOOL: ("hit_dice",),
}
# What Pathfinder adds to CMB and CMD for size.
_SIZE_BONUS = dict(zip(Size, (-8, -4, -2, -1, 0, 1, 2, 4, 8), strict=True))
# Dodge, deflection, feats and rage move printed figures a little down, or a good way up, from their bare parts.
_LEEWAY = {"cmb": range(-3, 7), "cmd": range(-3, 13)}
# Grab, feats and racial bonuses together.
_RIDERS = range(-4, 17)


def review(creature: Creature) -> tuple[Note, ...]:
    """Everything that the GM should see: questions first, then warnings, then guesses."""
    asked = {note.key: note for note in creature.notes if note.kind == "question"}
    questions = [asked.get(key) or _question(creature, key) for key in _missing(creature)]
    others = [note for note in creature.notes if note.kind != "question"]
    if creature.system == Game.FIFTH:
        others += _fifth_edition(creature)
    elif creature.system == Game.PATHFINDER:
        others += _pathfinder(creature)
    return (*questions, *sorted(others, key=lambda note: note.kind != "warning"))


def _missing(creature: Creature) -> list[str]:
    excused = set()
    if creature.proficiency is not None:
        excused.add("challenge")
    if creature.no_strength:
        excused.add("str")
    if creature.swarm or creature.immune or creature.incorporeal:
        excused |= {"cmb", "cmd"}
    return [key for key in NEEDED[creature.system] if key not in excused and creature.value(key) is None]


def _question(creature: Creature, key: str) -> Note:
    text = f"No {ENTRIES[key].label} was found."
    if key == "challenge":
        text = "No challenge rating or proficiency bonus was found, and the Control Maximum needs one."
    elif (parts := _from_parts(creature).get(key)) is not None:
        text += f" Its base attack, abilities and size make {parts}."
    return Note("question", key, text)


def _fifth_edition(creature: Creature) -> Iterator[Note]:
    rating = creature.challenge_rating
    if rating is not None and rating > 30:
        yield Note("warning", "challenge", f"Challenge {rating} is above 5e's highest, which is 30: check it.")
    if rating is not None and creature.proficiency not in (None, usual := proficiency_by_challenge(rating)):
        text = f"Challenge {rating} has a proficiency bonus of +{usual}. The +{creature.proficiency} given is used."
        yield Note("warning", "proficiency", text)
    for skill, ability in (("athletics", "str"), ("acrobatics", "dex")):
        bonus, score = creature.value(skill), creature.value(ability)
        if bonus is not None and score is not None and not 0 <= bonus - modifier(score) <= 2 * _most(creature) + 1:
            text = f"{skill.title()} {signed(bonus)} doesn't go with {ENTRIES[ability].label} {score}: check both."
            yield Note("warning", skill, text)
    for key in ("str", "dex"):
        if (score := creature.value(key)) is not None and not 1 <= score <= 30:
            yield Note("warning", key, f"{ENTRIES[key].label} {score} is outside 5e's range of 1 to 30: check it.")


def _most(creature: Creature) -> int:
    """The highest that its proficiency bonus may be."""
    rating = creature.challenge_rating
    return max(creature.proficiency or 0, proficiency_by_challenge(30 if rating is None else rating))


def _pathfinder(creature: Creature) -> Iterator[Note]:
    for key, parts in _from_parts(creature).items():
        given = creature.value(key)
        if given is not None and given - parts not in _LEEWAY[key]:
            text = f"{key.upper()} {given} is far from the {parts} that its base attack, abilities and size make."
            yield Note("warning", key, f"{text} It is used as given: check them.")
    for key in ("cmb", "cmd"):
        usual, grappling = creature.value(key), creature.value(f"{key}_grapple")
        if usual is not None and grappling is not None and grappling - usual not in _RIDERS:
            text = f"{grappling} for grappling is far from its usual {key.upper()} of {usual}: check them."
            yield Note("warning", f"{key}_grapple", text)


def _from_parts(creature: Creature) -> dict[str, int]:
    """Pathfinder's own CMB and CMD, before feats and magic."""
    strength, dexterity, size = creature.strength, creature.dexterity, creature.size
    if strength is None or dexterity is None or size is None or creature.bab is None:
        return {}
    base = creature.bab + _SIZE_BONUS[size]
    nimble = is_agile(creature) or size.rank <= Size.TINY.rank
    return {
        "cmb": base + modifier(dexterity if nimble else strength),
        "cmd": 10 + base + modifier(strength) + modifier(dexterity),
    }
