"""The alarms as a calendar, in which they can also be made, edited and deleted."""

import asyncio
import datetime as dt
from collections import deque
from dataclasses import replace
from itertools import chain, count
from typing import Any

from homeassistant.components.calendar import CalendarEntity, CalendarEntityFeature, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .alarm import Alarm, Occurrence
from .clock import (
    CancelAlarm,
    ClockConfigEntry,
    FollowingEntity,
    FromRing,
    Now,
    Request,
    SetAlarm,
    SkipRings,
    UpdateAlarm,
    async_read_fields,
    async_title,
    moment,
    read_field,
    rings_named,
)
from .errors import invalid
from .localtime import DAY
from .recurrence import RingId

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
    """Each ring to come is an event of one minute, whose `uid` is its alarm's id."""

    _attr_supported_features = (
        CalendarEntityFeature.CREATE_EVENT
        | CalendarEntityFeature.DELETE_EVENT
        | CalendarEntityFeature.UPDATE_EVENT
    )
    _shown: tuple[Alarm, float] | None = None
    _event: CalendarEvent | None = None

    @property
    def event(self) -> CalendarEvent | None:
        return self._event

    def _read(self) -> None:
        state = self.manager.state
        ringing = [(state.alarm_of(ring), ring.at) for ring in state.ringing[:1]]
        if (shown := ringing[0] if ringing else state.next_ring()) != self._shown:
            self._shown = shown
            self._event = _EventMaker(self.hass, shown[0]).event(shown[1]) if shown else None

    async def async_get_events(
        self, hass: HomeAssistant, start_date: dt.datetime, end_date: dt.datetime
    ) -> list[CalendarEvent]:
        self._action_context = None
        start, end = start_date.timestamp() - _LENGTH, end_date.timestamp()
        state = self.manager.state
        events = [
            _EventMaker(hass, alarm := state.alarm_of(ring)).event(
                ring.at, _ring_id(alarm, ring.due)
            )
            for ring in state.queue.live.values()
            if start < ring.at < end
        ]
        # The alarms take turns, or a reminder every minute would crowd out all others.
        turns = deque(
            (_EventMaker(hass, alarm), state.occurrences(alarm, start, end - 0.001))
            for alarm in state.alarms.values()
        )
        for turn in count(1):
            if not turns or len(events) >= MAX_EVENTS:
                break
            maker, coming = turns.popleft()
            if ring := next(coming, None):
                events.append(maker.event(ring.instant, ring.id))
                turns.append((maker, coming))
            if turn % _EVENTS_A_TURN == 0:
                await asyncio.sleep(0)
        return sorted(events, key=lambda event: event.start)

    async def async_create_event(self, **kwargs: Any) -> None:
        caller = await self.async_caller()
        fields = {
            "time": _start_of(kwargs),
            "label": kwargs["summary"],
            "description": kwargs.get("description"),
            "rrule": kwargs.get("rrule"),
        }
        await self.manager.async_apply(caller, SetAlarm(async_read_fields(self.hass, fields)))

    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        """Change one ring, all from one on, or the alarm. What the event leaves as it was stays."""
        caller, state = await self.async_caller(), self.manager.state
        alarm, start = state.alarm(uid), _start_of(event)
        now, words = Now(self.manager.now(), state.place), self._new_words(alarm, event)
        requests: list[Request]
        if not (recurrence_id and alarm.repeats):
            shown = _ring_shown(alarm, start, now)
            fields = words | _new_timing(alarm, shown, start, event.get("rrule"))
            requests = [UpdateAlarm(alarm.id, async_read_fields(self.hass, fields))]
        else:
            ring = rings_named(alarm, _named(recurrence_id), now)[0]
            if recurrence_range:
                fields = words | _new_timing(alarm, ring, start, event.get("rrule"))
                change = UpdateAlarm(
                    alarm.id, async_read_fields(self.hass, fields), FromRing(ring.id)
                )
                requests = [change] if fields else []
                # A ring that was moved would stay where it is, whatever its series does.
                if (
                    alarm.is_moved(ring.id)
                    and alarm.recurrence.once_a_day
                    and "rrule" not in fields
                ):
                    requests += self._change_one(alarm, ring, start, {})
            else:
                requests = self._change_one(alarm, ring, start, words)
        await self.manager.async_apply(caller, *requests)

    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        """One ring is skipped or, if it is under way, dismissed; "all later" ends the alarm."""
        caller, state = await self.async_caller(), self.manager.state
        alarm = state.alarm(uid)
        if not (recurrence_id and alarm.repeats):
            await self.manager.async_apply(caller, CancelAlarm(alarm.id))
            return
        ring = _named(recurrence_id)
        if any(_ring_id(alarm, live.due) == ring for live in state.queue.live_of(alarm.id)):
            if recurrence_range:
                await self.manager.async_apply(caller, CancelAlarm(alarm.id))
            else:
                await self.manager.async_dismiss(caller, [alarm.id])
            return
        scope = FromRing(ring) if recurrence_range else (ring,)
        await self.manager.async_apply(caller, SkipRings(alarm.id, scope))

    def _new_words(self, alarm: Alarm, event: dict[str, Any]) -> dict[str, Any]:
        """A reminder's description is what it says; an alarm's is never spoken."""
        words, text = {}, "message" if alarm.message else "description"
        if event["summary"].strip() != async_title(self.hass, alarm):
            words["label"] = event["summary"]
        described = event.get("description")
        if described is not None and described.strip() != (getattr(alarm, text) or ""):
            words[text] = described
        return words

    def _change_one(
        self, alarm: Alarm, ring: Occurrence, start: dt.datetime, words: dict[str, Any]
    ) -> list[Request]:
        """A ring can move. With words of its own it becomes an alarm of its own."""
        fields = async_read_fields(self.hass, {"time": start} | words)
        if words:
            return [SkipRings(alarm.id, (ring.id,)), SetAlarm(fields, like=alarm)]
        return [UpdateAlarm(alarm.id, fields, (ring.id,))] if _moves(ring, start) else []


