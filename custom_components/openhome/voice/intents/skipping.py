"""Skip rings, and take that back."""

import datetime as dt
from collections.abc import Sequence

from ...alarm import Alarm
from ...alarm_exceptions import Period
from ...clock import NextRing, Outcome, RemoveException, RestoreRings, SkipRings, moment
from ...localtime import ONE_DAY
from ...recurrence import RingId
from . import wording
from .choice import check_own_room, chosen, period_of, ring_of, rings_in_range
from .request import NotDoneError, Reply, Request


async def async_skip_alarm(request: Request) -> Reply:
    """Skip the next ring, some days, or all until a day."""
    request.check_problem()
    if request.has("undo"):
        return await _async_undo(request)
    until = request.slots.get("until", dt.date.max)

    def is_due(alarm: Alarm) -> bool:
        return (instant := ring_of(request, alarm)) is not None and moment(instant).date() < until

    alarms = chosen(request, is_due)
    check_own_room(request, "ask_skip", alarms)
    # "My weekend alarm" only says which one.
    request = request.without("days")
    were = [ring_of(request, alarm, snoozes=False) for alarm in alarms]
    outcome = await request.async_apply(*skips(request, alarms))
    return wording.confirmed(request, outcome, *said_of(request, alarms, were[0]), to_ring=False)


def skips(request: Request, alarms: Sequence[Alarm]) -> list[SkipRings]:
    """What the request names of those alarms' rings."""
    return [SkipRings(alarm.id, _scope(request, alarm) or NextRing()) for alarm in alarms]


def said_of(request: Request, alarms: Sequence[Alarm], was: float | None) -> list[str]:
    """Say what has been skipped. `was` is the first alarm's ring that the request named."""
    slots, these = request.slots, wording.these(request, alarms)
    first, last = slots.get("date"), slots.get("end_date") or slots.get("date")
    if until := slots.get("until"):
        last = until - ONE_DAY
    rings = slots.get("rings")
    if first and request.has("on_days") and not rings:
        rings = list(dict.fromkeys(day for _, day in rings_in_range(request, alarms[0])))
    if rings:
        days = request.replies.join([wording.ring(request, ring) for ring in rings])
        said = request.say("skipped_on", alarms=these, day=days)
    elif not first and (period := period_of(request, alarms[0])) and not period.last:
        changed = request.state.alarms.get(alarms[0].id, alarms[0])
        said = request.say("changed", entry=wording.entry(request, changed))
    elif until and not first:
        said = request.say("skipped_until", alarms=these, day=wording.day(request, until))
    elif first and not (first == last and len(alarms) == 1):
        key = "skipped_on" if first == last else "skipped_between"
        names = {"day": wording.day(request, first), "last": wording.day(request, last or first)}
        said = request.say(key, None, alarms=these, **names)
    else:
        # Asked twice, the clock skips the same ring again, which is then not the one that was next.
        skipped = was if first or was != request.state.planned(alarms[0]) else None
        said = request.say("skipped", alarms=wording.these(request, alarms, skipped))
    return (
        [said, wording.next_ring(request, alarms[0], "rings_again")] if len(alarms) == 1 else [said]
    )


def _scope(request: Request, alarm: Alarm) -> tuple[RingId, ...] | Period | None:
    if request.has("rings") or (period := period_of(request, alarm)) is None:
        return request.slots.get("rings")
    some_days = period.first == period.last or request.has("on_days")
    if not (request.has("date") and some_days) or request.has("until"):
        return period
    return tuple(dict.fromkeys(day for _, day in rings_in_range(request, alarm)))


async def _async_undo(request: Request) -> Reply:
    slots = request.slots

    def has_exceptions(alarm: Alarm) -> bool:
        coming = alarm.exceptions_after(*request.here)
        if "exception" in slots:
            return any(exception.id == slots["exception"] for exception in coming)
        return any(exception not in alarm.unskipped.exceptions for exception in coming)

    if not (request.has("rings") or any(map(has_exceptions, request.state.alarms.values()))):
        raise NotDoneError(request.say("nothing_skipped"))
    # The next ring that is planned is the one after the skipped one, maybe another alarm's.
    alarms = chosen(request.without("next"), has_exceptions, dormant=True)
    scope: NextRing | tuple[RingId, ...] | Period | None = slots.get("rings")
    if "date" in slots:
        scope = Period(slots["date"], slots.get("end_date", slots["date"]))
    elif "next" in slots:
        scope = NextRing()
    outcome: Outcome = await request.async_apply(
        *(
            RemoveException(alarm.id, slots["exception"])
            if "exception" in slots
            else RestoreRings(alarm.id, scope)
            for alarm in alarms
        )
    )
    if outcome.alarms == list(outcome.before.values()):
        raise NotDoneError(request.say("nothing_skipped"))
    one = len(alarms) == 1
    was = ring_of(request, outcome.alarm, snoozes=False) if one and "date" in slots else None
    key = "taken_back" if request.has("exception", "rings") else "unskipped"
    said = request.say(key, alarms=wording.these(request, alarms, was))
    rings = wording.next_ring(request, outcome.alarm) if one else ""
    return wording.confirmed(request, outcome, said, rings, to_ring=True)
