"""The samples of the built-in tones, rendered by a child so that the daemon stays small."""

import asyncio
import sys

from ..common import tones
from .programs import output

_WAV_HEADER = 44
_RENDER = (
    f"import sys, {tones.__name__} as tones; sys.stdout.buffer.write(tones.render(sys.argv[1]))"
)


class Samples:
    """Holds them in memory, where a full or slow disk cannot matter."""

    def __init__(self) -> None:
        self._renderings: dict[str, asyncio.Task[bytes]] = {}

    def prepare(self, tone: str) -> asyncio.Task[bytes]:
        """Start rendering, unless that is done or under way."""
        task = self._renderings.get(tone)
        if task is None or (task.done() and task.exception()):
            # -P: nothing is to be imported from the folder in which the bridge was started.
            rendering = output(sys.executable, "-P", "-c", _RENDER, tone, within=60)
            task = self._renderings[tone] = asyncio.create_task(rendering)
        return task

    def cancel(self) -> None:
        for task in self._renderings.values():
            task.cancel()

    async def get(self, tone: str) -> bytes:
        return (await asyncio.shield(self.prepare(tone)))[_WAV_HEADER:]
