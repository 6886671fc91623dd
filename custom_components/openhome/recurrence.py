"""The kinds of repeat. Each gives its rings, its record and its RRULE. Pure.

A new kind is a class here and in `KINDS`, and its words in the replies.
"""

import datetime as dt
import math
from abc import ABC, abstractmethod
from calendar import monthrange
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from .common.fields import MalformedError, field
from .common.plans import Run
from .localtime import DAY, END_OF_DAY, ONE_DAY, WEEKDAYS, Place, local, midnight, resolve, wall
from .rrule import RRule, days_of_period
from .time_of_day import ClockTime, Hours, TimeOfDay, time_of_day
from .timing import Timing, timing_from_json, timing_to_json

type RingId = dt.date | dt.datetime
"""What a ring is known by wherever it is moved: its day or, where a day has several, its time."""

# The calendar repeats after 28 years, so a rule with no day in that long has none at all.
_SEARCH = dt.timedelta(days=28 * 366)
_ENDLESS = 2**40


@dataclass(frozen=True, kw_only=True)
class Recurrence(ABC):
    """The rule for an alarm's rings."""

    KIND: ClassVar[str]
    repeats: ClassVar[bool] = True

    until: dt.datetime | None = None
    """Its last moment or, at `END_OF_DAY`, its last day."""

    @classmethod
    @abstractmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        """The recurrence, if those fields name this kind."""

    @abstractmethod
    def runs(
        self, after: float, place: Place, before: float = math.inf
    ) -> Iterator[tuple[Run, dt.date]]:
        """The rings later than `after`, in order, and their days. It may look past `before`."""

    @abstractmethod
    def ring_id(self, instant: float, day: dt.date, zone: dt.tzinfo) -> RingId:
        """The name of one of its rings."""

    @abstractmethod
    def shifted(self, seconds: float) -> tuple[Self, int] | None:
        """That much later, and over how many midnights; None where no rule says those days."""

    @abstractmethod
    def starting(self, instant: float, day: dt.date) -> Self:
        """The same rule from one of its rings on, or from as shortly before as it can say."""

    @abstractmethod
    def first_time(self, place: Place) -> dt.datetime:
        """The day and time that it counts from, on the wall clock."""

    def timing(self) -> Timing:
        """The fields that `from_timing` would make it from."""
        return {"until": self.until} if self.until else {}

    def rule(self) -> RRule | None:
        """Its days in the words of RFC 5545, where that has any."""
        return None

    def rrule(self) -> str | None:
        """The same as text, with its end."""
        if (rule := self.rule()) is None or self.until is None:
            return rule and str(rule)
        if self.until.tzinfo:
            return f"{rule};UNTIL={self.until.astimezone(dt.UTC):%Y%m%dT%H%M%SZ}"
        return f"{rule};UNTIL={self.until:%Y%m%dT%H%M%S}"

    def record(self) -> dict[str, Any]:
        """As it is stored."""
        return {"kind": self.KIND, **timing_to_json(self.timing())}

    @property
    def once_a_day(self) -> bool:
        """Whether it follows the wall clock or the sun, with at most one ring for each day."""
        return False

    @property
    def clock_time(self) -> dt.time | None:
        """The time of day, if every ring is at the same one."""
        return None

    def usual_time(self, now: float, place: Place) -> dt.time:
        """The time that it is known by."""
        return self.first_time(place).time()

    def end(self, zone: dt.tzinfo) -> float:
        """The instant after which it rings no more."""
        return resolve(self.until, zone) if self.until else math.inf

    @property
    def last_day(self) -> dt.date | None:
        """The day on which it ends, if it ends with a whole day."""
        until = self.until
        return until.date() if until and until.timetz() == END_OF_DAY else None

    def _until_later(self, seconds: float, days: int) -> dt.datetime | None:
        """The end of a rule whose rings move by those seconds, and its days by those days."""
        return self.until and self.until + dt.timedelta(
            seconds=days * DAY if self.last_day else seconds
        )


