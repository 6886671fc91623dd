"""Turn what was said about time into the slots of a new alarm."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from .command import WEEKDAYS, Problem, Slots
from .when import DAY, MIDNIGHT, MONTH, NOON, WEEK, Clock, When, clock_text, later, next_weekday

_ALL_DAYS = frozenset(range(7))
SMALL_HOURS_END = 4
_REMINDERS_FROM = 7 * 60
_MARGIN = 30


def day_names(days: set[int]) -> list[str]:
    """Return weekdays as the slots spell them."""
    return [WEEKDAYS[day] for day in sorted(days)]


def repeat_days(when: When) -> set[int]:
    """Return the weekdays that were asked for as a repeat."""
    days = set(when.days)
    if days == _ALL_DAYS and when.weekdays:
        days.clear()
    several = len(set(when.weekdays)) > 1
    if days or several or when.repeats or when.interval in (DAY, WEEK):
        days.update(when.weekdays)
    if not days and (when.interval == DAY or when.excepted):
        days = set(_ALL_DAYS)
    return days - when.excepted


def named_day(when: When, now: datetime, minutes: int | None = None) -> date | None:
    """Return the one day that was named, for a ring at these minutes of the day."""
    today = now.date()
    coming = minutes is None or minutes > now.hour * 60 + now.minute
    day = None
    if when.dates:
        day = when.dates[0]
        morning = when.part in (None, "morning") if minutes is None else minutes < NOON
        if when.tomorrow and now.hour < SMALL_HOURS_END and morning and coming:
            day = today
    elif len(set(when.weekdays)) == 1:
        first = when.span[0] if when.span else today
        if first == today and (when.not_today or not coming):
            first += timedelta(1)
        day = next_weekday(first, when.weekdays[0])
    return later(day or today, when.ahead) if when.ahead else day


def schedule(
    when: When, now: datetime, *, waking: bool, reminder: bool
) -> tuple[Slots, Problem | None]:
    """Return the schedule's slots, and what stands in the way of setting it."""
    every = when.interval if when.interval not in (DAY, WEEK, MONTH) else None
    days = set() if every and len(when.weekdays) == 1 else repeat_days(when)
    end = None
    ends = ("until", "to") if len(when.clocks) > 1 else ("until",)
    if every and when.clocks and when.clocks[-1].after in ends:
        end, when = when.clocks[-1], replace(when, clocks=when.clocks[:-1])
    if problem := _problem(when, days, every):
        return {}, problem
    slots: Slots = {"every": every} if every else {}
    start = now.replace(tzinfo=None, microsecond=0)
    if when.duration is not None:
        slots["duration"] = when.duration
        start += timedelta(seconds=when.duration)
    elif when.has_time:
        clock = when.clocks[0] if when.clocks else Clock(NOON, exact=True, index=0)
        if not clock.readings(when.part):
            return {}, Problem.UNCLEAR_TIME
        if end and end.exact:
            # "From 10 to 18" is the shorter of the two stretches.
            first = min(clock.readings(when.part), key=lambda m: (end.minutes - m - 1) % MIDNIGHT)
            clock = replace(clock, minutes=first, exact=True)
        elif reminder and len(both := clock.readings(when.part)) > 1 and both[0] < _REMINDERS_FROM:
            # Nobody wants a reminder in the small hours without saying so.
            clock = replace(clock, minutes=both[1], exact=True) if both[0] >= 60 else clock
        timing, start = _at_time(when, now, clock, days, waking=waking)
        slots |= timing
    elif not every or every >= DAY or when.weekdays or when.dates not in ([], [now.date()]):
        if days:
            slots["days"] = day_names(days)
        elif day := named_day(when, now):
            slots["date"] = day.isoformat()
        return slots, Problem.NO_TIME
    past = "time" in slots and start <= now.replace(tzinfo=None)
    if slots.keys() & {"days", "every", "day_of_month"} and (until := _until(when, start, end)):
        slots["until"] = until.isoformat()
        past |= until.isoformat() < start.date().isoformat()
    return slots, Problem.PAST if past else None


