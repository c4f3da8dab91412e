"""The one simulation that the table runs at a time, and the workers that are kept ready for it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from starlette.requests import HTTPConnection

from ...simulation.workers.launching import cores
from ...simulation.workers.players import Play
from ...simulation.workers.pool import WorkerPool

IDLE_SECONDS = 60
"""Workers that nobody has needed for that long are let go."""
_MOST_WORKERS = 8
News = TypeVar("News")


class Workers:
    """Other processes play; a thread starts them and waits for them, so the table never does."""

    def __init__(self) -> None:
        self._pool = WorkerPool(min(cores(), _MOST_WORKERS), background=True)
        self._waiter = ThreadPoolExecutor(1)
        self._started = self._waiter.submit(self._pool.__enter__)

    async def follow(
        self, work: Callable[[Play], Iterator[News]], tell: Callable[[News], Awaitable[None]]
    ) -> None:
        await asyncio.shield(asyncio.wrap_future(self._started))
        steps, loop = work(self._pool.play), asyncio.get_running_loop()
        while news := await loop.run_in_executor(self._waiter, next, steps, None):
            await tell(news)

    def close(self) -> None:
        self._waiter.submit(self._pool.__exit__)
        self._waiter.shutdown(wait=False)


class Slot:
    def __init__(self) -> None:
        self._holder: asyncio.Task[object] | None = None
        self._freed = asyncio.Event()
        self._idle: Workers | None = None
        self._dismissal: asyncio.Task[None] | None = None

    def warm(self) -> None:
        """Start the workers now, for a simulation that is likely to come."""
        if self._holder is None:
            self._keep(self._idle or Workers())

    @asynccontextmanager
    async def taken(self, *, in_turn: bool = False) -> AsyncIterator[Workers]:
        """It cancels the task that holds it, or else waits `in_turn` until none does.

        Workers that are interrupted are killed, since one run of a crowd can be long.
        """
        while in_turn and self._holder:
            self._freed.clear()
            await self._freed.wait()
        if self._holder:
            self._holder.cancel()
        self._holder = mine = asyncio.current_task()
        workers, self._idle = self._idle or Workers(), None
        try:
            yield workers
        except BaseException:
            workers.close()
            raise
        else:
            self._keep(workers)
        finally:
            if self._holder is mine:
                self._holder = None
                self._freed.set()

    def _keep(self, workers: Workers) -> None:
        if self._idle not in (None, workers):
            workers.close()
            return
        earlier, self._idle = self._dismissal, workers
        self._dismissal = asyncio.create_task(asyncio.sleep(IDLE_SECONDS))
        self._dismissal.add_done_callback(self._dismiss)
        if earlier:
            earlier.cancel()

    def _dismiss(self, wait: asyncio.Task[None]) -> None:
        """Also when the server stops, which cancels the wait."""
        if wait is self._dismissal and self._idle:
            self._idle.close()
            self._idle = None


def slot_of(connection: HTTPConnection) -> Slot:
    slot: Slot = connection.app.state.simulation
    return slot