@dataclass(frozen=True, kw_only=True)
class FromInstant(Recurrence):
    """A recurrence that counts from an instant, and keeps it in any zone."""

    at: float
    duration: float | None = None
    """The countdown that led to `at`, to run it again."""

    def ring_id(self, instant: float, day: dt.date, zone: dt.tzinfo) -> RingId:
        return local(round(instant, 3), dt.UTC)

    def shifted(self, seconds: float) -> tuple[Self, int]:
        at, until = round(self.at + seconds, 3), self._until_later(seconds, 0)
        # Its beginning stays, as that tells by which clock it was set.
        duration = None if self.duration is None else max(self.duration + seconds, 0)
        return replace(self, at=at, duration=duration, until=until), 0

    def starting(self, instant: float, day: dt.date) -> Self:
        return replace(self, at=instant, duration=None)

    def first_time(self, place: Place) -> dt.datetime:
        return wall(self.at, place.zone).replace(microsecond=0)

    def timing(self) -> Timing:
        countdown: Timing = {} if self.duration is None else {"duration": self.duration}
        return super().timing() | {"at": self.at} | countdown


@dataclass(frozen=True, kw_only=True)
class Countdown(FromInstant):
    """One ring at an instant."""

    KIND = "countdown"
    repeats = False

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        return cls(at=timing["at"], duration=timing.get("duration")) if "at" in timing else None

    def runs(
        self, after: float, place: Place, before: float = math.inf
    ) -> Iterator[tuple[Run, dt.date]]:
        if self.at > after:
            yield Run(self.at), local(self.at, place.zone).date()


@dataclass(frozen=True, kw_only=True)
class Interval(FromInstant):
    """A ring every so many seconds, day and night."""

    KIND = "interval"

    every: int

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        if "at" not in timing or "every" not in timing:
            return None
        duration, until = timing.get("duration"), timing.get("until")
        return cls(at=timing["at"], every=timing["every"], duration=duration, until=until)

    def runs(
        self, after: float, place: Place, before: float = math.inf
    ) -> Iterator[tuple[Run, dt.date]]:
        series, zone = Run(self.at, self.every, _ENDLESS), place.zone
        index = series.passed(after)
        stop = series.passed(self.end(zone) + 0.0005) if self.until else _ENDLESS
        while index < stop and (first := series.instant(index)) <= before:
            day = local(first, zone).date()
            length = min(series.passed(midnight(day + ONE_DAY, zone) - 0.0005), stop) - index
            yield Run(first, self.every, max(length, 1)), day
            index += max(length, 1)

    def timing(self) -> Timing:
        return super().timing() | {"every": self.every}


