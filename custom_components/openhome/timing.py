"""When an alarm rings, as the fields of the actions say it, and those fields as JSON."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import Any, TypedDict, cast

from .common.fields import MalformedError, checked
from .localtime import WEEKDAYS, SunEvent
from .rrule import RRule, parts_of


class Timing(TypedDict, total=False):
    """The fields that a recurrence is made from, and gives back. Spans are in seconds."""

    time: dt.time
    sun: SunEvent
    offset: float
    end_time: dt.time
    date: dt.date
    """The day of a one-off alarm, or the first day of a repeating one."""
    floating: bool
    """Nobody named `date`; it is when the alarm came next."""
    at: float
    """The instant of a countdown, or the first one of an interval."""
    duration: float
    days: tuple[str, ...]
    day_of_month: int
    every: int
    days_on: int
    days_off: int
    rrule: RRule
    until: dt.datetime
    """The last ring is at or before it: on the wall clock, unless it has an offset."""


def without(timing: Timing, *names: str) -> Timing:
    """A copy that lacks those fields."""
    return cast(Timing, {name: value for name, value in timing.items() if name not in names})


def timing_to_json(timing: Timing) -> dict[str, Any]:
    """The fields as they are stored, and as the actions return them."""
    return {name: _plain(value) for name, value in timing.items()}


def timing_from_json(record: Mapping[str, Any]) -> Timing:
    """The reverse, which passes over other fields. Raises ValueError on damage."""
    return cast(
        Timing,
        {
            name: parse(checked(record[name], name, kind))
            for name, (kind, parse) in _STORED.items()
            if name in record
        },
    )


def _plain(value: object) -> object:
    match value:
        case dt.date() | dt.time():
            return value.isoformat()
        case RRule() | SunEvent():
            return str(value)
        case tuple():
            return list(value)
    return value


def _weekdays(names: list[Any]) -> tuple[str, ...]:
    if not names or any(name not in WEEKDAYS for name in names):
        raise MalformedError("a weekday is unknown")
    return tuple(names)


def _positive(number: int) -> int:
    if number < 1:
        raise MalformedError("a count should be 1 or more")
    return number


_STORED: dict[str, tuple[type[Any], Callable[[Any], Any]]] = {
    "time": (str, dt.time.fromisoformat),
    "sun": (str, SunEvent),
    "offset": (float, float),
    "end_time": (str, dt.time.fromisoformat),
    "date": (str, dt.date.fromisoformat),
    "floating": (bool, bool),
    "at": (float, float),
    "duration": (float, float),
    "days": (list, _weekdays),
    "day_of_month": (int, _positive),
    "every": (int, _positive),
    "days_on": (int, _positive),
    "days_off": (int, _positive),
    "rrule": (str, lambda text: RRule.from_parts(parts_of(text))),
    "until": (str, dt.datetime.fromisoformat),
}
