"""What an alarm sounds like, and the sources of its audio."""

from typing import NamedTuple

from homeassistant.components import tts
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..alarm import Alarm
from ..common.tones import TONES
from .settings import Settings

# Tells a message from a media id where both name a piece of audio.
_SPEECH = "say:"


class Sound(NamedTuple):
    """Speech comes before media, and the tone stands in for either where it fails."""

    tone: str
    volume: float
    media: str | None
    message: str | None

    @property
    def speech(self) -> str | None:
        """The source of the spoken message."""
        return self.message and _SPEECH + self.message

    @property
    def sources(self) -> list[str]:
        """The audio that must be fetched for it."""
        return [source for source in (self.media, self.speech) if source]


def sound_of(settings: Settings, alarm: Alarm) -> Sound:
    """An alarm's sound, defaults applied."""
    tone = alarm.tone or settings.tone
    volume = alarm.volume or settings.volume
    if tone in TONES:
        return Sound(tone, volume, None, alarm.message)
    return Sound(settings.tone, volume, tone, alarm.message)


def speech_id(hass: HomeAssistant, settings: Settings, message: str) -> str:
    """The media id of a spoken message; raises HomeAssistantError without text-to-speech."""
    if tts.DOMAIN not in hass.config.components:
        raise HomeAssistantError("text-to-speech is not set up")
    return tts.generate_media_source_id(hass, message, settings.tts)


def media_id_of(hass: HomeAssistant, settings: Settings, source: str) -> str:
    """The media id of one of a sound's sources."""
    spoken = source.startswith(_SPEECH)
    return speech_id(hass, settings, source.removeprefix(_SPEECH)) if spoken else source
