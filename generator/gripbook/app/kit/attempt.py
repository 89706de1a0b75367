"""One technique tried in a calculator: its odds, its dice so far and its result, for `fragments/attempt.html`."""

from functools import cached_property

from gripbook.app.kit import Inputs
from gripbook.app.kit import details as _details
from gripbook.app.kit.formats import percent
from gripbook.app.kit.moves import ListedMove, endings, gist, upshot
from gripbook.engine.control import reminders
from gripbook.engine.control.attacks import needs_no_roll
from gripbook.engine.control.details import BONUS
from gripbook.engine.control.narration import narrate
from gripbook.engine.control.prospects import prospect
from gripbook.engine.control.scene import Scene
from gripbook.engine.control.special_rule import Reminder
from gripbook.engine.control.standing import condition_of
from gripbook.engine.control.state import Kind, State
from gripbook.engine.control.technique import Outcome, Technique
from gripbook.engine.notation import capitalised
from gripbook.engine.play import Chosen, Played, Thrown
from gripbook.engine.table import Forgiving


class Attempt:
    """`played` is None if the technique is locked, and `outcome` is None until the dice are all in."""

    def __init__(self, inputs: Inputs, scene: Scene, technique: Technique) -> None:
        self.scene, self.technique = scene, technique
        self.choices = _details.choices(inputs, technique)
        self.prospect = prospect(scene, technique, self.choices)
        self.move = ListedMove(self.prospect)
        self.endings = endings(scene, self.prospect)
        self.played: Played[Outcome] | None = None
        if not self.prospect.locked:
            self.played = inputs.play(lambda table: technique.resolve(scene, Forgiving(table, self.choices)))
        self.outcome = self.played.result if self.played else None

    @cached_property
    def after(self) -> State:
        return self.scene.state.after(self.outcome.facts if self.outcome else ())

    @property
    def headline(self) -> str:
        name = self.technique.name
        if self.prospect.locked:
            return f"{name}: {'needs the AC' if self.move.wants_ac else 'not now'}"
        if self.outcome is None:
            return f"{name}: {percent(self.prospect.chance)}"
        return f"{name}: {upshot(self.scene, self.technique, self.outcome)}"

    @property
    def title(self) -> str:
        return sentences([f"{self.scene.actor.name} against {self.scene.target.name}"])[0]

    @property
    def log_line(self) -> str:
        if self.outcome and self.outcome.success:
            return f"{self.technique.name}: {gist(self.scene, self.technique, self.outcome)}"
        return self.headline

    @property
    def data(self) -> dict[str, object]:
        """The public JSON. What is true afterwards comes only with a result."""
        if self.prospect.locked:
            return {"legal": False, "locked": self.prospect.locked}
        outcomes = {ending.label: str(ending.chance) for ending in self.endings}
        data = {
            "legal": True,
            "cost": self.prospect.cost.value if self.prospect.cost else 0,
            "odds": {"success": str(self.prospect.chance), "outcomes": outcomes, "policies": self.policies},
        }
        return data | self.result

    @cached_property
    def result(self) -> dict[str, object]:
        if self.outcome is None:
            return {}
        after, actor, target = self.after, self.scene.actor_id, self.scene.target_id
        happened = {fact.kind: fact.value for fact in self.outcome.facts}
        return {
            "success": self.outcome.success,
            "cp": after.hold(actor, target).control,
            "held": after.hold(target, actor).control,
            "condition": str(condition_of(after, target)),
            "own_condition": str(condition_of(after, actor)),
            "prone": after.status(target).prone,
            "stunned": after.status(target).stunned,
            "strangle": after.hold(actor, target).strangle,
            "out": after.status(target).out,
            "swallowed": after.status(target).inside == actor,
            "engulfed": after.hold(actor, target).engulfed,
            "tags": list(after.status(target).tags),
            "damage": happened.get(Kind.DAMAGE, 0),
            "moved": happened.get(Kind.MOVED, 0),
        }

    @property
    def policies(self) -> list[str]:
        return list(self.prospect.odds.policies) if self.prospect.odds else []

    @property
    def notes(self) -> list[str]:
        attacks = self.played and BONUS in self.technique.details and self.technique.resisted_by != "contest"
        automatic = needs_no_roll(self.scene) if attacks else None
        overruled = [
            f"These dice don't allow {event.choice.key}={self.choices[event.choice.key]}, so the usual choice stands."
            for event in (self.played.events if self.played else ())
            if isinstance(event, Chosen) and self.choices.get(event.choice.key, event.picked) != event.picked
        ]
        return [*filter(None, (automatic, self._unsaved)), *overruled]

    @property
    def _unsaved(self) -> str | None:
        """Why the target rolls no save against a move that calls for one."""
        scene = self.scene
        if not (self.played and self.technique.by_save) or any(check.by_target for check in self.played.checks):
            return None
        if stopped := [each.name for each in scene.target_standing.effects if each.fails_saves or each.fails_dex_saves]:
            return f"While {stopped[0]}, {scene.target.name} fails any save that needs movement, with no roll."
        return None

    @property
    def rolls_kept(self) -> dict[str, str]:
        """For each choice, the faces thrown before it. Changing the choice may change the dice that follow."""
        kept: dict[str, str] = {}
        faces: list[int] = []
        for event in self.played.events if self.played else ():
            if isinstance(event, Thrown):
                faces += event.faces
            else:
                kept[event.choice.key] = ",".join(map(str, faces))
        return kept

    @property
    def story(self) -> list[str]:
        return sentences(narrate(self.scene.state, self.outcome.facts if self.outcome else ()))

    @property
    def reminders(self) -> list[Reminder]:
        if self.outcome:
            found = reminders.after(self.scene, self.technique, self.outcome)
        else:
            found = reminders.before(self.scene, self.technique) if self.played else iter(())
        return list(found)


def sentences(texts: list[str]) -> list[str]:
    """A calculator's combatants have names such as "the foe", which need a capital at the start."""
    return list(map(capitalised, texts))
