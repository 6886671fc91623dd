"""Skip rings, and take that back."""

import datetime as dt
from collections.abc import Sequence

from ...alarm import Alarm
from ...clock import Outcome
from ...clock.view import moment
from . import wording
from .choice import chosen, ring_of, rings_in_range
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
    outcomes, said = await async_skip(request, alarms)
    return wording.confirmed(request, outcomes, *said, to_ring=False)


async def async_skip(request: Request, alarms: Sequence[Alarm]) -> tuple[list[Outcome], list[str]]:
    """Skip what the request names of these alarms, and say so."""
    slots, skip = request.slots, request.clock.async_skip
    these = wording.these(request, alarms)
    if until := slots.get("until"):
        outcomes = [await skip(alarm.id, until=until) for alarm in alarms]
        said = request.say("skipped_until", alarms=these, day=wording.day(request, until))
    elif first := slots.get("date"):
        days = [(alarm, day) for alarm in alarms for _, day in rings_in_range(request, alarm)]
        outcomes = [await skip(alarm.id, date=day) for alarm, day in days]
        last = slots.get("end_date") or first
        if first == last and len(alarms) == 1:
            instant = next(rings_in_range(request, alarms[0]))[0]
            said = request.say("skipped", alarms=wording.these(request, alarms, instant))
        else:
            key = "skipped_on" if first == last else "skipped_between"
            names = {"day": wording.day(request, first), "last": wording.day(request, last)}
            said = request.say(key, None, alarms=these, **names)
    else:
        was = request.view.planned(alarms[0])
        outcomes = [await skip(alarm.id) for alarm in alarms]
        # Asked twice, the clock skips the same ring again, which is then not the one that was next.
        skipped = was if was != request.view.planned(outcomes[0].alarm) else None
        said = request.say("skipped", alarms=wording.these(request, alarms, skipped))
    again = wording.next_ring(request, outcomes[-1].alarm, "rings_again")
    return outcomes, [said, again] if len(alarms) == 1 else [said]


async def _async_undo(request: Request) -> Reply:
    def is_skipped(alarm: Alarm) -> bool:
        return alarm.unskipped() is not alarm

    if not any(map(is_skipped, request.view.alarms.values())):
        raise NotDoneError(request.say("nothing_skipped"))
    # The next ring that is planned is the one after the skipped one, maybe another alarm's.
    alarms = chosen(request.without("next"), is_skipped, dormant=True)
    outcomes = [await request.clock.async_unskip(alarm.id) for alarm in alarms]
    said = request.say("unskipped", alarms=wording.these(request, alarms))
    rings = wording.next_ring(request, outcomes[0].alarm) if len(alarms) == 1 else ""
    return wording.confirmed(request, outcomes, said, rings, to_ring=True)
