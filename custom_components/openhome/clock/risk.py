"""Which of the coming rings could fail, and why."""

import asyncio
import math
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..alarm import Alarm
from ..common.tones import TONES
from ..devkit import async_devkits
from ..devkit.media import async_check_audio
from ..localtime import DAY
from ..recurrence import OnDays
from ..time_of_day import SunTime
from ..timekeeper import async_get_timekeeper
from .audio_jobs import AudioJobs
from .house import EntityWatch
from .scheduler import Changes
from .signals import SIGNAL_RISKS
from .sounds import media_id_of, sound_of

if TYPE_CHECKING:
    from .manager import AlarmManager

_PLAY_MEDIA = MediaPlayerEntityFeature.PLAY_MEDIA
# AssistSatelliteEntityFeature.ANNOUNCE; importing it would load the whole voice pipeline.
_ANNOUNCE = 1
REVIEW_EVERY = 60
_CHECK_AUDIO_EVERY = 3600


class Reason(StrEnum):
    """Why a ring could fail."""

    NO_SPEAKER = "no_speaker"
    SPEAKER_MISSING = "speaker_missing"
    SPEAKER_OFFLINE = "speaker_offline"
    CANNOT_PLAY = "cannot_play"
    NO_AUDIO_OUTPUT = "no_audio_output"
    NOT_STORED = "not_stored"
    NOT_SAVED = "not_saved"
    AUDIO_MISSING = "audio_missing"
    CLOCK_DIFFERS = "clock_differs"
    NO_SUN = "no_sun"


class Risk(NamedTuple):
    """A reason, and the speaker that it concerns."""

    reason: Reason
    speaker: str | None = None


class _Concern(NamedTuple):
    """What about an alarm can fail. Many alarms share one."""

    speakers: tuple[str, ...]
    sources: tuple[str, ...]


