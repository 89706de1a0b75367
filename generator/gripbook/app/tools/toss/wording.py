"""The actions and their results in words, shared by the calculator, the rules page and the sheet."""

from gripbook.engine.notation import signed
from gripbook.engine.systems.toss.hold import Action, Fate, Grapple, Hold
from gripbook.engine.systems.toss.throwing import IMPROVISED_PENALTY

ACTION_RULES = {
    Action.GRAB: "MAB against MAD. The hold then lasts without further rolls.",
    Action.PIN: "Standard action. MAB against MAD pins the victim; a failure leaves the hold as it was.",
    Action.THRASH: (
        "Full attack, for a larger holder. If any attack hits, MAB against MAD keeps the hold. If all miss or that "
        "roll fails, the victim drops free beside you."
    ),
    Action.CRUSH: "Standard action, for a larger holder. MAB against MAD does natural weapon damage, at no risk.",
    Action.TOSS: (
        f"Standard action. Lift with MAB against MAD, then aim with a ranged attack at {signed(IMPROVISED_PENALTY)}. "
        "Hit or miss, the victim takes the damage and lands prone. A creature that is hit takes the same, and saves "
        "or falls prone."
    ),
    Action.ESCAPE: "The victim's standard action. MAB or Escape Artist against the holder's MAD.",
}

_SAVES = {True: "falls prone", False: "stays standing", None: "must save or fall prone"}


def result(before: Grapple, action: Action, fate: Fate) -> list[str]:
    holder, victim = before.holder.name, before.victim.name
    if action is Action.ESCAPE:
        return [f"{victim} {'escapes' if fate.success else 'fails to escape'}."]
    if action in (Action.THRASH, Action.CRUSH):
        verb = "thrashes" if action is Action.THRASH else "crushes"
        blow = f"{verb} {victim} for {fate.damage}" if fate.success else f"fails to {action} {victim}"
        return [f"{holder} {blow}.", f"The hold {'breaks' if fate.hold is Hold.FREE else 'lasts'}."]
    if not fate.success:
        return [f"{holder} fails to {'lift' if action is Action.TOSS else action} {victim}."]
    if action is Action.TOSS:
        struck = [f"The target takes {fate.damage} and {_SAVES[fate.felled]}."] if fate.struck else []
        return [f"{holder} tosses {victim}, who takes {fate.damage} and lands prone.", *struck]
    if action is Action.PIN:
        return [f"{holder} pins {victim}."]
    row = before.advantage
    held = f"{victim} is {row.victim_condition}." if row.unhindered else f"Both are {row.victim_condition}."
    return [f"{holder} grabs {victim}.", held]
