"""Skip, move and restore some of an alarm's rings. What is not named stays as it was."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ...alarm import Alarm, Occurrence
from ...alarm_exceptions import AlarmException, Move, Pause, Period, Retime, Skip, day_of
from ...errors import invalid
from ...localtime import DAY, ONE_DAY, local, midnight, moment_of, resolve
from ...recurrence import RingId
from ...time_of_day import later
from .timing import Now

MAX_EXCEPTIONS = 400
# Past exceptions go by their number and not by their age, which a wrong clock would misjudge.
_PAST_KEPT = 30


def rings_named(alarm: Alarm, ring: RingId, now: Now) -> list[Occurrence]:
    """The rings to come that a time or a day names, skipped or not, and also where they moved."""
    zone, alarm = now.place.zone, replace(alarm.unskipped, enabled=True)
    day = day_of(ring, zone)
    begins = midnight(day, zone)
    start = max(begins - 2 * DAY, now.instant)
    # Moved rings are taken apart from the usual ones, or one would hide another at its instant.
    unmoved = alarm.without(alarm.moves).occurrences(start, now.place, before=begins + 3 * DAY)
    near = [each for each in unmoved if not alarm.is_moved(each.id)]
    near += (
        Occurrence(run.first, its_day, name)
        for run, its_day, name in alarm.moved_rings(now.place)
        if name and run.first > now.instant
    )
    near.sort(key=lambda each: each.instant)
    if isinstance(ring, dt.datetime):
        instant = resolve(ring, zone)
        usual = alarm.usual_ring(ring, now.place)
        own = usual and alarm.recurrence.ring_id(usual.instant, usual.day, zone)
        # A reminder that counts from an instant has seconds that nobody says.
        found = [r for r in near if r.id in (own, ring)] or [
            r for r in near if 0 <= r.instant - instant < 60
        ]
        found = found[:1]
    else:
        found = [r for r in near if r.day == day] or [
            r for r in near if local(r.instant, zone).date() == day
        ]
    if not found:
        raise invalid("no_ring_on_day", date=ring)
    return found


def first_ring_in(alarm: Alarm, period: Period, now: Now) -> Occurrence:
    """The first usual ring to come in a period."""
    zone = now.place.zone
    start = max(midnight(period.first, zone) - 2 * DAY if period.first else 0, now.instant)
    end = midnight(period.last, zone) + 3 * DAY if period.last else start + 5 * 366 * DAY
    runs = ((day, run) for run, day in alarm.usual_runs(start, now.place, end) if day in period)
    # A retimed ring may have been overtaken by those of the next days.
    if not (first := list(islice(runs, 3))):
        raise invalid("no_ring_in_period")
    day, run = min(first)
    return Occurrence(run.first, day, alarm.recurrence.ring_id(run.first, day, zone))


def skipping(alarm: Alarm, ring: RingId, now: Now) -> Alarm:
    """The alarm without one ring, or without those of a day."""
    found = rings_named(alarm, ring, now)
    if isinstance(ring, dt.datetime) or alarm.recurrence.once_a_day or not alarm.repeats:
        return alarm.with_exceptions(*(Skip(each.id) for each in found))
    return alarm.with_exceptions(Skip(ring), *(Skip(r.id) for r in found if alarm.is_moved(r.id)))


def pausing(alarm: Alarm, period: Period, now: Now) -> Alarm:
    """The alarm with a pause. One from now on gives the present pause a new end."""
    if period.last and period.last < max(now.today, period.first or now.today):
        raise invalid("in_the_past", when=period.last + ONE_DAY)
    if period.first is None:
        alarm = alarm.without(p for p in alarm.pauses_on(now.today) if not p.period.weekdays)
    return alarm.with_exceptions(Pause(replace(period, first=period.first or now.today)))


def moving(
    alarm: Alarm, ring: Occurrence, to: float, now: Now, holidays: Collection[dt.date]
) -> Alarm:
    """The alarm with one ring at another instant. Moved to its usual one, it is usual again."""
    zone = now.place.zone
    moment = moment_of(to, zone).replace(microsecond=0)
    if to <= now.instant:
        raise invalid("in_the_past", when=f"{local(to, zone):%Y-%m-%d %H:%M}")
    if alarm.pauses_on(day := local(to, zone).date()):
        raise invalid("no_ring_on_day", date=day)
    alarm = alarm.without(e for e in alarm.exceptions if _names(e, ring.id))
    usual = alarm.usual_ring(ring.id, now.place)
    silent_day = Skip(ring.day) in alarm.exceptions or ring.day in holidays
    back = usual and abs(usual.instant - to) < 1 and not silent_day
    return alarm if back else alarm.with_exceptions(Move(ring.id, moment))


def retiming(alarm: Alarm, period: Period, time: dt.time | None, shift: float, now: Now) -> Alarm:
    """The alarm with a period's rings at another time, or shifted."""
    first_ring_in(alarm, period, now)
    period = replace(period, first=period.first or now.today) if period.last else period
    retimes = [e for e in alarm.exceptions if isinstance(e, Retime)]
    old = next((retime for retime in retimes if retime.period == period), None)
    others = [retime for retime in retimes if retime is not old]
    if time is None:
        usual = None if others else alarm.recurrence.clock_time
        time, shift = (old.time, old.shift + shift) if old else (usual, shift)
    if abs(shift) > DAY:
        raise invalid("shift_changes_day")
    new = _retime(period, time, shift)
    if not others and not new.shift and new.time in (None, alarm.recurrence.clock_time):
        return alarm.without(filter(None, [old]))
    return alarm.with_exceptions(new)


