"""What is heard: the rings, in turn if there are several, or else an announcement."""

import asyncio
import logging
from asyncio.subprocess import Process
from collections.abc import Callable
from itertools import cycle, repeat
from pathlib import Path
from typing import NamedTuple

from ..common.plans import DEFAULT_TONE
from ..common.protocol import Player
from ..common.tones import CHIME, TONES
from ..errors import BridgeError
from . import paplay
from .library import Library
from .mixer import Mixer
from .programs import SoundError, end
from .samples import Samples

_LOGGER = logging.getLogger(__name__)
_REMINDER_PAUSE = 4
_RETRY = 0.5
_VOLUME_WAIT = 0.05


class Sound(NamedTuple):
    """How a ring sounds."""

    tone: str
    media: str | None
    speech: str | None


def _known(tone: str) -> str:
    """A newer Home Assistant may name a tone that this bridge lacks. It must ring all the same."""
    return tone if tone in TONES else DEFAULT_TONE


class Speaker:
    """Keeps trying until it is told that nothing rings."""

    def __init__(self, mixer: Mixer, library: Library) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self._mixer, self._library, self._samples = mixer, library, Samples()
        self._sounds: tuple[Sound, ...] = ()
        self._sink: str | None = None
        self._flowing = False
        self._volume: float | None = None
        self._restore = True
        self._ringing: asyncio.Task[None] | None = None
        self._standby: asyncio.Task[Process | None] | None = None
        self._announcing: asyncio.Task[None] | None = None
        self._announcement_volume: float | None = None
        mixer.on_change = self._output_changed
        self._samples.prepare(DEFAULT_TONE)

    @property
    def player(self) -> Player:
        level = self._mixer.level
        return Player(
            volume=min(round(level.volume, 2), 1) if level else None,
            muted=bool(level and level.muted),
            playing=self._announcing is not None,
            sounding=self._flowing and self._mixer.audible,
        )

    def expect(self, sound: Sound) -> None:
        """Render what a later ring will need."""
        self._samples.prepare(_known(sound.tone))
        if sound.speech:
            self._samples.prepare(CHIME)

    def ring(self, sounds: tuple[Sound, ...], volume: float | None, *, restore: bool) -> None:
        """Say what rings now. A volume with no sounds gets the output ready for a ring."""
        if volume is None:
            self._close_standby()
        elif self._standby is None and not self._sounds:
            self._standby = asyncio.create_task(self._open_standby())
        if sounds != self._sounds:
            self._sounds = sounds
            self._restart()
        if sounds:
            self.stop_announcing()
        self._volume, self._restore = volume, restore or not sounds
        self._hold()

    async def announce(self, source: Path | str, volume: float | None) -> None:
        """Play a file or a tone once, and return when sound has started."""
        if self._sounds:
            raise BridgeError("ringing", "An alarm is ringing")
        self.stop_announcing()
        started = asyncio.get_running_loop().create_future()
        self._announcing = task = asyncio.create_task(self._announce(source, started))
        task.add_done_callback(self._announced)
        self._announcement_volume = volume
        self._hold()
        self.on_change()
        await asyncio.wait([started, task], return_when=asyncio.FIRST_COMPLETED)
        if not started.done():
            if task.cancelled():
                raise SoundError("It was stopped before it was heard")
            task.result()

    def stop_announcing(self) -> None:
        if task := self._announcing:
            task.cancel()
            self._announced(task)

    def close(self) -> None:
        self.ring((), None, restore=True)
        self.stop_announcing()
        self._samples.cancel()

    def _announced(self, task: asyncio.Task[None]) -> None:
        if task.done() and not task.cancelled() and (error := task.exception()):
            _LOGGER.warning("Cannot play: %s", error)
        if task is self._announcing:
            self._announcing = self._announcement_volume = None
            self._hold()
            self.on_change()

    async def _announce(self, source: Path | str, started: asyncio.Future[None]) -> None:
        await self._mixer.settled(1)
        if self._mixer.sink is None:
            raise SoundError("There is no audio output")
        await self._play(source, lambda: None if started.done() else started.set_result(None))

    def _hold(self) -> None:
        if self._volume is None:
            self._mixer.hold(self._announcement_volume)
        else:
            self._mixer.hold(self._volume, restore=self._restore)

    def _output_changed(self) -> None:
        if self._mixer.sink not in (None, self._sink):
            self._close_standby()
            self._restart()
        self.on_change()

    def _restart(self) -> None:
        if self._ringing:
            self._ringing.cancel()
        self._sink = self._mixer.sink
        self._set_flowing(False)
        self._ringing = asyncio.create_task(self._ring(self._sounds)) if self._sounds else None

    def _set_flowing(self, flowing: bool = True) -> None:
        if flowing != self._flowing:
            self._flowing = flowing
            self.on_change()

    async def _ring(self, sounds: tuple[Sound, ...]) -> None:
        await self._mixer.settled(_VOLUME_WAIT)
        complained = False
        for sound in cycle(sounds):
            try:
                if not await self._own_audio(sound):
                    # Audio that is still on its way gets another chance after each pass.
                    alone = len(sounds) == 1 and not (sound.media or sound.speech)
                    await self._play(_known(sound.tone), self._set_flowing, endless=alone)
            except SoundError as error:
                if not complained:
                    _LOGGER.error("Cannot ring, and will keep trying: %s", error)
                complained = True
                self._set_flowing(False)
                await asyncio.sleep(_RETRY)

    async def _own_audio(self, sound: Sound) -> bool:
        """Play a ring's speech or media once, and tell whether that worked."""
        speech, media = self._library.path(sound.speech), self._library.path(sound.media)
        if not (file := speech or media):
            return False
        if speech:
            await self._play(CHIME, self._set_flowing)
        try:
            await self._play(file, self._set_flowing)
        except SoundError as error:
            _LOGGER.debug("Playing the tone in place of %s: %s", file.name, error)
            return False
        if speech:
            await asyncio.sleep(_REMINDER_PAUSE)
        return True

    async def _play(
        self, source: Path | str, on_progress: Callable[[], None], *, endless: bool = False
    ) -> None:
        if isinstance(source, Path):
            await paplay.play(await paplay.open_stream(self._mixer.sink, source), (), on_progress)
            return
        samples = await self._samples.get(source)
        stream = await self._take_standby() or await paplay.open_stream(self._mixer.sink)
        await paplay.play(stream, repeat(samples) if endless else [samples], on_progress)

    async def _open_standby(self) -> Process | None:
        """Connect ahead of time, which also wakes an output that would swallow the first note."""
        try:
            return await paplay.open_stream(self._mixer.sink)
        except SoundError:
            return None

    async def _take_standby(self) -> Process | None:
        if not self._sounds or not (standby := self._standby):
            return None
        stream = await asyncio.shield(standby)
        self._standby = None
        return stream if stream and stream.returncode is None else None

    def _close_standby(self) -> None:
        if standby := self._standby:
            self._standby = None
            standby.add_done_callback(_end_standby)


def _end_standby(standby: asyncio.Task[Process | None]) -> None:
    if not standby.cancelled() and (stream := standby.result()):
        end(stream)
