"""A player's answer. Like their views, their refusals are built from what they know."""

from dataclasses import replace

from ..engine import acting
from ..engine.commands import (
    Action,
    Advantages,
    Answer,
    Attack,
    Encourage,
    Move,
    Other,
    PickUp,
    Propose,
    Roll,
)
from ..engine.fight import Fight
from ..engine.geometry import distance_between
from ..engine.refusal import Refusal
from ..views.knowledge import known_fight


def checked_answer(fight: Fight, command: Answer) -> Answer:
    """The answer as the real fight takes it, or a `Refusal` that gives no secret away."""
    known = known_fight(fight, command.who)
    _check_rights(known, command)
    real = _with_real_names(command, fight, known)
    try:
        fight.copy().step(real, [])
    except Refusal:
        pass
    else:
        return real
    known.copy().step(command, [])
    raise Refusal("secret_reason")


def _with_real_names(command: Answer, fight: Fight, known: Fight) -> Answer:
    """Every name in it is one that the player knows."""
    names = {each.public_name: each.name for each in fight.combatants.values()}
    if known.attack and fight.attack:
        names[known.attack.target] = fight.attack.target  # Someone unseen has a stand-in.
    match command:
        case Advantages(hits=hits):
            return replace(command, hits=tuple(names.get(name, name) for name in hits))
        case Attack(target=target) | Encourage(target=target) | Propose(target=str(target)):
            return replace(command, target=names[target])
        case PickUp(owner=str(owner)):
            return replace(command, owner=names[owner])
    return command


def _check_rights(known: Fight, command: Answer) -> None:
    """Refuse what is the Loi's to do, and names that the player doesn't know."""
    hero = known.combatants.get(command.who)
    mine = [each for each in known.decisions() if each.who == command.who]
    if not (hero and hero.side == "hero" and mine):
        raise Refusal("not_asked", who=command.who)
    if isinstance(command, Action) and mine[0].question != "turn":
        raise Refusal("not_asked", who=command.who)
    for name in command.hits if isinstance(command, Advantages) else ():
        known.find(name)
    if isinstance(command, Other):
        raise Refusal("forbidden")
    if isinstance(command, Roll) and command.bonus:
        raise Refusal("forbidden")
    if isinstance(command, Move) and command.to and not (known.mapped and hero.position):
        raise Refusal("forbidden")
    if isinstance(command, Attack):
        measured = distance_between(known, hero, known.find(command.target)) is not None
        if command.modifier or (measured and command.distance is not None):
            raise Refusal("forbidden")
    if isinstance(command, Action):
        # What fails on the players' map is never tried on the real one, where it would be a probe.
        acting.check(known, hero, command)