def restoring(alarm: Alarm, ring: RingId, now: Now) -> Alarm:
    """The alarm with a ring or a day sounding again or, if it was not silent, unmoved."""
    if isinstance(ring, dt.datetime):
        found = rings_named(alarm, ring, now)[0]
        restored = alarm.without(e for e in alarm.exceptions if e == Skip(found.id))
        if silencers(restored, found, now):
            others = [r for r in rings_named(alarm, found.day, now) if r.id != found.id]
            restored = restoring_days(restored, found.day, found.day, now)
            return restored.with_exceptions(*(Skip(other.id) for other in others))
        moves = [e for e in alarm.exceptions if _names(e, found.id)]
    else:
        restored = restoring_days(alarm, ring, ring, now)
        moves = [move for move in alarm.moves if day_of(move.ring, now.place.zone) == ring]
    return restored if restored != alarm else alarm.without(moves)


def restoring_days(alarm: Alarm, first: dt.date, last: dt.date, now: Now) -> Alarm:
    """The alarm with nothing skipped or paused from one day to another."""
    exceptions: list[AlarmException] = []
    for exception in alarm.exceptions:
        match exception:
            case Skip(ring) if first <= day_of(ring, now.place.zone) <= last:
                pass
            case Pause(Period(begins, dt.date() as ends) as period) if (
                begins or first
            ) <= last and first <= ends:
                if (begins or now.today) < first:
                    exceptions.append(Pause(replace(period, last=first - ONE_DAY)))
                if last < ends:
                    exceptions.append(Pause(replace(period, first=last + ONE_DAY)))
            case _:
                exceptions.append(exception)
    return replace(alarm, exceptions=tuple(exceptions))


def silencers(alarm: Alarm, ring: Occurrence, now: Now) -> list[AlarmException]:
    """The skips and pauses that keep one ring silent."""
    moved = alarm.is_moved(ring.id)
    names = {Skip(ring.id)} if moved else {Skip(ring.id), Skip(ring.day)}
    day = local(ring.instant, now.place.zone).date() if moved else ring.day
    return [*(e for e in alarm.exceptions if e in names), *alarm.pauses_on(day)]


def shifted_exceptions(
    exceptions: Sequence[AlarmException], seconds: float, days: int
) -> Iterator[AlarmException]:
    """The exceptions of an alarm whose rings all move, so that each stays with its rings."""
    span = dt.timedelta(days=days)

    def ring_later(ring: RingId) -> RingId:
        return ring + (dt.timedelta(seconds=seconds) if isinstance(ring, dt.datetime) else span)

    for exception in exceptions:
        match exception:
            case Skip(ring) | Move(ring):
                yield replace(exception, ring=ring_later(ring))
            case Pause(period):
                yield Pause(period.later(days))
            case Retime(period, None, shift):
                yield Retime(period.later(days), None, shift)
            case Retime(period, time, shift):
                # A lasting time is one of the alarm's usual ones, and moves with them.
                shift += (0 if period.last else seconds) - days * DAY
                yield _retime(period.later(days), time, shift)


def misfits(alarm: Alarm, now: Now) -> list[AlarmException]:
    """The exceptions that name what the alarm's recurrence no longer has."""
    recurrence = alarm.recurrence

    def fits(exception: AlarmException) -> bool:
        match exception:
            case Retime():
                return recurrence.once_a_day and recurrence.repeats
            case Move(ring) | Skip(dt.datetime() as ring):
                usual = alarm.usual_ring(ring, now.place)
                zone = now.place.zone
                return (
                    usual is not None and recurrence.ring_id(usual.instant, usual.day, zone) == ring
                )
            case Skip(day):
                return alarm.usual_ring(day, now.place) is not None
        return True

    return [exception for exception in alarm.exceptions if not fits(exception)]


def tidied(alarm: Alarm, now: Now) -> Alarm:
    """The alarm without its oldest past exceptions. Refuses one with too many to come."""
    if len(alarm.exceptions) <= _PAST_KEPT:
        return alarm
    coming = set(alarm.exceptions_after(*now))
    if len(coming) > MAX_EXCEPTIONS:
        raise invalid("too_many_exceptions", limit=MAX_EXCEPTIONS)
    return alarm.without([e for e in alarm.exceptions if e not in coming][:-_PAST_KEPT])


def _names(exception: AlarmException, ring: RingId) -> bool:
    return isinstance(exception, Skip | Move) and exception.ring == ring


def _retime(period: Period, time: dt.time | None, shift: float) -> Retime:
    """With a time, the shift that is left is whole days."""
    if time is None:
        return Retime(period, None, shift)
    time, days = later(time, shift)
    return Retime(period, time, days * DAY)
