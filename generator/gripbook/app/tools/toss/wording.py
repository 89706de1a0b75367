"""The actions and their results in words, shared by the calculator, the rules page and the sheet."""

from gripbook.engine.notation import signed
from gripbook.engine.systems.toss.hold import Action, Fate, Grapple, Hold
from gripbook.engine.systems.toss.throwing import IMPROVISED_PENALTY

ACTION_RULES = {
    Action.GRAB: (
        "Make a manoeuvre roll: d20 + your manoeuvre bonus must meet the foe's manoeuvre defence. The hold then lasts "
        "without further rolls."
    ),
    Action.PIN: "As a standard action, make a manoeuvre roll to pin the victim. If you fail, you still hold them.",
    Action.THRASH: (
        "If you are larger, make a full attack. If any attack hits, make a manoeuvre roll to keep the hold. If all "
        "miss or that roll fails, the victim drops free beside you."
    ),
    Action.CRUSH: "If you are larger, a standard action and a manoeuvre roll do natural weapon damage, at no risk.",
    Action.TOSS: (
        "As a standard action, make a manoeuvre roll to lift the victim, then aim with a ranged attack at "
        f"{signed(IMPROVISED_PENALTY)}. "
        "Hit or miss, the victim takes the damage and lands prone. A creature that is hit takes the same, and saves "
        "or falls prone."
    ),
    Action.ESCAPE: "As a standard action, the victim makes a manoeuvre roll, or rolls Escape Artist.",
}

_SAVES = {True: "falls prone", False: "stays standing", None: "must save or fall prone"}


def result(before: Grapple, action: Action, fate: Fate) -> list[str]:
    holder, victim = before.holder.name, before.victim.name
    if action is Action.ESCAPE:
        return [f"{victim} {'escapes' if fate.success else 'fails to escape'}."]
    if action in (Action.THRASH, Action.CRUSH):
        verb = "thrashes" if action is Action.THRASH else "crushes"
        blow = f"{verb} {victim} for {fate.damage} damage" if fate.success else f"fails to {action} {victim}"
        return [f"{holder} {blow}.", f"The hold {'breaks' if fate.hold is Hold.FREE else 'lasts'}."]
    if not fate.success:
        return [f"{holder} fails to {'lift' if action is Action.TOSS else action} {victim}."]
    if action is Action.TOSS:
        struck = [f"The target takes {fate.damage} damage and {_SAVES[fate.felled]}."] if fate.struck else []
        return [f"{holder} tosses {victim}, who takes {fate.damage} damage and lands prone.", *struck]
    if action is Action.PIN:
        return [f"{holder} pins {victim}."]
    row = before.advantage
    held = f"{victim} is {row.victim_condition}." if row.unhindered else f"Both are {row.victim_condition}."
    return [f"{holder} grabs {victim}.", held]
