"""Does one job for each source of audio, so that one that fails or hangs holds up no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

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
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._turn = asyncio.Lock()

    def want(self, sources: Iterable[str]) -> None:
        """Work on these from now on, and give up on all others."""
        wanted = dict.fromkeys(sources)
        for source in self._tasks.keys() - wanted.keys():
            self._tasks.pop(source).cancel()
            self.troubled.discard(source)
        for source in (source for source in wanted if source not in self._tasks):
            self._tasks[source] = self._entry.async_create_background_task(
                self._hass, self._async_work(source), "alarm audio", eager_start=False
            )

    async def _async_work(self, source: str) -> None:
        wait = FIRST_RETRY
        while error := await self._async_attempt(source):
            if wait == FIRST_RETRY:
                _LOGGER.warning("%s will play a tone for now: %s", self._name, error)
            self._set_troubled(source, troubled=True)
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_RETRY)
        del self._tasks[source]
        self._set_troubled(source, troubled=False)

    async def _async_attempt(self, source: str) -> str | None:
        """The cause of its failure, if any."""
        attempt = None
        try:
            async with self._turn:
                attempt = asyncio.ensure_future(self._job(source))
                await asyncio.wait([attempt], timeout=SLOW)
            if not attempt.done():
                self._set_troubled(source, troubled=True)
            await attempt
        except Exception as error:  # noqa: BLE001 - any text-to-speech engine's, of any kind
            return str(error) or type(error).__name__
        finally:
            if attempt:
                attempt.cancel()
        return None

    def _set_troubled(self, source: str, *, troubled: bool) -> None:
        if troubled != (source in self.troubled):
            self.troubled ^= {source}
            self._on_change()
