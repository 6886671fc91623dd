"""Change an alarm, or switch it back on."""

import datetime as dt
from typing import Any

from ...alarm import DAY, Alarm
from ...clock import Outcome
from ...clock.edits import wall_time
from ..parser import Problem
from . import wording
from .choice import chosen, matching, nothing_found, ring_of
from .request import NotDoneError, Reply, Request

_FIELDS = {
    "new_time": "time",
    "new_date": "date",
    "new_days": "days",
    "new_every": "every",
    "new_duration": "duration",
    "new_label": "label",
    "shift": "shift",
    "enabled": "enabled",
}


async def async_change_alarm(request: Request) -> Reply:
    """Change the alarm that is meant."""
    waking, problem = request.has("enabled"), request.slots.get("problem")
    if not matching(request, dormant=waking):
        raise NotDoneError(nothing_found(request))
    if problem in (None, Problem.NO_TIME) and not request.has(*_FIELDS, "new_times"):
        raise request.ask(Problem.NO_TIME, "ask_new_time")
    request.check_problem()
    alarms = chosen(request, _is_dormant if waking else lambda a: a.enabled, dormant=waking)
    changes = [(alarm, _fields(request, alarm)) for alarm in alarms]
    outcomes = []
    for alarm, fields in changes:
        if waking and alarm.unskipped() is not alarm:
            await request.clock.async_unskip(alarm.id)
        outcomes.append(await request.clock.async_update(alarm.id, fields))
    return wording.confirmed(
        request, outcomes, *_read_back(request, outcomes, *changes[0]), to_ring=True
    )


def _is_dormant(alarm: Alarm) -> bool:
    return not alarm.enabled or alarm.unskipped() is not alarm


def _fields(request: Request, alarm: Alarm) -> dict[str, Any]:
    slots = request.slots
    fields = {name: slots[slot] for slot, name in _FIELDS.items() if slot in slots}
    if times := slots.get("new_times"):
        present = wall_time(alarm.schedule, request.zone).time()
        fields["time"] = min(times, key=lambda time: _apart(time, present))
    if not alarm.schedule.repeats or fields.keys() & {"days", "every"}:
        return fields
    if "date" in fields:
        # To the clock this is the day that the repeat starts, which would drop the rings before.
        raise NotDoneError(request.say("repeats_so_no_date"))
    # "In an hour" would otherwise turn a repeating alarm into a countdown.
    once = request.has("next_only", "next", "date") or "duration" in fields
    if once and alarm.schedule.time is not None and fields.keys() & {"time", "shift", "duration"}:
        fields |= {"next_only": True, "date": slots.get("date")}
    return fields


def _apart(*times: dt.time) -> int:
    first, second = (time.hour * 3600 + time.minute * 60 for time in times)
    return min((first - second) % DAY, (second - first) % DAY)


def _read_back(
    request: Request, outcomes: list[Outcome], old: Alarm, fields: dict[str, Any]
) -> list[str]:
    alarms = [outcome.alarm for outcome in outcomes]
    new, switched = alarms[0], fields.keys() == {"enabled"}
    if len(alarms) > 1:
        key = "turned_on" if switched else "changed_several"
        return [request.say(key, alarms=wording.these(request, alarms))]
    if "next_only" in fields:
        moved = (to for day, to in new.moved.items() if old.moved.get(day) != to)
        to = next(moved, None)
        if instant := to.replace(tzinfo=request.zone).timestamp() if to else ring_of(request, new):
            return [request.say("changed_once", coming=wording.coming(request, instant))]
    if switched:
        said = request.say("turned_on", alarms=wording.these(request, alarms))
    else:
        said = request.say("changed", entry=wording.entry(request, new))
    return [said, wording.next_ring(request, new)]
