"""What the clock holds, for reading and for showing."""

import asyncio
import datetime as dt
import math
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import batched
from typing import Any, NamedTuple

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.util import dt as dt_util

from ..alarm import Alarm, Occurrence, local
from ..common.rings import Phase, Ring
from ..errors import invalid
from .engine import Engine, now
from .feeds import Feeds
from .settings import Settings

_PLAY_MEDIA = MediaPlayerEntityFeature.PLAY_MEDIA
# AssistSatelliteEntityFeature.ANNOUNCE; importing it would load the whole voice pipeline.
_ANNOUNCE = 1
_DESCRIBED_A_TURN = 150


class Status(StrEnum):
    """Where an alarm stands."""

    SCHEDULED = "scheduled"
    RINGING = "ringing"
    SNOOZED = "snoozed"
    SKIPPED = "skipped"
    """Skipped, with no later ring."""
    DISABLED = "disabled"


class Reason(StrEnum):
    """Why a ring could fail."""

    NO_SPEAKER = "no_speaker"
    SPEAKER_MISSING = "speaker_missing"
    SPEAKER_OFFLINE = "speaker_offline"
    CANNOT_PLAY = "cannot_play"
    NO_AUDIO_OUTPUT = "no_audio_output"
    NOT_STORED = "not_stored"
    NOT_SAVED = "not_saved"


class Risk(NamedTuple):
    """A reason, and the speaker that it concerns."""

    reason: Reason
    speaker: str | None = None


def moment(instant: float) -> dt.datetime:
    """A Unix time in Home Assistant's zone."""
    return local(instant, dt_util.get_default_time_zone())


def iso(instant: float | None) -> str | None:
    """The same as text."""
    return None if instant is None else moment(instant).isoformat()


def describe_event(alarm: Alarm, speakers: tuple[str, ...], due: float | None) -> dict[str, Any]:
    """What the event entity and the triggers say of a ring."""
    return {
        "alarm_id": alarm.id,
        "label": alarm.label,
        "message": alarm.message,
        "speakers": list(speakers),
        "due": iso(due),
    }


