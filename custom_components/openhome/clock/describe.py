"""Alarms and rings as the actions, events and the card give them."""

import asyncio
import datetime as dt
import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import batched
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..alarm import Alarm
from ..alarm_exceptions import AlarmException, Move, Skip, day_of
from ..common.rings import Ring
from ..devkit import async_devkits
from ..localtime import Place, local, moment_of
from ..recurrence import Recurrence
from ..timing import timing_to_json
from .state import ClockState

_DESCRIBED_A_TURN = 150
_TIMING = (
    "time",
    "duration",
    "day_of_month",
    "every",
    "days_on",
    "days_off",
    "end_time",
    "sun",
    "offset",
)


def moment(instant: float) -> dt.datetime:
    """A Unix time in Home Assistant's zone."""
    return local(instant, dt_util.get_default_time_zone())


def iso(instant: float | None) -> str | None:
    """The same as text."""
    return None if instant is None else _iso(instant, dt_util.get_default_time_zone())


def describe_event(alarm: Alarm, speakers: tuple[str, ...], due: float | None) -> dict[str, Any]:
    """What the event entity and the triggers say of a ring."""
    return {
        "alarm_id": alarm.id,
        "key": alarm.key,
        "label": alarm.label,
        "message": alarm.message,
        "speakers": list(speakers),
        "due": iso(due),
    }


def describe_alarm(state: ClockState, alarm: Alarm) -> dict[str, Any]:
    """An alarm as the actions return it, and as `import_alarms` takes it back."""
    alarm, place, exceptions = state.alarms.get(alarm.id, alarm), state.place, []
    if alarm.exceptions:
        alarm = alarm.as_of(state.today)
        coming = alarm.exceptions_after(state.now, place)
        exceptions = [describe_exception(alarm, exception, place) for exception in coming]
    planned, sounds = state.planned(alarm), state.next_of(alarm)
    scheduled, timing = iso(planned), _describe_timing(alarm.recurrence, place.zone)
    return {
        "id": alarm.id,
        "key": alarm.key,
        "label": alarm.label,
        "status": state.status(alarm).value,
        "next": scheduled if sounds == planned else iso(sounds),
        "next_scheduled": scheduled,
        **timing,
        "days": list(timing["days"]),
        "message": alarm.message,
        "description": alarm.description,
        "speakers": list(alarm.speakers),
        "rings_on": list(state.speakers_of(alarm)),
        "volume": alarm.volume,
        "tone": alarm.tone,
        "skip_holidays": alarm.skip_holidays,
        "skip_calendars": list(alarm.skip_calendars),
        "only_if": alarm.only_if,
        "keep": alarm.kept,
        "enabled": alarm.enabled,
        "skip_next": state.skips_next(alarm),
        "exceptions": exceptions,
    }


def describe_exception(alarm: Alarm, exception: AlarmException, place: Place) -> dict[str, Any]:
    """A row of an alarm's `exceptions`."""
    row = {"id": exception.id, **exception.record()}
    if isinstance(exception, Skip | Move):
        usual = alarm.usual_ring(exception.ring, place)
        row["date"] = day_of(exception.ring, place.zone).isoformat()
        row["due"] = iso(usual.instant) if usual else None
    return row


def describe_rings(
    hass: HomeAssistant, state: ClockState, rings: Iterable[Ring]
) -> list[dict[str, Any]]:
    """Rows of the history."""
    # A DevKit is recorded by its bridge's id.
    names = {devkit.bridge_id: devkit.player_entity_id for devkit in async_devkits(hass)}
    return [
        {
            "alarm_id": ring.alarm_id,
            "label": state.alarm_of(ring).label,
            "due": iso(ring.due),
            "outcome": ring.phase.value,
            "snoozes": ring.snoozes,
            "speakers": sorted(names.get(name) or name for name in ring.heard),
        }
        for ring in rings
    ]


async def async_describe_alarms(state: ClockState, alarms: Iterable[Alarm]) -> list[dict[str, Any]]:
    """Describe many alarms without holding up the event loop."""
    rows: list[dict[str, Any]] = []
    for batch in batched(list(alarms), _DESCRIBED_A_TURN, strict=False):
        if rows:
            await asyncio.sleep(0)
        rows += (_cached_row(state, alarm) for alarm in batch)
    return rows


async def async_describe_all(hass: HomeAssistant, state: ClockState) -> dict[str, Any]:
    """The alarms, soonest first, and the history."""
    alarms = sorted(state.alarms.values(), key=lambda alarm: state.next_of(alarm) or math.inf)
    history = describe_rings(hass, state, state.history)
    return {"alarms": await async_describe_alarms(state, alarms), "history": history}


def _cached_row(state: ClockState, alarm: Alarm) -> dict[str, Any]:
    """An alarm gets a new plan with each edit and ring, and when a skipped ring has passed."""
    plan = state.queue.plans.get(alarm.id)
    if plan is None or state.queue.live_of(alarm.id):
        return describe_alarm(state, alarm)
    depends = (plan, alarm, state.default_speakers, alarm.exceptions and state.today)
    cached = state.described.get(alarm.id)
    if cached is None or cached[0] != depends or cached[0][0] is not plan:
        cached = state.described[alarm.id] = depends, describe_alarm(state, alarm)
    return cached[1].copy()


@lru_cache(maxsize=512)
def _iso(instant: float, zone: dt.tzinfo) -> str:
    return local(instant, zone).isoformat()


@lru_cache(maxsize=2048)
def _describe_timing(recurrence: Recurrence, zone: dt.tzinfo) -> dict[str, Any]:
    timing = timing_to_json(recurrence.timing())
    if (until := recurrence.until) and until.tzinfo:
        until = moment_of(until.timestamp(), zone)
    return {
        **{name: timing.get(name) for name in _TIMING},
        "date": None if "floating" in timing else timing.get("date"),
        "start": local(timing["at"], zone).isoformat() if "at" in timing else timing["date"],
        "days": tuple(timing.get("days", ())),
        "rrule": recurrence.rrule(),
        "until": until and until.isoformat(),
    }
