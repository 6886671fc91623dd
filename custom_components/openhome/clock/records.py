"""Alarms as they are stored."""

import datetime as dt
from collections.abc import Callable
from typing import Any

from ..alarm import DAY, WEEKDAYS, Alarm, Schedule
from ..common.fields import MalformedError, checked, field, items, optional


def to_record(alarm: Alarm) -> dict[str, Any]:
    """The alarm as JSON, without its empty fields."""
    schedule = alarm.schedule
    record = {
        "id": alarm.id,
        "time": _iso(schedule.time),
        "date": _iso(schedule.date),
        "floating": schedule.floating,
        "at": schedule.at,
        "duration": schedule.duration,
        "days": list(schedule.days),
        "day_of_month": schedule.day_of_month,
        "every": schedule.every,
        "until": _iso(schedule.until),
        "label": alarm.label,
        "message": alarm.message,
        "speakers": list(alarm.speakers),
        "volume": alarm.volume,
        "tone": alarm.tone,
        "skip_holidays": alarm.skip_holidays,
        "keep": alarm.keep,
        "disabled": not alarm.enabled,
        "skipped_days": sorted(map(str, alarm.skipped_days)),
        "skipped_to": alarm.skipped_to,
        "resumes": _iso(alarm.resumes),
        "moved": {str(day): to.isoformat() for day, to in alarm.moved.items()},
    }
    return {name: value for name, value in record.items() if value}


def from_record(record: object) -> Alarm:
    """The reverse; raises ValueError on a damaged record."""

    def parsed[T](name: str, parse: Callable[[str], T]) -> T | None:
        text = optional(record, name, str)
        return None if text is None else parse(text)

    schedule = Schedule(
        time=parsed("time", dt.time.fromisoformat),
        date=parsed("date", dt.date.fromisoformat),
        floating=bool(optional(record, "floating", bool)),
        at=optional(record, "at", float),
        duration=optional(record, "duration", float),
        days=tuple(items(record, "days", str)),
        day_of_month=optional(record, "day_of_month", int),
        every=optional(record, "every", int),
        until=parsed("until", dt.datetime.fromisoformat),
    )
    _check(schedule)
    return Alarm(
        id=field(record, "id", str),
        schedule=schedule,
        label=optional(record, "label", str) or "",
        message=optional(record, "message", str),
        speakers=tuple(items(record, "speakers", str)),
        volume=optional(record, "volume", float),
        tone=optional(record, "tone", str),
        skip_holidays=bool(optional(record, "skip_holidays", bool)),
        keep=bool(optional(record, "keep", bool)),
        enabled=not optional(record, "disabled", bool),
        skipped_days=frozenset(map(dt.date.fromisoformat, items(record, "skipped_days", str))),
        skipped_to=optional(record, "skipped_to", float) or 0,
        resumes=parsed("resumes", dt.date.fromisoformat),
        moved={
            dt.date.fromisoformat(day): dt.datetime.fromisoformat(checked(to, "moved", str))
            for day, to in (optional(record, "moved", dict) or {}).items()
        },
    )


def _iso(value: dt.date | dt.time | None) -> str | None:
    return None if value is None else value.isoformat()


def _check(schedule: Schedule) -> None:
    """Refuse a rule that would never ring, or never stop looking for its next day."""
    on_the_wall = schedule.time is not None and schedule.date is not None
    if (
        on_the_wall == (schedule.at is not None)
        or not set(schedule.days) <= set(WEEKDAYS)
        or not 0 <= (schedule.day_of_month or 0) <= 31
        or (schedule.every or DAY) < (DAY if on_the_wall else 1)
    ):
        raise MalformedError("the schedule is impossible")
