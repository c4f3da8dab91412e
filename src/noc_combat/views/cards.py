"""The choices that a decision lists: as its card's controls set them, and never too many."""

from dataclasses import dataclass, replace
from itertools import islice

from ..engine import aim, damage, dice
from ..engine.actions import EDITION
from ..engine.choices import Choice, choices, stray_targets
from ..engine.commands import Advantages, Reroll, Roll
from ..engine.decisions import Decision
from ..engine.fight import Fight
from ..engine.limits import check_range
from ..engine.refusal import refusal_of
from ..engine.state import PendingAttack
from ..engine.weapons import Weapon
from ..odds.hit_outcome import HitOutcome
from ..tactics.sharing import sensible_spread

MOST_LISTED = 4000
"""Attacks in the API's list for one turn; ordinary sheets stay under it in a full fight."""
MOST_SPREADS = 300
"""More than any margin that the table lets an attack reach."""
MOST_SPREADS_ON_A_CARD = 8
MOST_HITS_ON_A_CARD = 12


@dataclass(frozen=True, slots=True)
class Controls:
    """What has been typed, ticked or picked on a card. None is what the card first shows."""

    weapon: str | None = None
    bonus: int = 0
    indexes: tuple[int, ...] | None = None
    spread: int | None = None
    hits: tuple[str, ...] = ()
    distance: float | None = None


def listed(fight: Fight, decision: Decision, edition: int) -> list[Choice]:
    """For the API. What is left out can still be played."""
    found = choices(fight, decision, edition, _weapons(fight, decision.who))
    return list(islice(found, MOST_SPREADS if decision.question == "advantages" else None))


def on_card(fight: Fight, decision: Decision, controls: Controls) -> list[Choice]:
    """For a page, of any decision but a turn. Advantages begin with the sensible ones."""
    if decision.question == "advantages" and fight.attack:
        first = sensible_spread(fight, fight.attack)
        plain = (Advantages(decision.who, each) for each in _spreads(fight, fight.attack))
        return [Choice(first), *(Choice(each) for each in plain if each != first)]
    return [_as_set(each, decision, controls) for each in choices(fight, decision, EDITION)]


def shared_hits(fight: Fight, attack: PendingAttack, controls: Controls) -> Choice | None:
    """The advantages that a card lets one compose, if there is more to them than its rows."""
    if not attack.weapon.traits.multiple:
        return None
    spread = controls.spread
    if spread is None:
        tried = (each for each in _spreads(fight, attack) if stray_targets(fight, attack, each))
        spread = next(tried, 0 if attack.margin >= MOST_SPREADS_ON_A_CARD else None)
    if spread is None:
        return None
    chosen = Advantages(attack.who, spread)
    if refusal := refusal_of(damage.check_advantages, fight, attack, chosen):
        return Choice(chosen, 0, refusal)
    if others := stray_targets(fight, attack, spread):
        count = min(damage.hit_count(attack.weapon, spread) - 1, MOST_HITS_ON_A_CARD)
        wished = (*controls.hits, *[attack.target] * count)[:count]
        chosen.hits = tuple(name if name in others else attack.target for name in wished)
    return Choice(chosen)


def _as_set(choice: Choice, decision: Decision, controls: Controls) -> Choice:
    command = choice.command
    if isinstance(command, Roll) and controls.bonus:
        refusal = refusal_of(check_range, "bonus", controls.bonus)
        return Choice(replace(command, bonus=controls.bonus), choice.dice, refusal)
    if isinstance(command, Reroll) and command.indexes and decision.test:
        ticked = command.indexes if controls.indexes is None else controls.indexes
        again = tuple(each for each in dice.rerollable(decision.test) if each in ticked)
        return Choice(replace(command, indexes=again), len(again))
    return choice


def _weapons(fight: Fight, who: str) -> list[Weapon]:
    """As many of the usable weapons as the API's list has room for."""
    kept, room = list[Weapon](), MOST_LISTED
    for weapon in fight.combatants[who].usable_weapons():
        room -= len(fight.order) * len(aim.ranges(fight.rules, weapon))
        if room >= 0 or not kept:
            kept.append(weapon)
    return kept


def _spreads(fight: Fight, attack: PendingAttack) -> list[int]:
    """Every amount of Étendue; of a large margin, the first few and the one that wounds most."""
    most = attack.margin if attack.weapon.traits.multiple else 0
    if most < MOST_SPREADS_ON_A_CARD:
        return list(range(most + 1))
    best = HitOutcome(fight.shot(attack)).best_spread(min(most, MOST_SPREADS))
    return sorted({*range(MOST_SPREADS_ON_A_CARD - 1), best})
