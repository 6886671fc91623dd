"""Make and change alarms from clean fields. Pure: `now` carries Home Assistant's zone."""

import datetime as dt
import math
from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from itertools import combinations
from typing import Any, cast

from ..alarm import DAY, Alarm, Occurrence, Schedule, instant_of, local
from ..errors import invalid

type Fields = Mapping[str, Any]
type Holidays = Collection[dt.date]

_DETAILS: Fields = {
    "label": "",
    "message": None,
    "speakers": (),
    "volume": None,
    "tone": None,
    "skip_holidays": False,
    "keep": False,
}
_REPEATS = ("days", "day_of_month", "every")
_TIMING = ("time", "duration", "date", "until", *_REPEATS)
_CONFLICTS = (
    *combinations(_REPEATS, 2),
    *(("duration", name) for name in ("time", "date", "days", "day_of_month")),
    *(("shift", name) for name in ("time", "duration")),
)


def create(alarm_id: str, fields: Fields, now: dt.datetime) -> Alarm:
    """A new alarm."""
    timing = _given(fields, _TIMING)
    _refuse_conflicts(timing)
    return Alarm(id=alarm_id, schedule=_schedule(timing, now), **_details(fields))


def update(alarm: Alarm, fields: Fields, now: dt.datetime, holidays: Holidays) -> Alarm:
    """The alarm with those fields changed. A new time also switches it on."""
    _refuse_conflicts(given := _given(fields, (*_TIMING, "shift")))
    changed = replace(alarm.tidied(now.date()), **_details(fields))
    enabled = fields.get("enabled")
    restart = bool(enabled and not alarm.enabled)
    if fields.get("next_only") and alarm.schedule.repeats:
        if other := next((name for name in fields if name in (*_DETAILS, *_REPEATS, "until")), ""):
            raise invalid("conflicting_fields", first="next_only", second=other)
        changed = _move_once(changed, given, now, holidays)
    elif (timing := _new_timing(alarm, fields, now, restart=restart)) is not None:
        schedule = _schedule(timing, now)
        retimed = (schedule.time, schedule.at) != (alarm.schedule.time, alarm.schedule.at)
        keeps = schedule.repeats and not retimed
        moved = {day: to for day, to in changed.moved.items() if keeps and schedule.falls_on(day)}
        changed = replace(changed, schedule=schedule, moved=moved, enabled=alarm.enabled or retimed)
        if not (schedule.repeats and alarm.schedule.repeats):
            changed = changed.unskipped()
    return changed if enabled is None else replace(changed, enabled=enabled)


def skip(alarm: Alarm, fields: Fields, now: dt.datetime, holidays: Holidays) -> Alarm:
    """Skip the next ring, the rings of `date`, or all before the day `until`.

    Skipping the next ring twice skips one ring: a repeated request must not cost another day.
    """
    alarm, until, day = alarm.tidied(now.date()), fields.get("until"), fields.get("date")
    if until and day:
        raise invalid("conflicting_fields", first="until", second="date")
    if until:
        if until.date() <= now.date():
            raise invalid("in_the_past", when=until.date())
        return replace(alarm, resumes=until.date())
    ring = _ring_of(alarm.unskipped(), day, now, holidays)
    return alarm.skipping_day(day) if day else alarm.skipping(ring)


def _zone(now: dt.datetime) -> dt.tzinfo:
    return cast(dt.tzinfo, now.tzinfo)


def _given(fields: Fields, names: Collection[str]) -> dict[str, Any]:
    return {name: fields[name] for name in names if fields.get(name) not in (None, ())}


def _details(fields: Fields) -> dict[str, Any]:
    return {name: fields[name] or empty for name, empty in _DETAILS.items() if name in fields}


def _refuse_conflicts(given: Fields) -> None:
    for first, second in _CONFLICTS:
        if first in given and second in given:
            raise invalid("conflicting_fields", first=first, second=second)


def _schedule(timing: Fields, now: dt.datetime) -> Schedule:
    schedule, zone, instant = Schedule(**timing), _zone(now), now.timestamp()
    if schedule.until and not schedule.repeats:
        raise invalid("until_needs_repeat")
    if schedule.time is not None:
        if schedule.date is None:
            over = instant_of(now.date(), schedule.time, zone) <= instant
            first = now.date() + dt.timedelta(days=over and not schedule.days)
            schedule = replace(schedule, date=first, floating=True)
        if schedule.every and schedule.every % DAY and schedule.date and schedule.time is not None:
            at = instant_of(schedule.date, schedule.time, zone)
            schedule = Schedule(at=at, every=schedule.every, until=schedule.until)
    elif schedule.at is None:
        wait = schedule.every if schedule.duration is None else schedule.duration
        if wait is None or schedule.date:
            raise invalid("time_missing")
        schedule = replace(schedule, at=math.floor((instant + wait) * 1000) / 1000)
        instant -= 1  # A countdown of nothing rings now.
    if not next(schedule.runs(instant, zone), None):
        wall = schedule.until or wall_time(schedule, zone)
        raise invalid("in_the_past", when=f"{wall:%Y-%m-%d %H:%M}")
    return schedule


