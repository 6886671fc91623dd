"""Cut an alarm's series in two: the rings of a period, and the rest."""

import datetime as dt
from dataclasses import replace

from ...alarm import Alarm, Occurrence
from ...alarm_exceptions import Pause, Period, Retime, Skip, day_of
from ...errors import invalid
from ...localtime import END_OF_DAY, ONE_DAY, midnight, moment_of
from ...recurrence import OnDays, Weekly
from .changes import AlarmFields, changed
from .rings import misfits
from .timing import Now


def inside(alarm: Alarm, first: Occurrence, period: Period, now: Now) -> Alarm:
    """The alarm with only the rings of a period that begins with the usual ring `first`."""
    part = _begun_with(alarm, first, period.last, now)
    if period.weekdays:
        part = _on_weekdays(part, set(period.weekdays), now) or part
    if not period.last:
        return part
    # The rest has a pause, which goes by the day that a ring has moved to. So does this.
    paused = replace(period, first=period.first or now.today)
    moves = alarm.moves
    moved_in = [move for move in moves if day_of(move.to, now.place.zone) in paused]
    moved_out = [move for move in moves if move in part.exceptions and move not in moved_in]
    skips = [Skip(move.ring) for move in moved_in]
    return part.without([*moved_out, *skips]).with_exceptions(
        *moved_in,
        *(skip for skip in skips if skip in alarm.exceptions),
        *(Skip(move.ring) for move in moved_out),
    )


def outside(alarm: Alarm, first: Occurrence, period: Period, now: Now) -> Alarm | None:
    """The alarm without those rings; None if none is left."""
    if period.last:
        return alarm.with_exceptions(Pause(replace(period, first=period.first or now.today)))
    if not period.weekdays:
        return _ended_before(alarm, first, now)
    if period.first and period.first > now.today:
        raise invalid("field_needs", field="on_days", needed="to_date")
    others = set(alarm.recurrence.timing().get("days", ())) - set(period.weekdays)
    return _on_weekdays(alarm, others, now)


def _ended_before(alarm: Alarm, ring: Occurrence, now: Now) -> Alarm | None:
    """The alarm with only its rings before that usual one; None if none of those is to come."""
    until = dt.datetime.combine(ring.day - ONE_DAY, END_OF_DAY)
    if not alarm.recurrence.once_a_day:
        # A second before a ring at midnight would read as a last day, with all its rings.
        until = moment_of(ring.instant - 2, now.place.zone).replace(microsecond=0)
    ended = replace(alarm, recurrence=replace(alarm.recurrence, until=until))
    ended = _without_leftovers(ended, now)
    return ended if next(replace(ended.unskipped, enabled=True).runs(*now), None) else None


def _begun_with(alarm: Alarm, ring: Occurrence, last: dt.date | None, now: Now) -> Alarm:
    """The alarm with only its rings from that usual one on, and maybe only up to a day."""
    recurrence, zone = alarm.recurrence.starting(ring.instant, ring.day), now.place.zone
    if last and any(day > last for _, day in recurrence.runs(midnight(last, zone), now.place)):
        recurrence = replace(recurrence, until=dt.datetime.combine(last, END_OF_DAY))
    begun = _without_leftovers(replace(alarm, recurrence=recurrence), now)
    if not isinstance(recurrence, OnDays):
        return begun
    # A shift cycle can only begin with a cycle, and some hours of a day with that day.
    days = recurrence.days(now.today - 2 * ONE_DAY, ring.day - ONE_DAY)
    hours = () if recurrence.once_a_day else begun.usual_runs(now.instant, now.place, ring.instant)
    earlier = (
        recurrence.ring_id(instant, day, zone)
        for run, day in hours
        for instant in map(run.instant, range(run.passed(ring.instant - 1)))
        if day == ring.day
    )
    moved_earlier = (
        move
        for move in begun.moves
        if (usual := begun.usual_ring(move.ring, now.place)) and usual.day < ring.day
    )
    return begun.without(moved_earlier).with_exceptions(*map(Skip, (*days, *earlier)))


def _on_weekdays(alarm: Alarm, weekdays: set[str], now: Now) -> Alarm | None:
    """A weekly alarm with only those of its weekdays; None if that leaves none."""
    if not isinstance(alarm.recurrence, Weekly):
        raise invalid("needs_weekdays")
    days = tuple(day for day in alarm.recurrence.weekdays if day in weekdays)
    return changed(alarm, AlarmFields({"days": days}), now)[0] if days else None


def _without_leftovers(alarm: Alarm, now: Now) -> Alarm:
    """The alarm without the exceptions that lie outside its first and last day."""
    recurrence = alarm.recurrence
    first = recurrence.start if isinstance(recurrence, OnDays) else dt.date.min
    last = day_of(recurrence.until, now.place.zone) if recurrence.until else dt.date.max
    landings = [day_of(move.to, now.place.zone) for move in alarm.moves]
    needed = {pause for day in landings for pause in alarm.pauses_on(day)}
    beyond = [
        e
        for e in alarm.exceptions
        if isinstance(e, Pause | Retime)
        and e not in needed
        and ((e.period.first or dt.date.min) > last or (e.period.last or dt.date.max) < first)
    ]
    return alarm.without([*beyond, *misfits(alarm, now)])
