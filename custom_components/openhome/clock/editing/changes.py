"""Change a whole alarm, or cut its series in two."""

import datetime as dt
from dataclasses import dataclass, field, replace
from typing import TypedDict

from ...alarm import Alarm, Occurrence
from ...alarm_exceptions import AlarmException, Pause, Period, Retime, Skip
from ...errors import invalid
from ...localtime import END_OF_DAY, ONE_DAY, midnight, moment_of
from ...recurrence import OnDays, Recurrence
from ...timing import Timing, without
from .rings import misfits, shifted_exceptions
from .timing import Now, build_recurrence, merged_timing, new_recurrence, with_ring_to_come


class Details(TypedDict, total=False):
    """The fields of `Alarm` that do not say when it rings."""

    key: str | None
    label: str
    message: str | None
    description: str | None
    speakers: tuple[str, ...]
    volume: float | None
    tone: str | None
    skip_holidays: bool
    skip_calendars: tuple[str, ...]
    only_if: str | None
    keep: bool
    enabled: bool


@dataclass(frozen=True, slots=True)
class AlarmFields:
    """The fields that a request gives."""

    timing: Timing = field(default_factory=Timing)
    details: Details = field(default_factory=Details)
    cleared: frozenset[str] = frozenset()
    """The names of the `Timing` fields that were given empty."""
    count: int | None = None
    """How many times it is to ring."""
    shift: float | None = None
    """Seconds by which it is to move."""


def changed(alarm: Alarm, fields: AlarmFields, now: Now) -> tuple[Alarm, list[AlarmException]]:
    """The alarm with those fields, and the exceptions to come that it has lost by that.

    A new time also switches it on.
    """
    old, enabled = alarm.recurrence, fields.details.get("enabled")
    if fields.shift and (other := fields.timing.keys() & {"time", "duration", "sun", "at"}):
        raise invalid("conflicting_fields", first="shift", second=min(other))
    restart = bool(enabled and not alarm.enabled)
    timing = merged_timing(old, fields.timing, fields.cleared, now, restart=restart)
    new, exceptions = old, alarm.exceptions
    if fields.count:
        new = new_recurrence(without(timing or old.timing(), "until"), now, fields.count)
    elif timing is not None:
        new = new_recurrence(timing, now)
    if fields.shift:
        if (shifted := new.shifted(fields.shift)) is None:
            raise invalid("shift_changes_day")
        new = with_ring_to_come(build_recurrence(shifted[0].timing(), now), now)
        exceptions = tuple(shifted_exceptions(exceptions, fields.shift, shifted[1]))
    if new == old:
        return replace(alarm, **fields.details), []
    switched_on = alarm.enabled or _time_of(new) != _time_of(old)
    result = replace(alarm, recurrence=new, exceptions=exceptions, enabled=switched_on)
    return refitted(replace(result, **fields.details), alarm, now)


def refitted(alarm: Alarm, old: Alarm, now: Now) -> tuple[Alarm, list[AlarmException]]:
    """The alarm without the exceptions that no longer fit, and those of them that were to come."""
    if not alarm.exceptions or alarm.recurrence == old.recurrence:
        return alarm, []
    lost = misfits(alarm, now) if alarm.repeats and old.repeats else alarm.exceptions
    coming = old.exceptions_after(*now) if old.repeats else ()
    return alarm.without(lost), [exception for exception in lost if exception in coming]


def ended_before(alarm: Alarm, ring: Occurrence, now: Now) -> Alarm | None:
    """The alarm with only its rings before that usual one; None if none of those is to come."""
    until = moment_of(ring.instant - 1, now.place.zone).replace(microsecond=0)
    if alarm.recurrence.once_a_day:
        until = dt.datetime.combine(ring.day - ONE_DAY, END_OF_DAY)
    ended = replace(alarm, recurrence=replace(alarm.recurrence, until=until))
    ended = _without_leftovers(ended, now)
    return ended if next(replace(ended.unskipped, enabled=True).runs(*now), None) else None


def begun_with(alarm: Alarm, ring: Occurrence, last: dt.date | None, now: Now) -> Alarm:
    """The alarm with only its rings from that usual one on, and maybe only up to a day."""
    recurrence = alarm.recurrence.starting(ring.instant, ring.day)
    if last and recurrence.end(now.place.zone) > midnight(last + ONE_DAY, now.place.zone):
        recurrence = replace(recurrence, until=dt.datetime.combine(last, END_OF_DAY))
    begun = _without_leftovers(replace(alarm, recurrence=recurrence), now)
    if not isinstance(recurrence, OnDays):
        return begun
    # A shift cycle can only begin with a cycle, and some hours of a day with that day.
    if recurrence.start < ring.day:
        begun = begun.with_exceptions(Pause(Period(recurrence.start, ring.day - ONE_DAY)))
    earlier = replace(begun, enabled=True).occurrences(*now, before=ring.instant - 1)
    return begun.with_exceptions(*(Skip(each.id) for each in earlier if each.id != ring.id))


def _without_leftovers(alarm: Alarm, now: Now) -> Alarm:
    """The alarm without the exceptions that lie outside its first and last day."""
    recurrence = alarm.recurrence
    first = recurrence.start if isinstance(recurrence, OnDays) else dt.date.min
    last = recurrence.until.date() if recurrence.until else dt.date.max
    outside = [
        e
        for e in alarm.exceptions
        if isinstance(e, Pause | Retime)
        and ((e.period.first or dt.date.min) > last or (e.period.last or dt.date.max) < first)
    ]
    return alarm.without([*outside, *misfits(alarm, now)])


def _time_of(recurrence: Recurrence) -> list[object]:
    timing = recurrence.timing()
    return [timing.get(name) for name in ("time", "sun", "offset", "at")]