class RiskMonitor:
    """Watches every ring of the next 24 hours, and the next one however distant."""

    def __init__(self, manager: AlarmManager) -> None:
        self.found: dict[str, Risk] = {}
        """By alarm."""
        self._manager, self._hass, self._state = manager, manager.hass, manager.state
        self._watch = EntityWatch(self._hass, self.async_review)
        self._timer: asyncio.TimerHandle | None = None
        self._soon: dict[_Concern, set[str]] = {}
        self._concern_of: dict[str, _Concern] = {}
        self._sunless: set[str] = set()
        self._checked: dict[str, float] = {}
        self._checks = AudioJobs(
            self._hass, manager.entry, "An alarm", self._async_check, self.async_review
        )

    @callback
    def async_start(self) -> None:
        on_unload = self._manager.entry.async_on_unload
        on_unload(self._manager.async_listen(self._follow))
        on_unload(self._stop)
        self._look_at_all()

    def first(self, alarm_ids: Iterable[str] | None = None) -> tuple[str, Risk] | None:
        """The alarm at risk that rings soonest, of those or of all. A sunless one comes first."""
        keys = self.found.keys() if alarm_ids is None else self.found.keys() & alarm_ids
        if not (keys := keys & self._state.alarms.keys()):
            return None
        key = min(keys & self._sunless or keys, key=lambda key: (self._next_of(key), key))
        return key, self.found[key]

    def is_online(self, speaker: str) -> bool:
        return self._weakness(speaker) not in (Reason.SPEAKER_OFFLINE, Reason.SPEAKER_MISSING)

    @callback
    def async_review(self) -> None:
        """Judge the coming rings again, and tell of any difference."""
        if self._timer is None:
            return
        state, concerns = self._state, self._soon or self._distant()
        weakness, general = cache(self._weakness), self._general_risk()
        found: dict[str, Risk] = {}
        for concern, alarm_ids in concerns.items():
            weak = (Risk(reason, s) for s in concern.speakers if (reason := weakness(s)))
            risk = next(weak, None) if concern.speakers else Risk(Reason.NO_SPEAKER)
            if risk := risk or self._audio_risk(concern) or general:
                found.update(dict.fromkeys(alarm_ids, risk))
        found.update(dict.fromkeys(self._sunless, Risk(Reason.NO_SUN)))
        # A DevKit says for itself how it is, and its player's state changes with every sound.
        devkits = set(state.devkit_speakers)
        foreign = [concern for concern in concerns if not devkits.issuperset(concern.speakers)]
        self._watch.async_watch(s for c in foreign for s in c.speakers if s not in devkits)
        self._checks.want(s for c in foreign for s in c.sources if s not in self._checked)
        if found != self.found:
            self.found = found
            async_dispatcher_send(self._hass, SIGNAL_RISKS)

    def _stop(self) -> None:
        self._watch.async_watch()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _look_at_all(self) -> None:
        """Rings come within 24 hours as time passes, and audio that was there may go."""
        loop = self._hass.loop
        since = loop.time() - _CHECK_AUDIO_EVERY
        self._checked = {source: at for source, at in self._checked.items() if at > since}
        self._timer = loop.call_later(REVIEW_EVERY, self._look_at_all)
        self._follow(Changes(self._state.alarms.keys() - self._concern_of.keys(), []))

    def _follow(self, changes: Changes) -> None:
        state = self._state
        for alarm_id in changes.alarms:
            self._sunless.discard(alarm_id)
            if concern := self._concern_of.pop(alarm_id, None):
                self._soon[concern].discard(alarm_id)
                if not self._soon[concern]:
                    del self._soon[concern]
            if (alarm := state.alarms.get(alarm_id)) is None:
                continue
            if self._next_of(alarm_id) <= state.now + DAY:
                concern = self._concern_of[alarm_id] = self._concern(alarm)
                self._soon.setdefault(concern, set()).add(alarm_id)
            elif self._lacks_sun(alarm):
                self._sunless.add(alarm_id)
        self.async_review()

    def _next_of(self, alarm_id: str) -> float:
        return self._state.next_of(self._state.alarms[alarm_id]) or math.inf

    def _distant(self) -> dict[_Concern, set[str]]:
        """The alarms that ring next: several may do so at one instant."""
        concerns: dict[_Concern, set[str]] = {}
        if upcoming := self._state.next_ring():
            for alarm in self._state.alarms.values():
                if self._state.next_of(alarm) == upcoming[1]:
                    concerns.setdefault(self._concern(alarm), set()).add(alarm.id)
        return concerns

    def _concern(self, alarm: Alarm) -> _Concern:
        plain = not alarm.message and (alarm.tone is None or alarm.tone in TONES)
        sources = () if plain else tuple(sound_of(self._state.settings, alarm).sources)
        return _Concern(self._state.speakers_of(alarm), sources)

    def _lacks_sun(self, alarm: Alarm) -> bool:
        """Whether the sun stays down, or up, on the day that its next ring would be on."""
        recurrence, state = alarm.recurrence, self._state
        if not (alarm.enabled and isinstance(recurrence, OnDays)):
            return False
        if not isinstance(recurrence.when, SunTime):
            return False
        silent = state.holidays_of(alarm)
        for day in recurrence.days(state.today):
            if not (day in silent or alarm.pauses_on(day)):
                runs = recurrence.when.runs(day, state.place)
                if not runs or runs[0].first > state.now:
                    return not runs
        return False

    def _general_risk(self) -> Risk | None:
        if differing := async_get_timekeeper(self._hass).differing():
            devkits = (kit for kit in async_devkits(self._hass) if kit.bridge_id in differing)
            return Risk(Reason.CLOCK_DIFFERS, next((kit.player_entity_id for kit in devkits), None))
        return Risk(Reason.NOT_SAVED) if self._manager.save_fails else None

    def _audio_risk(self, concern: _Concern) -> Risk | None:
        for speaker in concern.speakers if concern.sources else ():
            link = self._manager.devkits.link_to(speaker)
            if not (link.audio.jobs if link else self._checks).troubled.isdisjoint(concern.sources):
                return Risk(Reason.AUDIO_MISSING, speaker)
        return None

    async def _async_check(self, source: str) -> None:
        await async_check_audio(self._hass, media_id_of(self._hass, self._state.settings, source))
        self._checked[source] = self._hass.loop.time()

    def _weakness(self, speaker: str) -> Reason | None:
        if speaker in self._state.devkit_speakers:
            if (link := self._manager.devkits.link_to(speaker)) is None:
                return Reason.SPEAKER_OFFLINE
            if link.failing:
                return Reason.NOT_STORED
            return Reason.NO_AUDIO_OUTPUT if link.devkit.player.volume is None else None
        if (state := self._hass.states.get(speaker)) is None:
            return Reason.SPEAKER_MISSING
        if state.state == STATE_UNAVAILABLE:
            return Reason.SPEAKER_OFFLINE
        # Many players list their features only while they are on.
        needed = _PLAY_MEDIA if state.domain == Platform.MEDIA_PLAYER else _ANNOUNCE
        able = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & needed or state.state == "off"
        return None if able else Reason.CANNOT_PLAY
