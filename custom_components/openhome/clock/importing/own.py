"""Reads an alarm as `get_alarms` gives it, also after someone has edited it."""

import datetime as dt
import hashlib
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.exceptions import ServiceValidationError

from ...alarm import Alarm
from ...alarm_exceptions import AlarmException, Move, Pause, Period, Retime, Skip
from ...errors import invalid
from ...localtime import DAY, resolve
from ...recurrence import Recurrence
from ...timing import Timing, without
from ..editing.rings import misfits, tidied
from ..editing.timing import Now, build_recurrence, new_recurrence
from ..fields import SET_FIELDS, read_fields
from ..speakers import SPEAKER_DOMAINS
from ..values import read_field

_SIMPLE_REPEATS = ("days", "day_of_month", "days_on")


def own_alarm(row: Mapping[str, Any], now: Now) -> Alarm | str:
    """The alarm, or the reason why there is none. Entities that are missing here stay named."""
    try:
        fields = read_fields(_given(row))
        recurrence = _recurrence(fields.timing | _start(row, fields.timing, now), now)
        if fields.count:
            recurrence = new_recurrence(recurrence.timing(), now, fields.count)
        listed = row.get("exceptions", [])
        exceptions = [
            _exception(each) for each in (listed if isinstance(listed, list) else [listed])
        ]
        alarm = Alarm(id="", recurrence=recurrence, **fields.details).with_exceptions(*exceptions)
        alarm = tidied(alarm.without(misfits(alarm, now)), now)
    except ServiceValidationError as error:
        return "past" if error.translation_key == "in_the_past" else str(error.translation_key)
    if not all(speaker.partition(".")[0] in SPEAKER_DOMAINS for speaker in alarm.speakers):
        return "not_a_speaker"
    # `get_alarms` says `keep` of every repeating alarm.
    alarm = replace(alarm, keep=alarm.keep and not (alarm.repeats and alarm.enabled))
    is_spare = alarm.keep and not alarm.enabled
    if not (is_spare or next(replace(alarm.unskipped, enabled=True).runs(*now), None)):
        return "past"
    # The same row always gets the same id, so a second import finds it there.
    if not re.fullmatch("[a-z0-9_-]{1,64}", alarm_id := str(row.get("id", "")).lower()):
        said = (sorted(fields.timing.items()), fields.details, fields.count, row.get("start"))
        alarm_id = hashlib.sha256(ascii(said).encode()).hexdigest()[:26]
    return replace(alarm, id=alarm_id)


def _given(row: Mapping[str, Any]) -> dict[str, Any]:
    """The row's fields. An end is listed twice, and the one outside the rule gets edited."""
    given = {name: row[name] for name in (*SET_FIELDS, "enabled") if name in row}
    if "rrule" in given and given.keys() & {"until", "count"}:
        given["rrule"] = re.sub(r"(?i)\bUNTIL *=[^;]*", "", str(given["rrule"]))
    return given


def _start(row: Mapping[str, Any], timing: Timing, now: Now) -> Timing:
    """The instant that it counts from, or the first day that nobody named."""
    if "start" not in row or "date" in timing:
        return {}
    if not timing.keys() & {"time", "sun"}:
        (start,) = read_field("rings", [row["start"]])
        if isinstance(start, dt.datetime):
            return {"at": round(resolve(start, now.place.zone), 3)}
    return {"date": read_field("date", row["start"]), "floating": True}


def _recurrence(timing: Timing, now: Now) -> Recurrence:
    """A plain repeat is listed both ways, and there its own fields count: they get edited."""
    simple = timing.keys() & {*_SIMPLE_REPEATS, *(() if "end_time" in timing else ("every",))}
    rule = timing.get("rrule")
    if simple and rule and not (simple == {"days"} and rule.frequency == "WEEKLY"):
        timing = without(timing, "rrule")
    return build_recurrence(timing, now)


def _exception(row: object) -> AlarmException:
    values = {str(n).strip().lower(): v for n, v in row.items()} if isinstance(row, Mapping) else {}

    def read(name: str, field: str | None = None) -> Any:
        return read_field(field or name, values.get(name))

    rings = read("ring", "rings") or read("date", "rings")
    (ring, *_), (to, *_) = rings or (None,), read("to", "rings") or (None,)
    period = Period(read("from_date"), read("to_date"), read("on_days") or ())
    match str(values.get("type")).strip().lower():
        case "skipped" if ring:
            return Skip(ring)
        case "moved" if ring and isinstance(to, dt.datetime):
            return Move(ring, to)
        case "paused" if period.last:
            return Pause(period)
        case "retimed" if not isinstance(time := read("time"), dt.datetime):
            if abs(shift := read("shift") or 0) <= DAY:
                return Retime(period, time, shift)
    raise invalid("unknown_exception", exception="")
