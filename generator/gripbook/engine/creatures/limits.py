"""What a creature's figures may be. Every form, calculator, file and link is held to these."""

from gripbook.engine.values import Text, Whole

NAME = Text(100)
SCORE = Whole(0, 99)
LEVEL = Whole(1, 40)
BONUS = Whole(-99, 120)
PROFICIENCY = Whole(0, 20)
BASE_ATTACK = Whole(0, 99)
DC = Whole(-99, 200)
CM = Whole(1, 9999)
CONTROL = Whole(0, 9999)
ARMOUR_CLASS = Whole(-20, 200)
HIT_POINTS = Whole(0, 9999)
ATTACKS_A_ROUND = Whole(0, 100)

# The kinds of attack that a sheet may list, and the attacks a round that a forecast will follow.
MOST_ATTACKS = 12
MOST_CLASSES = 5
MOST_ABILITIES = 60
MOST_FEATS = 60
MOST_NOTES = 40
LONGEST_BLOCK = 10_000