def _problem(when: When, days: set[int], every: int | None) -> Problem | None:
    if (
        when.unsupported
        or (every and (days or every % MONTH == 0))
        or (when.interval == MONTH and (days or when.weekdays))
    ):
        return Problem.UNSUPPORTED_REPEAT
    if when.other_zone:
        return Problem.OTHER_ZONE
    times = {(clock.minutes, clock.half) for clock in when.clocks}
    if len(times) > 1 or len(when.dates) > 1 or when.several:
        return Problem.SEVERAL_TIMES
    on_a_day = days or when.weekdays or when.ahead or when.tomorrow or when.day_of_month
    doubts = (
        when.unclear,
        when.bounded,
        when.either,
        when.interval == 0,
        when.excepted and not days,
        when.stop_after and not every,
        any(clock.after == "until" for clock in when.clocks),
        when.duration is not None and (when.clocks or on_a_day),
        when.dates and not days and set(when.weekdays) - {when.dates[0].weekday()},
    )
    return Problem.UNCLEAR_TIME if any(doubts) else None


def _until(when: When, start: datetime, end: Clock | None) -> date | None:
    """Return the last day of a repeat, or the last moment of a short one."""
    if end:
        midnight = datetime.combine(start.date(), time())
        ends = [midnight + timedelta(day, m * 60) for day in (0, 1) for m in end.readings(None)]
        return min((moment for moment in ends if moment > start), default=start)
    if when.stop_after:
        # The alarm is set a moment after `now`, which must not cost it the last ring.
        return start + timedelta(seconds=when.stop_after + _MARGIN)
    if when.lasting:
        return later(start.date(), when.lasting) - timedelta(1)
    if when.coming and not (when.until or when.span or when.repeats or when.interval or when.days):
        return max(next_weekday(start.date(), day) for day in when.weekdays)
    return when.until or (when.span[1] if when.span else None)


def _at_time(
    when: When, now: datetime, clock: Clock, days: set[int], *, waking: bool
) -> tuple[Slots, datetime]:
    """Return the slots of an alarm at a time of day, and its first ring."""
    one_day = bool(when.dates or when.weekdays or when.ahead)
    stretch = when.lasting or when.until or (when.span and not one_day)
    if not days and when.interval is None and (stretch or (when.repeats and not when.day_of_month)):
        first, last = when.span or (now.date(), now.date() + timedelta(6))
        days = set(when.weekdays) or {
            (first.weekday() + step) % 7 for step in range(min(7, (last - first).days + 1))
        }
    minutes = _reading(when, now, clock.readings(when.part), repeats=bool(days), waking=waking)
    ring, moved = _first_ring(when, now, clock, minutes, days)
    slots: Slots = {"time": clock_text(ring.hour * 60 + ring.minute)}
    if when.interval == WEEK and not days:
        days, moved = {ring.weekday()}, 0
    starts_later = (when.dates or when.span or when.ahead) and ring.date() > now.date()
    if days:
        slots["days"] = day_names({(day + moved) % 7 for day in days})
    if when.interval == MONTH:
        slots["day_of_month"] = when.day_of_month or ring.day
        if ring <= now.replace(tzinfo=None):
            ring += relativedelta(months=1)
    elif starts_later or not days:
        slots["date"] = ring.date().isoformat()
    return slots, ring


def _reading(when: When, now: datetime, readings: list[int], *, repeats: bool, waking: bool) -> int:
    """Choose the half of the day for a bare hour."""
    if len(readings) == 1:
        return readings[0]
    early, late = readings
    present = now.hour * 60 + now.minute
    first = late if early <= present < late else early
    if when.dates == [now.date()] and not repeats:
        return early if present < early else late
    if waking and early >= 60:
        return early
    if repeats or when.has_day or (when.interval or 0) >= DAY:
        return early if early >= 4 * 60 else late
    return first


def _first_ring(
    when: When, now: datetime, clock: Clock, minutes: int, days: set[int]
) -> tuple[datetime, int]:
    """Return the first ring on the wall clock, and by how many days it left the day named."""
    today, wall = now.date(), now.replace(tzinfo=None)
    # "Friday night at 1" and "midnight on Friday" are early on Saturday.
    overnight = clock.minutes >= MIDNIGHT or (when.part in ("night", "evening") and minutes < NOON)
    day = None if days and not when.dates else named_day(when, now, None if overnight else minutes)
    if overnight and day == today and minutes > now.hour * 60 + now.minute:
        overnight = False
    offset = timedelta(days=overnight, minutes=minutes, seconds=when.shift or 0)
    if day is None or days:
        day = day or (when.span[0] if when.span else today - timedelta(overnight))
        day = later(day, when.ahead) if days and when.ahead and not when.dates else day
        soonest = (wall - offset).date() + timedelta(1)
        day = max(day, soonest)
        day = min((next_weekday(day, weekday) for weekday in days), default=day)
    ring = datetime.combine(day, time()) + offset
    return ring, (ring.date() - day).days
