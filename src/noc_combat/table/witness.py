"""What the party saw of one entry of the log. It is stored with the entry, and never changes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from ..engine import geometry
from ..engine.commands import Command, Gait
from ..engine.encounter import Setting
from ..engine.events import Acted, Corrected, Event, Noted, Rolled, Swung
from ..engine.fight import Fight
from ..engine.sight import is_obstructed
from ..store.stories import Story
from ..views.aliases import shown_names
from ..views.ground import known_doors, known_walls, unnoticed_doors
from ..views.veiling import unveiled_zones

_GAITS = get_args(Gait)
_DOOR_ACTIONS = ("open_door", "shut_door")
_OF_A_ROLL = ("vecu", "drops_cancelled", "fiel_up", "fiel_down", "fiel_empty")
_LONGEST_MOVE = 100
"""In metres, and more than anyone runs."""


def notice_doors(before: Fight, after: Fight, events: Sequence[Event]) -> None:
    """Bring up to date what the party believes of each door."""
    watched = [
        each.thing
        for each in events
        if isinstance(each, Acted) and each.action in _DOOR_ACTIONS and _saw(before, each.who)
    ]
    after.doors_unnoticed = unnoticed_doors(before, after, watched)


def story_of(before: Fight, after: Fight, commands: list[Command], events: list[Event]) -> Story:
    everyone = before.combatants | after.combatants
    heroes = [name for name, each in everyone.items() if each.side == "hero"]
    gone = before.combatants.keys() - after.combatants.keys()
    unseen = after.unseen() | {name for name in gone if after.is_unseen(everyone[name])}
    # Players who saw an attack declared see it cancelled, though that hides its attacker again.
    if before.attack and _saw(before, before.attack.who):
        unseen.discard(before.attack.who)
    seen, last_seen = _Witness(before, after, unseen).account(events)
    return Story(
        commands,
        events,
        heroes,
        [name for name in everyone if name in unseen and name != last_seen],
        shown_as=shown_names(everyone.values()),
        witnessed=None if seen == events else seen,
    )


def _saw(fight: Fight, name: str) -> bool:
    return name in fight.combatants and not fight.is_unseen(fight.combatants[name])


class _Witness:
    def __init__(self, before: Fight, after: Fight, unseen: set[str]) -> None:
        self._before, self._after, self._unseen = before, after, unseen

    def account(self, events: list[Event]) -> tuple[list[Event], str | None]:
        """With the name of whoever went out of sight by its own action."""
        last_seen = None
        for rank, event in enumerate(events):
            if isinstance(event, Acted) and event.action in (*_GAITS, *_DOOR_ACTIONS):
                who = event.who
                if (was_seen := _saw(self._before, who)) == (who in self._unseen):
                    # Of what it did on the other side of that action, nothing was seen.
                    earlier, later = events[:rank], events[rank + 1 :]
                    unwatched = later if was_seen else earlier
                    unwatched[:] = [each for each in unwatched if not _is_about(each, who)]
                    crossing = Acted(who, "vanish" if was_seen else "appear")
                    told = crossing if event.action in _GAITS else event
                    events, last_seen = [*earlier, told, *later], who if was_seen else None
                break
        seen = (self._as_seen(event, last_seen) for event in events)
        told_of = [event for event in seen if event]
        return [*told_of, *self._discovered(told_of)], last_seen

    def _discovered(self, told: list[Event]) -> list[Acted]:
        """Those whom a door, a lifted veil or another's steps bring into sight."""
        before, after = self._before, self._after
        if not (before.phase == after.phase == "fighting" and is_obstructed(before)):
            return []
        noticed = {event.who for event in told if not isinstance(event, Corrected)}
        found = before.unseen() - self._unseen - noticed
        return [
            Acted(name, "appear")
            for name, each in before.combatants.items()
            if name in found and name in after.combatants and not before.is_concealed(each)
        ]

    def _as_seen(self, event: Event, last_seen: str | None) -> Event | None:
        match event:
            case Acted(who, action, door) if action in _DOOR_ACTIONS:
                if who in self._unseen and who != last_seen:
                    return self._swing(door)
                return event if door in known_doors(self._after) else None
            case Acted(who, action, metres=float()) if action in _GAITS and who not in self._unseen:
                return self._as_measured(event)
            case Swung(door):
                return self._swing(door)
            case Rolled(who, "initiative"):
                return replace(event, who=self._spokesman(who))
            case Noted(news, str(who)) if news in _OF_A_ROLL:
                return replace(event, who=self._spokesman(who))
            case Corrected(None, changes) if "zones" in changes and self._shows_the_same_zones():
                return replace(event, changes={k: v for k, v in changes.items() if k != "zones"})
            case Corrected(str(who), changes) if changes.get("shown_as") == "":
                return self._unmasking(event, who)
        return event

    def _swing(self, door: str) -> Swung | None:
        """Only if it shows on the players' map."""
        old, new = (known_doors(each).get(door) for each in (self._before, self._after))
        begun = self._after.phase != "preparation" and self._after.mapped
        return Swung(door, new) if begun and new is not None and new != old else None

    def _as_measured(self, move: Acted) -> Acted:
        """On the players' map: the true length would tell of the walls and doors that it lacks."""
        if not (self._after.veils or self._after.doors_unnoticed):
            return move
        start, goal = (each.find(move.who).position for each in (self._before, self._after))
        ground = Setting(walls=known_walls(self._after))
        way = geometry.route(ground, start, goal, _LONGEST_MOVE) if start and goal else None
        return replace(move, metres=way.metres if way else None)

    def _spokesman(self, who: str) -> str:
        """The initiative that someone unseen takes for a group is told of a member in sight."""
        roller = self._before.combatants.get(who)
        if not (roller and roller.group and not roller.joined and who in self._unseen):
            return who
        members = (
            name
            for name, each in self._before.combatants.items()
            if each.group == roller.group and each.side != "hero" and not each.joined
        )
        return next((name for name in members if name not in self._unseen), who)

    def _shows_the_same_zones(self) -> bool:
        old, new = (unveiled_zones(each.zones, each.veils) for each in (self._before, self._after))
        return bool(self._after.veils) and old == new

    def _unmasking(self, correction: Corrected, who: str) -> Corrected:
        """If players knew it by another name, which the lines that they have read keep."""
        old = self._before.combatants.get(real := correction.old_name or who)
        if old and _saw(self._before, real) and old.public_name not in (real, who):
            return Corrected(who, {"shown_as": ""}, old_name=old.public_name)
        return correction


def _is_about(event: Event, who: str) -> bool:
    """The Menace rises for all to see, whoever's drop it was."""
    return event.who == who and not (isinstance(event, Noted) and event.news == "menace")
