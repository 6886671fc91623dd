"""Ringing on a media player or an Assist satellite, and the proof that it sounds."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from homeassistant.components.media_player import (
    SERVICE_PLAY_MEDIA,
    MediaPlayerEntityFeature,
    MediaType,
)
from homeassistant.const import (
    SERVICE_MEDIA_PAUSE,
    SERVICE_MEDIA_STOP,
    SERVICE_TURN_OFF,
    SERVICE_TURN_ON,
    STATE_IDLE,
    STATE_OFF,
    STATE_PLAYING,
)
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.network import NoURLAvailableError, get_url

from ...common.rings import Ring
from ..manager import AlarmManager
from ..sounds import sound_of, speech_id
from ..speakers import async_player_of
from .loudness import Loudness, async_try, supports
from .tone_files import tone_path

_START_WITHIN = 8
_RETRY_AFTER = 2
_BETWEEN_TONES = 0.2
_FADE_STEP = 3
_BETWEEN_MESSAGES = 6
_BETWEEN_ANNOUNCEMENTS = 2
_TIME_TO_SPEAK = 8
# An announcement that returns sooner than this has played nothing.
_SHORTEST_ANNOUNCEMENT = 0.5


class Sounder(ABC):
    """Sounds one ring on one speaker until it is cancelled."""

    def __init__(self, manager: AlarmManager, speaker: str, ring: Ring) -> None:
        self.ring, self.sound = ring, sound_of(manager.state.settings, manager.state.alarm_of(ring))
        self.heard_at: float | None = None
        """The loop's time of the latest proof of sound."""
        self._manager, self._hass, self._speaker = manager, manager.hass, speaker
        self._player = async_player_of(manager.hass, speaker)
        self._loudness = Loudness(manager, self._player) if self._player else None
        self._changed = asyncio.Event()
        self._ours = False

    async def async_ring(self) -> None:
        unsubscribe = async_track_state_change_event(self._hass, self._speaker, self._on_state)
        try:
            plain = False
            while True:
                self._changed.clear()
                media, spoken = (None, False) if plain else self._own_media()
                # After any failure the built-in tone gets its turn.
                plain = not await self._async_play(media) and media is not None
                await asyncio.sleep(self._pause(spoken=spoken and not plain))
        finally:
            unsubscribe()

    async def async_hush(self) -> None:
        """Stop what we started."""
        if self._ours and (player := self._player):
            stops = supports(self._hass, player, MediaPlayerEntityFeature.STOP)
            await async_try(
                self._hass, player, SERVICE_MEDIA_STOP if stops else SERVICE_MEDIA_PAUSE
            )

    async def async_finish(self) -> None:
        """Leave the speaker as it was found."""
        if self._loudness:
            await self._loudness.async_restore()

    @abstractmethod
    async def _async_play(self, media: str | None) -> bool:
        """Play that media, or the tone, once; say whether it started."""

    @abstractmethod
    def _pause(self, *, spoken: bool) -> float:
        """Seconds before it plays again."""

    def _own_media(self) -> tuple[str | None, bool]:
        if self.sound.message:
            with suppress(HomeAssistantError):
                return speech_id(self._hass, self._manager.state.settings, self.sound.message), True
        return self.sound.media, False

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        self._changed.set()

    def _state(self) -> str | None:
        return state.state if (state := self._hass.states.get(self._speaker)) else None

    def _prove(self) -> None:
        if self._loudness is None or self._loudness.is_audible:
            self.heard_at = self._hass.loop.time()

    async def _async_fade(self) -> None:
        if self._loudness:
            elapsed = (self._manager.now() - (self.ring.started or 0)) // _FADE_STEP * _FADE_STEP
            rules = self._manager.state.settings.rules
            await self._loudness.async_set(rules.faded(self.sound.volume, elapsed))

    async def _async_until(self, condition: Callable[[], bool], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        return condition()


class PlayerSounder(Sounder):
    """Proof is the player saying that it plays, and something other than it did before."""

    _turned_on = False
    _started = False
    _asked_for = ""

    async def async_finish(self) -> None:
        await super().async_finish()
        if self._turned_on:
            await async_try(self._hass, self._speaker, SERVICE_TURN_OFF)

    async def _async_play(self, media: str | None) -> bool:
        hass, player = self._hass, self._speaker
        if self._state() == STATE_OFF and supports(hass, player, MediaPlayerEntityFeature.TURN_ON):
            self._turned_on |= await async_try(hass, player, SERVICE_TURN_ON)
        await self._async_fade()
        self._asked_for = media or tone_path(self.sound.tone, long=True)
        address = self._asked_for
        if address.startswith("/"):
            with suppress(NoURLAvailableError):
                address = get_url(hass) + address
        self._started, self._ours = False, True
        if not await async_try(
            hass,
            player,
            SERVICE_PLAY_MEDIA,
            media_content_id=address,
            media_content_type=MediaType.MUSIC,
        ):
            return False
        if not await self._async_until(self._has_started, _START_WITHIN):
            return False
        self._prove()
        while self._state() == STATE_PLAYING:
            await self._async_fade()
            self._prove()
            await self._async_until(lambda: self._state() != STATE_PLAYING, 1)
        return True

    def _pause(self, *, spoken: bool) -> float:
        return _BETWEEN_MESSAGES if spoken else _BETWEEN_TONES if self._started else _RETRY_AFTER

    def _has_started(self) -> bool:
        # After a restart it may still be playing our tone, and shows no change.
        state = self._hass.states.get(self._speaker)
        self._started |= self._asked_for in (_what_plays(state) or ("",))[0]
        return self._started

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        new = _what_plays(event.data["new_state"])
        self._started |= new is not None and new != _what_plays(event.data["old_state"])
        self._changed.set()


class SatelliteSounder(Sounder):
    """Proof is an announcement that plays. Between two, the satellite can be spoken to."""

    _spoken_to = float("-inf")

    async def _async_play(self, media: str | None) -> bool:
        loop = self._hass.loop
        # An announcement would cut off the user, who may be about to say "snooze".
        while not await self._async_until(self._is_free, 0.25):
            pass
        await self._async_fade()
        began, self._ours = loop.time(), True
        announcing = self._hass.async_create_background_task(
            async_try(
                self._hass,
                self._speaker,
                "announce",
                self._manager.state.settings.rules.ring,
                media_id=media or tone_path(self.sound.tone, long=False),
                preannounce=False,
            ),
            f"alarm on {self._speaker}",
        )
        try:
            # Only the user's own media may be long; a tone that does not end has got stuck.
            while not (await asyncio.wait([announcing], timeout=1))[0]:
                await self._async_fade()
                if media is not None and media == self.sound.media:
                    self._prove()
                elif loop.time() - began > _START_WITHIN + len(self.sound.message or "") / 5 + 10:
                    return False
        finally:
            announcing.cancel()
        self._ours = False
        if played := announcing.result() and loop.time() - began >= _SHORTEST_ANNOUNCEMENT:
            self._prove()
        return played

    def _pause(self, *, spoken: bool) -> float:
        return _BETWEEN_MESSAGES if spoken else _BETWEEN_ANNOUNCEMENTS

    def _is_free(self) -> bool:
        quiet = self._hass.loop.time() - self._spoken_to
        return self._state() == STATE_IDLE and quiet >= _TIME_TO_SPEAK

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        if (state := event.data["new_state"]) and state.state in ("listening", "processing"):
            self._spoken_to = self._hass.loop.time()


def _what_plays(state: State | None) -> tuple[str, str] | None:
    if state is None or state.state != STATE_PLAYING:
        return None
    return str(state.attributes.get("media_content_id")), str(state.attributes.get("media_title"))