class _EventMaker:
    """Makes the events of one alarm."""

    def __init__(self, hass: HomeAssistant, alarm: Alarm) -> None:
        self._alarm, self._title, self._rrule = alarm, async_title(hass, alarm), _rrule_of(alarm)

    def event(self, instant: float, ring: RingId | None = None) -> CalendarEvent:
        alarm = self._alarm
        return CalendarEvent(
            start=dt_util.utc_from_timestamp(instant),
            end=dt_util.utc_from_timestamp(instant + _LENGTH),
            summary=self._title,
            description=alarm.message or alarm.description,
            uid=alarm.id,
            recurrence_id=ring.isoformat() if ring and alarm.repeats else None,
            rrule=self._rrule,
        )


def _rrule_of(alarm: Alarm) -> str | None:
    """In a calendar a rule also says the time, which is that of its first event."""
    return alarm.recurrence.rrule() if alarm.recurrence.clock_time else None


def _ring_id(alarm: Alarm, due: float) -> RingId:
    return alarm.recurrence.ring_id(due, moment(due).date(), dt_util.get_default_time_zone())


def _named(recurrence_id: str) -> RingId:
    ring: RingId = read_field("rings", [recurrence_id])[0]
    return ring


def _start_of(event: dict[str, Any]) -> dt.datetime:
    if not isinstance(start := event["dtstart"], dt.datetime):
        raise invalid("all_day_event")
    return dt_util.as_local(start)


def _ring_shown(alarm: Alarm, start: dt.datetime, now: Now) -> Occurrence | None:
    """The ring from whose event a series was edited: the one at that start, on its day, or next."""
    alarm, instant = replace(alarm, enabled=True), start.timestamp()
    near = alarm.occurrences(max(instant - DAY, now.instant), now.place, before=instant + DAY)
    that_day = [ring for ring in near if moment(ring.instant).date() == start.date()]
    unmoved = (ring for ring in that_day if not _moves(ring, start))
    return next(chain(unmoved, that_day, alarm.occurrences(*now)), None)


def _moves(ring: Occurrence, start: dt.datetime) -> bool:
    """An editor that shows no seconds sends none back."""
    return not 0 <= ring.instant - start.timestamp() < (1 if start.second else 60)


def _new_timing(
    alarm: Alarm, ring: Occurrence | None, start: dt.datetime, rrule: str | None
) -> dict[str, Any]:
    """The fields that put a series, which had that ring, at a new start and under a new rule."""
    if read_field("rrule", rrule) != read_field("rrule", _rrule_of(alarm)):
        return {"time": start, "rrule": rrule, "until": None}
    if ring and not _moves(ring, start):
        return {}
    if ring and alarm.repeats and not alarm.recurrence.clock_time:
        return {"shift": round(start.timestamp() - ring.instant)}
    same_day = ring and alarm.repeats and start.date() == moment(ring.instant).date()
    return {"time": start.time() if same_day else start}
