"""What waits for a player's wish without stopping play."""

from dataclasses import dataclass

from ....views.fight import FightView


@dataclass(frozen=True, slots=True)
class Offers:
    dying: list[str]
    """The heroes who may Perdre Espoir."""


def player_offers(view: FightView, hero: str | None) -> Offers:
    return Offers([each.name for each in view.combatants if each.name == hero and each.may_survive])
