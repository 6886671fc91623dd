"""An RFC 5545 recurrence rule that picks days: its text, and the days of one month or year."""

import datetime as dt
import re
from functools import lru_cache
from typing import NamedTuple, Self

from dateutil import rrule

FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
MAX_INTERVAL = 999
_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_WEEKDAY = re.compile(rf"([+-]?\d\d?)?({'|'.join(_CODES)})")


class RRule(NamedTuple):
    """A rule without its start and end, which belong to the recurrence."""

    frequency: str
    interval: int = 1
    weekdays: tuple[tuple[int, int], ...] = ()
    """Each a weekday from Monday as 0, and which of them in the month or year; 0 for all."""
    monthdays: tuple[int, ...] = ()
    months: tuple[int, ...] = ()
    positions: tuple[int, ...] = ()
    week_start: int = 0

    @classmethod
    def from_parts(cls, parts: dict[str, str]) -> Self:
        """Read what `parts_of` gives. The ValueError holds the part that is at fault."""
        rest = dict(parts)
        if (frequency := rest.pop("FREQ", "")) not in FREQUENCIES:
            raise ValueError(f"FREQ={frequency}")
        if (start := rest.pop("WKST", "MO")) not in _CODES:
            raise ValueError(f"WKST={start}")
        by_period = frequency in ("MONTHLY", "YEARLY")
        months = _numbers(rest, "BYMONTH", 1, 12)
        most_nth = 0 if not by_period else 5 if months or frequency == "MONTHLY" else 53
        interval = _numbers(rest, "INTERVAL", 1, MAX_INTERVAL) or (1,)
        if len(interval) > 1:
            raise ValueError(f"INTERVAL={parts['INTERVAL']}")
        rule = cls(
            frequency,
            interval[0],
            _weekdays(rest, most_nth),
            _numbers(rest, "BYMONTHDAY", -31, 31) if frequency != "WEEKLY" else (),
            months,
            _numbers(rest, "BYSETPOS", -366, 366) if by_period else (),
            _CODES.index(start) if frequency == "WEEKLY" and interval[0] > 1 else 0,
        )
        for name, value in rest.items():
            raise ValueError(f"{name}={value}")
        return rule

    def __str__(self) -> str:
        parts = {
            "FREQ": self.frequency,
            "INTERVAL": self.interval > 1 and self.interval,
            "WKST": self.week_start and _CODES[self.week_start],
            "BYMONTH": ",".join(map(str, self.months)),
            "BYDAY": ",".join(f"{nth or ''}{_CODES[day]}" for day, nth in self.weekdays),
            "BYMONTHDAY": ",".join(map(str, self.monthdays)),
            "BYSETPOS": ",".join(map(str, self.positions)),
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)


def parts_of(text: str) -> dict[str, str]:
    """The parts of a rule by name, whatever its letter case and spacing."""
    parts: dict[str, str] = {}
    for part in filter(None, "".join(text.upper().split()).removeprefix("RRULE:").split(";")):
        name, _, value = part.partition("=")
        if name in parts or not value:
            raise ValueError(part)
        parts[name] = value
    return parts


@lru_cache(maxsize=4096)
def days_of_period(rule: RRule, year: int, month: int | None = None) -> tuple[dt.date, ...]:
    """The days that a rule's BY parts pick in one month or, without a month, in one year."""
    # dateutil searches up to the year 9999 for a day that never comes. With this interval that
    # is where its second period lies.
    found = {
        moment.date()
        for weekdays in _apart(rule.weekdays)
        for moment in rrule.rrule(
            rrule.MONTHLY if month else rrule.YEARLY,
            dt.datetime.combine(dt.date(year, month or 1, 1), dt.time.min),
            interval=12 * dt.MAXYEAR,
            byweekday=[rrule.weekday(day, nth or None) for day, nth in weekdays] or None,
            bymonthday=rule.monthdays or None,
            bymonth=rule.months or None,
        )
    }
    days = sorted(found)
    if rule.positions:
        days = sorted({days[n - (n > 0)] for n in rule.positions if abs(n) <= len(days)})
    return tuple(days)


def _apart(weekdays: tuple[tuple[int, int], ...]) -> list[list[tuple[int, int]]]:
    """Plain and numbered weekdays as two lists: in one, dateutil would demand both of a day."""
    groups = [[entry for entry in weekdays if bool(entry[1]) == nth] for nth in (False, True)]
    return list(filter(None, groups)) or [[]]


def _numbers(parts: dict[str, str], name: str, least: int, most: int) -> tuple[int, ...]:
    if (text := parts.pop(name, None)) is None:
        return ()
    found = [int(word) if re.fullmatch(r"[+-]?[0-9]{1,3}", word) else 0 for word in text.split(",")]
    if not all(number and least <= number <= most for number in found):
        raise ValueError(f"{name}={text}")
    return tuple(sorted(set(found), key=lambda number: (number < 0, number)))


def _weekdays(parts: dict[str, str], most_nth: int) -> tuple[tuple[int, int], ...]:
    if (text := parts.pop("BYDAY", None)) is None:
        return ()
    found = set()
    for match in map(_WEEKDAY.fullmatch, text.split(",")):
        if not match or (match[1] and not 1 <= abs(int(match[1])) <= most_nth):
            raise ValueError(f"BYDAY={text}")
        found.add((_CODES.index(match[2]), int(match[1] or 0)))
    return tuple(sorted(found))
