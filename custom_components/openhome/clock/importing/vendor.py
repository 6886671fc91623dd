"""Reads a row of the alarms.json of the vendor's alarm ability."""

import datetime as dt
import hashlib
from collections.abc import Mapping
from typing import Any

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ...alarm import Alarm
from ...localtime import DAY, instant_of
from ...recurrence import Countdown
from ..editing.timing import MAX_YEARS, Now
from ..values import MAX_LABEL, read_field


def vendor_alarm(values: Mapping[str, Any], now: Now) -> Alarm | str:
    """The alarm, or the reason why there is none."""
    row, moment = {name: str(value) for name, value in values.items()}, now.instant
    status = row.get("status", "").lower() or "scheduled"
    if status != "scheduled":
        return "triggered" if status == "triggered" else "unknown_status"
    try:
        text = row.get("target_iso", "").upper()
        if ":" not in text or not (target := dt_util.parse_datetime(text)):
            return "bad_time"
        if target.tzinfo:
            at = target.timestamp()
        elif zone := _zone(row.get("timezone")):
            at = instant_of(target.date(), target.time(), zone)
        else:
            return "unknown_time_zone"
        label = read_field("label", row.get("source_text", "")[:MAX_LABEL])
    except ValueError, OverflowError, ServiceValidationError:
        return "bad_time"
    if not moment < at < moment + MAX_YEARS * 366 * DAY:
        return "past" if at <= moment else "too_far"
    # The same row always gets the same id, so a second import finds it there.
    name = f"{row.get('id', '').lower()} {at:.0f}".encode(errors="replace")
    alarm_id = hashlib.sha256(name).hexdigest()[:26]
    return Alarm(id=alarm_id, recurrence=Countdown(at=round(at, 3)), label=label or "")


def _zone(name: str | None) -> dt.tzinfo | None:
    if not name:
        return dt_util.get_default_time_zone()
    spellings = (name, name.replace(" ", "_").title(), name.upper())
    try:
        return next(filter(None, map(dt_util.get_time_zone, spellings)), None)
    except ValueError, OSError:
        return None
