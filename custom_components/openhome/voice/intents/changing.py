"""Change an alarm, or switch it back on."""

import datetime as dt
from typing import Any

from ... import clock
from ...alarm import Alarm
from ...alarm_exceptions import Move, Period
from ...clock import NextRing, Outcome, RestoreRings, Scope, UpdateAlarm, async_read_fields
from ...localtime import DAY, resolve
from ..parser import Problem
from . import wording
from .choice import chosen, matching, nothing_found, period_of, weekdays_of
from .places import speaker_for
from .request import NotDoneError, Reply, Request

_FIELDS = {
    **{
        f"new_{name}": name
        for name in (
            *("time", "sun", "offset", "end_time", "date", "duration", "days", "day_of_month"),
            *("every", "days_on", "days_off", "rrule", "until", "label"),
        )
    },
    "shift": "shift",
    "enabled": "enabled",
}
_CHANGES = (*_FIELDS, "new_times", "new_place")
_OF_ONE_RING = {"time", "shift", "duration"}


async def async_change_alarm(request: Request) -> Reply:
    """Change the alarms that are meant: all of them, or none."""
    waking, problem = request.has("enabled"), request.slots.get("problem")
    if not matching(request, dormant=waking):
        raise NotDoneError(nothing_found(request))
    if problem in (None, Problem.NO_TIME) and not request.has(*_CHANGES):
        raise request.ask(Problem.NO_TIME, "ask_new_time")
    request.check_problem()

    def is_dormant(alarm: Alarm) -> bool:
        return not alarm.enabled or any(
            exception not in alarm.unskipped.exceptions
            for exception in alarm.exceptions_after(*request.here)
        )

    alarms = chosen(request, is_dormant if waking else lambda a: a.enabled, dormant=waking)
    updates = [_update(request, alarm) for alarm in alarms]
    steps: list[clock.Request] = [*updates]
    if waking:
        first = request.slots.get("date")
        scope = Period(first, request.slots.get("end_date", first)) if first else NextRing()
        steps[:0] = (RestoreRings(alarm.id, scope) for alarm in alarms)
    outcome = await request.async_apply(*steps)
    said = _read_back(request, outcome, updates)
    if outcome.dropped:
        said.append(request.say("dropped", len(outcome.dropped)))
    return wording.confirmed(request, outcome, *said, to_ring=True)


def _update(request: Request, alarm: Alarm) -> UpdateAlarm:
    slots = request.slots
    fields = {name: slots[slot] for slot, name in _FIELDS.items() if slot in slots}
    if times := slots.get("new_times"):
        present = alarm.recurrence.usual_time(*request.here)
        fields["time"] = min(times, key=lambda time: _apart(time, present))
    if place := slots.get("new_place"):
        fields["speakers"] = speaker_for(request, place)
    if (days := slots.get("on_days")) and not request.has("date") and _gains_days(alarm, days):
        fields["days"], request = days, request.without("on_days")
    scope = _scope(request, alarm, fields) if alarm.repeats else None
    return UpdateAlarm(alarm.id, async_read_fields(request.hass, fields), scope)


def _gains_days(alarm: Alarm, days: tuple[str, ...]) -> bool:
    """Whether "to 7 every day" is to make an alarm repeat on more days than it does."""
    return not alarm.repeats or set() < set(weekdays_of(alarm)) < set(days)


def _scope(request: Request, alarm: Alarm, fields: dict[str, Any]) -> Scope | None:
    """Which rings of a repeating alarm are to change."""
    slots = request.slots
    if request.has("from_date", "to_date", "on_days"):
        return period_of(request, alarm)
    if fields.keys() & {"days", "every", "day_of_month", "days_on", "rrule"}:
        return None
    if "rings" in slots:
        rings: Scope = slots["rings"]
        return rings
    if "date" in fields:
        # To the clock this is the day that the repeat starts, which would drop the rings before.
        raise NotDoneError(request.say("repeats_so_no_date"))
    if not fields.keys() & _OF_ONE_RING:
        return None
    if period := period_of(request, alarm):
        return (period.first,) if period.first and period.first == period.last else period
    # "In an hour" would otherwise turn a repeating alarm into a countdown.
    return NextRing() if request.has("next_only", "next") or "duration" in fields else None


def _apart(*times: dt.time) -> int:
    first, second = (time.hour * 3600 + time.minute * 60 for time in times)
    return min((first - second) % DAY, (second - first) % DAY)


def _read_back(request: Request, outcome: Outcome, updates: list[UpdateAlarm]) -> list[str]:
    """From what has changed, and never from a snooze that happens to come first."""
    new, old, scope = outcome.alarm, outcome.before[updates[0].alarm_id], updates[0].scope
    switched = request.has("enabled") and not request.without("enabled").has(*_CHANGES)
    if len(updates) > 1:
        key = "turned_on" if switched else "changed_several"
        alarms = [alarm for alarm in outcome.alarms if alarm.id in outcome.before]
        return [request.say(key, alarms=wording.these(request, alarms))]
    moves = [e for e in new.exceptions if isinstance(e, Move) and e not in old.exceptions]
    if new == old and not switched:
        said = request.say("already_set", alarm=wording.these(request, [new]))
    elif switched:
        said = request.say("turned_on", alarms=wording.these(request, [new]))
    elif (
        isinstance(scope, Period) and len(outcome.alarms) == 1 and new.recurrence == old.recurrence
    ):
        usual = (run.first for run, day in new.usual_runs(*request.here) if day in scope)
        return [request.say("changed_some", coming=wording.coming(request, next(usual)))]
    elif moves and scope:
        first = min(resolve(move.to, request.zone) for move in moves)
        key = "changed_once" if len(moves) == 1 else "changed_some"
        return [request.say(key, coming=wording.coming(request, first))]
    else:
        entry = wording.entry(request, new, placed=request.has("new_place"))
        said = request.say("changed", entry=entry)
    return [said, wording.next_ring(request, new)]
