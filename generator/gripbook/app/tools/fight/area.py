"""Damage to several creatures at once, as from a fireball, with half for those who save."""

from random import SystemRandom

from gripbook.app.tools.fight.panel import pad_of
from gripbook.app.tools.fight.screen import Area, Draft
from gripbook.app.tools.fight.sitting import Sitting
from gripbook.app.tools.fight.taps import Context, pane, tap
from gripbook.engine.creatures import limits
from gripbook.engine.creatures.save import Save
from gripbook.engine.fight.fight import Fight, Member
from gripbook.engine.fight.groups import groups, kind_of
from gripbook.engine.fight.health import life_of
from gripbook.engine.fight.log import Throw
from gripbook.engine.fight.wounds import hurt_several, rolled_saves
from gripbook.engine.health import Life


@pane("area")
def _area(sitting: Sitting) -> Context:
    area, game = sitting.screen.area, sitting.setting.game
    return {
        "area": area,
        "groups": [(kind_of(group[0].name), group) for group in groups(_living(sitting.fight))],
        "pad": pad_of("damage", sitting.draft.offset),
        "saves": {"dex": "Saving throws"} if game.saves_by_number else game.saves,
    }


@tap
def hurt_area(sitting: Sitting) -> None:
    """Opens the pane, with the chosen creature in it."""
    actor = sitting.draft.actor
    sitting.screen.pane, sitting.screen.draft = "area", Draft()
    sitting.screen.area = Area({actor: False} if actor else {})


@tap
def catch(sitting: Sitting, *caught: str) -> None:
    """Each tap takes them on from unhurt to full damage, to half, and back."""
    area = sitting.screen.area
    share = area.share(caught) if caught else ""
    for who in caught:
        if share == "half":
            del area.halved[who]
        elif who in sitting.fight.members:
            area.halved[who] = share == "full"


@tap
def ask_dc(sitting: Sitting, kind: str) -> None:
    """An old-school save has no DC to ask for."""
    area = sitting.screen.area
    area.save, sitting.draft.offset = "" if area.save == kind else kind, 0
    if sitting.setting.game.saves_by_number:
        _roll_saves(sitting, None)


@tap
def area_number(sitting: Sitting, value: int) -> None:
    area, fight = sitting.screen.area, sitting.fight
    if area.save:
        _roll_saves(sitting, limits.DC.clamped(value))
    elif halved := {who: area.halved[who] for who in fight.members if who in area.halved}:
        rolled = (area.thrown[who] for who in halved if who in area.thrown)
        saves = tuple(Throw(label, tuple(faces), total, against) for label, faces, total, against in rolled)
        sitting.record(hurt_several(fight, value, halved, saves))
        sitting.screen.recent = [who for who in halved if sitting.fight.ledger.status(who).out]


def _roll_saves(sitting: Sitting, dc: int | None) -> None:
    area = sitting.screen.area
    for who, made, throw in rolled_saves(sitting.fight, list(area.halved), Save(area.save, dc), SystemRandom()):
        area.halved[who] = made
        area.thrown |= {who: list(throw)} if throw else {}
    area.save, sitting.draft.offset = "", 0


def _living(fight: Fight) -> list[Member]:
    return [member for member in fight.creatures if life_of(fight, member.id) is not Life.DEAD]
