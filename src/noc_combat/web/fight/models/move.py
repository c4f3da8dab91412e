"""What « Bouger » unfolds on a turn's card: each gait, and where or behind what it ends."""

from dataclasses import dataclass

from ....engine.combatants import Combatant
from ....engine.commands import Move
from ....text.rule_numbers import rule_numbers
from ....text.translator import Translator, catalogue
from ....views.decisions import ChoiceView
from ....views.fight import FightView
from ...map.drawing import COVERS
from .buttons import Button, button_of


@dataclass(frozen=True, slots=True)
class Gait:
    button: Button
    reach: int | None
    """None if there is nowhere to choose: it is refused, or only stands the mover up."""
    keeps_cover: bool


@dataclass(frozen=True, slots=True)
class Moves:
    who: str
    position: tuple[str, ...]
    """Empty without a map."""
    gaits: list[Gait]
    loi: bool
    """She may type where a move ends, and name its cover."""

    covers = COVERS


def is_gait(choices: list[ChoiceView]) -> bool:
    """Whether an action's choices are one move, to anywhere."""
    command = choices[0].command
    return len(choices) == 1 and isinstance(command, Move) and command.to is None


def moves_of(choices: list[ChoiceView], mover: Combatant, view: FightView, t: Translator) -> Moves:
    position = tuple(f"{each:g}" for each in mover.position or ()) if view.map else ()
    gaits = [] if position else [_gait(each, mover, t) for each in choices]
    return Moves(mover.name, position, gaits, loi=view.ticket is not None)


def _gait(choice: ChoiceView, mover: Combatant, t: Translator) -> Gait:
    gait = choice.command.do
    key = f"effect-{gait}-down"
    if not mover.on_ground or key not in catalogue(t.language):
        key = f"effect-{gait}"
    effect = t(key, metres=choice.reach or 0, **rule_numbers(mover.rules))
    reach = None if choice.refusal else choice.reach
    return Gait(button_of(choice, t(f"do-{gait}"), effect), reach, choice.keeps_cover)
