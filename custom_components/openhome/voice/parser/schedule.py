"""Turn what was said about time into the slots of a new alarm."""

from datetime import date, datetime, time, timedelta

from .command import WEEKDAYS, Problem, Slots
from .when import DAY, MIDNIGHT, MONTH, NOON, WEEK, Clock, When, clock_text, later, next_weekday

_ALL_DAYS = frozenset(range(7))
_SMALL_HOURS_END = 4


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
        morning = when.part == "morning" if minutes is None else minutes < NOON
        if when.tomorrow and now.hour < _SMALL_HOURS_END and morning and coming:
            day = today
    elif len(set(when.weekdays)) == 1:
        first = when.span[0] if when.span else today
        if first == today and (when.not_today or not coming):
            first += timedelta(1)
        day = next_weekday(first, when.weekdays[0])
    return later(day or today, when.ahead) if when.ahead else day


def schedule(when: When, now: datetime, *, waking: bool) -> tuple[Slots, Problem | None]:
    """Return the schedule's slots, and what stands in the way of setting it."""
    days = repeat_days(when)
    if problem := _problem(when, days):
        return {}, problem
    slots: Slots = {}
    if when.interval and when.interval < DAY:
        slots["every"] = when.interval
    if when.duration is not None:
        slots["duration"] = when.duration
    elif when.has_time:
        return _at_time(when, now, days, slots, waking=waking)
    elif not slots or when.has_day:
        if days:
            slots["days"] = day_names(days)
        elif day := named_day(when, now):
            slots["date"] = day.isoformat()
        return slots, Problem.NO_TIME
    if "every" in slots and (until := _until(when, now.date())):
        slots["until"] = until.isoformat()
    return slots, None


def _problem(when: When, days: set[int]) -> Problem | None:
    interval = when.interval or DAY
    if (
        when.unsupported
        or (interval > DAY and interval not in (WEEK, MONTH))
        or (interval < DAY and days)
        or (interval == MONTH and (days or when.weekdays))
    ):
        return Problem.UNSUPPORTED_REPEAT
    times = {(clock.minutes, clock.half) for clock in when.clocks}
    if len(times) > 1 or len(when.dates) > 1 or when.several:
        return Problem.SEVERAL_TIMES
    if when.unclear or when.bounded or when.interval == 0 or (when.excepted and not days):
        return Problem.UNCLEAR_TIME
    if when.duration is not None and (
        when.clocks or days or when.weekdays or when.tomorrow or when.ahead or when.day_of_month
    ):
        return Problem.UNCLEAR_TIME
    if when.dates and not days and set(when.weekdays) - {when.dates[0].weekday()}:
        return Problem.UNCLEAR_TIME
    return None


def _until(when: When, start: date) -> date | None:
    if when.lasting:
        return later(start, when.lasting) - timedelta(1)
    return when.until or (when.span[1] if when.span else None)


def _at_time(
    when: When, now: datetime, days: set[int], slots: Slots, *, waking: bool
) -> tuple[Slots, Problem | None]:
    clock = when.clocks[0] if when.clocks else Clock(NOON, exact=True, index=0)
    readings = clock.readings(when.part)
    if not readings:
        return {}, Problem.UNCLEAR_TIME
    one_day = bool(when.dates or when.weekdays or when.ahead)
    stretch = when.lasting or when.until or (when.span and not one_day)
    if not days and when.interval is None and (stretch or (when.repeats and not one_day)):
        first, last = when.span or (now.date(), now.date() + timedelta(6))
        days = set(when.weekdays) or {
            (first.weekday() + step) % 7 for step in range(min(7, (last - first).days + 1))
        }
    minutes = _reading(when, now, readings, repeats=bool(days), waking=waking)
    ring, moved = _first_ring(when, now, clock, minutes, days)
    slots["time"] = clock_text(ring.hour * 60 + ring.minute)
    if when.interval == WEEK and not days:
        days, moved = {ring.weekday()}, 0
    if days:
        slots["days"] = day_names({(day + moved) % 7 for day in days})
    elif when.interval == MONTH:
        slots["day_of_month"] = when.day_of_month or ring.day
    repeating = bool(days) or when.interval is not None
    starts_later = (when.dates or when.span or when.ahead) and ring.date() > now.date()
    if not repeating or "every" in slots or (starts_later and "day_of_month" not in slots):
        slots["date"] = ring.date().isoformat()
    until = _until(when, ring.date()) if repeating else None
    if until:
        slots["until"] = until.isoformat()
    past = until < ring.date() if until else not repeating and ring <= now.replace(tzinfo=None)
    return slots, Problem.PAST if past else None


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
    overnight = clock.minutes >= MIDNIGHT or (when.part in ("night", "evening") and minutes < 360)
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
