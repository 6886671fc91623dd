"""Does one job for each source of audio, so that one that fails or hangs holds up no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

_LOGGER = logging.getLogger(__name__)

# A job that takes longer than this counts as a trouble, and the next one begins beside it.
SLOW = 3.0
FIRST_RETRY, LONGEST_RETRY = 2.0, 60.0


class AudioJobs:
    """Runs the jobs in the order asked for, and each again until it succeeds."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        name: str,
        job: Callable[[str], Awaitable[None]],
        on_change: Callable[[], None],
    ) -> None:
        self.troubled: set[str] = set()
        """The sources whose job has failed, or is slow."""
        self._hass, self._entry, self._name = hass, entry, name
        self._job, self._on_change = job, on_change
        self._wanted: dict[str, float] = {}
        """In order, with how long each is to pause if it fails."""
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._turn_of: str | None = None

    def want(self, sources: Iterable[str]) -> None:
        """Work on these from now on, and give up on all others."""
        self._wanted = {source: self._wanted.get(source, FIRST_RETRY) for source in sources}
        self.troubled.intersection_update(self._wanted)
        for source in self._tasks.keys() - self._wanted.keys():
            self._tasks.pop(source).cancel()
        self._begin_next()

    def _begin_next(self) -> None:
        """The latest order counts, so that a ring that is near waits behind one job at most."""
        if self._turn_of in self._tasks:
            return
        self._turn_of = source = next((s for s in self._wanted if s not in self._tasks), None)
        if source:
            self._tasks[source] = self._entry.async_create_background_task(
                self._hass, self._async_attempt(source), "alarm audio", eager_start=False
            )

    async def _async_attempt(self, source: str) -> None:
        slow = self._hass.loop.call_later(SLOW, partial(self._end_turn, source, troubled=True))
        try:
            await self._job(source)
        except Exception as error:  # noqa: BLE001 - any text-to-speech engine's, of any kind
            cause = str(error) or type(error).__name__
        else:
            cause = ""
        finally:
            slow.cancel()
        if (pause := self._wanted.get(source)) is None:
            return
        if cause:
            if pause == FIRST_RETRY:
                _LOGGER.warning("%s will play a tone for now: %s", self._name, cause)
            self._wanted[source] = min(2 * pause, LONGEST_RETRY)
            self._end_turn(source, troubled=True)
            await asyncio.sleep(pause)
        else:
            del self._wanted[source]
        del self._tasks[source]
        self._end_turn(source, troubled=bool(cause))

    def _end_turn(self, source: str, *, troubled: bool) -> None:
        if self._turn_of == source:
            self._turn_of = None
        self._begin_next()
        if source in self._wanted or not troubled:
            self._set_troubled(source, troubled=troubled)

    def _set_troubled(self, source: str, *, troubled: bool) -> None:
        if troubled != (source in self.troubled):
            self.troubled ^= {source}
            self._on_change()