@dataclass(frozen=True, kw_only=True)
class OnDays(Recurrence):
    """A recurrence that picks days, and rings on each at its time of day."""

    when: TimeOfDay
    start: dt.date
    floating: bool = False

    @classmethod
    def _made(cls, timing: Timing, **own: Any) -> Self:
        return cls(
            when=time_of_day(timing),
            start=timing["date"],
            floating=timing.get("floating", False),
            until=timing.get("until"),
            **own,
        )

    @abstractmethod
    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        """Its days in that span."""

    def _days_later(self, days: int) -> Self | None:
        """The same pattern so many days later, but for its `start`, which is still to move."""
        return self

    @property
    def counts_from_start(self) -> bool:
        """Whether another first day would give other days after it."""
        return False

    @property
    def once_a_day(self) -> bool:
        return not isinstance(self.when, Hours)

    @property
    def clock_time(self) -> dt.time | None:
        return self.when.time if isinstance(self.when, ClockTime) else None

    def days(self, first: dt.date, last: dt.date | None = None) -> Iterator[dt.date]:
        """Its days from `first` on, or only up to `last`."""
        # A first day that nobody named may come from a wrong clock, and holds nothing back.
        if not self.floating or self.counts_from_start:
            first = max(first, self.start)
        last = last or first + _SEARCH
        if self.until:
            last = min(last, self.last_day or self.until.date() + ONE_DAY)
        return self._days(first, last)

    def runs(
        self, after: float, place: Place, before: float = math.inf
    ) -> Iterator[tuple[Run, dt.date]]:
        # The last day has all its rings, also those after midnight.
        zone, end = place.zone, math.inf if self.last_day else self.end(place.zone)
        last = local(before, zone).date() + ONE_DAY if before < math.inf else None
        # A day's rings may last into the next, and a time in a gap at midnight rings then too.
        for day in self.days(local(after, zone).date() - ONE_DAY, last):
            for whole in self.when.runs(day, place):
                if run := whole.between(after, end):
                    after = run.last
                    yield run, day

    def ring_id(self, instant: float, day: dt.date, zone: dt.tzinfo) -> RingId:
        return day if self.once_a_day else wall(instant, zone)

    def shifted(self, seconds: float) -> tuple[Self, int] | None:
        when, days = self.when.shifted(seconds)
        if (moved := self._days_later(days) if days else self) is None:
            return None
        start, until = moved.start + days * ONE_DAY, self._until_later(seconds, days)
        return replace(moved, when=when, start=start, until=until), days

    def starting(self, instant: float, day: dt.date) -> Self:
        return replace(self, start=day, floating=False)

    def first_time(self, place: Place) -> dt.datetime:
        if time := self.when.timing().get("time"):
            return dt.datetime.combine(self.start, time)
        first = next(self.runs(midnight(self.start, place.zone), place), None)
        return wall(first[0].first if first else midnight(self.start, place.zone), place.zone)

    def usual_time(self, now: float, place: Place) -> dt.time:
        coming = None if "time" in self.when.timing() else next(self.runs(now, place), None)
        return (
            wall(coming[0].first, place.zone).time() if coming else super().usual_time(now, place)
        )

    def timing(self) -> Timing:
        floating: Timing = {"floating": True} if self.floating else {}
        return super().timing() | self.when.timing() | {"date": self.start} | floating


@dataclass(frozen=True, kw_only=True)
class Once(OnDays):
    """One day."""

    KIND = "once"
    repeats = False

    @classmethod
    def from_timing(cls, timing: Timing) -> Self:
        return cls._made(timing)

    @property
    def counts_from_start(self) -> bool:
        return True

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        if first <= self.start <= last:
            yield self.start


