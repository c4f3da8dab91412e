"""The attack in progress: its steps, its required level and the dice thrown so far."""

from dataclasses import dataclass

from ....text.translator import Translator
from ....views.fight import AttackView, FightView
from ....views.trials import ThrowView
from ...widgets import Die, thrown

_STEPS = range(1, 7)
_DICE_STEP = 4


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    current: bool
    done: bool


@dataclass(frozen=True, slots=True)
class AttackPanel:
    view: AttackView
    title: str
    steps: list[Step]
    required: int
    modifiers: dict[str, int]
    """The Loi's buttons, each with the modifier that it sets, until the margin is known."""
    reaction: str
    """The sentence that tells it, if one is due."""
    throws: list[tuple[ThrowView, list[Die]]]


def as_target(name: str, view: FightView, t: Translator) -> str:
    """Someone unseen is not among the view's combatants, and goes by a name that means nothing."""
    return name if view.combatant(name) else t("unseen-target")


def _as_subject(name: str, view: FightView, t: Translator) -> str:
    return name if view.combatant(name) else t("unseen-someone")


def attack_title(attack: AttackView, view: FightView, t: Translator) -> str:
    who, target = _as_subject(attack.who, view, t), as_target(attack.target, view, t)
    return t("attack-title", who=who, target=target)


def attack_panel(attack: AttackView, view: FightView, loi: bool, t: Translator) -> AttackPanel:
    now = attack.step or 0
    modifiers = {"−1": attack.modifier - 1, "+1": attack.modifier + 1}
    reacts = attack.reaction is not None and now != _DICE_STEP
    reacts = reacts and all(throw.purpose != "reaction" for throw in attack.throws)
    return AttackPanel(
        attack,
        attack_title(attack, view, t),
        [Step(number, number == now, number < now) for number in _STEPS] if now else [],
        sum((attack.required or {}).values()),
        modifiers if loi and now <= _DICE_STEP else {},
        t(f"news-{attack.reaction}", who=_as_subject(attack.target, view, t)) if reacts else "",
        [
            (throw, thrown(throw.faces, view.rules.success_from))
            for throw in attack.throws
            if throw.faces or throw.purpose in ("attack", "reaction")
        ],
    )
