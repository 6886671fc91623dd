"""What an alarm sounds like, and getting that audio to a DevKit ahead of time."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError

from ..alarm import Alarm
from ..common.protocol import audio_key
from ..common.tones import TONES
from ..devkit import DevKit
from ..devkit.media import async_fetch_audio
from .engine import Engine

_LOGGER = logging.getLogger(__name__)

_RETRY_AFTER = 60
# Tells a message from a media id where both name a piece of audio.
_SPEECH = "say:"


class Sound(NamedTuple):
    """Speech comes before media, and the tone stands in for either where it fails."""

    tone: str
    volume: float
    media: str | None
    message: str | None


def sound_of(engine: Engine, alarm: Alarm) -> Sound:
    """An alarm's sound, defaults applied."""
    settings = engine.settings
    tone = alarm.tone or settings.tone
    volume = alarm.volume or settings.volume
    if tone in TONES:
        return Sound(tone, volume, None, alarm.message)
    return Sound(settings.tone, volume, tone, alarm.message)


def speech_id(engine: Engine, message: str) -> str:
    """The media id of a spoken message; raises HomeAssistantError without text-to-speech."""
    hass = engine.hass
    if tts.DOMAIN not in hass.config.components:
        raise HomeAssistantError("text-to-speech is not set up")
    return tts.generate_media_source_id(hass, message, engine.settings.tts)


class Courier:
    """Fetches the audio that one DevKit's plans name, and sends what it lacks."""

    def __init__(self, engine: Engine, devkit: DevKit) -> None:
        self.lacking: set[str] = set()
        """The keys that the DevKit's plans name and it does not have."""
        self._engine, self._devkit = engine, devkit
        self._keys = engine.book.audio.setdefault(devkit.bridge_id, {})
        self._needs: dict[str, list[str]] = {}
        self._failed: set[str] = set()
        self._work = asyncio.Event()

    def need(self, alarm_id: str, sound: Sound | None) -> tuple[str | None, str | None]:
        """Note what an alarm needs here; return the keys, where known, of its media and speech."""
        media = sound.media if sound else None
        speech = _SPEECH + sound.message if sound and sound.message else None
        if sources := [source for source in (media, speech) if source]:
            self._needs[alarm_id] = sources
        else:
            self._needs.pop(alarm_id, None)
        return self._keys.get(media or ""), self._keys.get(speech or "")

    def wake(self) -> None:
        """Call it once the DevKit has all its plans."""
        if self._needs or self._keys:
            self._work.set()

    async def async_run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_AFTER if self._failed else None):
                    await self._work.wait()
            retry = not self._work.is_set()
            self._work.clear()
            for source in self._missing():
                if retry or source not in self._failed:
                    await self._async_deliver(source)

    def _missing(self) -> list[str]:
        """Soonest ring first. What no alarm needs any more is forgotten."""
        book = self._engine.book
        self._needs = {key: needs for key, needs in self._needs.items() if key in book.alarms}
        soonest = sorted(self._needs, key=lambda key: book.queue.plans[key].next)
        sources = dict.fromkeys(source for key in soonest for source in self._needs[key])
        self._failed &= sources.keys()
        for source in self._keys.keys() - sources.keys():
            del self._keys[source]
        absent = {None, *self.lacking}
        return [source for source in sources if self._keys.get(source) in absent]

    async def _async_deliver(self, source: str) -> None:
        engine = self._engine
        try:
            spoken = source.startswith(_SPEECH)
            media_id = speech_id(engine, source.removeprefix(_SPEECH)) if spoken else source
            audio = await async_fetch_audio(engine.hass, media_id)
            key = await engine.hass.async_add_executor_job(audio_key, audio)
            if self._keys.get(source) != key:
                self._keys[source] = key
                engine.book.touch(name for name, needs in self._needs.items() if source in needs)
                engine.async_tick(save=True)
            await self._devkit.async_send_audio(audio)
            self.lacking.discard(key)
        except HomeAssistantError as error:
            if source not in self._failed:
                _LOGGER.warning("%s will play a tone for now: %s", self._devkit.name, error)
            self._failed.add(source)
        else:
            self._failed.discard(source)
