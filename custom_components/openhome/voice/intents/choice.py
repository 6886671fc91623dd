"""Find the alarms that a request means, and ask where that is not clear."""

import datetime as dt
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from ...alarm import Alarm
from ...alarm_exceptions import Period
from ...clock import moment
from ...localtime import ONE_DAY, WEEKDAYS, instant_of
from ...recurrence import Weekly
from ...text import fold
from ..parser import PARTS
from ..questions import Need, Question
from ..replies import MOST_LISTED
from . import wording
from .places import PLACING, named_places, room_of, speakers_at
from .request import NotDoneError, Request

NAMING = ("ids", "among", "time", "times", "part", "date", "days", "label", "place", "places")
"""The slots with which a request says more than "my alarm"."""
_LONGEST_RANGE = dt.timedelta(days=366)
_SHORTEST_STEM = 4
_LONGEST_ENDING = 2


@lru_cache(maxsize=1)
def _bounds(first: dt.date, last: dt.date, zone: dt.tzinfo) -> tuple[float, float]:
    after = min(last, first + _LONGEST_RANGE) + dt.timedelta(days=1)
    return instant_of(first, dt.time.min, zone) - 0.001, instant_of(after, dt.time.min, zone)


def _range(request: Request) -> tuple[float, float]:
    """The instants just before and just after the days that the request names."""
    first = request.slots["date"]
    return _bounds(first, request.slots.get("end_date", first), request.zone)


def rings_in_range(request: Request, alarm: Alarm) -> Iterator[tuple[float, dt.date]]:
    """The first ring on each of the days that the request names, and the day that it belongs to."""
    start, end = _range(request)
    runs = alarm.runs(max(start, request.now.timestamp()), request.state.place, before=end)
    weekdays = request.slots.get("on_days", WEEKDAYS)
    return (
        (run.first, day)
        for run, day, _ in takewhile(lambda rings: rings.run.first < end, runs)
        if WEEKDAYS[day.weekday()] in weekdays
    )


def period_of(request: Request, alarm: Alarm) -> Period | None:
    """The days that the request names of a repeating alarm; None for all of them."""
    slots = request.slots
    first = slots.get("from_date") or slots.get("date")
    last = slots.get("to_date") or slots.get("end_date") or slots.get("date")
    if until := slots.get("until"):
        last = until - ONE_DAY
    weekdays = slots.get("on_days") or slots.get("days", ())
    if set(weekdays) >= set(weekdays_of(alarm) or WEEKDAYS):
        weekdays = ()
    return Period(first, last, weekdays) if first or last or weekdays else None


def weekdays_of(alarm: Alarm) -> tuple[str, ...]:
    """The weekdays of a weekly alarm; none for any other."""
    return alarm.recurrence.weekdays if isinstance(alarm.recurrence, Weekly) else ()


def ring_of(request: Request, alarm: Alarm, *, snoozes: bool = True) -> float | None:
    """Its next ring, or its first on the days that the request names."""
    if "date" not in request.slots:
        return request.state.next_of(alarm) if snoozes else request.state.planned(alarm)
    if "on_days" in request.slots:
        return next((instant for instant, _ in rings_in_range(request, alarm)), None)
    (start, end), instant = _range(request), request.state.planned(alarm)
    if instant and instant <= start and alarm.repeats:
        instant = next(
            (ring.instant for ring in request.state.occurrences(alarm, start, end)), None
        )
    return instant if instant and start < instant < end else None


def matching(
    request: Request, only: Sequence[Alarm] | None = None, *, dormant: bool = False
) -> list[Alarm]:
    """The alarms that fit, soonest first. With `dormant`, as if none were skipped or off.

    A room that has alarms looks beyond its own only for one that is named.
    """
    alarms = list(request.state.alarms.values() if only is None else only)
    if only is None and any(request.spot) and not request.has("ids", "among", *PLACING):
        here, kind = list(filter(request.is_here, alarms)), request.slots.get("kind")
        found = _fitting(request, here, dormant=dormant)
        has_own = any(kind in (None, wording.kind_of(alarm)) for alarm in here)
        if found or (has_own and not request.has("label", "time", "times")):
            return found
    return _fitting(request, alarms, dormant=dormant)


def _fitting(request: Request, alarms: list[Alarm], *, dormant: bool) -> list[Alarm]:
    slots = request.slots
    if ids := set(slots.get("ids") or slots.get("among", ())):
        alarms = [alarm for alarm in alarms if alarm.id in ids]
    if places := named_places(request):
        alarms = _ringing_at(request, alarms, places)
    if "label" in slots:
        # "Emma's alarm" is the one of her room, whatever its name.
        room = room_of(request, slots["label"])
        alarms = (room and _ringing_at(request, alarms, [room])) or _by_name(request, alarms)
    if days := slots.get("days"):
        same = [alarm for alarm in alarms if weekdays_of(alarm) == days]
        alarms = same or [alarm for alarm in alarms if set(days) & set(weekdays_of(alarm))]
    rings = {alarm.id: _ring(request, alarm, dormant=dormant) for alarm in alarms}
    if "date" in slots:
        alarms = [alarm for alarm in alarms if rings[alarm.id]]
    if request.has("time", "times", "part"):
        alarms = [alarm for alarm in alarms if _fits_time(request, alarm, rings[alarm.id])]
    if "kind" in slots:
        of_kind = [alarm for alarm in alarms if wording.kind_of(alarm) == slots["kind"]]
        # A wake-up alarm may speak too, so "my 7 o'clock alarm" can be what we call a reminder.
        alarms = of_kind or (alarms if request.has("time", "times", "label") else [])
    alarms.sort(key=lambda alarm: rings[alarm.id] or math.inf)
    if "last" in slots:
        return sorted(alarms, key=lambda alarm: alarm.id)[-1:]
    return [alarm for alarm in alarms[:1] if rings[alarm.id]] if "next" in slots else alarms


