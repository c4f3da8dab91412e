"""Keeps the pace of the Rouages that play themselves."""

import asyncio
from contextlib import suppress

from ...table.table import Table


class Metronome:
    """Each pause runs from the latest step: a phone that connects doesn't lengthen it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: object = None
        table.listeners.append(self._set)

    def _set(self) -> None:
        history, pause = self._table.current, self._table.pilot.pause()
        wanted = (history, history.revision, pause) if history and pause is not None else None
        if wanted == self._set_for:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = self._set_for = None
        if pause is not None:
            with suppress(RuntimeError):  # The table is not being served.
                self._timer = asyncio.get_running_loop().call_later(pause, self._table.pilot.beat)
                self._set_for = wanted
