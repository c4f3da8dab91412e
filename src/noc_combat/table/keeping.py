"""The encounter that a fight was: its preparation, without what play or the campaign added."""

from dataclasses import replace

from ..engine.combatants import Character, Point
from ..engine.commands import Add
from ..engine.encounter import Encounter, numbered
from ..engine.fight import Fight
from ..engine.refusal import Refusal
from ..engine.rules import Rules
from ..store.history import History
from .backdrop import stretch_at, stretched


def encounter_of(history: History, house: Rules) -> Encounter:
    """Everyone as play began, or as they came in; the name, scenery and rules as they are now.

    The campaign's heroes leave only their starting spots, and take their Fiel and Menace along.
    """
    if history.role == "interlude":
        raise Refusal("no_fight")
    now, (opening, reinforcements) = history.fight, _beginning(history)
    own_party = history.role in ("alone", "draft")
    cast = {each.name: Character.of(each) for each in opening.combatants.values()}
    for each in reinforcements:
        if own_party or each.side != "hero":
            [newcomer] = numbered(each, 1, cast) if each.name in cast else [Character.of(each)]
            cast[newcomer.name] = newcomer
    for name, each in cast.items():
        if each.position is None and not opening.mapped and name in now.combatants:
            each.position = now.combatants[name].position  # The map came out during the fight.
    kept = replace(now.encounter(house), combatants=[*cast.values()], conditions=opening.conditions)
    if own_party:
        fiel = min(opening.fiel, now.rules.most_fiel)
        return replace(kept, fiel=fiel, menace=opening.menace, effects_owed=opening.effects_owed)
    spots = [each.position for each in cast.values() if each.side == "hero" and each.position]
    return replace(
        kept,
        combatants=[each for each in cast.values() if each.side != "hero"],
        starts=_with_spare(spots, now.starts),
        map=True if now.mapped else now.map,
        fiel=0,
        menace=0,
        effects_owed=0,
    )


def _with_spare(spots: list[Point], starts: tuple[Point, ...]) -> tuple[Point, ...]:
    """A small party takes no starting spot away from the encounter."""
    used = dict.fromkeys(spots)
    spare = [each for each in starts if each not in used]
    return (*used, *spare[max(0, len(used) + len(spare) - len(starts)) :])


def _beginning(history: History) -> tuple[Fight, list[Character]]:
    """The fight at the end of its preparation, and those who have come in since."""
    played = [number for number, state in history.progress() if state.phase != "preparation"]
    opening = (history.fight_before(played[0]) if played else history.fight).copy()
    added: list[Character] = []
    for number in played:
        # Their spots follow the picture, as the scenery has.
        if (factor := stretch_at(history, number)) != 1:
            for each in (*opening.combatants.values(), *added):
                each.position = each.position and stretched(each.position, factor)
        commands = history.story(number).commands
        added += [Character.of(each.combatant) for each in commands if isinstance(each, Add)]
    return opening, added
