"""A fight and its events, with each Rouage under the name that players are shown."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..engine.combatants import Character
from ..engine.events import Event, Resolved
from ..engine.fight import Fight


def shown_names(everyone: Iterable[Character]) -> dict[str, str]:
    """By real name, where the two differ."""
    return {each.name: each.public_name for each in everyone if each.public_name != each.name}


def under_shown_names(fight: Fight) -> Fight:
    """The fight itself if nobody has another name, and else a copy.

    Only what `known_fight` reads is renamed.
    """
    if not (names := shown_names(fight.combatants.values())):
        return fight

    def shown(name: str) -> str:
        return names.get(name, name)

    fight = fight.copy()
    for each in fight.combatants.values():
        each.name, each.shown_as = each.public_name, ""
    fight.combatants = {each.name: each for each in fight.combatants.values()}
    fight.order = [*map(shown, fight.order)]
    fight.active = fight.active and shown(fight.active)
    fight.proposal = fight.proposal and _with_names(fight.proposal, names)
    tests = [*fight.entering, *(fight.trial.tests if fight.trial else ())]
    if attack := fight.attack:
        attack.who, attack.target = shown(attack.who), shown(attack.target)
        attack.hits = tuple(map(shown, attack.hits))
        attack.wounds = {shown(name): amount for name, amount in attack.wounds.items()}
        tests += attack.tests
    for test in tests:
        test.who = shown(test.who)
    return fight


def renamed(event: Event, names: Mapping[str, str]) -> Event:
    if isinstance(event, Resolved):
        wounds = {names.get(name, name): amount for name, amount in event.wounds.items()}
        event = replace(event, wounds=wounds)
    shown: Event = _with_names(event, names)
    return shown


def _with_names(record: Any, names: Mapping[str, str]) -> Any:
    named = {key: getattr(record, key, "") for key in ("who", "target")}
    return replace(record, **{key: names[name] for key, name in named.items() if name in names})
