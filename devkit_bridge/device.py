"""The DevKit as a whole: its parts, wired to each other. It needs no network."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from .common.protocol import Player
from .common.readings import Readings
from .machine import CPU_WINDOW, Machine
from .ringer import Ringer
from .sound.library import Library
from .sound.mixer import Mixer
from .sound.speaker import Speaker
from .timekeeper import Timekeeper


class Device:
    """Making one starts the clock: what is due rings from here on."""

    def __init__(self, folder: Path, bridge_id: str) -> None:
        self.id = bridge_id
        self.on_player: Callable[[Player], None] = lambda _: None
        self.machine = Machine()
        self.clock = Timekeeper(folder)
        self.mixer = Mixer(folder)
        self.library = Library(folder)
        self.speaker = Speaker(self.mixer, self.library)
        self.ringer = Ringer(folder, bridge_id, self.clock, self.speaker)
        self._loop = asyncio.get_running_loop()
        self._cpu_known = self._loop.time() + CPU_WINDOW
        self._sounding = False
        self.library.named = self.ringer.named_audio
        # The speaker also changes in the middle of a tick, which must not start another.
        self.speaker.on_change = self._speaker_changed_soon
        self.ringer.tick()

    async def readings(self) -> Readings:
        if (early := self._cpu_known - self._loop.time()) > 0:
            await asyncio.sleep(early)
        return self.machine.read(booted_at=self.clock.booted_at, audio_output=self.mixer.sink)

    async def shut_down(self) -> None:
        """Fall silent and put the volume back. A ring stays stored, and goes on at next start."""
        self.ringer.halt()
        await self.mixer.settled(2)
        for part in (self.ringer, self.mixer, self.clock):
            await part.store.flush()

    def _speaker_changed_soon(self) -> None:
        self._loop.call_soon(self._speaker_changed)

    def _speaker_changed(self) -> None:
        player = self.speaker.player
        if player.sounding and not self._sounding:
            self.ringer.tick()
        self._sounding = player.sounding
        self.on_player(player)
