"""Opening and shutting doors."""

from collections.abc import Iterator, Sequence

from .combatants import Combatant
from .commands import UseDoor
from .dropping import ARM_METRES
from .encounter import Setting
from .events import Acted, Log
from .geometry import SLACK, distance_from, plan_of, position_of
from .limits import MAX_NAME
from .plan.prepared import prepared
from .refusal import Refusal
from .state import State
from .walls import Wall
from .weapons import Weapon


def find(setting: Setting, name: str) -> Wall:
    if (rank := prepared(setting.walls).doors.get(name)) is None:
        raise Refusal("unknown_door", door=name[:MAX_NAME])
    return setting.walls[rank]


def swing(setting: Setting, name: str) -> None:
    """Open it if it is shut, and shut it if it is open."""
    setting.walls = prepared(setting.walls).swung(name).walls


def within_reach(state: State, actor: Combatant, _: Sequence[Weapon] = ()) -> Iterator[UseDoor]:
    """The nearest first."""
    if (plan := plan_of(state)) and actor.position:
        for rank in plan.layout.doors_near(actor.position, ARM_METRES + SLACK):
            yield UseDoor(actor.name, plan.walls[rank].name)


def check_use(state: State, actor: Combatant, command: UseDoor) -> None:
    """Without a position, any door is within reach, as any target is in melee."""
    door = find(state, command.door)
    here = position_of(state, actor)
    if here and (metres := distance_from(door, here)) > ARM_METRES + SLACK:
        raise Refusal("door_too_far", door=door.name, metres=metres, most=ARM_METRES)


def use(state: State, actor: Combatant, command: UseDoor, log: Log) -> None:
    swing(state, command.door)
    opened = find(state, command.door).open
    log.append(Acted(actor.name, "open_door" if opened else "shut_door", command.door))
