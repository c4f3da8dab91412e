"""The small gauge of an encounter's editor, which follows her changes and her heroes'."""

import asyncio
from functools import partial

from fastapi import APIRouter, WebSocket

from ...engine.refusal import Refusal
from ...simulation.report import Report
from ...simulation.run import reports_by
from ...simulation.settings import Settings
from ...simulation.starting_fight import stage
from ..context import table_of, translator_of
from ..rendering import render
from .estimates import Outcome, outcome_of
from .slot import slot_of
from .streaming import serve_the_loi
from .subject import present_digest, subject_of, until_changed

SETTLING_SECONDS = 0.4
"""Changes closer together than this are measured once."""
_SETTINGS = Settings(precision=0.04)
"""Always the same seed: an undo brings the same figure back."""
_FEWEST_RUNS = 40
"""Before that many, the earlier figure says more."""
_MISSING = {"no_party": "gauge-no-hero", "no_enemy": "gauge-no-enemy"}
router = APIRouter()


@router.websocket("/simulator/gauge")
async def editor_gauge(socket: WebSocket) -> None:
    await serve_the_loi(socket, lambda socket: _Gauge(socket).follow())


class _Gauge:
    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._t = socket, translator_of(socket)
        self._outcome: Outcome | None = None
        self._left_out: list[str] = []
        self._measured = ""
        """The digest of the fight that those are about."""

    async def follow(self) -> int:
        """A change, or a simulation that she asks for, cancels the measure, which starts over."""
        while True:
            known = present_digest(self._socket)
            measure = asyncio.create_task(self._measure(known))
            changed = asyncio.create_task(until_changed(self._socket, known))
            try:
                await asyncio.wait((measure, changed), return_when=asyncio.FIRST_COMPLETED)
                if measure.done() and not measure.cancelled():
                    measure.result()
                    await changed
            finally:
                measure.cancel()
                changed.cancel()

    async def _measure(self, known: str) -> None:
        slot = slot_of(self._socket)
        try:
            fight = subject_of(self._socket)
            if fight.winner:
                raise Refusal("no_party" if fight.winner == "enemies" else "no_enemy")
            await self._show("stale" if self._outcome and known != self._measured else "running")
            slot.warm()
            await asyncio.sleep(SETTLING_SECONDS)
            async with slot.taken(in_turn=True) as workers:
                start, placed = stage(fight, _SETTINGS.start_distance)
                work = partial(reports_by, start=start, settings=_SETTINGS, placed=placed)
                await workers.follow(work, partial(self._tell, known))
        except Refusal as refusal:
            self._outcome, key = None, _MISSING.get(refusal.code)
            message = self._t(key) if key else self._t.refusal(refusal)
            await self._show("one-sided" if key else "failed", message)

    async def _tell(self, known: str, report: Report) -> None:
        if report.runs >= _FEWEST_RUNS:
            self._measured = known
            self._outcome, self._left_out = outcome_of(report, self._t), list(report.left_out)
            await self._show("done" if report.done else "running")

    async def _show(self, state: str, message: str = "") -> None:
        html = render(
            "simulator/gauge.html",
            self._t,
            state=state,
            message=message,
            outcome=self._outcome,
            left_out=self._left_out,
            own_heroes=not table_of(self._socket).campaign.party,
        )
        await self._socket.send_text(html)
