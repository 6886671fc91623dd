"""Read the vendor's alarms.json. A bad row spoils no other."""

import datetime as dt
import hashlib
from collections.abc import Mapping
from typing import Any

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads

from ..alarm import DAY, Alarm, Schedule, instant_of
from ..errors import invalid
from . import values
from .clock import AlarmClock
from .engine import now

MAX_ROWS = 10_000
MAX_TEXT = 5_000_000


async def async_import(clock: AlarmClock, source: Any) -> dict[str, Any]:
    """Add what is still to ring, and say why each other row was passed over."""
    rows = await clock.hass.async_add_executor_job(_read, source, now())
    alarms = {row.id: row for _, _, row in rows if isinstance(row, Alarm)}
    outcome = await clock.async_add_missing(alarms.values())
    new = {alarm.id for alarm in outcome.alarms}
    passed_over = []
    for number, name, row in rows:
        if isinstance(row, Alarm) and row.id in new:
            new.remove(row.id)
        else:
            reason = "duplicate" if isinstance(row, Alarm) else row
            passed_over.append({"row": number, "id": name, "reason": reason})
    return {
        "added": await clock.view.async_describe(outcome.alarms),
        "passed_over": passed_over,
        "offline": outcome.offline,
    }


def _read(source: Any, moment: float) -> list[tuple[int, str | None, Alarm | str]]:
    if isinstance(source, str):
        if len(source) > MAX_TEXT:
            raise invalid("text_too_long", field="alarms", limit=MAX_TEXT)
        try:
            source = json_loads(source.strip().removeprefix("\ufeff") or "[]")
        except ValueError as error:
            raise invalid("import_not_json", reason=error) from None
    if isinstance(source, Mapping) and "target_iso" in source:
        source = [source]
    if not isinstance(source, list):
        raise invalid("import_not_a_list")
    if len(source) > MAX_ROWS:
        raise invalid("import_too_many_rows", limit=MAX_ROWS)
    rows: list[tuple[int, str | None, Alarm | str]] = []
    for number, row in enumerate(source, 1):
        if isinstance(row, Mapping):
            texts = {
                str(k).strip().lower(): str(v).strip() for k, v in row.items() if v is not None
            }
            if any(texts.values()):
                rows.append((number, texts.get("id"), _alarm(texts, moment)))
        elif row:
            rows.append((number, None, "not_an_alarm"))
    return rows


def _alarm(row: Mapping[str, str], moment: float) -> Alarm | str:
    """The alarm, or the reason why there is none."""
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
        label = values.read("label", row.get("source_text", "")[: values.MAX_LABEL])
    except ValueError, OverflowError, ServiceValidationError:
        return "bad_time"
    if not moment < at < moment + values.MAX_YEARS * 366 * DAY:
        return "past" if at <= moment else "too_far"
    # The same row always gets the same id, so a second import finds it there.
    name = f"{row.get('id', '').lower()} {at:.0f}".encode(errors="replace")
    alarm_id = hashlib.sha256(name).hexdigest()[:26]
    return Alarm(id=alarm_id, schedule=Schedule(at=round(at, 3)), label=label or "")


def _zone(name: str | None) -> dt.tzinfo | None:
    if not name:
        return dt_util.get_default_time_zone()
    spellings = (name, name.replace(" ", "_").title(), name.upper())
    try:
        return next(filter(None, map(dt_util.get_time_zone, spellings)), None)
    except ValueError, OSError:
        return None
