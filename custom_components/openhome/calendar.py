"""The alarms as a calendar, in which they can also be made and deleted."""

import asyncio
import datetime as dt
from collections import deque
from itertools import count
from typing import Any

from homeassistant.components.calendar import CalendarEntity, CalendarEntityFeature, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .alarm import Alarm, Occurrence
from .clock import ClockConfigEntry
from .clock.entities import FollowingEntity
from .clock.rrules import fields_from_rrule, rrule_of
from .clock.texts import async_title
from .clock.values import read
from .clock.view import moment
from .errors import invalid

PARALLEL_UPDATES = 0
MAX_EVENTS = 5000
_LENGTH = 60
_EVENTS_A_TURN = 50


async def async_setup_entry(
    hass: HomeAssistant, entry: ClockConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the calendar."""
    async_add_entities([AlarmCalendar(entry.runtime_data, "alarms")])


class AlarmCalendar(FollowingEntity, CalendarEntity):
    """Each ring to come is an event of one minute."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT | CalendarEntityFeature.DELETE_EVENT
    )
    _shown: tuple[Alarm, float] | None = None
    _event: CalendarEvent | None = None

    @property
    def event(self) -> CalendarEvent | None:
        return self._event

    def _read(self) -> None:
        ringing = [(self.view.alarm_of(ring), ring.at) for ring in self.view.ringing[:1]]
        if (shown := ringing[0] if ringing else self.view.next_ring()) != self._shown:
            self._shown = shown
            self._event = self._event_of(*shown) if shown else None

    async def async_get_events(
        self, hass: HomeAssistant, start_date: dt.datetime, end_date: dt.datetime
    ) -> list[CalendarEvent]:
        start, end = start_date.timestamp() - _LENGTH, end_date.timestamp()
        view = self.view
        live = [ring for ring in (*view.ringing, *view.snoozed) if start < ring.at < end]
        events = [self._event_of(view.alarm_of(ring), ring.at) for ring in live]
        # The alarms take turns, or a reminder every minute would crowd out all others.
        turns = deque((alarm, view.occurrences(alarm, start)) for alarm in view.alarms.values())
        for turn in count(1):
            if not turns or len(events) >= MAX_EVENTS:
                break
            alarm, coming = turns.popleft()
            if (ring := next(coming, None)) and ring.instant < end:
                events.append(self._event_of(alarm, ring.instant, ring))
                turns.append((alarm, coming))
            if turn % _EVENTS_A_TURN == 0:
                await asyncio.sleep(0)
        return sorted(events, key=lambda event: event.start)

    async def async_create_event(self, **kwargs: Any) -> None:
        if not isinstance(start := kwargs["dtstart"], dt.datetime):
            raise invalid("all_day_event")
        start = dt_util.as_local(start)
        fields = {"time": start, "label": kwargs["summary"], "message": kwargs.get("description")}
        if rrule := kwargs.get("rrule"):
            fields |= fields_from_rrule(rrule, start)
        await self.clock.async_set(fields)

    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """One ring is skipped; "this and all later" ends the alarm the day before."""
        alarm = self.view.alarm(uid)
        if recurrence_id and alarm.schedule.repeats:
            if not recurrence_range:
                await self.clock.async_skip(uid, date=recurrence_id)
                return
            first = next(self.view.occurrences(alarm, 0), None)
            if first and (day := read("date", recurrence_id)) > first.day:
                await self.clock.async_update(uid, {"until": day - dt.timedelta(days=1)})
                return
        await self.clock.async_cancel([uid])

    def _event_of(
        self, alarm: Alarm, instant: float, ring: Occurrence | None = None
    ) -> CalendarEvent:
        repeats = alarm.schedule.repeats
        day = ring.day if ring else moment(instant).date()
        return CalendarEvent(
            start=dt_util.utc_from_timestamp(instant),
            end=dt_util.utc_from_timestamp(instant + _LENGTH),
            summary=async_title(self.hass, alarm),
            description=alarm.message,
            uid=alarm.id,
            recurrence_id=day.isoformat() if repeats else None,
            rrule=rrule_of(alarm.schedule),
        )
