"""Set an alarm or a reminder."""

import asyncio
from typing import Any

from homeassistant.util.hass_dict import HassKey

from ...alarm import Alarm
from ...clock import (
    AlarmFields,
    NextRing,
    Outcome,
    RestoreRings,
    SetAlarm,
    UpdateAlarm,
    async_read_fields,
)
from ...const import DOMAIN
from ...timing import without
from ..parser import Problem
from . import wording
from .places import PLACING, room_of, speaker_for, speakers_to_ring
from .request import Reply, Request

_FIELDS = (
    *("time", "sun", "offset", "end_time", "date", "duration", "days", "day_of_month", "every"),
    *("days_on", "days_off", "rrule", "until", "count", "label", "message"),
)
# "In 20 minutes", said again this soon, is the same request.
_SAID_AGAIN = 20
_SETTING: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}_setting")


async def async_set_alarm(request: Request) -> Reply:
    """Set it, unless the same one is there already. Then only its next ring is made to sound."""
    state = request.state
    request.check_problem()
    if not request.has("time", "sun", "duration", "every"):
        raise request.ask(Problem.NO_TIME)
    new = SetAlarm(async_read_fields(request.hass, _fields(request)))
    async with request.hass.data.setdefault(_SETTING, asyncio.Lock()):
        if (twin := _twin(request, new.alarm(request.here))) is None:
            return _read_back(request, await request.async_apply(new))
        as_it_was = twin.enabled and not state.skips_next(twin)
        switch_on = UpdateAlarm(twin.id, AlarmFields(details={"enabled": True}))
        outcome = await request.async_apply(RestoreRings(twin.id, NextRing()), switch_on)
    if not as_it_was:
        return _read_back(request, outcome)
    said = request.say("already_set", alarm=wording.these(request, [twin]))
    return wording.confirmed(request, outcome, said, wording.next_ring(request, twin), to_ring=True)


def _fields(request: Request) -> dict[str, Any]:
    slots = request.slots
    fields = {name: slots[name] for name in _FIELDS if name in slots}
    if "reminder" in slots and "message" not in slots:
        fields["message"] = slots.get("label") or request.say("plain_reminder")
    if not request.has(*PLACING) and (room := room_of(request, slots.get("label", ""))):
        # "An alarm for Emma."
        return fields | {"speakers": speaker_for(request, room)}
    return fields | {"speakers": speakers_to_ring(request) or None}


def _twin(request: Request, new: Alarm) -> Alarm | None:
    state, kind, time = request.state, type(new.recurrence), new.recurrence.clock_time
    return next(
        (
            old
            for old in state.alarms.values()
            if type(old.recurrence) is kind
            and old.recurrence.clock_time == time
            and (old.message or "").casefold() == (new.message or "").casefold()
            and new.label.casefold() in ("", old.label.casefold())
            and _same_rings(request, old, new)
            and set(state.speakers_of(new)) <= set(state.speakers_of(old))
            and not old.unskipped.exceptions_after(*request.here)
            and not old.only_if
            and not ((old.skip_holidays or old.skip_calendars) and not old.repeats)
        ),
        None,
    )


def _same_rings(request: Request, *pair: Alarm) -> bool:
    old, new = (without(alarm.recurrence.timing(), "date", "floating", "at") for alarm in pair)
    if old != new:
        return False
    first, second = (next(alarm.recurrence.runs(*request.here), None) for alarm in pair)
    if first is None or second is None:
        return False
    if "every" in new and not request.has("time", "sun", "duration"):
        return True
    # A short countdown is over before anyone could say it again.
    slack = min(_SAID_AGAIN, new.get("duration", 0) / 10)
    return abs(first[0].first - second[0].first) <= slack


def _read_back(request: Request, outcome: Outcome) -> Reply:
    alarm = outcome.alarm
    placed = request.has("place", "places")
    kind, entry = wording.kind_of(alarm), wording.entry(request, alarm, placed=placed)
    if alarm.repeats:
        said = [
            request.say(f"set_repeating_{kind}", entry=entry),
            wording.next_ring(request, alarm),
        ]
    else:
        span = wording.until(request, request.state.planned(alarm) or 0)
        said = [request.say(f"set_{kind}", entry=entry, span=span)]
    return wording.confirmed(request, outcome, *said, to_ring=True)
