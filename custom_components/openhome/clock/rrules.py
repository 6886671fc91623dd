"""Between an alarm's rule and the RRULE of a calendar event."""

import datetime as dt
from itertools import islice
from typing import Any

from dateutil.rrule import rrulestr
from homeassistant.util import dt as dt_util

from ..alarm import DAY, WEEKDAYS, Schedule
from ..errors import invalid

_DAYS_IN = {"DAILY": 1, "WEEKLY": 7}
_MOST_RINGS = 4000


def rrule_of(schedule: Schedule) -> str | None:
    """The rule, where a calendar has words for it."""
    if schedule.days:
        rule = "FREQ=WEEKLY;BYDAY=" + ",".join(day[:2].upper() for day in schedule.days)
    elif schedule.day_of_month:
        rule = f"FREQ=MONTHLY;BYMONTHDAY={schedule.day_of_month}"
    elif schedule.every and schedule.time is not None:
        rule = f"FREQ=DAILY;INTERVAL={schedule.every // DAY}"
    else:
        return None
    return f"{rule};UNTIL={schedule.until:%Y%m%dT%H%M%S}" if schedule.until else rule


def fields_from_rrule(rule: str, start: dt.datetime) -> dict[str, Any]:
    """The alarm's fields for a rule that Home Assistant has validated, if an alarm can keep it."""
    parts = dict(part.split("=", 1) for part in rule.upper().split(";"))
    parts.pop("WKST", None)
    fields = _end(parts, start)
    frequency, interval = parts.pop("FREQ"), int(parts.pop("INTERVAL", 1))
    own_day = WEEKDAYS[start.weekday()][:2].upper()
    if frequency == "WEEKLY" and interval == 1:
        fields["days"] = [_weekday(day, rule) for day in parts.pop("BYDAY", own_day).split(",")]
    elif frequency == "DAILY" and interval == 1:
        fields["days"] = WEEKDAYS
    elif frequency in _DAYS_IN and parts.pop("BYDAY", own_day) == own_day:
        fields["every"] = interval * _DAYS_IN[frequency] * DAY
    elif frequency == "MONTHLY" and interval == 1:
        day = parts.pop("BYMONTHDAY", start.day)
        fields["day_of_month"] = 31 if day == "-1" else day
    else:
        raise invalid("unsupported_rule", rule=rule)
    if parts:
        raise invalid("unsupported_rule", rule=rule)
    return fields


def _weekday(code: str, rule: str) -> str:
    if day := next((day for day in WEEKDAYS if day[:2].upper() == code), None):
        return day
    raise invalid("unsupported_rule", rule=rule)


def _end(parts: dict[str, str], start: dt.datetime) -> dict[str, Any]:
    """Take UNTIL or COUNT out of the parts, and return it as `until`."""
    if until := parts.pop("UNTIL", None):
        # Without a time it means all of that day; with a Z it is in UTC.
        return {"until": dt_util.parse_datetime(until) if "T" in until else until}
    if count := parts.pop("COUNT", None):
        rule = ";".join(f"{name}={value}" for name, value in parts.items())
        rings = list(islice(rrulestr(rule, dtstart=start), min(int(count), _MOST_RINGS)))
        return {"until": rings[-1] if rings else start}
    return {}
