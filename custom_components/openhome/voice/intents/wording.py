"""Alarms in words."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from ...alarm import Alarm
from ...clock import Outcome, Status, async_speaker_name, describe_alarm, moment
from ...localtime import resolve
from ...recurrence import RingId
from ..replies import MOST_LISTED
from .recurrences import say_recurrence
from .request import Reply, Request

MOST_DESCRIBED = 50
_LONGEST_NAME = 100


def kind_of(alarm: Alarm) -> str:
    """A reminder is an alarm that speaks."""
    return "reminder" if alarm.message else "alarm"


def shortened(text: str, limit: int) -> str:
    """On one line, and no longer than anyone wants to listen."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[:limit].rsplit(" ", 1)[0] + "…"


def day(request: Request, date: dt.date) -> str:
    """Such as "tomorrow"."""
    return request.replies.day(date, request.now.date())


def at(request: Request, instant: float) -> str:
    """Such as "tomorrow at 7:00 AM"."""
    return request.replies.moment(moment(instant), request.now.date())


def until(request: Request, instant: float) -> str:
    """Such as "9 hours"."""
    return request.replies.span(instant - request.now.timestamp())


def coming(request: Request, instant: float) -> str:
    """Such as "tomorrow at 7:00 AM, in 9 hours"."""
    return request.say("coming", moment=at(request, instant), span=until(request, instant))


def ring(request: Request, name: RingId) -> str:
    """Such as "tomorrow" or, for one ring of several, "tomorrow at 4:00 PM"."""
    if isinstance(name, dt.datetime):
        return at(request, resolve(name, request.zone))
    return day(request, name)


def _rule(request: Request, alarm: Alarm) -> str:
    today = request.now.date()
    return say_recurrence(
        request.replies, alarm.as_of(today).recurrence, today, request.state.place
    )


def entry(
    request: Request, alarm: Alarm, instant: float | None = None, *, placed: bool = False
) -> str:
    """Its rule, or its ring at `instant`, with its name and, if `placed`, its speakers."""
    when = _rule(request, alarm) if instant is None else at(request, instant)
    if placed and (speakers := request.state.speakers_of(alarm)):
        when = request.say("placed", when=when, speakers=_speaker_names(request, speakers))
    name = alarm.label or alarm.message
    if not name or name == request.say("plain_reminder"):
        return when
    return request.say("named", when=when, name=shortened(name, _LONGEST_NAME))


def entry_with_state(request: Request, alarm: Alarm) -> str:
    """The same, with whatever keeps it from ringing as its rule says."""
    state, text = request.state, entry(request, alarm)
    status, instant = state.status(alarm), state.next_of(alarm)
    if status is not Status.SCHEDULED:
        time = request.replies.time(moment(instant or 0))
        return request.say(f"state_{status}", entry=text, time=time)
    regular = next(alarm.as_of(state.today).recurrence.runs(*request.here), None)
    if instant and regular and regular[0].first != instant:
        return request.say("state_next", entry=text, moment=at(request, instant))
    return text


def some(request: Request, alarms: Collection[Alarm]) -> str:
    """Such as "2 alarms and 1 reminder"."""
    counts = sorted(Counter(map(kind_of, alarms)).items())
    return request.replies.join([request.say(f"some_{kind}", count) for kind, count in counts])


def these(request: Request, alarms: Sequence[Alarm], instant: float | None = None) -> str:
    """One alarm in full, or several by their number."""
    if len(alarms) > 1:
        return some(request, alarms)
    return request.say(f"the_{kind_of(alarms[0])}", entry=entry(request, alarms[0], instant))


def next_ring(request: Request, alarm: Alarm, key: str = "rings_next") -> str:
    """A sentence on when it rings. A snooze counts only where no ring of its own is to come."""
    if (instant := request.state.planned(alarm) or request.state.next_of(alarm)) is None:
        return request.say("rings_no_more")
    if not alarm.repeats:
        return request.say("rings_in", span=until(request, instant))
    return request.say(key, coming=coming(request, instant))


def described(request: Request, alarms: Sequence[Alarm]) -> list[dict[str, Any]]:
    """As `get_alarms` returns them."""
    return [describe_alarm(request.state, alarm) for alarm in alarms[:MOST_DESCRIBED]]


def confirmed(request: Request, outcome: Outcome, *sentences: str, to_ring: bool) -> Reply:
    """The reply to a change, with a warning for the speakers that have not got it."""
    alarms, offline, warning = outcome.alarms, outcome.offline, ""
    if offline:
        key = "offline_may_not_ring" if to_ring else "offline_may_ring"
        warning = request.say(key, len(offline), speakers=_speaker_names(request, offline))
    elif to_ring and not all(map(request.state.speakers_of, alarms)):
        warning = request.say("no_speaker")
    kept = [alarm for alarm in alarms if alarm.id in request.state.alarms]
    rooms = "" if request.has("place", "places") else other_rooms(request, alarms)
    speech = " ".join(filter(None, (*sentences, rooms, warning)))
    idle = alarms == list(outcome.before.values()) and len(kept) == len(alarms)
    return Reply(speech, {"alarms": described(request, kept)} if kept else {}, idle=idle)


def other_rooms(request: Request, alarms: Sequence[Alarm]) -> str:
    """A sentence that names the other rooms in which they ring, if there are any."""
    if not (rooms := request.other_rooms(alarms)):
        return ""
    listed = request.replies.join(rooms[:MOST_LISTED], total=len(rooms))
    return request.say("other_rooms", rooms=listed)


def _speaker_names(request: Request, speakers: Sequence[str]) -> str:
    names = [async_speaker_name(request.hass, speaker) for speaker in speakers[:MOST_LISTED]]
    return request.replies.join(names, total=len(speakers))