@dataclass(frozen=True, kw_only=True)
class ShiftCycle(OnDays):
    """So many days on and then so many off, from the first day."""

    KIND = "shift_cycle"

    on: int
    off: int

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        if "days_on" not in timing:
            return None
        return cls._made(timing, on=timing["days_on"], off=timing["days_off"])

    @property
    def counts_from_start(self) -> bool:
        return True

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        start, length = self.start.toordinal(), self.on + self.off
        ordinals = range(first.toordinal(), last.toordinal() + 1)
        return (dt.date.fromordinal(n) for n in ordinals if (n - start) % length < self.on)

    def starting(self, instant: float, day: dt.date) -> Self:
        into_cycle = (day - self.start).days % (self.on + self.off)
        return super().starting(instant, day - dt.timedelta(days=into_cycle))

    def timing(self) -> Timing:
        return super().timing() | {"days_on": self.on, "days_off": self.off}

    def rule(self) -> RRule | None:
        length, weekday = self.on + self.off, self.start.weekday()
        if self.on == 1:
            return RRule("DAILY", length)
        if length % 7 or self.on > 7:
            return None
        weekdays = tuple(sorted(((weekday + n) % 7, 0) for n in range(self.on)))
        return RRule("WEEKLY", length // 7, weekdays, week_start=weekday if length > 7 else 0)


@dataclass(frozen=True, kw_only=True)
class DayOfMonth(OnDays):
    """One day of each month; a shorter month rings on its last."""

    KIND = "day_of_month"

    day: int

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        return cls._made(timing, day=timing["day_of_month"]) if "day_of_month" in timing else None

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        for year, month in _months(first, last):
            day = dt.date(year, month, min(self.day, monthrange(year, month)[1]))
            if first <= day <= last:
                yield day

    def _days_later(self, days: int) -> Self | None:
        later = _monthday_later(-1 if self.day == 31 else self.day, days)
        return None if later is None or later < -1 else replace(self, day=later % 32)

    def timing(self) -> Timing:
        return super().timing() | {"day_of_month": self.day}

    def rule(self) -> RRule:
        if self.day in (29, 30):
            return RRule("MONTHLY", monthdays=tuple(range(28, self.day + 1)), positions=(-1,))
        return RRule("MONTHLY", monthdays=(-1 if self.day == 31 else self.day,))


@dataclass(frozen=True, kw_only=True)
class ByRule(OnDays):
    """A recurrence whose days are those of an RRULE, with `start` as its DTSTART."""

    pattern: RRule

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        rule = timing.get("rrule")
        return (
            cls._made(timing, pattern=rule) if rule and rule.frequency == cls.KIND.upper() else None
        )

    @property
    def counts_from_start(self) -> bool:
        return self.pattern.interval > 1 or self.rule() != self.pattern

    def _days_later(self, days: int) -> Self | None:
        rule = self.rule()
        monthdays = tuple(filter(None, (_monthday_later(day, days) for day in rule.monthdays)))
        into_other_month = any(a * b < 0 for a, b in zip(rule.monthdays, monthdays, strict=False))
        by_month = rule.months or (rule.interval > 1 and rule.frequency != "DAILY")
        if (
            len(monthdays) < len(rule.monthdays)
            or rule.positions
            or any(nth for _, nth in rule.weekdays)
            or (by_month and (into_other_month or not monthdays))
        ):
            return None
        # Months are counted from that of `start`, which only a day of the rule is sure to stay in.
        start = next(self.days(self.start), self.start) if by_month else self.start
        pattern = rule._replace(weekdays=_weekdays_later(rule, days), monthdays=monthdays)
        return replace(self, pattern=pattern, start=start)

    def timing(self) -> Timing:
        return super().timing() | {"rrule": self.pattern}

    def rule(self) -> RRule:
        return self.pattern


@dataclass(frozen=True, kw_only=True)
class Daily(ByRule):
    """Every so many days."""

    KIND = "daily"

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        if "every" in timing and "end_time" not in timing:
            return cls._made(timing, pattern=RRule("DAILY", max(timing["every"] // DAY, 1)))
        return super().from_timing(timing)

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        rule, start = self.pattern, first.toordinal()
        start += (self.start.toordinal() - start) % rule.interval
        ordinals = range(start, last.toordinal() + 1, rule.interval)
        days: Iterator[dt.date] = map(dt.date.fromordinal, ordinals)
        if rule.months:
            days = (day for day in days if day.month in rule.months)
        if rule.weekdays or rule.monthdays:
            days = (day for day in days if day in days_of_period(rule, day.year, day.month))
        return days

    def timing(self) -> Timing:
        if self.once_a_day and self.pattern == RRule("DAILY", self.pattern.interval):
            return OnDays.timing(self) | {"every": self.pattern.interval * DAY}
        return super().timing()


@dataclass(frozen=True, kw_only=True)
class Weekly(ByRule):
    """On some weekdays, every so many weeks."""

    KIND = "weekly"

    @classmethod
    def from_timing(cls, timing: Timing) -> Self | None:
        rule = timing.get("rrule") or RRule("WEEKLY")
        if rule.frequency != "WEEKLY" or not timing.keys() & {"days", "rrule"}:
            return None
        weekdays = tuple(sorted((WEEKDAYS.index(day), 0) for day in timing.get("days", ())))
        weekdays = weekdays or rule.weekdays or ((timing["date"].weekday(), 0),)
        return cls._made(timing, pattern=rule._replace(weekdays=weekdays))

    @property
    def weekdays(self) -> tuple[str, ...]:
        return tuple(WEEKDAYS[day] for day, _ in self.pattern.weekdays)

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        rule, step = self.pattern, 7 * self.pattern.interval
        offsets = sorted((day - rule.week_start) % 7 for day, _ in rule.weekdays)
        week = self.start.toordinal() - (self.start.weekday() - rule.week_start) % 7
        week += (first.toordinal() - week) // step * step
        for begins in range(week, last.toordinal() + 1, step):
            for offset in offsets:
                day = dt.date.fromordinal(begins + offset)
                if first <= day <= last and (not rule.months or day.month in rule.months):
                    yield day

    def _days_later(self, days: int) -> Self | None:
        rule = self.pattern
        week_start = (rule.week_start + days) % 7 if rule.interval > 1 else 0
        later = rule._replace(weekdays=_weekdays_later(rule, days), week_start=week_start)
        return None if rule.months else replace(self, pattern=later)

    def timing(self) -> Timing:
        plain = self.pattern.interval == 1 and not self.pattern.months
        return (OnDays.timing(self) if plain else super().timing()) | {"days": self.weekdays}


@dataclass(frozen=True, kw_only=True)
class Monthly(ByRule):
    """On some days of the month or its nth weekdays, every so many months."""

    KIND = "monthly"

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        rule = self.rule()
        for year, month in _months(first, last):
            months = 12 * (year - self.start.year) + month - self.start.month
            if not months % rule.interval and (not rule.months or month in rule.months):
                yield from (d for d in days_of_period(rule, year, month) if first <= d <= last)

    def rule(self) -> RRule:
        rule = self.pattern
        return (
            rule if rule.weekdays or rule.monthdays else rule._replace(monthdays=(self.start.day,))
        )


@dataclass(frozen=True, kw_only=True)
class Yearly(ByRule):
    """On some days of the year, every so many years."""

    KIND = "yearly"

    def _days(self, first: dt.date, last: dt.date) -> Iterator[dt.date]:
        rule = self.rule()
        for year in range(first.year, last.year + 1):
            if not (year - self.start.year) % rule.interval:
                yield from (day for day in days_of_period(rule, year) if first <= day <= last)

    def rule(self) -> RRule:
        rule = self.pattern
        if rule.weekdays or rule.monthdays:
            return rule
        return rule._replace(months=rule.months or (self.start.month,), monthdays=(self.start.day,))


KINDS: Mapping[str, type[Recurrence]] = {
    kind.KIND: kind
    for kind in (Interval, Countdown, ShiftCycle, DayOfMonth, Weekly, Monthly, Yearly, Daily, Once)
}
"""In the order in which they are asked whether fields are theirs."""


def recurrence_from_timing(timing: Timing) -> Recurrence:
    """The recurrence that complete fields name."""
    return next(filter(None, (kind.from_timing(timing) for kind in KINDS.values())))


def recurrence_from_record(record: dict[str, Any]) -> Recurrence:
    """The reverse of `Recurrence.record`. Raises ValueError on damage."""
    try:
        found = KINDS[field(record, "kind", str)].from_timing(timing_from_json(record))
    except KeyError as error:
        raise MalformedError(f"{error} is missing or unknown") from None
    if found is None:
        raise MalformedError("the fields do not fit the kind of repeat")
    return found


def _months(first: dt.date, last: dt.date) -> Iterator[tuple[int, int]]:
    for index in range(12 * first.year + first.month - 1, 12 * last.year + last.month):
        yield index // 12, index % 12 + 1


def _weekdays_later(rule: RRule, days: int) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(((day + days) % 7, 0) for day, _ in rule.weekdays))


def _monthday_later(day: int, days: int) -> int | None:
    """A day of the month, negative from its end, moved; None where months would differ."""
    index = day - (day > 0) + days
    later = index + (index >= 0)
    return later if abs(day) <= 28 and abs(later) <= 28 else None