def wall_time(schedule: Schedule, zone: dt.tzinfo) -> dt.datetime:
    """The time and day that a schedule starts from."""
    if schedule.date is not None and schedule.time is not None:
        return dt.datetime.combine(schedule.date, schedule.time)
    return local(schedule.at or 0, zone).replace(tzinfo=None, microsecond=0)


def _new_timing(alarm: Alarm, fields: Fields, now: dt.datetime, *, restart: bool) -> Fields | None:
    """Lay the new fields over the present schedule; None if nothing changes."""
    old, zone, given = alarm.schedule, _zone(now), _given(fields, _TIMING)
    present = _given(asdict(old), (*_TIMING, "at"))
    if old.floating and not old.every:
        del present["date"]
    over = next(old.runs(now.timestamp(), zone), None) is None
    timing = {name: value for name, value in present.items() if name not in fields} | given
    if any(name in given for name in _REPEATS):
        timing = {n: v for n, v in timing.items() if n not in _REPEATS or n in given}
    if shift := fields.get("shift"):
        return _shifted(timing, old, shift, zone)
    if timing == present and "duration" not in given and not (restart and over):
        return None
    if not any(name in timing for name in _REPEATS) and "until" not in given:
        timing.pop("until", None)
    if "duration" in given:
        return _given(timing, ("duration", "every", "until"))
    if over or (old.repeats and not any(name in timing for name in _REPEATS)):
        timing = {n: v for n, v in timing.items() if n not in ("date", "at") or n in given}
    if old.at is not None:
        return _from_instant(timing, wall_time(old, zone))
    return timing


def _from_instant(timing: dict[str, Any], wall: dt.datetime) -> Fields:
    """An alarm that counted from an instant goes by the wall clock once its fields ask for it."""
    on_the_wall = any(name in timing for name in ("time", "date", "days", "day_of_month"))
    if not on_the_wall and any(name in timing for name in ("at", "duration", "every")):
        return timing
    return {"time": wall.time()} | {n: v for n, v in timing.items() if n not in ("at", "duration")}


def _shifted(timing: dict[str, Any], old: Schedule, shift: float, zone: dt.tzinfo) -> Fields:
    if old.at is not None:
        return timing | {"at": old.at + shift}
    was = wall_time(old, zone)
    wall = was + dt.timedelta(seconds=shift)
    if wall.date() != was.date() and (old.days or old.day_of_month):
        raise invalid("shift_changes_day")
    return timing | {"time": wall.time(), "date": wall.date(), "floating": old.floating}


def _ring_of(alarm: Alarm, day: dt.date | None, now: dt.datetime, holidays: Holidays) -> Occurrence:
    """The next ring, or the first one still to come on that day."""
    zone, after = _zone(now), now.timestamp()
    if day is None:
        if ring := next(alarm.occurrences(after, zone, holidays), None):
            return ring
        raise invalid("no_next_ring")
    for run, found in alarm.runs(max(after, instant_of(day, dt.time.min, zone) - DAY), zone):
        if found == day:
            return Occurrence(run.first, day)
        if found > day and found not in alarm.moved:
            break
    raise invalid("no_ring_on_day", date=day)


def _move_once(alarm: Alarm, given: Fields, now: dt.datetime, holidays: Holidays) -> Alarm:
    zone, day = _zone(now), given.get("date")
    if alarm.schedule.time is None:
        raise invalid("conflicting_fields", first="next_only", second="every")
    ring = _ring_of(alarm.unskipped() if day else alarm, day, now, holidays)
    if "time" in given:
        to = dt.datetime.combine(ring.day, given["time"])
    elif "shift" in given or "duration" in given:
        since = ring.instant if "shift" in given else now.timestamp()
        to = local(since + given.get("shift", given.get("duration")), zone).replace(tzinfo=None)
    else:
        raise invalid("time_missing")
    if instant_of(to.date(), to.time(), zone) <= now.timestamp():
        raise invalid("in_the_past", when=f"{to:%Y-%m-%d %H:%M}")
    moved = alarm.moving(ring.day, to.replace(microsecond=0))
    if alarm.resumes and ring.day < alarm.resumes:
        raise invalid("no_ring_on_day", date=ring.day)
    return moved
