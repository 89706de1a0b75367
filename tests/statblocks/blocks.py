"""Invented creatures in each game's usual layout, with their figures worked by hand from the rules."""

from dataclasses import replace

from gripbook.engine.creatures.figures import combatant_of
from gripbook.statblocks.checks import review
from gripbook.statblocks.reading import read

FIFTH = """\
Fen Gripper
Large monstrosity, unaligned
Armor Class 14 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 20 ft., swim 30 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (-1) 16 (+3) 3 (-4) 12 (+1) 5 (-3)
Saving Throws Con +6
Skills Athletics +7, Stealth +2
Condition Immunities prone
Senses darkvision 60 ft., passive Perception 11
Languages -
Challenge 5 (1,800 XP)
Many Arms. Each arm can be attacked (AC 12; 10 hit points).
Actions
Multiattack. The gripper makes three attacks: one with its beak and two with its arms.
Beak. Melee Weapon Attack: +7 to hit, reach 5 ft., one creature that is grappled by it. Hit: 13 (2d8 + 4) damage.
Arm. Melee Weapon Attack: +8 to hit, reach 15 ft., one target. Hit: 7 (1d6 + 4) damage, and it is grappled.
Spit. Ranged Weapon Attack: +2 to hit, range 30 ft., one target. Hit: 3 (1d6) acid damage.
"""
# DC 10 + 7. CM (19 - 1 + 2 x 3) x 1.5.
GRIPPER = ("Fen Gripper", "5e", "large", 19, 8, 17, 36)

# The gripper again, as Fantasy Statblocks and Fight Club keep it.
YAML = """\
name: Fen Gripper
size: Large
type: monstrosity
ac: 14
hp: 68
hit_dice: 8d10 + 24
stats: [19, 8, 16, 3, 12, 5]
skillsaves:
  - athletics: 7
cr: 5
actions:
  - name: Arm
    desc: "*Melee Weapon Attack:* +8 to hit, reach 15 ft. *Hit:* 7 (1d6 + 4) damage, and it is grappled."
"""
XML = """\
<monster>
<name>Fen Gripper</name><size>L</size><type>monstrosity, tales of the fens</type>
<ac>14 (natural armor)</ac><hp>68 (8d10+24)</hp><str>19</str><dex>8</dex><con>16</con>
<save>Con +6</save><skill>Stealth +2, Athletics +7</skill><cr>5</cr>
<immune>poison</immune><conditionImmune>prone</conditionImmune><senses/>
<action><name>Arm</name><text>Melee Weapon Attack: +8 to hit, reach 15 ft., one target. 7 (1d6 + 4) damage.</text>
<text>The target is <i>grappled</i> (escape DC 15).</text><attack>Arm|+8|1d6+4</attack></action>
</monster>
"""

PATHFINDER = """\
Gorge Eel CR 4
XP 1,200
N Huge magical beast (aquatic)
Init +1; Senses scent; Perception +7
DEFENSE
AC 16, touch 9, flat-footed 15 (+1 Dex, +7 natural, -2 size)
hp 42 (5d10+15)
Fort +7, Ref +5, Will -1
OFFENSE
Speed 10 ft., swim 40 ft.
Melee bite +9 (2d6+6/19-20 plus grab), 2 fins +4 (1d4+3) or tail +9 (1d8+9)
Space 15 ft.; Reach 10 ft. (20 ft. with tail)
Special Attacks constrict (1d8+9)
STATISTICS
Str 23, Dex 12, Con 17, Int 2, Wis 7, Cha 6
Base Atk +5; CMB +13 (+15 bull rush, +17 grapple); CMD 24 (can't be tripped)
Feats Power Attack, Skill Focus (Perception, Stealth)
Skills Escape Artist +9, Swim +14
"""
# DC is CMD. CM (23 + 1 + 2) x 2.
EEL = ("Gorge Eel", "pf1", "huge", 23, 12, 24, 52)

OLD_SCHOOL = """\
Barrow Ape
Hit Dice: 5+2
Armor Class: 4 [15]
Attacks: 2 fists (1d6), bite (1d8)
Saving Throw: 12
Special: Hug
Move: 9
Challenge Level/XP: 6/400
"""
# DC 9 + 3. CM 10 + 5 x 5 + 2.
APE = ("Barrow Ape", "osr", None, None, None, 12, 37)

SAMPLES = {FIFTH: GRIPPER, PATHFINDER: EEL, OLD_SCHOOL: APE}


def summary(creature):
    found = combatant_of(creature).working
    numbers = (figure and figure.value for figure in (found.dc, found.cm))
    return (creature.name, creature.system, creature.size, creature.strength, creature.dexterity, *numbers)


def summaries(data):
    reading = read(data)
    assert reading.problems == ()
    return [summary(creature) for creature in reading.creatures]


def only(data):
    reading = read(data)
    assert reading.problems == ()
    (creature,) = reading.creatures
    # Two wordings of one creature should compare as equal.
    return replace(creature, text=None)


def notes(creature, kind):
    return {note.key: note.text for note in review(creature) if note.kind == kind}
