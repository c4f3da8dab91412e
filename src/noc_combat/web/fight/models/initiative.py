"""The Loi's card for everyone who has yet to take a place in the order."""

from dataclasses import dataclass
from random import Random

from ....engine.commands import Roll
from ....engine.fight import Fight
from ....tactics.choosing import choose
from .card import Card

_DRY_RUN = Random(0)
"""Only the number of the dice that it throws is read."""


@dataclass(frozen=True, slots=True)
class Entrant:
    card: Card
    name: str
    """The group's, if the test counts for several."""
    members: int


@dataclass(frozen=True, slots=True)
class Initiative:
    entrants: list[Entrant]
    rouages: int
    heroes: int
    dice: list[int]
    """The fewest and the most that the table would now throw for a hero; one number if equal."""


def initiative_of(cards: list[Card], fight: Fight) -> Initiative:
    entrants = [_entrant(card, fight) for card in cards]
    heroes = {card.who for card in cards if not card.rouage}
    owed = (each for each in fight.decisions() if each.who in heroes and each.question == "dice")
    answers = (choose(fight, each, "balanced", _DRY_RUN) for each in owed)
    dice = [len(each.faces) for each in answers if isinstance(each, Roll)]
    rouages = sum(each.members for each in entrants if each.card.rouage)
    return Initiative(
        entrants, rouages, len(heroes), sorted({min(dice), max(dice)}) if dice else []
    )


def _entrant(card: Card, fight: Fight) -> Entrant:
    group = fight.combatants[card.who].group
    members = sum(
        each.group == group and not (each.joined or each.off_stage)
        for each in fight.combatants.values()
    )
    return Entrant(card, group, members) if group and members > 1 else Entrant(card, card.who, 1)
