"""The tactics, and the few numbers that tell one from another.

Prices are in the unit of `attack_worth`: 1 is an opponent put out for sure.
"""

from dataclasses import dataclass
from typing import Literal, get_args

Tactic = Literal["cautious", "balanced", "reckless", "random"]
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
_NEVER = 10**6


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    stand_off: int
    """A shooter comes no nearer than this, in metres."""
    cover_price: float
    """Of each level of cover given up under fire; at 0, cover is never sought."""
    patience: int
    """The last round in which that price holds, so that two sides can't wait for ever."""
    prepares_for: float
    """Préparer comes before the attack if it multiplies the attack's worth by this much. Otherwise
    it comes after, where it delays nothing and serves the next round's."""
    takes_cover_at: int
    """The wounds from which Take cover is preferred to Préparer."""
    prudence: float
    """How much a blow avoided weighs against one dealt."""
    vecu_price: float
    espoir_price: float
    """Of Espoir spent on dice, when it could be kept for protection."""
    menace_price: float
    """Of one overflow of the gauge; each drop costs its share."""
    protects_from: int
    """The wounds that call for protection, when they don't put out."""
    initiative_dice: int | None
    """The most that a hero or an ally risks on initiative; None for the full cap."""


STYLES: dict[Tactic, Style] = {
    "cautious": Style(
        stand_off=10,
        cover_price=0.25,
        patience=6,
        prepares_for=1.6,
        takes_cover_at=0,
        prudence=2.0,
        vecu_price=0.2,
        espoir_price=1.0,
        menace_price=1.0,
        protects_from=2,
        initiative_dice=0,
    ),
    "balanced": Style(
        stand_off=5,
        cover_price=0.1,
        patience=3,
        prepares_for=2.0,
        takes_cover_at=5,
        prudence=1.0,
        vecu_price=0.1,
        espoir_price=0.2,
        menace_price=0.4,
        protects_from=3,
        initiative_dice=2,
    ),
    "reckless": Style(
        stand_off=2,
        cover_price=0.0,
        patience=0,
        prepares_for=3.0,
        takes_cover_at=_NEVER,
        prudence=0.15,
        vecu_price=0.02,
        espoir_price=0.05,
        menace_price=0.0,
        protects_from=_NEVER,
        initiative_dice=None,
    ),
}
