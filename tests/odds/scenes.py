"""Two combatants, brought to the point of an attack."""

from noc_combat.engine.armoury import WEAPONS
from noc_combat.engine.combatants import Character
from noc_combat.engine.commands import Attack, Direct, Roll
from noc_combat.engine.encounter import Encounter
from noc_combat.engine.fight import Fight
from noc_combat.odds.decision import choice_odds


def duel(weapon, attacker=None, target=None, **table):
    """A, a hero holding that weapon, against B, an enemy. Keys of their sheets may be given."""
    weapon = WEAPONS[weapon].copy() if isinstance(weapon, str) else weapon
    first = {"side": "hero", "instinct": 7, "weapons": [weapon], "in_hand": weapon.name}
    pair = [
        Character("A", **first | (attacker or {})),
        Character("B", **{"side": "enemy"} | (target or {})),
    ]
    return Encounter(combatants=pair, **table)


def begun(encounter):
    fight = Fight.prepare(encounter)
    fight.step(Direct("begin"), [])
    for name in fight.combatants:
        fight.step(Roll(name), [])
    return fight


def attacking(encounter, *commands, distance=2):
    fight = begun(encounter)
    for command in (Attack("A", "B", distance=distance), *commands):
        fight.step(command, [])
    return fight


def offered(fight, who):
    """Each choice of that combatant's decision, with its odds."""
    decision = next(each for each in fight.decisions() if each.who == who)
    choices = fight.choices(decision)
    return list(zip(choices, choice_odds(fight, decision, choices), strict=True))
