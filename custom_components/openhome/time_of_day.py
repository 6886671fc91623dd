"""When an alarm rings on one of its days: at a time, with the sun, or at intervals. Pure."""

import datetime as dt
from dataclasses import dataclass, replace

from .common.plans import Run
from .localtime import DAY, Place, SunEvent, instant_of, resolve, sun_instant
from .timing import Timing


@dataclass(frozen=True, slots=True)
class ClockTime:
    """One ring, when the wall clock shows a time."""

    time: dt.time

    def runs(self, day: dt.date, place: Place) -> tuple[Run, ...]:
        return (Run(instant_of(day, self.time, place.zone)),)

    def timing(self) -> Timing:
        return {"time": self.time}

    def shifted(self, seconds: float) -> tuple[TimeOfDay, int]:
        """That much later, and over how many midnights."""
        time, days = later(self.time, seconds)
        return ClockTime(time), days


@dataclass(frozen=True, slots=True)
class SunTime:
    """One ring, so many seconds after sunrise or sunset; none on a day without that."""

    event: SunEvent
    offset: float = 0

    def runs(self, day: dt.date, place: Place) -> tuple[Run, ...]:
        instant = sun_instant(self.event, day, place)
        return () if instant is None else (Run(instant + self.offset),)

    def timing(self) -> Timing:
        return {"sun": self.event, "offset": self.offset}

    def shifted(self, seconds: float) -> tuple[TimeOfDay, int]:
        return replace(self, offset=self.offset + seconds), 0


@dataclass(frozen=True, slots=True)
class Hours:
    """A ring every so many seconds on the wall clock, from a time to an end, maybe next day."""

    time: dt.time
    end: dt.time
    every: int

    @property
    def span(self) -> int:
        return (_seconds(self.end) - _seconds(self.time)) % DAY

    def runs(self, day: dt.date, place: Place) -> tuple[Run, ...]:
        start, step = dt.datetime.combine(day, self.time), dt.timedelta(seconds=self.every)
        steps = self.span // self.every
        first, last = (
            moment.replace(tzinfo=place.zone) for moment in (start, start + steps * step)
        )
        if first.replace(fold=1).utcoffset() == first.utcoffset() == last.utcoffset() and (
            last.replace(fold=1).utcoffset() == last.utcoffset()
        ):
            return (Run(first.timestamp(), self.every, steps + 1),)
        # Summer time begins or ends in between, so each ring goes by the wall clock.
        instants = {resolve(start + index * step, place.zone) for index in range(steps + 1)}
        runs: list[Run] = []
        for instant in sorted(instants):
            if runs and runs[-1].instant(runs[-1].length) == instant:
                runs[-1] = runs[-1]._replace(length=runs[-1].length + 1)
            else:
                runs.append(Run(instant, self.every))
        return tuple(runs)

    def timing(self) -> Timing:
        return {"time": self.time, "end_time": self.end, "every": self.every}

    def shifted(self, seconds: float) -> tuple[TimeOfDay, int]:
        time, days = later(self.time, seconds)
        return Hours(time, later(self.end, seconds)[0], self.every), days


type TimeOfDay = ClockTime | SunTime | Hours


def time_of_day(timing: Timing) -> TimeOfDay:
    """The one that those fields name. Raises KeyError where one is missing."""
    if "sun" in timing:
        return SunTime(timing["sun"], timing.get("offset", 0))
    if "end_time" in timing:
        return Hours(timing["time"], timing["end_time"], timing["every"])
    return ClockTime(timing["time"])


def _seconds(time: dt.time) -> int:
    return time.hour * 3600 + time.minute * 60 + time.second


def later(time: dt.time, seconds: float) -> tuple[dt.time, int]:
    """A time of day that much later, and over how many midnights."""
    days, rest = divmod(_seconds(time) + round(seconds), DAY)
    return dt.time(rest // 3600, rest // 60 % 60, rest % 60), days
