"""When an alarm rings, found the slow way: each day is asked in turn, and a clock is watched."""

import datetime as dt
from calendar import isleap, monthrange

from custom_components.openhome.alarm_exceptions import Move, Pause, Retime, Skip
from custom_components.openhome.localtime import sun_instant

DAY = dt.timedelta(days=1)
MINUTE = dt.timedelta(minutes=1)


def wall(instant, zone):
    return dt.datetime.fromtimestamp(instant, zone).replace(tzinfo=None, fold=0)


def watch_clock(start, end, zone):
    """For each minute, the instant at which the wall clock first reaches or passes it."""
    found, reached = {}, wall(start, zone)
    for instant in range(int(start) + 60, int(end), 60):
        shown = wall(instant, zone)
        while reached < shown:
            reached += MINUTE
            found[reached] = instant
    return found


def is_day(timing, day):
    """Whether the fields choose that day, their end aside."""
    start, rule = timing["date"], timing.get("rrule")
    if day < start:
        return False
    if "days_on" in timing:
        return (day - start).days % (timing["days_on"] + timing["days_off"]) < timing["days_on"]
    if "day_of_month" in timing:
        return day.day == timing["day_of_month"] or (
            day.day < timing["day_of_month"] and (day + DAY).day == 1
        )
    if rule is None:
        return day == start
    if _periods_between(rule, start, day) % rule.interval or not _fits(rule, start, day):
        return False
    if not rule.positions:
        return True
    places = [
        _count_fitting(rule, start, day, -DAY),
        -_count_fitting(rule, start, day, DAY),
    ]
    return any(place in rule.positions for place in places)


def _periods_between(rule, start, day):
    if rule.frequency == "WEEKLY":
        first, second = (
            each - (each.weekday() - rule.week_start) % 7 * DAY for each in (start, day)
        )
        return (second - first).days // 7
    years = day.year - start.year
    months = 12 * years + day.month - start.month
    return {"DAILY": (day - start).days, "MONTHLY": months, "YEARLY": years}[rule.frequency]


def _fits(rule, start, day):
    length = monthrange(day.year, day.month)[1]
    if rule.months and day.month not in rule.months:
        return False
    if rule.monthdays and not {day.day, day.day - length - 1} & set(rule.monthdays):
        return False
    if rule.weekdays:
        number = day.day
        if rule.frequency == "YEARLY" and not rule.months:
            number, length = day.timetuple().tm_yday, 365 + isleap(day.year)
        names = (0, (number - 1) // 7 + 1, -((length - number) // 7) - 1)
        return any((day.weekday(), nth) in rule.weekdays for nth in names)
    if rule.monthdays or rule.frequency == "DAILY":
        return True
    by_month = rule.frequency == "MONTHLY" or rule.months
    return day.day == start.day and bool(by_month or day.month == start.month)


def _count_fitting(rule, start, day, step):
    """From that day to one end of its month or year."""
    count, other = 0, day
    while not _periods_between(rule, day, other):
        count += _fits(rule, start, other)
        other += step
    return count


def _within(period, day):
    named = not period.weekdays or day.strftime("%a").lower() in period.weekdays
    return named and period.first <= day and (period.last is None or day <= period.last)


class Oracle:
    """The rings of some days, by a clock that was watched for longer."""

    def __init__(self, clock, place, days):
        self.clock, self.place, self.days = clock, place, days

    def rings(self, timing, exceptions, holidays):
        def of(kind):
            return [exception for exception in exceptions if isinstance(exception, kind)]

        def paused(day):
            return any(_within(pause.period, day) for pause in of(Pause))

        skipped, moved = {e.ring for e in of(Skip)}, {e.ring: e.to for e in of(Move)}
        found = {
            self.clock[to]
            for ring, to in moved.items()
            if ring not in skipped and not paused(to.date())
        }
        for instant, day, name in self._usual(timing):
            for retime in of(Retime):
                if _within(retime.period, day):
                    moment = retime.time is not None and dt.datetime.combine(day, retime.time)
                    instant = (self.clock[moment] if moment else instant) + retime.shift
            if not ({day, name} & skipped or name in moved or day in holidays or paused(day)):
                found.add(round(instant, 3))
        return sorted(found)

    def _usual(self, timing):
        """Each ring's instant, its day, and what it is known by."""
        rings = self._from_instant(timing) if "at" in timing else self._on_days(timing)
        if (until := timing.get("until")) is None:
            return rings
        if until.second and not until.tzinfo:
            return (ring for ring in rings if ring[1] <= until.date())
        end = until.timestamp() if until.tzinfo else self.clock[until]
        return (ring for ring in rings if ring[0] <= end)

    def _from_instant(self, timing):
        instant = timing["at"]
        while (day := wall(instant, self.place.zone).date()) <= self.days[-1]:
            yield instant, day, dt.datetime.fromtimestamp(round(instant, 3), dt.UTC)
            instant += timing.get("every", 10**9)

    def _on_days(self, timing):
        for day in filter(lambda day: is_day(timing, day), self.days):
            if "sun" in timing:
                if instant := sun_instant(timing["sun"], day, self.place):
                    yield instant + timing["offset"], day, day
            elif "end_time" in timing:
                moment, end = (dt.datetime.combine(day, timing[n]) for n in ("time", "end_time"))
                end += DAY * (end < moment)
                while moment <= end:
                    yield self.clock[moment], day, wall(self.clock[moment], self.place.zone)
                    moment += dt.timedelta(seconds=timing["every"])
            else:
                yield self.clock[dt.datetime.combine(day, timing["time"])], day, day
