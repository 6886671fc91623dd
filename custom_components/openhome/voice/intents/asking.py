"""Answer questions about alarms."""

from ...alarm import Alarm
from ...clock import describe_rings, moment
from ...common.rings import Phase
from ...localtime import DAY
from ..replies import MOST_LISTED
from . import wording
from .choice import matching, nothing_found, ring_of
from .request import Reply, Request


async def async_get_alarms(request: Request) -> Reply:
    """List or count them, or tell of the next or the missed ones."""
    request.check_problem()
    if (query := request.slots.get("query", "list")) == "missed":
        return _missed(request)
    alarms = matching(request)
    if not alarms and request.slots.get("kind") == "alarm":
        # "You have no alarms" must not hide a wake-up alarm that happens to speak.
        alarms = matching(request.without("kind"))
    if not alarms:
        return Reply(nothing_found(request), {"alarms": [], "count": 0})
    data = {"alarms": wording.described(request, alarms), "count": len(alarms)}
    if query == "count":
        return Reply(request.say("count", some=wording.some(request, alarms)), data)
    if query == "list":
        return Reply(f"{_listing(request, alarms)} {_where(request, alarms)}".strip(), data)
    if (instant := ring_of(request, first := alarms[0])) is None:
        return Reply(request.say("none_coming"), data)
    span = wording.until(request, instant)
    if query == "time_left":
        speech = request.say("time_left", span=span, alarm=wording.these(request, [first], instant))
    else:
        entry = wording.entry(request, first, instant)
        speech = request.say(f"next_{wording.kind_of(first)}", entry=entry, span=span)
    return Reply(f"{speech} {_where(request, [first])}".strip(), data)


def _where(request: Request, alarms: list[Alarm]) -> str:
    """Nobody is to go to bed trusting an alarm that rings in another room."""
    return "" if any(map(request.is_here, alarms)) else wording.other_rooms(request, alarms)


def _listing(request: Request, alarms: list[Alarm]) -> str:
    entries = [
        wording.entry(request, alarm, ring_of(request, alarm))
        if request.has("date")
        else wording.entry_with_state(request, alarm)
        for alarm in alarms[:MOST_LISTED]
    ]
    listed = request.replies.join(entries, total=len(alarms))
    return request.say("listing", some=wording.some(request, alarms), entries=listed)


def _missed(request: Request) -> Reply:
    """Those of the day that was named, or else of the last 24 hours."""
    state, slots = request.state, request.slots
    rings = [ring for ring in state.history if ring.phase is Phase.MISSED]
    if first := slots.get("date"):
        last = slots.get("end_date") or first
        rings = [ring for ring in rings if first <= moment(ring.due).date() <= last]
    else:
        rings = [ring for ring in rings if ring.at > request.now.timestamp() - DAY]
    data = {"missed": describe_rings(request.hass, state, rings[: wording.MOST_DESCRIBED])}
    if not rings:
        return Reply(request.say("none_missed"), data)
    entries = [wording.entry(request, state.alarm_of(r), r.due) for r in rings[:MOST_LISTED]]
    some = wording.some(request, [state.alarm_of(ring) for ring in rings])
    listed = request.replies.join(entries, total=len(rings))
    return Reply(request.say("missed", some=some, entries=listed), data)
