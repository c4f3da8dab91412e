"""Phones that ask for a hero whose seat is taken, until the Loi answers."""

import secrets
from dataclasses import dataclass

from ..engine.refusal import Refusal
from .notices import Notice
from .seats import new_token
from .table import Table

MAX_CLAIMS = 6


@dataclass(frozen=True, slots=True)
class Claim:
    id: str
    campaign: int
    hero: str
    token: str
    """The phone holds it already. It opens that seat once the Loi has agreed."""


class Claims:
    """They aren't saved: after a restart, a phone asks again."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._made: list[Claim] = []

    def pending(self) -> list[Claim]:
        table = self._table
        here = (each for each in self._made if each.campaign == table.campaign.id)
        return [each for each in here if each.hero in table.playable_heroes()]

    def of(self, token: str) -> Claim | None:
        return next((each for each in self.pending() if each.token == token), None)

    def make(self, hero: str, held: str) -> str:
        """`held` is the phone's token, if any, which keeps its seat meanwhile. Returns the next."""
        table = self._table
        if hero not in table.playable_heroes():
            raise Refusal("seat_not_free", who=hero)
        others = [each for each in self.pending() if each.token != held]
        if len(others) >= MAX_CLAIMS:
            raise Refusal("too_many_claims")
        token = held if table.seats.hero_of(held) else new_token()
        if table.seats.notices.of(token):
            table.seats.notices.leave(token, None)
        self._keep([*others, Claim(secrets.token_hex(8), table.campaign.id, hero, token)])
        return token

    def withdraw(self, token: str) -> None:
        self._keep([each for each in self._made if each.token != token])

    def clear(self) -> None:
        self._keep([])

    def answer(self, claim_id: str, agreed: bool) -> Claim:
        """Agreeing turns down the other claims on that hero."""
        pending, seats = self.pending(), self._table.seats
        if (claim := next((each for each in pending if each.id == claim_id), None)) is None:
            raise Refusal("claim_gone")
        settled = [each for each in pending if each.hero == claim.hero] if agreed else [claim]
        with self._table.changing():
            for each in settled:
                if agreed and each == claim:
                    seats.hand_over(each.hero, each.token)
                else:
                    seats.notices.leave(each.token, Notice("declined", each.hero))
        self._keep([each for each in pending if each not in settled])
        return claim

    def _keep(self, claims: list[Claim]) -> None:
        if claims != self._made:
            self._made = claims
            self._table.tell_listeners()
