"""What a sentence says about time, before any rule of ours is applied to it."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

DAY = 86400
WEEK = 7 * DAY
# The mean month, which is no whole number of days and so is never mistaken for "30 days".
MONTH = 2629746
NOON = 720
MIDNIGHT = 1440

# The minutes of the day that a word such as "evening" can pick among the two readings of an hour.
_WINDOWS = {
    "am": ((0, 720),),
    "pm": ((720, 1440),),
    "morning": ((0, 720),),
    "noon": ((600, 960),),
    "afternoon": ((720, 1440),),
    "evening": ((900, 1440), (0, 180)),
}
DAY_FIELDS = (
    *("dates", "tomorrow", "weekdays", "not_today", "coming", "ahead", "span", "days", "excepted"),
    *("repeats", "interval", "day_of_month", "starts", "until", "lasting", "stop_after"),
)
"""The fields of a `When` that say on which days."""


@dataclass(slots=True)
class Clock:
    """A time of day as it was said."""

    minutes: int
    exact: bool
    """Said on a 24-hour clock, so that there is no other reading."""
    index: int
    half: str | None = None
    after: str | None = None
    """The "until" or "to" that can make it the end of a repeat, or the "of" that names an alarm."""
    nightfall: int = 18 * 60
    """From when "at night" is before midnight. The hours before it mean the early morning."""

    def readings(self, part: str | None) -> list[int]:
        """Return the minutes of the day that this can mean: none if it contradicts itself."""
        early = self.minutes % NOON
        options = [self.minutes % MIDNIGHT] if self.exact else [early, early + NOON]
        # "07:00" is in the morning only for want of any other word.
        if self.exact and 60 <= self.minutes < NOON and (self.half or part):
            options = [early, early + NOON]
        if self.exact and self.minutes // 60 == 12:
            # Twelve is noon, even "in the morning", unless it is "a.m." or "at night".
            return [early] if self.half == "am" or part in ("evening", "night") else options
        if self.half:
            options = _within(options, self.half)
        if not part or (part == "night" and len(options) == 1):
            return options
        if part == "night":
            return [early + NOON if early + NOON >= self.nightfall else early]
        return _within(options, part)


def _within(options: list[int], name: str) -> list[int]:
    return [m for m in options if any(low <= m < high for low, high in _WINDOWS[name])]


@dataclass(slots=True)
class When:
    """Times, days and repeats, as heard. Weekdays count from Monday as 0."""

    clocks: list[Clock] = field(default_factory=list)
    part: str | None = None
    duration: int | None = None
    shift: int | None = None
    """Seconds before or after something else: "ten minutes earlier"."""
    dates: list[date] = field(default_factory=list)
    tomorrow: bool = False
    """The date came from that word, which means less in the small hours."""
    weekdays: list[int] = field(default_factory=list)
    not_today: bool = False
    coming: bool = False
    """The weekdays are the coming ones only: "this Saturday and Sunday"."""
    ranged: bool = False
    """The `days` were a run, as in "Monday to Wednesday", that is no alarm's name."""
    ahead: int | None = None
    """Whole days, weeks or months to add to the day, in seconds."""
    span: tuple[date, date] | None = None
    days: set[int] = field(default_factory=set)
    excepted: set[int] = field(default_factory=set)
    repeats: bool = False
    interval: int | None = None
    day_of_month: int | None = None
    starts: bool = False
    """The day is the first of many: "from Monday"."""
    until: date | None = None
    lasting: int | None = None
    """Whole days for which it goes on, in seconds."""
    stop_after: int | None = None
    """Seconds for which a short repeat goes on."""
    unclear: bool = False
    other_zone: bool = False
    """Why it is unclear, for a question that names the cause."""
    bounded: bool = False
    """A time or day is only a limit: "before 7", "after Friday"."""
    either: bool = False
    """The days are alternatives: "Monday or Tuesday"."""
    unsupported: bool = False
    several: bool = False
    used: set[int] = field(default_factory=set)
    """The phrases that went into this, and so are no part of a label or message."""

    @property
    def has_time(self) -> bool:
        return bool(self.clocks) or self.duration is not None or self.part == "noon"

    @property
    def has_day(self) -> bool:
        return bool(self.dates or self.weekdays or self.span or self.days or self.ahead)

    @property
    def said(self) -> bool:
        """Whether the sentence speaks of time at all."""
        rest = self.part or self.interval or self.shift or self.until or self.lasting
        return self.has_time or self.has_day or self.unclear or self.unsupported or bool(rest)


def clock_text(minutes: int) -> str:
    """Return minutes of the day as "HH:MM"."""
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def later(day: date, seconds: int) -> date:
    """Add a whole number of days, or of calendar months or years."""
    months, rest = divmod(seconds, MONTH)
    return day + (timedelta(seconds=seconds) if rest else relativedelta(months=months))


def whole_days(seconds: int) -> bool:
    """Return whether a length of time is counted on the calendar rather than the clock."""
    return seconds > 0 and not (seconds % DAY and seconds % MONTH)


def next_weekday(start: date, weekday: int) -> date:
    """Return the first such weekday on or after `start`."""
    return start + timedelta((weekday - start.weekday()) % 7)


def named_date(found: dict[str, Any], today: date) -> date | None:
    """Return the first date from today on that fits, or None if there is none."""
    year, month, day = (
        found.get("date")
        or found.get("dotted")
        or (found.get("year"), found.get("month"), found.get("d") or found["nth"])
    )
    for step in range(9):
        start = today + relativedelta(years=step) if month else today + relativedelta(months=step)
        try:
            candidate = date(year or start.year, start.month if month is None else month, day)
        except ValueError:
            continue
        if year or candidate >= today:
            return candidate if candidate.year <= today.year + 100 else None
    return None


def named_span(found: dict[str, Any], today: date) -> tuple[date, date]:
    """Return the first and last day of "next week", "this weekend" or "in March"."""
    name = found["value"]
    if "month" in name:
        months = (found["month"] - today.month) % 12 if "month" in found else name != "month"
        first = today + relativedelta(months=int(months), day=1)
        return max(first, today), first + relativedelta(day=31)
    sunday = next_weekday(today, 6)
    if name == "next_week" or (name == "next_weekend" and today.weekday() >= 5):
        sunday += timedelta(7)
    return max(today, sunday - timedelta(1 if "weekend" in name else 6)), sunday
