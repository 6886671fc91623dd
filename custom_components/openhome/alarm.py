"""An alarm, and when it rings. Pure: instants are Unix times, and the zone is passed in."""

import datetime as dt
import heapq
import math
from bisect import bisect_left
from calendar import monthrange
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .common.plans import Run

DAY = 24 * 60 * 60
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_ONE_DAY = dt.timedelta(days=1)


def instant_of(day: dt.date, time: dt.time, zone: dt.tzinfo) -> float:
    """When the wall clock first shows that time or, where it jumps over it, when it jumps."""
    wall = dt.datetime.combine(day, time, zone).replace(fold=0)
    first, second = wall.timestamp(), wall.replace(fold=1).timestamp()
    if first <= second:
        return first
    seconds = range(math.floor(second), math.ceil(first) + 1)
    offset = local(first, zone).utcoffset()
    return seconds[bisect_left(seconds, True, key=lambda s: local(s, zone).utcoffset() == offset)]


def local(instant: float, zone: dt.tzinfo) -> dt.datetime:
    """What the wall clock shows at that instant."""
    return dt.datetime.fromtimestamp(instant, zone)


class Occurrence(NamedTuple):
    """One ring, and the day that it belongs to even if it was moved."""

    instant: float
    day: dt.date


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    """The rule for an alarm's rings: either `time`, on the wall clock, or the instant `at`."""

    time: dt.time | None = None
    date: dt.date | None = None
    """With `time`: the day of a one-off alarm, or the first day of a repeating one."""
    floating: bool = False
    """Nobody named `date`; it is when `time` came next."""
    at: float | None = None
    duration: float | None = None
    """The countdown that led to `at`, to run it again."""
    days: tuple[str, ...] = ()
    day_of_month: int | None = None
    every: int | None = None
    """Seconds between rings: from `at`, or whole days from `date`."""
    until: dt.datetime | None = None
    """On the wall clock; the last ring is at or before it."""

    @property
    def repeats(self) -> bool:
        return bool(self.days or self.day_of_month or self.every)

    def falls_on(self, day: dt.date) -> bool:
        """Whether the rule of a wall-clock alarm includes that day."""
        if self.date is None or day < self.date or (self.until and day > self.until.date()):
            return False
        if self.days:
            return WEEKDAYS[day.weekday()] in self.days
        if self.day_of_month:
            return day.day == min(self.day_of_month, monthrange(day.year, day.month)[1])
        if self.every:
            return (day - self.date).days % (self.every // DAY) == 0
        return day == self.date

    def runs(self, after: float, zone: dt.tzinfo) -> Iterator[tuple[Run, dt.date]]:
        """The rings later than `after`, a day's at a time."""
        end = instant_of(self.until.date(), self.until.time(), zone) if self.until else math.inf
        if self.at is not None:
            yield from self._intervals(self.at, after, end, zone)
        elif self.time is not None and self.date is not None:
            # A time in a gap at midnight rings on the following day, so look one day back.
            day = max(self.date, local(after, zone).date() - _ONE_DAY)
            last = self.until.date() if self.until else dt.date.max if self.repeats else self.date
            while day <= last:
                if self.falls_on(day) and after < (due := instant_of(day, self.time, zone)) <= end:
                    yield Run(after := due), day
                day += _ONE_DAY

    def _intervals(
        self, at: float, after: float, end: float, zone: dt.tzinfo
    ) -> Iterator[tuple[Run, dt.date]]:
        series = Run(at, self.every, 2**40) if self.every else Run(at)
        index, stop = series.passed(after), series.length if end == math.inf else series.passed(end)
        while index < stop:
            day = local(first := series.instant(index), zone).date()
            midnight = instant_of(day + _ONE_DAY, dt.time.min, zone)
            length = max(min(series.passed(midnight - 0.0005), stop) - index, 1)
            yield Run(first, series.step, length), day
            index += length


@dataclass(frozen=True, slots=True, kw_only=True)
class Alarm:
    """An alarm or a reminder."""

    id: str
    schedule: Schedule
    label: str = ""
    message: str | None = None
    speakers: tuple[str, ...] = ()
    volume: float | None = None
    tone: str | None = None
    """A built-in tone, or the id of the user's own media."""
    skip_holidays: bool = False
    keep: bool = False
    enabled: bool = True
    skipped_days: frozenset[dt.date] = frozenset()
    skipped_to: float = 0
    """For an alarm that counts from an instant: rings up to this one are skipped."""
    resumes: dt.date | None = None
    """Rings before this day are skipped."""
    moved: Mapping[dt.date, dt.datetime] = field(default_factory=dict)
    """The wall-clock times to which single days' rings were moved."""

    @property
    def kept(self) -> bool:
        """Whether it has entities of its own."""
        return self.keep or self.schedule.repeats

    def runs(
        self, after: float, zone: dt.tzinfo, holidays: Collection[dt.date] = ()
    ) -> Iterator[tuple[Run, dt.date]]:
        """What will really ring later than `after`, in order."""
        if not self.enabled:
            return
        after = max(after, self.skipped_to)
        first_day = self.resumes or dt.date.min
        start = max(after, instant_of(self.resumes, dt.time.min, zone) - DAY if self.resumes else 0)
        regular = (
            (run, day)
            for run, day in self.schedule.runs(start, zone)
            if day not in self.moved and not (self.skip_holidays and day in holidays)
        )
        moved = sorted(
            (Run(instant_of(to.date(), to.time(), zone)), day) for day, to in self.moved.items()
        )
        for run, day in heapq.merge(regular, moved) if moved else regular:
            if run.first > after and day >= first_day and day not in self.skipped_days:
                after = run.first
                yield run, day

    def occurrences(
        self, after: float, zone: dt.tzinfo, holidays: Collection[dt.date] = ()
    ) -> Iterator[Occurrence]:
        """The same, ring by ring."""
        for run, day in self.runs(after, zone, holidays):
            for index in range(run.length):
                yield Occurrence(run.instant(index), day)

    def unskipped(self) -> Alarm:
        """The alarm with every skip undone."""
        if not (self.skipped_days or self.skipped_to or self.resumes):
            return self
        return replace(self, skipped_days=frozenset(), skipped_to=0, resumes=None)

    def skipping(self, ring: Occurrence) -> Alarm:
        """The alarm without that ring."""
        if self.schedule.time is None:
            return replace(self, skipped_to=max(self.skipped_to, ring.instant))
        return self.skipping_day(ring.day)

    def skipping_day(self, day: dt.date) -> Alarm:
        return replace(self, skipped_days=self.skipped_days | {day})

    def moving(self, day: dt.date, to: dt.datetime) -> Alarm:
        """The alarm with that day's ring at another wall-clock time."""
        return replace(self, moved={**self.moved, day: to}, skipped_days=self.skipped_days - {day})

    def tidied(self, today: dt.date) -> Alarm:
        """The alarm without the skips and moves that are well past."""
        old = today - 2 * _ONE_DAY
        return replace(
            self,
            skipped_days=frozenset(
                day for day in self.skipped_days if day > old or day in self.moved
            ),
            resumes=self.resumes if self.resumes and self.resumes > old else None,
            moved={day: to for day, to in self.moved.items() if max(day, to.date()) > old},
        )
