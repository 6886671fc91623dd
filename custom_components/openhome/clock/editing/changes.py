"""Change a whole alarm."""

from dataclasses import dataclass, field, replace
from typing import TypedDict

from ...alarm import Alarm
from ...alarm_exceptions import AlarmException
from ...errors import invalid
from ...recurrence import Recurrence
from ...timing import Timing
from .rings import misfits, shifted_exceptions
from .timing import (
    Now,
    build_recurrence,
    ended_after,
    in_step,
    merged_timing,
    with_ring_to_come,
)


class Details(TypedDict, total=False):
    """The fields of `Alarm` that do not say when it rings."""

    key: str | None
    label: str
    message: str | None
    description: str | None
    speakers: tuple[str, ...]
    volume: float | None
    tone: str | None
    skip_holidays: bool
    skip_calendars: tuple[str, ...]
    only_if: str | None
    keep: bool
    enabled: bool


@dataclass(frozen=True, slots=True)
class AlarmFields:
    """The fields that a request gives."""

    timing: Timing = field(default_factory=Timing)
    details: Details = field(default_factory=Details)
    cleared: frozenset[str] = frozenset()
    """The names of the `Timing` fields that were given empty."""
    count: int | None = None
    """How many times it is to ring."""
    shift: float | None = None
    """Seconds by which it is to move."""


def changed(alarm: Alarm, fields: AlarmFields, now: Now) -> tuple[Alarm, list[AlarmException]]:
    """The alarm with those fields, and the exceptions to come that it has lost by that.

    A new time also switches it on.
    """
    old, enabled = alarm.recurrence, fields.details.get("enabled")
    if fields.shift and (other := fields.timing.keys() & {"time", "duration", "sun", "at"}):
        raise invalid("conflicting_fields", first="shift", second=min(other))
    restart = bool(enabled and not alarm.enabled)
    timing = merged_timing(old, fields.timing, fields.cleared, now, restart=restart)
    new, exceptions = old, alarm.exceptions
    if timing is not None:
        new = build_recurrence(timing, now)
        if "date" not in fields.cleared:
            new = in_step(new, old, fields.timing, now)
    if fields.count:
        new = ended_after(new, fields.count, now, from_start="date" in fields.timing)
    if timing is not None or fields.count:
        new = with_ring_to_come(new, now)
    if fields.shift:
        if (shifted := new.shifted(fields.shift)) is None:
            raise invalid("shift_changes_day")
        new = with_ring_to_come(build_recurrence(shifted[0].timing(), now), now)
        exceptions = tuple(shifted_exceptions(exceptions, fields.shift, shifted[1]))
    if new == old:
        return replace(alarm, **fields.details), []
    switched_on = alarm.enabled or _time_of(new) != _time_of(old)
    result = replace(alarm, recurrence=new, exceptions=exceptions, enabled=switched_on)
    return refitted(replace(result, **fields.details), alarm, now)


def refitted(alarm: Alarm, old: Alarm, now: Now) -> tuple[Alarm, list[AlarmException]]:
    """The alarm without the exceptions that no longer fit, and those of them that were to come."""
    if not alarm.exceptions or alarm.recurrence == old.recurrence:
        return alarm, []
    lost = misfits(alarm, now) if alarm.repeats and old.repeats else alarm.exceptions
    coming = old.exceptions_after(*now) if old.repeats else ()
    return alarm.without(lost), [exception for exception in lost if exception in coming]


def _time_of(recurrence: Recurrence) -> list[object]:
    timing = recurrence.timing()
    return [timing.get(name) for name in ("time", "sun", "offset", "at")]
