"""Reads the fields of an action or an intent, once, into what the typed requests take."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any, cast

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..alarm import Alarm
from ..alarm_exceptions import Period
from ..errors import invalid
from ..localtime import DAY, ONE_DAY
from ..recurrence import RingId
from ..timing import Timing
from .editing.changes import AlarmFields, Details
from .editing.requests import NextRing, Scope
from .house import async_check_calendars, async_check_condition
from .speakers import async_check_speakers
from .values import READERS, RuleText, read_field

_DETAILS = {
    field.name: field.default
    for field in fields(Alarm)
    if field.name in Details.__annotations__ and field.default is not MISSING
}
_PERIOD = ("from_date", "to_date", "on_days")
SET_FIELDS = tuple(
    name
    for name in READERS
    if name in ("count", *Timing.__annotations__, *_DETAILS) and name != "enabled"
)
UPDATE_FIELDS = (*SET_FIELDS, "enabled", "shift", "next_only", *_PERIOD)
SKIP_FIELDS = ("date", "until", "next_only", *_PERIOD)


def read_fields(data: Mapping[str, Any]) -> AlarmFields:
    """An alarm's fields as people write them. An empty one is cleared."""
    values = {name: read_field(name, value) for name, value in data.items()}
    if isinstance(moment := values.get("time"), dt.datetime):
        found = _moment_fields(moment, values)
        values = {name: v for name, v in values.items() if name not in ("time", "date")} | found
    if isinstance(rule := values.get("rrule"), RuleText):
        values |= _rule_fields(rule, values)
    if values.get("count") and values.get("until"):
        raise invalid("conflicting_fields", first="until", second="count")
    timing = {name: value for name, value in values.items() if name in Timing.__annotations__}
    details = {
        name: default if values[name] is None else values[name]
        for name, default in _DETAILS.items()
        if name in values and not (name == "enabled" and values[name] is None)
    }
    return AlarmFields(
        cast(Timing, {name: value for name, value in timing.items() if value is not None}),
        cast(Details, details),
        frozenset(name for name, value in timing.items() if value is None),
        values.get("count"),
        values.get("shift"),
    )


@callback
def async_read_fields(hass: HomeAssistant, data: Mapping[str, Any]) -> AlarmFields:
    """The same, with the entities that they name checked against the house."""
    read = read_fields(data)
    async_check_speakers(hass, read.details.get("speakers", ()))
    async_check_calendars(hass, read.details.get("skip_calendars", ()))
    if condition := read.details.get("only_if"):
        async_check_condition(hass, condition)
    return read


@callback
def async_read_update(
    hass: HomeAssistant, data: Mapping[str, Any], *, repeats: bool
) -> tuple[AlarmFields, Scope | None]:
    """The fields of `update_alarm`, and the rings that they are for."""
    rest = {name: value for name, value in data.items() if name not in ("next_only", *_PERIOD)}
    period = _period(data)
    if not (read_field("next_only", data.get("next_only")) and repeats):
        return async_read_fields(hass, rest), period
    if period:
        raise invalid("conflicting_fields", first="next_only", second=_first_given(data, _PERIOD))
    # With `next_only`, `date` says which rings. Without it, so does a date that `time` has.
    rings = read_field("rings", rest.pop("date", None))
    read = async_read_fields(hass, rest)
    day = read.timing.get("date")
    return read, rings or ((day,) if day else NextRing())


def read_skip(data: Mapping[str, Any]) -> NextRing | tuple[RingId, ...] | Period | None:
    """The rings that the fields of `skip_alarm` name, if they name any."""
    period, until = _period(data), read_field("until", data.get("until"))
    ways = {
        "until": until,
        "date": (rings := read_field("rings", data.get("date"))),
        "next_only": (next_only := read_field("next_only", data.get("next_only"))),
    }
    given = [name for name, value in ways.items() if value]
    if period and (period.last or not until):
        given.append(_first_given(data, ("to_date", *_PERIOD)))
    if len(given) > 1:
        raise invalid("conflicting_fields", first=given[0], second=given[1])
    if until:
        period = period or Period()
        return Period(period.first, until.date() - ONE_DAY, period.weekdays)
    return cast(tuple[RingId, ...] | None, rings) or period or (NextRing() if next_only else None)


def _period(data: Mapping[str, Any]) -> Period | None:
    first, last, weekdays = (read_field(name, data.get(name)) for name in _PERIOD)
    if first and last and last < first:
        raise invalid("no_ring_in_period")
    return Period(first, last, weekdays or ()) if first or last or weekdays else None


def _first_given(data: Mapping[str, Any], names: tuple[str, ...]) -> str:
    return next(name for name in names if data.get(name))


def _moment_fields(moment: dt.datetime, values: Mapping[str, Any]) -> dict[str, Any]:
    """A date with a time. In the second pass of a repeated hour only an instant can say it."""
    shown = dt_util.as_local(moment) if moment.tzinfo else moment
    if values.get("date") not in (None, shown.date()):
        raise invalid("conflicting_fields", first="time", second="date")
    on_days = any(map(values.get, ("days", "day_of_month", "days_on", "rrule", "end_time")))
    if shown.fold and not on_days and (values.get("every") or 1) % DAY:
        return {"at": moment.timestamp()}
    return {"time": shown.time().replace(fold=0), "date": shown.date()}


def _rule_fields(text: RuleText, values: Mapping[str, Any]) -> dict[str, Any]:
    """A rule's own end becomes the alarm's. `until` and `count` may only say the same."""
    found: dict[str, Any] = {"rrule": text.rule}
    for name, value in (("until", text.until), ("count", text.times)):
        if value and values.get(name) not in (None, value):
            raise invalid("conflicting_fields", first=name, second="rrule")
        found[name] = value or values.get(name)
    return {name: value for name, value in found.items() if value}
