"""House rules that use what the manual's examples don't."""

from dataclasses import replace

from gripbook.house import (
    ATTACK_DETAILS,
    FAILED,
    Ability,
    Choice,
    Condition,
    Detail,
    Figure,
    Kind,
    OneOf,
    Option,
    Outcome,
    Reminder,
    SheetLine,
    Size,
    Technique,
    grappling_attack,
    short_of,
)

ENDS = {"floor": "throw it down", "daze": "leave it dizzy"}
RUN_UP = Detail("run_up", "With a run-up")
SPIN_END = Detail("spin_end", "How the spin ends", OneOf(ENDS), None)


def prepare(scene):
    attack = grappling_attack(scene)
    choice = Choice(SPIN_END.key, SPIN_END.label, ENDS, "floor", "The foe is thrown down.")
    paid = scene.control_becomes(scene.control - 1)
    thrown = (paid, scene.to_target(Kind.PRONE), scene.to_target(Kind.MOVED, 15 if scene.details[RUN_UP] else 5))

    def rule(table):
        if not attack.lands(table):
            return FAILED
        return Outcome(True, thrown if table.choose(choice) == "floor" else (paid, scene.stuns(1)))

    return rule


SPIN = Technique(
    "giant-swing",
    "Giant swing",
    "Whirl a held foe round, then floor it or daze it.",
    text="""
    Whirl a foe that you hold, and choose how it ends.

    ## A run-up

    With a run-up, a thrown foe flies 15 ft, as if [flung](/rules/movement/#fling).
    """,
    prepare=prepare,
    needs=lambda scene: short_of(scene, Condition.GRABBED, "for a giant swing"),
    cost=lambda scene: Figure.start("A giant swing", 1),
    details=(*ATTACK_DETAILS, RUN_UP),
    choices=(SPIN_END,),
    instant=True,
    sheet=SheetLine("Any hold", "Attack; floor it or daze it."),
)
OGRE_BLOOD = Ability(
    "ogre-blood",
    "Ogre blood",
    "It counts as Huge, and has +3 to grapple.",
    text="A creature with ogre blood counts as Huge, and has +3 on its grappling attacks.",
    rewrites=lambda creature: replace(creature, size=Size.HUGE, more_attack=creature.more_attack + 3),
    after=lambda scene, technique, outcome: [Reminder(f"{scene.actor.name} roars.", OGRE_BLOOD.rule)],
)
FOOTING = Option(
    "underfoot",
    "What is underfoot",
    "Ice gives −1 to every attack.",
    text="On ice, every attack is at −1.",
    games=("5e", "pf1"),
    usual="earth",
    choices={"earth": "Earth", "ice": "Ice"},
    attacking=lambda scene, swing: -1,
)
# No typical scene has this much control, so only play can find the fault.
JINX = Ability(
    "jinxed",
    "Jinxed",
    "Fails when its owner has 19 control.",
    text="It does nothing, badly.",
    attacking=lambda scene, swing: 0 // (scene.control - 19) if scene.actor.name in ("Ilsa", "your grappler") else 0,
)