def chosen(
    request: Request, prefer: Callable[[Alarm], object] | None = None, *, dormant: bool = False
) -> list[Alarm]:
    """The one alarm that is meant, or every match where the request says so."""
    if not (alarms := matching(request, dormant=dormant)):
        raise NotDoneError(nothing_found(request))
    alarms = list(filter(prefer, alarms)) or alarms
    if len(alarms) > 1 and not request.has("all", "ids", "everywhere"):
        raise which(request, alarms)
    return alarms


def which(request: Request, alarms: Sequence[Alarm], **slots: object) -> NotDoneError:
    """Ask which one, naming the speakers where they differ."""
    listed = alarms[:MOST_LISTED]
    placed = len(set(map(request.state.speakers_of, listed))) > 1
    entries = [wording.entry(request, alarm, placed=placed) for alarm in listed]
    speech = request.say("ask_which", options=request.replies.join(entries, "or", len(alarms)))
    slots["placed"] = placed
    question = Question(Need.CHOICE, None, tuple(a.id for a in alarms), len(listed), slots)
    return NotDoneError(speech, question, alarms=wording.described(request, alarms))


def whether(
    request: Request, speech: str, alarms: Sequence[Alarm], **slots: object
) -> NotDoneError:
    """Ask for a yes."""
    question = Question(Need.CONFIRMATION, None, tuple(alarm.id for alarm in alarms), 0, slots)
    return NotDoneError(speech, question, alarms=wording.described(request, alarms))


def check_own_room(request: Request, key: str, alarms: Sequence[Alarm]) -> None:
    """Ask before silencing an alarm in another room, unless a question has told of that."""
    others = [alarm for alarm in alarms if not request.is_here(alarm)]
    if not request.has("confirm", "placed") and request.other_rooms(others):
        raise whether(request, question_on(request, key, alarms), alarms)


def question_on(request: Request, key: str, alarms: Sequence[Alarm]) -> str:
    """A question about those alarms, after the other rooms that it would touch."""
    question = request.say(key, alarms=wording.these(request, alarms))
    return f"{wording.other_rooms(request, alarms)} {question}".lstrip()


def nothing_found(request: Request) -> str:
    """Say that nothing fits."""
    slots, kind = request.slots, request.slots.get("kind", "alarm")
    if not any(wording.kind_of(alarm) == kind for alarm in request.state.alarms.values()):
        return request.say(f"none_{kind}")
    if slots.keys() & {*NAMING, "end_date"} == {"date"}:
        return request.say(f"none_on_day_{kind}", day=wording.day(request, slots["date"]))
    return request.say(f"no_match_{kind}" if request.has(*NAMING) else "none_coming")


def _ringing_at(request: Request, alarms: list[Alarm], places: list[str]) -> list[Alarm]:
    there = {speaker for place in places for speaker in speakers_at(request, place)}
    return [
        alarm
        for alarm in alarms
        if there.intersection(request.state.speakers_of(alarm))
        or (request.has("here") and request.is_here(alarm))
    ]


def _ring(request: Request, alarm: Alarm, *, dormant: bool) -> float | None:
    if not (dormant and request.has("date")):
        return ring_of(request, alarm)
    rings = rings_in_range(request, replace(alarm.unskipped, enabled=True))
    return next((instant for instant, _ in rings), None)


def _fits_time(request: Request, alarm: Alarm, ring: float | None) -> bool:
    """A ring that was moved once is known by both its times."""
    slots = request.slots
    own = [alarm.recurrence.usual_time(*request.here), *([moment(ring).time()] if ring else [])]
    if times := [*slots.get("times", ()), *([slots["time"]] if "time" in slots else [])]:
        return any((t.hour, t.minute) == (o.hour, o.minute) for t in times for o in own)
    return any(time.hour in PARTS[slots["part"]] for time in own)


def _by_name(request: Request, alarms: list[Alarm]) -> list[Alarm]:
    """Every word must fit: "call mom" is not "call dad"."""
    name = fold(request.slots["label"])
    if exact := [a for a in alarms if name in (fold(a.label), fold(a.message or ""))]:
        return exact
    wanted = set(re.findall(r"\w+", name))
    wanted = wanted - request.replies.small_words or wanted

    def fits(alarm: Alarm) -> bool:
        words = re.findall(r"\w+", fold(f"{alarm.label} {alarm.message or ''}"))
        return all(any(_same_stem(word, other) for other in words) for word in wanted)

    return list(filter(fits, alarms)) if wanted else []


def _same_stem(*words: str) -> bool:
    short, long = sorted(words, key=len)
    ending = _LONGEST_ENDING if len(short) >= _SHORTEST_STEM else 0
    return long.startswith(short) and len(long) - len(short) <= ending
