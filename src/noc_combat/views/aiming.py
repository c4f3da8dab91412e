"""The attacks that a turn's card shows: one weapon, at one range, on every target."""

from dataclasses import dataclass

from ..engine import aim
from ..engine.actions import EDITION
from ..engine.choices import Choice, choices
from ..engine.combatants import Combatant
from ..engine.commands import Attack
from ..engine.decisions import Decision
from ..engine.fight import Fight
from ..engine.weapons import Weapon
from ..odds.prospects import Prospects
from .cards import Controls
from .decisions import DecisionView

_USUAL_METRES = 10
"""The range that a card starts at, until someone has named one."""


@dataclass(slots=True)
class Aiming:
    weapon: Weapon
    metres: int
    """The range of the targets whose distance no map gives."""
    obstacles: dict[str, str]
    """The code of the refusal, for each target that can't be attacked."""
    chances: dict[str, float]
    """Of hitting each of the others; empty if odds aren't shown."""
    group: int
    """The attacker and those of its group who have yet to play, if there are any."""


def turn_choices(
    fight: Fight, decision: Decision, controls: Controls
) -> tuple[list[Choice], Aiming]:
    attacker = fight.combatants[decision.who]
    usable = attacker.usable_weapons()
    weapon = next((each for each in usable if each.name == controls.weapon), usable[0])
    named = (controls.distance, aim.remembered_range(fight, attacker), _USUAL_METRES)
    wished = next(each for each in named if each is not None)
    ranges = aim.ranges(fight.rules, weapon)
    metres = next((each for each in ranges if each >= wished), ranges[-1])
    found = list(choices(fight, decision, EDITION, [weapon], metres))
    obstacles = {
        each.command.target: each.refusal.code
        for each in found
        if each.refusal and isinstance(each.command, Attack)
    }
    return found, Aiming(weapon, metres, obstacles, {}, _group_size(fight, attacker))


def _group_size(fight: Fight, leader: Combatant) -> int:
    waiting = (fight.combatants[name] for name in fight.queue if name != leader.name)
    others = sum(each.group == leader.group and each.can_act for each in waiting)
    return others + 1 if leader.group and others else 0


def hit_chances(fight: Fight, view: DecisionView, weapon: Weapon) -> dict[str, float]:
    prospects = Prospects(fight, fight.combatants[view.who], weapon)
    return {
        each.command.target: prospects.hit(each.command.target, each.aim.required)
        for each in view.choices
        if each.aim and isinstance(each.command, Attack)
    }