class View:
    """Instants are Unix times; `moment` makes them local."""

    def __init__(self, engine: Engine, feeds: Feeds) -> None:
        self._engine, self._feeds, self._book = engine, feeds, engine.book
        self.speakers_of = engine.speakers_of
        """Where an alarm rings, defaults applied."""
        self.speakers_for = engine.speakers_for
        """The same for a ring under way, with the fallback speakers that it has called on."""

    @property
    def settings(self) -> Settings:
        return self._engine.settings

    @property
    def alarms(self) -> Mapping[str, Alarm]:
        return self._book.alarms

    @property
    def ringing(self) -> list[Ring]:
        return self._book.queue.ringing

    @property
    def snoozed(self) -> list[Ring]:
        return [ring for ring in self._book.queue.live.values() if ring.phase is Phase.SNOOZED]

    @property
    def history(self) -> list[Ring]:
        """The finished rings, newest first."""
        rings = (ring for ring in self._book.queue.rings.values() if not ring.live)
        return sorted(rings, key=lambda ring: ring.at, reverse=True)

    def alarm(self, alarm_id: str) -> Alarm:
        if (alarm := self.alarms.get(alarm_id.strip().lower())) is None:
            raise invalid("unknown_alarm", alarm_id=alarm_id[:100])
        return alarm

    def alarm_of(self, ring: Ring) -> Alarm:
        """The alarm of a ring, also once it is gone."""
        return self._book.alarm_of(ring)

    def planned(self, alarm: Alarm) -> float | None:
        """Its next ring, snoozes aside."""
        plan = self._book.queue.plans.get(alarm.id)
        return plan.next if plan and plan.next < math.inf else None

    def planned_after(self, alarm: Alarm, instant: float) -> float | None:
        """Its first ring later than an instant within the coming two weeks."""
        plan = self._book.queue.plans[alarm.id]
        return next(plan.instants(max(instant, plan.after)), None)

    def is_planned(self, alarm: Alarm, instant: float) -> bool:
        return (self.planned_after(alarm, instant - 0.001) or math.inf) <= instant + 0.001

    def next_of(self, alarm: Alarm) -> float | None:
        """When it next sounds, the end of a snooze included."""
        if not (rings := self._book.queue.live_of(alarm.id)):
            return self.planned(alarm)
        instants = [ring.at for ring in rings if ring.phase is Phase.SNOOZED]
        return min(filter(None, (*instants, self.planned(alarm))), default=None)

    def next_ring(self) -> tuple[Alarm, float] | None:
        """The alarm that sounds next, and when."""
        coming = [(ring.at, ring.alarm_id) for ring in self.snoozed]
        if plan := self._book.queue.first_plan():
            coming.append((plan.next, plan.id))
        instant, alarm_id = min(coming, default=(math.inf, ""))
        return (self.alarms[alarm_id], instant) if instant < math.inf else None

    def occurrences(self, alarm: Alarm, after: float) -> Iterator[Occurrence]:
        """Its rings still to come that are later than `after`, skips and holidays applied."""
        book = self._book
        if (plan := book.queue.plans.get(alarm.id)) and (alarm.schedule.repeats or not plan.after):
            yield from alarm.occurrences(max(after, plan.after), book.zone, book.holidays)

    def status(self, alarm: Alarm) -> Status:
        if phases := {ring.phase for ring in self._book.queue.live_of(alarm.id)}:
            return Status.RINGING if Phase.RINGING in phases else Status.SNOOZED
        if not alarm.enabled:
            return Status.DISABLED
        return Status.SCHEDULED if self.planned(alarm) else Status.SKIPPED

    def skips_next(self, alarm: Alarm) -> bool:
        if (unskipped := alarm.unskipped()) is alarm:
            return False
        first = next(unskipped.occurrences(now(), self._book.zone, self._book.holidays), None)
        return first is not None and first.instant < (self.planned(alarm) or math.inf) - 0.001

    def is_online(self, speaker: str) -> bool:
        return self._weakness(speaker) not in (Reason.SPEAKER_OFFLINE, Reason.SPEAKER_MISSING)

    def risk_of(self, alarm: Alarm) -> Risk | None:
        """Why its next ring could fail."""
        if not (speakers := self.speakers_of(alarm)):
            return Risk(Reason.NO_SPEAKER)
        for speaker in speakers:
            if reason := self._weakness(speaker):
                return Risk(reason, speaker)
        return Risk(Reason.NOT_SAVED) if self._engine.unsaved else None

    def describe(self, alarm: Alarm) -> dict[str, Any]:
        """An alarm as the actions return it."""
        alarm = self.alarms.get(alarm.id, alarm)
        schedule = alarm.schedule
        return {
            "id": alarm.id,
            "label": alarm.label,
            "status": self.status(alarm).value,
            "next": iso(self.next_of(alarm)),
            "time": None if schedule.time is None else schedule.time.isoformat(),
            "date": schedule.date.isoformat() if schedule.date and not schedule.floating else None,
            "duration": schedule.duration,
            "days": list(schedule.days),
            "day_of_month": schedule.day_of_month,
            "every": schedule.every,
            "until": schedule.until.isoformat() if schedule.until else None,
            "message": alarm.message,
            "speakers": list(alarm.speakers),
            "rings_on": list(self.speakers_of(alarm)),
            "volume": alarm.volume,
            "tone": alarm.tone,
            "skip_holidays": alarm.skip_holidays,
            "keep": alarm.kept,
            "enabled": alarm.enabled,
            "skip_next": self.skips_next(alarm),
        }

    def describe_ring(self, ring: Ring) -> dict[str, Any]:
        """A row of the history."""
        return {
            "alarm_id": ring.alarm_id,
            "label": self.alarm_of(ring).label,
            "due": iso(ring.due),
            "outcome": ring.phase.value,
            "snoozes": ring.snoozes,
            "speakers": sorted(map(self._feeds.speaker_named, ring.heard)),
        }

    async def async_describe(self, alarms: Iterable[Alarm]) -> list[dict[str, Any]]:
        """Describe many alarms without holding up the event loop."""
        rows: list[dict[str, Any]] = []
        for batch in batched(list(alarms), _DESCRIBED_A_TURN, strict=False):
            if rows:
                await asyncio.sleep(0)
            rows += map(self.describe, batch)
        return rows

    async def async_describe_all(self) -> dict[str, Any]:
        """The alarms, soonest first, and the history."""
        alarms = sorted(self.alarms.values(), key=lambda alarm: self.next_of(alarm) or math.inf)
        history = [self.describe_ring(ring) for ring in self.history]
        return {"alarms": await self.async_describe(alarms), "history": history}

    def _weakness(self, speaker: str) -> Reason | None:
        if speaker in self._engine.devkit_speakers:
            if (feed := self._feeds.of(speaker)) is None:
                return Reason.SPEAKER_OFFLINE
            if feed.failing:
                return Reason.NOT_STORED
            return Reason.NO_AUDIO_OUTPUT if feed.devkit.player.volume is None else None
        if (state := self._engine.hass.states.get(speaker)) is None:
            return Reason.SPEAKER_MISSING
        if state.state == STATE_UNAVAILABLE:
            return Reason.SPEAKER_OFFLINE
        # Many players list their features only while they are on.
        needed = _PLAY_MEDIA if state.domain == Platform.MEDIA_PLAYER else _ANNOUNCE
        able = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & needed or state.state == "off"
        return None if able else Reason.CANNOT_PLAY
