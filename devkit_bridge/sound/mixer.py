"""The output's volume: watched without polling, held up for a ring, and put back afterwards."""

import asyncio
import json
import logging
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..common.fields import MalformedError, field, items
from ..store import Store
from . import pactl
from .pactl import Level
from .programs import HangError, SoundError, end, spawn

_LOGGER = logging.getLogger(__name__)
_INAUDIBLE = 0.1
_SOON, _SELDOM = 0.5, 30
_SAVE_WAIT = 0.05


class Mixer:
    """One task makes the output match what is wanted, whatever restarts in between."""

    def __init__(self, folder: Path) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.sink: str | None = None
        """The default output, if it is a real one."""
        self.store = Store(folder / "volume.json", self._dump)
        self._to_restore = self.store.load(_parse) or {}
        self._outputs: dict[str, Level] = {}
        self._muted_streams: list[int] = []
        self._wanted: float | None = None
        self._restore = True
        self._applied: tuple[str, float] | None = None
        self._stale = True
        self._work, self._settled, self._needed = asyncio.Event(), asyncio.Event(), asyncio.Event()

    @property
    def level(self) -> Level | None:
        return self._outputs.get(self.sink or "")

    @property
    def audible(self) -> bool:
        level = self.level
        return bool(level and level.volume and not level.muted and not self._muted_streams)

    def hold(self, volume: float | None, *, restore: bool = True) -> None:
        """Keep the output unmuted at that volume. None lets go."""
        if volume is not None:
            self._restore = restore
            self._needed.set()
        if volume != self._wanted:
            self._wanted = volume
            self._wake()

    async def settled(self, within: float) -> None:
        """Wait, for so many seconds at most, until the output is as wanted."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await self._settled.wait()

    async def set(self, volume: float | None, muted: bool | None) -> None:
        """Change the output for good: during a ring, this is also what comes back afterwards."""
        await self.settled(1)
        if not (sink := self.sink) or not (present := self.level):
            raise SoundError("There is no audio output")

        def changed(level: Level) -> Level:
            channels = level.channels if volume is None else Level.of(volume).channels
            return Level(channels, level.muted if muted is None else muted)

        if sink in self._to_restore:
            self._to_restore[sink] = changed(self._to_restore[sink])
            self.store.save()
        await pactl.set_level(sink, changed(present), present)
        self._refresh()
        await self.settled(1)

    async def run(self) -> None:
        await asyncio.gather(self._watch(), self._keep())

    def _wake(self) -> None:
        self._settled.clear()
        self._work.set()

    def _refresh(self) -> None:
        self._stale = True
        self._wake()

    async def _watch(self) -> None:
        pause = _SOON
        while True:
            self._refresh()
            was_up = await self._subscribe()
            # A server that comes back may have forgotten the volume.
            self._applied = None
            if was_up:
                self._refresh()
            pause = _SOON if was_up or self._wanted is not None else min(2 * pause, _SELDOM)
            self._needed.clear()
            await asyncio.sleep(_SOON)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._needed.wait(), pause - _SOON)

    async def _subscribe(self) -> bool:
        """Follow the server's events until it goes, and tell whether it had an output."""
        try:
            process = await spawn("pactl", "subscribe", stdout=PIPE)
        except SoundError:
            return False
        # pactl does not say when it is listening, so a change just before that needs another look.
        second_look = asyncio.get_running_loop().call_later(1, self._refresh)
        try:
            assert process.stdout
            async for event in process.stdout:
                ours = self._wanted is not None and b"on sink-input" in event
                if ours or b"on sink #" in event or b"on server" in event:
                    self._refresh()
        finally:
            second_look.cancel()
            end(process)
        return self.sink is not None

    async def _keep(self) -> None:
        complaint = None
        while True:
            await self._work.wait()
            self._work.clear()
            try:
                if self._stale:
                    await self._look()
                    self.on_change()
                await self._apply()
                complaint = None
            except SoundError as error:
                if complaint is None:
                    _LOGGER.warning("No audio output: %s", error)
                complaint = error
                self.sink, self._outputs, self._stale = None, {}, True
                self.on_change()
                # A server that hung sends no event when it recovers.
                if isinstance(error, HangError) or self._wanted is not None:
                    await asyncio.sleep(_SOON)
                    self._work.set()
            if not self._work.is_set():
                self._settled.set()

    async def _look(self) -> None:
        self._stale = False
        default, outputs = await pactl.pactl("get-default-sink"), await pactl.outputs()
        self._muted_streams = [] if self._wanted is None else await pactl.muted_streams()
        self.sink, self._outputs = default if default in outputs else None, outputs

    async def _apply(self) -> None:
        wanted, sink, present = self._wanted, self.sink, self.level
        for name in self._to_restore.keys() & self._outputs.keys():
            if wanted is None or name != sink:
                if self._restore:
                    await self._change(name, self._to_restore[name])
                del self._to_restore[name]
                self.store.save()
        if wanted is None or sink is None or present is None:
            self._applied = None
            return
        if sink not in self._to_restore:
            self._to_restore[sink] = present
            await self.store.saved(_SAVE_WAIT)
        silenced = present.muted or present.volume < min(wanted, _INAUDIBLE) - 0.01
        if silenced or self._applied != (sink, wanted):
            await self._change(sink, Level.of(wanted))
            self._applied = sink, wanted
        for stream in self._muted_streams:
            await pactl.pactl("set-sink-input-mute", stream, 0)

    async def _change(self, sink: str, level: Level) -> None:
        # The next ring must not take the last one's volume for the one to restore.
        self._outputs[sink] = await pactl.set_level(sink, level, self._outputs[sink])
        self.on_change()

    def _dump(self) -> list[bytes]:
        levels = [{"sink": sink, **level._asdict()} for sink, level in self._to_restore.items()]
        return [json.dumps({"restore": levels}).encode()]


def _parse(data: object) -> dict[str, Level]:
    levels = {}
    for row in items(data, "restore", dict):
        channels = tuple(items(row, "channels", int))
        if not channels or not all(0 <= channel < 2**31 for channel in channels):
            raise MalformedError("channels should be volumes")
        levels[field(row, "sink", str)] = Level(channels, field(row, "muted", bool))
    return levels
